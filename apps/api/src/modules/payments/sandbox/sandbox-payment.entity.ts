import type { MinorUnits } from '@mirqat/domain';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { DeclineReason } from '../gateway/decline-reasons';
import type { GatewayPayment } from '../gateway/payment-gateway';

/** The sandbox's own books. They stand in for a processor's, so they know nothing of orders. */
@Entity('sandbox_payments')
export class SandboxPayment {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') status!: GatewayPayment['status'];
  @Column('int') amount!: MinorUnits;
  @Column('int', { default: 0 }) refunded!: MinorUnits;
  @Column('text') currency!: string;
  @Column('text', { nullable: true }) declineReason!: DeclineReason | null;
  @Column('text') cardLastFour!: string;
  @Column('text') returnUrl!: string;
  @Column('timestamptz') createdAt!: Date;
}
