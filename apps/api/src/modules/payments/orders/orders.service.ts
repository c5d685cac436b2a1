import { sumOf, type Company } from '@mirqat/domain';
import { Injectable, type OnApplicationBootstrap, type OnModuleInit } from '@nestjs/common';
import { sql } from 'kysely';
import { In, IsNull, Not, type FindOptionsWhere } from 'typeorm';
import {
  countOf,
  countRows,
  DatabaseService,
  directionOf,
  paginate,
  paginateMatches,
  Registry,
  type Page,
  type Row,
} from '../../../platform';
import { DocumentsService, type OrderOwners } from '../../invoices';
import { paymentErrors } from '../payments.errors';
import type { OrderListQuery } from '../payments.requests';
import { CONCERNS, hasStatus, matchesOrderSearch } from './order-conditions';
import { Order, ORDER_SUBJECTS, OrderLine, type OrderSubject, type OrderWithLines } from './order.entities';
import type { Offer, SaleKind } from './sale-kind';

export type NewLine = Offer & Pick<OrderLine, 'discount' | 'vatPercent' | 'teacherPercent'>;

type NewOrder = Pick<Order, 'transactionId' | 'buyerId' | 'currency' | 'createdAt'> &
  Partial<Omit<Row<'orders'>, 'id' | 'status' | 'amount' | 'discount'>>;

/** Stores and reads orders. Only `OrderOutcomesService` and the refunds change their state. */
@Injectable()
export class OrdersService implements OrderOwners, OnModuleInit, OnApplicationBootstrap {
  readonly kinds = new Registry<Record<OrderSubject, SaleKind>>('kind of sale', ORDER_SUBJECTS);

  constructor(
    private readonly database: DatabaseService,
    private readonly documents: DocumentsService,
  ) {}

  onModuleInit(): void {
    this.documents.owners.register('orders', this);
  }

  onApplicationBootstrap(): void {
    this.kinds.requireAll();
  }

  /**
   * Stores a pending order, and gives its id. It gives null if a learner already has one of the things in an order that
   * is pending, or paid for life, however many requests race. The caller must then throw, which undoes the rest.
   */
  async store(order: NewOrder, lines: NewLine[]): Promise<number | null> {
    const status = 'pending' as const;
    const orderId = await this.database.insertUnlessTaken(Order, {
      ...order,
      status,
      amount: sumOf(lines.map(({ amount }) => amount)),
      discount: sumOf(lines.map(({ discount }) => discount)),
    });
    if (orderId === null) return null;
    const stored = await this.database.kysely
      .insertInto('orderLines')
      .values(lines.map((line) => ({ ...line, orderId, status })))
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .execute();
    return stored.length === lines.length ? orderId : null;
  }

  async get(where: FindOptionsWhere<Order>): Promise<OrderWithLines> {
    return this.completed(await this.database.tx.findOneBy(Order, where));
  }

  async getWithBuyer(id: number): Promise<OrderWithLines> {
    const [order] = await this.database.load(Order, [{ id }], { buyer: true });
    return this.completed(order ?? null);
  }

  /** Makes whatever changes one order or its lines take turns. */
  async lock(id: number): Promise<OrderWithLines> {
    return this.completed(
      await this.database.tx.findOne(Order, { where: { id }, lock: { mode: 'for_no_key_update' } }),
    );
  }

  async requireOwn(buyerId: number, id: number): Promise<void> {
    if (!(await this.database.tx.existsBy(Order, { id, buyerId }))) throw paymentErrors.ORDER_NOT_FOUND();
  }

  buyerOf(id: number): Promise<Pick<Order, 'buyerId' | 'contactEmail'>> {
    return this.database.tx.findOneByOrFail(Order, { id });
  }

  /** A buyer's latest order that has a line for this thing. */
  async findLatest(buyerId: number, subjectType: OrderSubject, subjectId: number): Promise<OrderWithLines | null> {
    const latest = await this.database.kysely
      .selectFrom('orders')
      .innerJoin('orderLines', 'orderId', 'orders.id')
      .select(({ fn }) => fn.max<number | null>('orderId').as('id'))
      .where((eb) => eb.and({ buyerId, subjectType, subjectId }))
      .executeTakeFirstOrThrow();
    return latest.id === null ? null : this.get({ id: latest.id });
  }

  /** As its invoice has it, which an admin may have mended. */
  async lastCompanyOf(buyerId: number): Promise<Company | null> {
    const where = { buyerId, company: Not(IsNull()) };
    const order = await this.database.tx.findOne(Order, { where, order: { id: 'DESC' } });
    return order && ((await this.documents.listOf(order.id))[0]?.buyer ?? order.company);
  }

  /** Each with its order and its learner. */
  async linesById(ids: number[]): Promise<Map<number | null, OrderLine>> {
    const found = ids.map((id) => ({ id }));
    const lines = await this.database.load(OrderLine, found, { order: true, learner: true });
    return new Map(lines.map((line) => [line.id, line]));
  }

  async forgetBuyer(buyerId: number): Promise<void> {
    await this.database.tx.update(
      Order,
      { buyerId },
      { contactEmail: null, contactPhone: null, company: null, cardLastFour: null, refundReason: null },
    );
  }

  /** Lines that were refunded in full. A free line, or one of a flagged order, was never a sale. */
  countRefundedSales(): Promise<number> {
    const { kysely } = this.database;
    const flagged = kysely.selectFrom('orders').select('id').where(hasStatus('refunded')).where('flag', 'is not', null);
    return countRows(
      kysely
        .selectFrom('orderLines')
        .where('status', '=', sql.lit('refunded'))
        .where('amount', '>', sql.lit(0))
        .where('orderId', 'not in', flagged),
    );
  }

  /** One buyer's orders, or everyone's, each with its buyer. */
  async list(query: OrderListQuery, buyerId?: number): Promise<Page<OrderWithLines>> {
    const { kysely } = this.database;
    const { status, courseId, concern, q, sort } = query;
    let ids = kysely
      .selectFrom('orders')
      .select('id')
      .orderBy('createdAt', directionOf(sort))
      .orderBy('id', directionOf(sort));
    if (buyerId !== undefined) ids = ids.where('buyerId', '=', buyerId);
    if (status) ids = ids.where(hasStatus(status));
    if (concern) ids = ids.where(CONCERNS[concern]);
    if (courseId)
      ids = ids.where('id', 'in', kysely.selectFrom('orderLines').select('orderId').where('courseId', '=', courseId));
    const page = q
      ? await paginateMatches(kysely, ids.where(matchesOrderSearch(q, buyerId)), query)
      : await paginate(ids, query, buyerId === undefined ? this.quickCountOf(query) : undefined);
    const orders = await this.database.loadPage(Order, page, { buyer: true });
    const lines = await this.linesOf(orders.items);
    return orders.map((order) => ({ ...order, lines: lines.filter(({ orderId }) => orderId === order.id) }));
  }

  /** A way to count the site's orders without reading them, for the filters that have one. */
  private quickCountOf({ status, courseId, concern }: OrderListQuery): (() => Promise<number>) | undefined {
    if (concern || (courseId && status)) return undefined;
    if (!courseId) return () => countOf(this.database, 'orders', { state: status });
    const { kysely } = this.database;
    const orderIds = kysely.selectFrom('orderLines').select('orderId').distinct().where('courseId', '=', courseId);
    return () => countRows(kysely.selectFrom(orderIds.as('ordered')));
  }

  private async completed(order: Order | null): Promise<OrderWithLines> {
    if (!order) throw paymentErrors.ORDER_NOT_FOUND();
    return { ...order, lines: await this.linesOf([order]) };
  }

  private linesOf(orders: Order[]): Promise<OrderLine[]> {
    const where = { orderId: In(orders.map(({ id }) => id)) };
    return this.database.tx.find(OrderLine, { where, order: { id: 'ASC' } });
  }
}
