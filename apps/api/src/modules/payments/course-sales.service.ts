import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Actor } from '../../platform';
import { EntitlementsService } from '../access';
import { CoursesService, membersOf, presentCourseTitle } from '../courses';
import { NotificationsService } from '../notifications';
import { DeparturesService } from '../users';
import { CheckoutService } from './checkout/checkout.service';
import { soldNotification } from './checkout/sale.notifications';
import type { OrderLine, OrderWithLines } from './orders/order.entities';
import { OrdersService } from './orders/orders.service';
import type { Item, Offer, SaleKind } from './orders/sale-kind';
import { paymentErrors } from './payments.errors';
import type { PurchaseCourseRequest } from './payments.requests';

/** Courses as something to sell: what one costs this buyer, and what paying for it gives. */
@Injectable()
export class CourseSalesService implements SaleKind, OnModuleInit {
  constructor(
    private readonly checkout: CheckoutService,
    private readonly courses: CoursesService,
    private readonly entitlements: EntitlementsService,
    private readonly notifications: NotificationsService,
    private readonly orders: OrdersService,
    private readonly departures: DeparturesService,
  ) {}

  onModuleInit(): void {
    this.orders.kinds.register('course', this);
  }

  purchase(buyer: Actor, request: PurchaseCourseRequest): Promise<OrderWithLines> {
    return this.checkout.pay(buyer, [{ subjectType: 'course', subjectId: request.courseId }], request);
  }

  async price(buyer: Actor, { subjectId: courseId, learnerId = buyer.id }: Item): Promise<Offer> {
    if (await this.entitlements.holds(learnerId, courseId)) throw paymentErrors.ALREADY_OWNED();
    const course = await this.courses.getOnSale(courseId);
    const { price: amount, teacherId } = course;
    if (teacherId === buyer.id || membersOf(course).includes(learnerId)) throw paymentErrors.OWN_COURSE();
    const { title, titleAr } = presentCourseTitle(course);
    return { subjectType: 'course', subjectId: courseId, courseId, learnerId, title, titleAr, amount, teacherId };
  }

  async reserve(buyer: Actor, item: Item): Promise<Offer> {
    const offer = await this.price(buyer, item);
    // A teacher who was deleted just now took their courses off sale, which pricing it again reports.
    if (offer.teacherId !== null && !(await this.departures.detain(offer.teacherId))) await this.price(buyer, item);
    return offer;
  }

  /** A challenge takes minutes, in which a course can be withdrawn or given to its learner. */
  async isDeliverable({ learnerId, subjectId: courseId }: OrderLine): Promise<boolean> {
    await this.courses.lock(courseId);
    const isOnSale = this.courses.isOnSale(await this.courses.get(courseId));
    return isOnSale && !(await this.entitlements.holds(learnerId, courseId));
  }

  async deliver(line: OrderLine): Promise<void> {
    await this.entitlements.grant(line.learnerId, line.subjectId, { source: 'order_line', sourceId: line.id });
    if (line.amount > 0 && line.teacherId !== null)
      await this.notifications.notify(line.teacherId, `sold:${line.id}`, soldNotification(line));
  }

  async takeBack({ id, status, learnerId, subjectId: courseId }: OrderLine): Promise<void> {
    if (status === 'refunded')
      await this.entitlements.revoke(learnerId, courseId, { source: 'order_line', sourceId: id });
  }
}
