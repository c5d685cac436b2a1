import { Injectable } from '@nestjs/common';
import { In, type FindOptionsWhere } from 'typeorm';
import { Database, givenFields, paginate, type Page } from '../../platform';
import { Order } from './order.entity';
import { paymentErrors } from './payments.errors';
import type { OrderListQuery } from './payments.requests';

/** Reads orders. Checkout makes them, and only settlement changes their state. */
@Injectable()
export class OrdersService {
  constructor(private readonly database: Database) {}

  async get(where: FindOptionsWhere<Order>): Promise<Order> {
    const order = await this.database.tx.findOneBy(Order, where);
    if (!order) throw paymentErrors.ORDER_NOT_FOUND();
    return order;
  }

  async forgetBuyer(buyerId: number): Promise<void> {
    await this.database.tx.update(Order, { buyerId }, { contactEmail: null, contactPhone: null, cardLastFour: null });
  }

  findWithBuyers(ids: number[]): Promise<Order[]> {
    return this.database.tx.find(Order, { where: { id: In(ids) }, relations: { buyer: true } });
  }

  /** One buyer's orders, or everyone's. */
  list(query: OrderListQuery, buyerId?: number): Promise<Page<Order>> {
    const orders = this.database.tx
      .createQueryBuilder(Order, 'purchase')
      .innerJoinAndSelect('purchase.buyer', 'buyer')
      .where(givenFields({ buyerId, status: query.status, courseId: query.courseId }))
      .orderBy('purchase.createdAt', 'DESC')
      .addOrderBy('purchase.id', 'DESC');
    return paginate(orders, query);
  }
}
