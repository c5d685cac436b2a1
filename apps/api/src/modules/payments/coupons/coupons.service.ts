import { foldIdentifier } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { sql } from 'kysely';
import { IsNull, Not } from 'typeorm';
import {
  ClockService,
  containing,
  DatabaseService,
  defineErrors,
  directionOf,
  EventsService,
  givenFields,
  isAmong,
  momentAt,
  paginate,
  Transactional,
  type Actor,
  type DatedSearchQuery,
  type Page,
} from '../../../platform';
import { AuditService } from '../../audit';
import { CoursesService } from '../../courses';
import { SettingsChanged, SiteCalendarService } from '../../settings';
import { OrderLine } from '../orders/order.entities';
import type { Offer } from '../orders/sale-kind';
import { paymentErrors } from '../payments.errors';
import { Coupon } from './coupon.entity';
import { CreateCouponRequest } from './coupons.requests';
import { isExpired, presentCoupon, type CouponResponse } from './coupons.responses';

const errors = defineErrors({
  COUPON_UNKNOWN: { status: 400, field: 'couponCode', ar: 'رمز الخصم غير صحيح', en: 'That coupon code is not valid' },
  COUPON_NOT_FOR_THIS: {
    status: 400,
    field: 'couponCode',
    ar: 'رمز الخصم لا يشمل هذه الدورة',
    en: 'That coupon does not cover this course',
  },
  COUPON_FOR_COURSES: {
    status: 400,
    field: 'couponCode',
    ar: 'رموز الخصم للدورات وحدها',
    en: 'Coupons are for courses only',
  },
  COUPON_EXPIRED: { status: 409, field: 'couponCode', ar: 'انتهت صلاحية رمز الخصم', en: 'That coupon has expired' },
  COUPON_USED_UP: { status: 409, field: 'couponCode', ar: 'استُنفد رمز الخصم', en: 'That coupon is used up' },
  COUPON_ALREADY_USED: {
    status: 409,
    field: 'couponCode',
    ar: 'سبق أن استعملت رمز الخصم في هذه الدورة، ولا يُستعمل فيها مرتين',
    en: 'You have used that coupon for this course, and it cannot be used for it twice',
  },
  COUPON_IN_YOUR_PAYMENT: {
    status: 409,
    field: 'couponCode',
    ar: 'رمز الخصم محجوز لعملية دفع لك لم تكتمل، تجدها في «مشترياتي». يعود متاحاً إن لم تنجح.',
    en: 'That coupon is held by an unfinished payment of yours, in “My purchases”. It comes back if that fails.',
  },
  COUPON_ALREADY_OVER: {
    status: 400,
    field: 'expiresAt',
    ar: 'آخر يوم للاستعمال قد مضى؛ اختر اليوم أو ما بعده',
    en: 'The last day has passed; choose today or later',
  },
  COUPON_CODE_TAKEN: { status: 409, field: 'code', ar: 'هذا الرمز مستعمل؛ اختر غيره', en: 'This code is taken' },
  COUPON_NEEDS_ONE_DISCOUNT: {
    status: 400,
    field: 'percentOff',
    ar: 'حدد نسبة الخصم أو مبلغه، لا كليهما',
    en: 'Give a percentage or an amount, not both',
  },
  COUPON_NOT_FOUND: { status: 404, ar: 'رمز الخصم غير موجود', en: 'The coupon was not found' },
});

/** An admin manages every coupon, and a teacher their own. */
const scopeOf = (actor: Actor): { teacherId?: number } => (actor.hasAdminPowers ? {} : { teacherId: actor.id });

/** A coupon is for courses only. It may name one course, and a teacher's is for their own. */
export const covers = (coupon: Coupon, { courseId, teacherId }: Offer): boolean =>
  courseId !== null && (coupon.courseId ?? courseId) === courseId && (coupon.teacherId ?? teacherId) === teacherId;

@Injectable()
export class CouponsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly calendar: SiteCalendarService,
    private readonly audit: AuditService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.events.on(SettingsChanged, async ({ changes: { timezone } }) => {
      if (!timezone) return;
      await this.database.kysely
        .updateTable('coupons')
        .set((eb) => ({ expiresAt: momentAt(sql`${eb.ref('lastDay')} + TIME '23:59:59.999'`, timezone) }))
        .where('lastDay', 'is not', null)
        .execute();
    });
  }

  /** Holds the coupon until the transaction ends, so that of those who race for its last use, one stores an order. */
  async claim(code: string, offers: Offer[], buyerId: number): Promise<Coupon> {
    const coupon = await this.database.tx.findOne(Coupon, {
      where: { code, isActive: true },
      lock: { mode: 'for_no_key_update' },
    });
    if (!coupon) throw errors.COUPON_UNKNOWN();
    if (offers.every(({ courseId }) => courseId === null)) throw errors.COUPON_FOR_COURSES();
    if (!offers.some((offer) => covers(coupon, offer))) throw errors.COUPON_NOT_FOR_THIS();
    if (isExpired(coupon, this.clock.now())) throw errors.COUPON_EXPIRED();
    for (const offer of offers) if (await this.repeats(coupon, offer)) throw errors.COUPON_ALREADY_USED();
    if (coupon.maxUses === null || ((await this.usesOf([coupon])).get(coupon.id) ?? 0) < coupon.maxUses) return coupon;
    const own = await this.database.tx.findBy(OrderLine, {
      order: { couponId: coupon.id, buyerId, status: 'pending' },
    });
    if (own.length === 0) throw errors.COUPON_USED_UP();
    const isBeingPaid = ({ courseId, learnerId }: Offer): boolean =>
      own.some((line) => line.courseId === courseId && line.learnerId === learnerId);
    throw offers.some(isBeingPaid) ? paymentErrors.PAYMENT_IN_PROGRESS() : errors.COUPON_IN_YOUR_PAYMENT();
  }

  async list(actor: Actor, query: DatedSearchQuery, id?: number): Promise<Page<CouponResponse>> {
    const ids = this.database.kysely
      .selectFrom('coupons')
      .select('id')
      .where((eb) => eb.and(givenFields({ ...scopeOf(actor), id })))
      .where('code', 'ilike', containing(foldIdentifier(query.q ?? '')))
      .orderBy('id', directionOf(query.sort));
    const coupons = await this.database.loadPage(Coupon, await paginate(ids, query), { course: true, teacher: true });
    const uses = await this.usesOf(coupons.items);
    return coupons.map((coupon) => presentCoupon(coupon, uses.get(coupon.id) ?? 0, this.clock.now()));
  }

  @Transactional()
  async create(actor: Actor, { expiresAt, ...details }: CreateCouponRequest): Promise<CouponResponse> {
    const { code, courseId, percentOff = null, amountOff = null } = details;
    if ((percentOff === null) === (amountOff === null)) throw errors.COUPON_NEEDS_ONE_DISCOUNT();
    if (courseId) await (actor.hasAdminPowers ? this.courses.get(courseId) : this.courses.getGoverned(actor, courseId));
    const lastMoment = expiresAt ? await this.calendar.lastMomentOf(expiresAt) : null;
    if (lastMoment && lastMoment < this.clock.now()) throw errors.COUPON_ALREADY_OVER();
    const id = await this.database.insertUnlessTaken(Coupon, {
      ...details,
      ...scopeOf(actor),
      expiresAt: lastMoment,
      lastDay: expiresAt && !expiresAt.includes('T') ? expiresAt : null,
      createdAt: this.clock.now(),
    });
    if (id === null) throw errors.COUPON_CODE_TAKEN();
    await this.audit.record(actor, 'coupon.created', id, { code, percentOff, amountOff });
    return this.get(actor, id);
  }

  /** Its terms are never edited, since orders point to it. */
  @Transactional()
  async setActive(actor: Actor, id: number, isActive: boolean): Promise<CouponResponse> {
    await this.database.tx.update(Coupon, { id, ...scopeOf(actor) }, { isActive });
    const coupon = await this.get(actor, id);
    await this.audit.record(actor, isActive ? 'coupon.resumed' : 'coupon.stopped', id);
    return coupon;
  }

  /** Terms can be bought one on top of another, so one student could otherwise spend all of a coupon's uses. */
  private async repeats(coupon: Coupon, offer: Offer): Promise<boolean> {
    const { isRenewal, learnerId, subjectId: courseId } = offer;
    if (!isRenewal || !covers(coupon, offer)) return false;
    const earlier = { learnerId, courseId, status: 'paid' as const, accessTerm: Not(IsNull()) };
    return this.database.tx.existsBy(OrderLine, { ...earlier, order: { couponId: coupon.id } });
  }

  private async get(actor: Actor, id: number): Promise<CouponResponse> {
    const [coupon] = (await this.list(actor, {}, id)).items;
    if (!coupon) throw errors.COUPON_NOT_FOUND();
    return coupon;
  }

  /** A failed payment gives its use back. A refunded sale does not. */
  private async usesOf(coupons: Coupon[]): Promise<Map<number | null, number>> {
    const ids = coupons.map(({ id }) => id);
    const counts = await this.database.kysely
      .selectFrom('orders')
      .select(({ fn }) => ['couponId', fn.countAll<number>().as('uses')])
      .where((eb) => isAmong(eb.ref('couponId'), ids))
      .where('status', '<>', 'failed')
      .where('flag', 'is', null)
      .groupBy('couponId')
      .execute();
    return new Map(counts.map(({ couponId, uses }) => [couponId, uses]));
  }
}
