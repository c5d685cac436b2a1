import { foldIdentifier, type OrderConcern, type OrderStatus } from '@mirqat/domain';
import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import { foundFirst, matchesSearch, type Tables } from '../../../platform';

// These name their values as literals, which is what lets PostgreSQL use the partial indexes that match them.
const eb = expressionBuilder<Tables, 'orders'>();

export const hasStatus = (status: OrderStatus): Expression<SqlBool> => eb('orders.status', '=', sql.lit(status));

export const CONCERNS: Record<OrderConcern, Expression<SqlBool>> = {
  'refund-requested': eb.and([
    eb('orders.refundRequestedAt', 'is not', null),
    eb('orders.refundRejection', 'is', null),
    eb('orders.refundedAmount', '=', eb.lit(0)),
  ]),
  // `paidAt` is set once all of the money has gone back.
  flagged: eb.and([eb('orders.flag', 'is not', null), eb('orders.paidAt', 'is', null)]),
};

/** Refunds that have been stored, and that the gateway has not yet confirmed or refused. */
export const PENDING_REFUNDS = expressionBuilder<Tables>()
  .selectFrom('refunds')
  .where('refunds.status', '=', sql.lit('pending' as const));

const UUID = /^[\dA-F]{8}(-[\dA-F]{4}){3}-[\dA-F]{12}$/;

/** `text` is a buyer's name or address, an order's or a document's number, or the gateway's id. */
export function matchesOrderSearch(text: string, buyerId: number | undefined): Expression<SqlBool> {
  const any = expressionBuilder<Tables>();
  const number = foldIdentifier(text).toUpperCase();
  const people = any
    .selectFrom('users')
    .select('users.id')
    .where((user) => matchesSearch(user.ref('searchText'), text));
  const buyers = buyerId === undefined ? people : people.where('users.id', '=', buyerId);
  const orders = any.selectFrom('orders').select('id');
  // Each way to match has an index, which an OR between them could not use.
  const found = orders
    .where('buyerId', 'in', foundFirst(buyers))
    .unionAll(orders.where('transactionId', '=', number))
    .unionAll(any.selectFrom('documents').select('orderId as id').where('number', '=', number));
  const ids = UUID.test(number) ? found.unionAll(orders.where('gatewayPaymentId', '=', number)) : found;
  return eb('orders.id', 'in', foundFirst(ids));
}
