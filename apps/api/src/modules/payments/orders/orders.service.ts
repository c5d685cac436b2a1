import { foldIdentifier, type OrderConcern } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In, IsNull, MoreThan, Not, type FindOptionsWhere } from 'typeorm';
import {
  countOf,
  DatabaseService,
  directionOfOld,
  foundFirstOld,
  givenFields,
  matchesSearchOld,
  paginateOld,
  paginateMatchesOld,
  type Page,
} from '../../../platform';
import { Order } from './order.entity';
import { paymentErrors } from '../payments.errors';
import type { OrderListQuery } from '../payments.requests';

const CONCERNS: Record<OrderConcern, FindOptionsWhere<Order>> = {
  'refund-requested': { refundRequestedAt: Not(IsNull()), refundRejection: IsNull(), refundedAmount: 0 },
  // `paidAt` is set once all of the money has gone back.
  flagged: { flag: Not(IsNull()), paidAt: IsNull() },
};

const UUID = /^[\dA-F]{8}(-[\dA-F]{4}){3}-[\dA-F]{12}$/;

/** Reads orders. Checkout makes them, and only settlement changes their state. */
@Injectable()
export class OrdersService {
  constructor(private readonly database: DatabaseService) {}

  async get(where: FindOptionsWhere<Order>): Promise<Order> {
    const order = await this.database.tx.findOneBy(Order, where);
    if (!order) throw paymentErrors.ORDER_NOT_FOUND();
    return order;
  }

  findLatest(where: FindOptionsWhere<Order>): Promise<Order | null> {
    return this.database.tx.findOne(Order, { where, order: { id: 'DESC' } });
  }

  /** Makes whatever changes one order take turns. */
  async lock(id: number): Promise<Order> {
    await this.database.rows('SELECT 1 FROM orders WHERE id = $1 FOR NO KEY UPDATE', [id]);
    return this.get({ id });
  }

  async forgetBuyer(buyerId: number): Promise<void> {
    await this.database.tx.update(
      Order,
      { buyerId },
      { contactEmail: null, contactPhone: null, cardLastFour: null, refundReason: null },
    );
  }

  findWithBuyers(ids: number[]): Promise<Order[]> {
    return this.database.tx.find(Order, { where: { id: In(ids) }, relations: { buyer: true } });
  }

  /** Refunded in full. A free or a flagged order was never a sale. */
  countRefundedSales(): Promise<number> {
    return this.database.tx.countBy(Order, { status: 'refunded', amount: MoreThan(0), flag: IsNull() });
  }

  withOpenRefundRequest(teacherId: number): Promise<Order[]> {
    return this.database.tx.findBy(Order, { teacherId, ...CONCERNS['refund-requested'] });
  }

  /** One buyer's orders, or everyone's. `q` is a buyer's name or address, an order's or a document's number, or the gateway's id. */
  list(query: OrderListQuery, buyerId?: number): Promise<Page<Order>> {
    const orders = this.database.tx
      .createQueryBuilder(Order, 'purchase')
      // Every order has a buyer, but PostgreSQL leaves out only a left join that it does not need.
      .leftJoinAndSelect('purchase.buyer', 'buyer')
      .where(
        givenFields({
          buyerId,
          status: query.status,
          courseId: query.courseId,
          ...(query.concern && CONCERNS[query.concern]),
        }),
      )
      .orderBy('purchase.createdAt', directionOfOld(query.sort))
      .addOrderBy('purchase.id', directionOfOld(query.sort));
    if (query.q) {
      const search = matchesSearchOld('search_text', query.q);
      const number = foldIdentifier(query.q).toUpperCase();
      const parameters = { ...search.parameters, buyerId, number, paymentId: UUID.test(number) ? number : null };
      const named = `SELECT id FROM users WHERE ${search.sql}${buyerId === undefined ? '' : ' AND id = :buyerId'}`;
      const numbered = `SELECT id FROM orders WHERE transaction_id = :number OR gateway_payment_id = :paymentId
        UNION ALL SELECT order_id FROM documents WHERE number = :number`;
      // Each way to match has an index, which an OR between them could not use.
      const ids = `SELECT id FROM orders WHERE buyer_id IN ${foundFirstOld(named)} UNION ALL ${numbered}`;
      return paginateMatchesOld(orders.andWhere(`purchase.id IN ${foundFirstOld(ids)}`, parameters), query);
    }
    const isKept = buyerId === undefined && !query.courseId && !query.concern;
    return paginateOld(
      orders,
      query,
      isKept ? () => countOf(this.database, 'orders', { state: query.status }) : undefined,
    );
  }
}
