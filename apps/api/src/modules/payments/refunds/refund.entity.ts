import type { MinorUnits } from '@mirqat/domain';
import { Check, Column, Entity, Index } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../../platform';
import { Order, OrderLine } from '../orders/order.entities';

export const REFUND_STATUSES = ['pending', 'completed', 'failed'] as const;
export type RefundStatus = (typeof REFUND_STATUSES)[number];

@Entity('refunds')
@Index(['orderId'])
@Index('refunds_one_pending_idx', ['orderId'], { unique: true, where: `status = 'pending'` })
@CheckOneOf('status', REFUND_STATUSES)
@Check('"amount" > 0')
export class Refund {
  @IdColumn() id!: number;
  @Column('int') orderId!: number;
  @References(() => Order, 'order_id') order!: Order;
  /** Set for a refund of one line. Otherwise the amount is spread over what is left of all of them. */
  @Column('int', { nullable: true }) orderLineId!: number | null;
  @References(() => OrderLine, 'order_line_id') orderLine!: OrderLine | null;
  @Column('int') amount!: MinorUnits;
  /** Null unless an admin made it here. */
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('text') status!: RefundStatus;
  /** The gateway's own words. */
  @Column('text', { nullable: true }) failure!: string | null;
  @Column('timestamptz', { nullable: true }) sentAt!: Date | null;
  @Column('timestamptz') createdAt!: Date;
}
