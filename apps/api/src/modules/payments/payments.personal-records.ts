import type { AliasedExpression, AnyColumn } from 'kysely';
import type { ColumnsOf, Select, Tables } from '../../platform';
import { exportedCourse } from '../courses';
import { exportedAmounts, personalRecords, type PersonalRecords } from '../users';
import type { OrdersService } from './orders/orders.service';

type Copied = AliasedExpression<unknown, string>[];

const ordersOf = (eb: ColumnsOf<never>, buyerId: number): Select<'orders', { id: number }> =>
  eb.selectFrom('orders').select('orders.id').where('buyerId', '=', buyerId);

function ofOrder(eb: ColumnsOf<'orderLines' | 'refunds'>, ...columns: AnyColumn<Tables, 'orders'>[]): Copied {
  const order = eb.selectFrom('orders').whereRef('orders.id', '=', 'orderId');
  return columns.map((column) => order.select(column).as(column));
}

function ofDocument(eb: ColumnsOf<'documentLines'>, ...columns: AnyColumn<Tables, 'documents'>[]): Copied {
  const document = eb.selectFrom('documents').whereRef('documents.id', '=', 'documentId');
  return columns.map((column) => document.select(column).as(column));
}

/** What buying and selling keep about a person. Orders and documents have a row for each line. The books outlive the account. */
export const paymentRecords = (orders: OrdersService): PersonalRecords[] => [
  personalRecords('orderLines', 'orderId', {
    name: 'orders',
    where: (eb, userId) => eb('orderId', 'in', ordersOf(eb, userId)),
    exported: (eb) => [
      ...ofOrder(eb, 'transactionId'),
      'subjectType',
      'titleAr',
      'title',
      'accessTerm',
      'isRenewal',
      ...exportedAmounts(eb, 'amount', 'discount', 'refundedAmount'),
      ...ofOrder(eb, 'currency'),
      'vatPercent',
      ...ofOrder(eb, 'couponCode'),
      'status',
      ...ofOrder(eb, 'contactEmail', 'contactPhone', 'gateway', 'gatewayPaymentId', 'cardLastFour', 'declineReason'),
      ...ofOrder(eb, 'company', 'flag', 'refundableUntil', 'createdAt', 'paidAt'),
    ],
    erase: 'keep',
  }),
  personalRecords('orderLines', 'orderId', {
    name: 'refund_requests',
    where: (eb, userId) => eb('orderId', 'in', ordersOf(eb, userId).where('refundRequestedAt', 'is not', null)),
    exported: (eb) => [
      ...ofOrder(eb, 'transactionId'),
      'titleAr',
      ...ofOrder(eb, 'refundRequestedAt', 'refundReason', 'refundRejection'),
    ],
    erase: 'keep',
  }),
  personalRecords('orders', 'buyerId', { exported: null, erase: (buyerId) => orders.forgetBuyer(buyerId) }),
  // What another paid for them is the payer's order. The course itself is among the learner's enrolments.
  personalRecords('orderLines', 'learnerId', { exported: null, erase: 'keep' }),
  personalRecords('refunds', 'orderId', {
    where: (eb, userId) => eb('orderId', 'in', ordersOf(eb, userId)),
    exported: (eb) => [
      ...ofOrder(eb, 'transactionId'),
      ...exportedAmounts(eb, 'amount'),
      'reason',
      'status',
      'sentAt',
      'createdAt',
    ],
    erase: 'keep',
  }),
  personalRecords('documentLines', 'documentId', {
    name: 'invoices',
    where: (eb, userId) =>
      eb(
        'documentId',
        'in',
        eb.selectFrom('documents').select('documents.id').where('orderId', 'in', ordersOf(eb, userId)),
      ),
    exported: (eb) => [
      ...ofDocument(eb, 'kind', 'number', 'transactionId', 'originalNumber', 'reason'),
      ...ofDocument(eb, 'sellerName', 'sellerAddress', 'vatNumber', 'commercialRegistration', 'buyer'),
      'titleAr',
      'title',
      ...exportedAmounts(eb, 'discount', 'total', 'vat'),
      'vatPercent',
      ...ofDocument(eb, 'currency', 'issuedAt', 'timezone'),
    ],
    erase: 'keep',
  }),
  personalRecords('missingRecords', 'email', {
    where(eb, userId) {
      const user = eb.selectFrom('users').where('users.id', '=', userId).where('emailVerifiedAt', 'is not', null);
      return eb('email', '=', user.select('users.email'));
    },
    exported: (eb) => [
      'kind',
      'reference',
      'title',
      'email',
      ...exportedAmounts(eb, 'amount', 'refunded'),
      'currency',
      'cardLastFour',
      'occurredAt',
    ],
    erase: 'keep',
  }),
  personalRecords('coupons', 'teacherId', {
    exported: (eb) => [
      'code',
      'percentOff',
      ...exportedAmounts(eb, 'amountOff'),
      exportedCourse(eb.ref('coupons.courseId')),
      'maxUses',
      'lastDay',
      'expiresAt',
      'isActive',
      'createdAt',
    ],
    erase: 'keep',
  }),
  personalRecords('orderLines', 'teacherId', {
    name: 'sales',
    where: (eb, userId) => eb('teacherId', '=', userId).and('status', 'in', ['paid', 'refunded']),
    exported: (eb) => [
      'titleAr',
      ...exportedAmounts(eb, 'amount', 'refundedAmount'),
      ...ofOrder(eb, 'currency'),
      'teacherPercent',
      ...ofOrder(eb, 'paidAt'),
    ],
    erase: 'keep',
  }),
];
