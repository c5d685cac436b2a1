import type { Order } from '../orders/order.entity';

export const REFUND_REQUEST_STATES = ['open', 'declined', 'granted'] as const;
export type RefundRequestState = (typeof REFUND_REQUEST_STATES)[number];

/** One refund for each order, because a gateway may take no second. */
export const isRefundable = ({ status, amount, refundedAmount }: Order): boolean =>
  status === 'paid' && amount > 0 && refundedAmount === 0;

/** Money that bought nothing, and has not all gone back. */
export const awaitsReturn = ({ flag, status }: Order): boolean => flag !== null && status === 'failed';

export function canRequestRefund(order: Order, now: Date): boolean {
  return isRefundable(order) && order.refundRequestedAt === null && now < (order.refundableUntil ?? now);
}

export function refundRequestOf({
  refundRequestedAt,
  refundedAmount,
  refundRejection,
}: Order): RefundRequestState | null {
  if (refundRequestedAt === null) return null;
  if (refundedAmount > 0) return 'granted';
  return refundRejection === null ? 'open' : 'declined';
}
