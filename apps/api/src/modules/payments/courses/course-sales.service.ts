import { LIFETIME } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService, type Actor } from '../../../platform';
import { EntitlementsService, TermsService } from '../../access';
import { CoursesService, Intake, membersOf } from '../../courses';
import { NotificationsService } from '../../notifications';
import { DeparturesService } from '../../users';
import { CheckoutService } from '../checkout/checkout.service';
import { soldNotification } from '../checkout/sale.notifications';
import type { OrderLine, OrderWithLines } from '../orders/order.entities';
import { OrdersService } from '../orders/orders.service';
import type { Item, Offer, SaleKind } from '../orders/sale-kind';
import { paymentErrors } from '../payments.errors';
import type { PurchaseCourseRequest } from '../payments.requests';
import { presentPrice, type CoursePriceResponse } from '../payments.responses';
import { AdmissionsService } from './admissions.service';
import { courseLineOf } from './course-line';

/** Courses as something to sell: what one costs this buyer, and what paying for it gives. */
@Injectable()
export class CourseSalesService implements SaleKind, OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly admissions: AdmissionsService,
    private readonly terms: TermsService,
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
    const { courseId: subjectId, intakeId, expectedTerm, expectedStart, renewsFrom } = request;
    return this.checkout.pay(
      buyer,
      [{ subjectType: 'course', subjectId, intakeId, expectedTerm, expectedStart, renewsFrom }],
      request,
    );
  }

  /** What `purchase` would charge and give now. */
  async quote(
    buyer: Actor,
    courseId: number,
    intakeId: number | undefined,
    couponCode?: string,
  ): Promise<CoursePriceResponse> {
    const pricing = await this.checkout.price(
      buyer,
      [{ subjectType: 'course', subjectId: courseId, intakeId }],
      couponCode,
    );
    const { intakeId: seatIn = null, accessTerm = null } = pricing.lines[0] ?? {};
    const intake = seatIn === null ? null : await this.database.tx.findOneBy(Intake, { id: seatIn });
    return {
      ...presentPrice(pricing),
      intakeId: seatIn,
      accessTerm,
      accessEndsAt:
        accessTerm === null ? null : await this.terms.endWith(buyer.id, courseId, accessTerm, intake?.startsAt),
      renewsFrom: await this.presentEndOf(buyer.id, courseId),
    };
  }

  async price(buyer: Actor, { subjectId: courseId, learnerId = buyer.id, intakeId }: Item): Promise<Offer> {
    if ((await this.entitlements.tenureOf(learnerId, courseId))?.endsAt === null) throw paymentErrors.ALREADY_OWNED();
    const course = await this.courses.getOnSale(courseId);
    const { teacherId } = course;
    if (teacherId === buyer.id || membersOf(course).includes(learnerId)) throw paymentErrors.OWN_COURSE();
    return courseLineOf(course, learnerId, await this.admissions.consider(course, learnerId, intakeId, 'buyer'));
  }

  async reserve(buyer: Actor, item: Item): Promise<Offer> {
    const { subjectId: courseId, learnerId = buyer.id, expectedTerm, expectedStart, renewsFrom } = item;
    const { teacherId } = await this.courses.get(courseId);
    // A teacher who is being deleted holds their account and then their courses, so this takes them in the same order.
    if (teacherId !== null) await this.departures.detain(teacherId);
    // Buyers take turns for the last seat, and a second click waits to see what the first one bought.
    await this.courses.lock(courseId);
    const presentEnd = await this.presentEndOf(learnerId, courseId);
    if (presentEnd && renewsFrom === undefined) throw paymentErrors.ALREADY_OWNED();
    const offer = await this.price(buyer, item);
    if (presentEnd && presentEnd.getTime() !== Date.parse(renewsFrom ?? '')) throw paymentErrors.ACCESS_END_CHANGED();
    if (expectedTerm !== undefined && expectedTerm !== (offer.accessTerm ?? LIFETIME))
      throw paymentErrors.TERM_CHANGED();
    if (expectedStart !== undefined && offer.intakeId) {
      const { startsAt } = await this.database.tx.findOneByOrFail(Intake, { id: offer.intakeId });
      if (startsAt.getTime() !== Date.parse(expectedStart)) throw paymentErrors.START_CHANGED();
    }
    return offer;
  }

  /** A challenge takes minutes, in which a course can be withdrawn or given to its learner, and a seat can go to another. */
  async isDeliverable(line: OrderLine): Promise<boolean> {
    await this.courses.lock(line.subjectId);
    const course = await this.courses.get(line.subjectId);
    return this.courses.isOnSale(course) && this.admissions.canHonour(line, course);
  }

  async deliver(line: OrderLine): Promise<void> {
    await this.admissions.admit(line.learnerId, line.subjectId, { source: 'order_line', sourceId: line.id }, line);
    if (line.amount > 0 && line.teacherId !== null)
      await this.notifications.notify(line.teacherId, `sold:${line.id}`, soldNotification(line));
  }

  async takeBack({ id, status, learnerId, subjectId: courseId }: OrderLine): Promise<void> {
    if (status === 'refunded')
      await this.admissions.withdraw(learnerId, courseId, { source: 'order_line', sourceId: id });
  }

  /** When the term that they are in ends. Null if they are in none. */
  private async presentEndOf(learnerId: number, courseId: number): Promise<Date | null> {
    const tenure = await this.entitlements.tenureOf(learnerId, courseId);
    return tenure && !tenure.hasEnded ? tenure.endsAt : null;
  }
}
