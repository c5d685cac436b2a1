import { spreadAmount, type MinorUnits } from '@mirqat/domain';
import type { Order, OrderLine, OrderWithLines } from '../orders/order.entities';
import type { Refund } from './refund.entity';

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

/** How much of a refund falls on each of its order's lines. */
export function partsOfRefund({ flag, lines }: OrderWithLines, refund: Refund): [OrderLine, MinorUnits][] {
  return spreadAmount(refund.amount, lines, ({ id, amount, refundedAmount }) => {
    // A flagged payment may have been for more than its order, so what is left of a line means nothing.
    if (flag !== null) return amount;
    return (refund.orderLineId ?? id) === id ? amount - refundedAmount : 0;
  });
}
