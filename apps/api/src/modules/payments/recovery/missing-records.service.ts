import { foldIdentifier, VAT_PERCENT } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { sql } from 'kysely';
import { IsNull, LessThan, LessThanOrEqual } from 'typeorm';
import {
  ApiError,
  ClockService,
  DatabaseService,
  DAY_MS,
  Page,
  paginate,
  Transactional,
  unguessableCode,
  type Actor,
  type PageQuery,
} from '../../../platform';
import { EntitlementsService } from '../../access';
import { AuditService } from '../../audit';
import { CoursesService, Intake, type Course } from '../../courses';
import { PayoutBatchesService, PayoutsService, type BankFileCheck } from '../../payouts';
import { SettingsService } from '../../settings';
import { User } from '../../users';
import { PaymentGateway, type GatewayPayment } from '../gateway/payment-gateway';
import { OrderOutcomesService } from '../checkout/order-outcomes.service';
import { AdmissionsService, type Admission } from '../courses/admissions.service';
import { courseLineOf } from '../courses/course-line';
import { OrdersService } from '../orders/orders.service';
import { paymentErrors } from '../payments.errors';
import { MissingRecord, Restore, type Resolution } from './recovery.entities';
import { recoveryErrors } from './recovery.errors';
import { presentMissingRecord, type MissingRecordResponse } from './recovery.responses';

/** Time for every admin, and the month's accounts, to learn of the restore. */
const SHOWN_FOR_MS = 30 * DAY_MS;

/** The list of what restored books lack, and what an admin does with each item. */
@Injectable()
export class MissingRecordsService implements BankFileCheck, OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly gateway: PaymentGateway,
    private readonly outcomes: OrderOutcomesService,
    private readonly payouts: PayoutsService,
    private readonly courses: CoursesService,
    private readonly entitlements: EntitlementsService,
    private readonly admissions: AdmissionsService,
    private readonly settings: SettingsService,
    private readonly audit: AuditService,
    private readonly batches: PayoutBatchesService,
    private readonly orders: OrdersService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.batches.checks.register('restores', this);
  }

  /** A payout that the bank has, and the books lack, could be sent a second time. */
  async requireSafe(): Promise<void> {
    if (await this.database.tx.existsBy(MissingRecord, { kind: 'payout', resolution: IsNull() }))
      throw recoveryErrors.PAYOUTS_UNACCOUNTED();
  }

  /** Null if there was none, or once it is a month old and every item is dealt with. */
  async lastRestore(): Promise<Restore | null> {
    const { tx } = this.database;
    const restore = await tx.findOne(Restore, { where: {}, order: { id: 'DESC' } });
    if (!restore?.gatewayCheckedAt) return restore;
    const isRecent = this.clock.now().getTime() - restore.restoredAt.getTime() < SHOWN_FOR_MS;
    return isRecent || (await tx.existsBy(MissingRecord, { resolution: IsNull() })) ? restore : null;
  }

  /** The open ones first. */
  async list(query: PageQuery): Promise<Page<MissingRecordResponse>> {
    const ids = this.database.kysely
      .selectFrom('missingRecords')
      .select('id')
      .orderBy('resolution', (order) => order.desc().nullsFirst())
      .orderBy('occurredAt')
      .orderBy('id');
    const { items, total } = await this.database.loadPage(MissingRecord, await paginate(ids, query));
    const presented: MissingRecordResponse[] = [];
    for (const record of items) presented.push(presentMissingRecord(record, (await this.subjectOf(record)) !== null));
    return new Page(presented, total);
  }

  /** Enters it in the books. `email` names a payment's buyer, if that is not whom the item names. */
  async record(admin: Actor, id: number, email: string | undefined): Promise<void> {
    const { kind, reference } = await this.getOpen(id);
    if (kind === 'payout') return this.recordPayout(admin, id);
    const payment = await this.gateway.find(reference).catch(() => {
      throw paymentErrors.NOT_SETTLED();
    });
    await this.recordSale(admin, id, payment, email);
  }

  @Transactional()
  async close(admin: Actor, id: number, note: string): Promise<void> {
    await this.resolve(admin, id, 'closed', note);
  }

  @Transactional()
  private async recordPayout(admin: Actor, id: number): Promise<void> {
    const record = await this.resolve(admin, id, 'recorded', null);
    const [teacherId, { amount, occurredAt, reference, facts }] = [await this.subjectOf(record), record];
    if (teacherId === null || !facts.account) throw recoveryErrors.NOT_RECORDABLE();
    const { currency } = await this.settings.get();
    const sent = { ...facts.account, teacherId, amount, currency, createdAt: occurredAt };
    await this.payouts.recordSent(admin, sent, reference);
  }

  /** The order is made again and settled like any other, which also gives its lost document back. */
  @Transactional()
  private async recordSale(
    admin: Actor,
    id: number,
    payment: GatewayPayment | null,
    email: string | undefined,
  ): Promise<void> {
    const record = await this.resolve(admin, id, 'recorded', null);
    const courseId = await this.subjectOf(record);
    if (courseId === null) throw recoveryErrors.NOT_RECORDABLE();
    const { currency, vatNumber, teacherSharePercent } = await this.settings.hold();
    if (payment?.status !== 'paid' || payment.amount !== record.amount || payment.currency !== currency)
      throw recoveryErrors.PAYMENT_UNCONFIRMED();
    const address = foldIdentifier(email ?? record.email ?? '');
    const buyer = await this.database.tx.findOneBy(User, { email: address, deletedAt: IsNull() });
    if (!buyer) throw recoveryErrors.NO_SUCH_BUYER();
    // Settling would send the money back in either case, which is the admin's to decide.
    await this.courses.lock(courseId);
    const course = await this.courses.get(courseId);
    if (!this.courses.isOnSale(course)) throw recoveryErrors.COURSE_OFF_SALE();
    if (await this.renewsOpenRecord(record)) throw recoveryErrors.EARLIER_PAYMENT_OPEN();
    const admission = await this.admissionFor(record, course, buyer.id);
    const terms = record.facts.terms ?? {
      vatNumber,
      couponCode: null,
      discount: 0,
      vatPercent: vatNumber ? VAT_PERCENT : 0,
      teacherPercent: teacherSharePercent,
    };
    const order = {
      transactionId: record.facts.transactionId ?? unguessableCode(),
      buyerId: buyer.id,
      currency,
      vatNumber: terms.vatNumber,
      couponCode: terms.couponCode,
      gateway: this.gateway.name,
      gatewayPaymentId: payment.id,
      createdAt: record.occurredAt,
    };
    const orderId = await this.orders.store(order, [
      {
        ...courseLineOf(course, buyer.id, admission),
        amount: payment.amount,
        discount: terms.discount,
        vatPercent: terms.vatPercent,
        teacherPercent: course.teacherId === null ? 0 : terms.teacherPercent,
      },
    ]);
    if (orderId === null) throw recoveryErrors.BUYER_HAS_COURSE();
    await this.outcomes.record(orderId, payment);
  }

  /** Entered first, a renewal would take the place of the sale that it renews, which could then never be entered. */
  private async renewsOpenRecord({ facts, email, occurredAt }: MissingRecord): Promise<boolean> {
    if (!facts.admission?.isRenewal || email === null) return false;
    const earlier = { kind: 'payment' as const, email, resolution: IsNull(), occurredAt: LessThan(occurredAt) };
    const open = await this.database.tx.findBy(MissingRecord, earlier);
    return open.some((other) => other.facts.course?.id === facts.course?.id);
  }

  /** The term and the intake that were sold, as far as they are known, and otherwise what the course sells now. */
  private async admissionFor(
    { facts, occurredAt }: MissingRecord,
    course: Course,
    buyerId: number,
  ): Promise<Admission> {
    const { intakeId = null, accessTerm = course.accessTerm, isRenewal = false } = facts.admission ?? {};
    const tenure = await this.entitlements.tenureOf(buyerId, course.id);
    if (tenure && !tenure.hasEnded && !(isRenewal && tenure.endsAt)) throw recoveryErrors.BUYER_HAS_COURSE();
    // An intake that was made after the payment only has the id of the one that was sold.
    const sold = { id: intakeId ?? 0, courseId: course.id, createdAt: LessThanOrEqual(occurredAt) };
    const named = (await this.database.tx.findOneBy(Intake, sold))?.id;
    return this.admissions.consider({ ...course, accessTerm }, buyerId, named, 'staff').catch((error: unknown) => {
      throw error instanceof ApiError ? recoveryErrors.NO_SEAT_FOR_BUYER() : error;
    });
  }

  /** Gives the item as it was. Of two admins, the second is refused. */
  private async resolve(admin: Actor, id: number, resolution: Resolution, note: string | null): Promise<MissingRecord> {
    await this.database.lock(`missing-record:${id}`);
    const record = await this.getOpen(id);
    const { transactionId, documentNumber } = record.facts;
    const changes = { resolution, note, email: null, facts: { transactionId, documentNumber } };
    await this.database.tx.update(MissingRecord, { id }, changes);
    await this.audit.record(admin, `missing_record.${resolution}`, id, { amount: record.amount });
    return record;
  }

  /** The id of a payment's course or a payout's teacher, if this site has that very one. */
  private async subjectOf({ kind, facts }: MissingRecord): Promise<number | null> {
    const mark = kind === 'payment' ? facts.course : facts.teacher;
    if (!mark) return null;
    const subject = await this.database.kysely
      .selectFrom(kind === 'payment' ? 'courses' : 'users')
      .select('id')
      .where('id', '=', mark.id)
      // The mark's time stays text, because a Date would drop its microseconds.
      .where('createdAt', '=', sql<Date>`${mark.createdAt}::timestamptz`)
      .executeTakeFirst();
    return subject?.id ?? null;
  }

  private async getOpen(id: number): Promise<MissingRecord> {
    const record = await this.database.tx.findOneBy(MissingRecord, { id });
    if (!record) throw recoveryErrors.MISSING_RECORD_NOT_FOUND();
    if (record.resolution) throw recoveryErrors.MISSING_RECORD_RESOLVED();
    return record;
  }
}
