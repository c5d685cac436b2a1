import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EventsService, type Actor } from '../../platform';
import { EntitlementsService } from '../access';
import { CoursesService, presentCourseTitle } from '../courses';
import { NotificationsService } from '../notifications';
import { CheckoutService, type Offer, type Pricing } from './checkout/checkout.service';
import type { Order } from './orders/order.entity';
import { paymentErrors } from './payments.errors';
import { OrderArriving, OrderPaid, OrderRefunded } from './payments.events';
import type { PurchaseCourseRequest } from './payments.requests';
import { soldNotification } from './checkout/sale.notifications';

/** Courses as something to sell: what one costs this buyer, and what paying for it gives. */
@Injectable()
export class CourseSalesService implements OnModuleInit {
  constructor(
    private readonly checkout: CheckoutService,
    private readonly courses: CoursesService,
    private readonly entitlements: EntitlementsService,
    private readonly notifications: NotificationsService,
    private readonly events: EventsService,
  ) {}

  onModuleInit(): void {
    this.events.on(OrderPaid, ({ order }) => this.deliver(order));
    this.events.on(OrderArriving, (arriving) => this.checkDeliverable(arriving));
    this.events.on(OrderRefunded, async ({ order: { id, status, buyerId, courseId } }) => {
      if (status === 'refunded' && courseId !== null)
        await this.entitlements.revoke(buyerId, courseId, { source: 'order_line', sourceId: id });
    });
  }

  async price(buyer: Actor, courseId: number, couponCode: string | undefined): Promise<Pricing> {
    return this.checkout.price(await this.offer(buyer, courseId), { buyerId: buyer.id, couponCode });
  }

  purchase(buyer: Actor, request: PurchaseCourseRequest): Promise<Order> {
    return this.checkout.pay(buyer.id, () => this.offer(buyer, request.courseId), request);
  }

  /** A challenge takes minutes, in which a course can be withdrawn or given to its buyer. */
  private async checkDeliverable(arriving: OrderArriving): Promise<void> {
    const { buyerId, courseId } = arriving.order;
    if (courseId === null) return;
    await this.courses.lock(courseId);
    const isWithdrawn = !this.courses.isOnSale(await this.courses.get(courseId));
    if (isWithdrawn || (await this.entitlements.holds(buyerId, courseId))) arriving.isDeliverable = false;
  }

  private async deliver(order: Order): Promise<void> {
    if (order.courseId === null) return;
    await this.entitlements.grant(order.buyerId, order.courseId, { source: 'order_line', sourceId: order.id });
    if (order.amount > 0 && order.teacherId !== null)
      await this.notifications.notify(order.teacherId, `sold:${order.id}`, soldNotification(order));
  }

  private async offer(buyer: Actor, courseId: number): Promise<Offer> {
    if (await this.entitlements.holds(buyer.id, courseId)) throw paymentErrors.ALREADY_OWNED();
    const course = await this.courses.getOnSale(courseId);
    if (course.teacherId === buyer.id) throw paymentErrors.OWN_COURSE();
    const { title, titleAr } = presentCourseTitle(course);
    return {
      subjectType: 'course',
      subjectId: courseId,
      courseId,
      title,
      titleAr,
      amount: course.price,
      teacherId: course.teacherId,
    };
  }
}
