import { DOCUMENT_KINDS, type Currency, type DocumentKind, type MinorUnits } from '@mirqat/domain';
import { Column, Entity, Index, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../../platform';
import { Order } from '../orders/order.entity';

/** A receipt, a tax invoice or a credit note. It copies all that it shows, and a trigger refuses any change. */
@Entity('documents')
@Index(['number'])
@Unique(['kind', 'series', 'sequence'])
@Index(['orderId'])
@Index(['issuedAt'])
@Index('documents_one_for_each_sale_idx', ['orderId'], { unique: true, where: `kind <> 'credit_note'` })
@CheckOneOf('kind', DOCUMENT_KINDS)
export class BillingDocument {
  @IdColumn() id!: number;
  @Column('text') kind!: DocumentKind;
  /** Empty until a restore starts a new one. */
  @Column('text', { default: '' }) series!: string;
  /** From 1 for each kind and series, with no gap but those in `lost_documents`. */
  @Column('int') sequence!: number;
  @Column('text') number!: string;
  @Column('int') orderId!: number;
  @References(() => Order, 'order_id') order!: Order;
  @Column('text') transactionId!: string;
  /** These two are a credit note's. */
  @Column('text', { nullable: true }) originalNumber!: string | null;
  @Column('text', { nullable: true }) reason!: string | null;

  @Column('text') sellerName!: string;
  @Column('text', { nullable: true }) sellerAddress!: string | null;
  @Column('text', { nullable: true }) vatNumber!: string | null;
  @Column('text', { nullable: true }) commercialRegistration!: string | null;

  @Column('text') title!: string;
  @Column('text') titleAr!: string;
  @Column('int') discount!: MinorUnits;
  /** After the discount and with VAT. It is positive on a credit note too. */
  @Column('int') total!: MinorUnits;
  @Column('int') vat!: MinorUnits;
  @Column('int') vatPercent!: number;
  @Column('text') currency!: Currency;
  @Column('timestamptz') issuedAt!: Date;
  /** The site's when it was issued, in which its time is printed. */
  @Column('text') timezone!: string;
}
