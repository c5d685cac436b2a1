import {
  ORDER_FLAGS,
  ORDER_STATUSES,
  type AccessTerm,
  type Company,
  type Currency,
  type MinorUnits,
  type OrderFlag,
  type OrderStatus,
} from '@mirqat/domain';
import { Check, Column, Entity, Index, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../../platform';
import { Course } from '../../courses';
import { User } from '../../users';
import { Coupon } from '../coupons/coupon.entity';
import type { DeclineReason } from '../gateway/decline-reasons';

export const ORDER_SUBJECTS = ['course', 'quote'] as const;
export type OrderSubject = (typeof ORDER_SUBJECTS)[number];

/** One attempt to pay for one or more lines. A trigger refuses any commit in which its lines do not add up to it. */
@Entity('orders')
@Index(['createdAt', 'id'])
@Index('orders_flagged_idx', ['createdAt'], { where: 'flag IS NOT NULL AND paid_at IS NULL' })
@Index('orders_refund_requested_idx', ['createdAt'], {
  where: 'refund_requested_at IS NOT NULL AND refund_rejection IS NULL AND refunded_amount = 0',
})
@Unique(['transactionId'])
@Unique(['gatewayPaymentId'])
@Index(['buyerId', 'createdAt'])
@Index(['status', 'createdAt'])
@Index(['couponId'], { where: 'coupon_id IS NOT NULL' })
@CheckOneOf('status', ORDER_STATUSES)
@CheckOneOf('flag', ORDER_FLAGS)
@Check('"amount" >= 0')
@Check(`("paid_at" IS NOT NULL) = ("status" IN ('paid', 'refunded'))`)
export class Order {
  @IdColumn() id!: number;
  /** The unguessable number that the buyer sees. */
  @Column('text') transactionId!: string;
  @Column('text') status!: OrderStatus;

  /** Who pays. Each line says whom it is for. */
  @Column('int') buyerId!: number;
  @References(() => User, 'buyer_id') buyer!: User;
  @Column('text', { nullable: true }) contactEmail!: string | null;
  @Column('text', { nullable: true }) contactPhone!: string | null;
  /** The company to which the buyer wants it invoiced. */
  @Column('jsonb', { nullable: true }) company!: Company | null;

  /** What the buyer pays, VAT included. */
  @Column('int') amount!: MinorUnits;
  @Column('text') currency!: Currency;
  @Column('text', { nullable: true }) vatNumber!: string | null;
  /** What the coupon took off. `amount` is already less this. */
  @Column('int', { default: 0 }) discount!: MinorUnits;
  @Column('int', { nullable: true }) couponId!: number | null;
  @References(() => Coupon, 'coupon_id') coupon!: Coupon | null;
  @Column('text', { nullable: true }) couponCode!: string | null;

  /** Both null for a free order, which never reaches a gateway. */
  @Column('text', { nullable: true }) gateway!: string | null;
  @Column('uuid', { nullable: true }) gatewayPaymentId!: string | null;
  @Column('text', { nullable: true }) challengeUrl!: string | null;
  @Column('text', { nullable: true }) declineReason!: DeclineReason | null;
  @Column('text', { nullable: true }) cardLastFour!: string | null;

  @Column('text', { nullable: true }) flag!: OrderFlag | null;

  @Column('int', { default: 0 }) refundedAmount!: MinorUnits;
  @Column('timestamptz', { nullable: true }) refundableUntil!: Date | null;
  // The buyer's request for a refund, and an admin's reason for declining it.
  @Column('timestamptz', { nullable: true }) refundRequestedAt!: Date | null;
  @Column('text', { nullable: true }) refundReason!: string | null;
  @Column('text', { nullable: true }) refundRejection!: string | null;

  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) paidAt!: Date | null;
}

/** One thing sold, to one learner. Its price, title and rates are copied in, so later edits cannot change a sale. */
@Entity('order_lines')
@Index(['orderId'])
@Index(['courseId', 'orderId'])
@Index('order_lines_refunded_idx', ['orderId'], { where: `status = 'refunded' AND amount > 0` })
@Index('order_lines_paid_once_idx', ['learnerId', 'subjectId', 'subjectType'], {
  unique: true,
  where: `status = 'pending' OR (status = 'paid' AND access_term IS NULL)`,
})
@Index('order_lines_paid_terms_idx', ['learnerId', 'courseId'], {
  where: `status = 'paid' AND access_term IS NOT NULL`,
})
@CheckOneOf('status', ORDER_STATUSES)
@CheckOneOf('subject_type', ORDER_SUBJECTS)
@Check('"amount" >= 0 AND "discount" >= 0 AND "refunded_amount" >= 0')
@Check(`"course_id" IS NOT DISTINCT FROM CASE WHEN "subject_type" = 'course' THEN "subject_id" END`)
export class OrderLine {
  @IdColumn() id!: number;
  @Column('int') orderId!: number;
  @References(() => Order, 'order_id') order!: Order;
  /** A trigger keeps it equal to its order's, except that a line of a paid order can be refunded by itself. */
  @Column('text') status!: OrderStatus;

  @Column('text') subjectType!: OrderSubject;
  @Column('int') subjectId!: number;
  @Column('int', { nullable: true }) courseId!: number | null;
  @References(() => Course, 'course_id') course!: Course | null;
  @Column('int') learnerId!: number;
  @References(() => User, 'learner_id') learner!: User;
  @Column('text') title!: string;
  @Column('text') titleAr!: string;
  /** The intake in which it takes a seat. It is no foreign key, because an intake can be deleted and a sale never changes. */
  @Column('int', { nullable: true }) intakeId!: number | null;
  /** Null for life. A term can be paid for again, and anything else only once. */
  @Column('text', { nullable: true }) accessTerm!: AccessTerm | null;
  /** Its learner had the course for a term when it was ordered. */
  @Column('boolean', { default: false }) isRenewal!: boolean;

  /** What is paid for it, VAT included. Its price is this plus `discount`. */
  @Column('int') amount!: MinorUnits;
  @Column('int') discount!: MinorUnits;
  @Column('int') vatPercent!: number;
  @Column('int', { nullable: true }) teacherId!: number | null;
  @References(() => User, 'teacher_id') teacher!: User | null;
  @Column('int') teacherPercent!: number;
  @Column('int', { default: 0 }) refundedAmount!: MinorUnits;
}

export type OrderWithLines = Order & { lines: OrderLine[] };

/** The line of an order in which the buyer pays for one thing for themselves. Null for any other order. */
export function soleOwnLineOf({ buyerId, lines: [line, ...others] }: OrderWithLines): OrderLine | null {
  return others.length === 0 && line?.learnerId === buyerId ? line : null;
}
