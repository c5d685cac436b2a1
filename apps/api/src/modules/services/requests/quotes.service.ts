import type { PhraseValues } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Transactional, type Actor } from '../../../platform';
import {
  CheckoutService,
  OrdersService,
  type Item,
  type Offer,
  type OrderLine,
  type OrderWithLines,
  type Pricing,
  type SaleKind,
} from '../../payments';
import { SettingsService, SiteCalendarService } from '../../settings';
import { DeparturesService } from '../../users';
import { isOpen, UNFINISHED } from './request-rules';
import { ServiceRequestsService } from './service-requests.service';
import type { ServiceRequest } from '../services.entities';
import { serviceErrors } from '../services.errors';
import { quoteValues } from '../services.notifications';
import { DeclineQuoteRequest, QuoteRequest, type PayQuoteRequest } from '../services.requests';
import { RequestTimelineService } from './request-timeline.service';

/** A request as something to sell. Its line's subject is the request, so no number of quotes lets it be paid twice. */
@Injectable()
export class QuotesService implements SaleKind, OnModuleInit {
  constructor(
    private readonly requests: ServiceRequestsService,
    private readonly timeline: RequestTimelineService,
    private readonly checkout: CheckoutService,
    private readonly orders: OrdersService,
    private readonly departures: DeparturesService,
    private readonly settings: SettingsService,
    private readonly calendar: SiteCalendarService,
  ) {}

  onModuleInit(): void {
    this.orders.kinds.register('quote', this);
  }

  /** Replaces any earlier quote. Without a day, it promises the student's deadline. */
  @Transactional()
  async quote(admin: Actor, id: number, { amount, deliveryDate, note }: QuoteRequest): Promise<void> {
    const reach = await this.requests.lock(admin, id, ['admin']);
    const { request } = reach;
    await this.requireNoPayment(request);
    const today = await this.calendar.today();
    const day = deliveryDate ?? (request.deadline < today ? today : request.deadline);
    if (day < today) throw serviceErrors.DELIVERY_DAY_PASSED();
    const quoteId = await this.timeline.add(reach, admin, 'quoted', { amount, day, body: note });
    await this.requests.change(request, { quoteId, quoteStatus: 'open', quoteAmount: amount, quoteDay: day });
  }

  @Transactional()
  async decline(student: Actor, id: number, { body, quoteId }: DeclineQuoteRequest): Promise<void> {
    const reach = await this.requests.lock(student, id, ['student']);
    await this.requireNoPayment(reach.request);
    if (reach.request.quoteStatus !== 'open') throw serviceErrors.NO_OPEN_QUOTE();
    if (isReplaced(reach.request, quoteId))
      throw serviceErrors.DECLINED_QUOTE_CHANGED(await this.termsOf(reach.request));
    await this.requests.change(reach.request, { quoteStatus: 'declined' });
    await this.timeline.add(reach, student, 'declined', { body });
  }

  priceOf(student: Actor, id: number): Promise<Pricing> {
    return this.checkout.price(student, [{ subjectType: 'quote', subjectId: id }]);
  }

  /** Paying accepts the quote. */
  pay(student: Actor, id: number, payment: PayQuoteRequest): Promise<OrderWithLines> {
    return this.checkout.pay(student, [{ subjectType: 'quote', subjectId: id, shownId: payment.quoteId }], payment);
  }

  latestOrderOf({ id, userId }: ServiceRequest): Promise<OrderWithLines | null> {
    return this.orders.findLatest(userId, 'quote', id);
  }

  /** Only its own student pays for a request, so it is always for them. */
  async price(student: Actor, { subjectId }: Item): Promise<Offer> {
    return offerOf((await this.requests.reach(student, subjectId, ['student'])).request);
  }

  async reserve(student: Actor, { subjectId, shownId }: Item): Promise<Offer> {
    const { assigneeId } = (await this.requests.reach(student, subjectId, ['student'])).request;
    if (assigneeId !== null) await this.departures.detain(assigneeId);
    const { request } = await this.requests.lock(student, subjectId, ['student']);
    const offer = offerOf(request);
    if (isReplaced(request, shownId)) throw serviceErrors.QUOTE_CHANGED(await this.termsOf(request));
    await this.requests.change(request, { teacherPercent: (await this.settings.hold()).teacherSharePercent });
    return offer;
  }

  async isDeliverable({ subjectId }: OrderLine): Promise<boolean> {
    const request = await this.requests.lockForOrder(subjectId);
    return request !== null && isOpen(request) && request.quoteStatus === 'open';
  }

  async deliver({ id, subjectId, amount }: OrderLine): Promise<void> {
    const request = await this.requests.lockForOrder(subjectId);
    if (!request) return;
    await this.requests.change(request, { quoteStatus: 'paid', paidLineId: id, status: 'in_progress' });
    await this.timeline.add({ request, side: 'student' }, null, 'paid', { amount });
  }

  /** Wherever the refund was made, all of the money going back ends the work. */
  async takeBack({ subjectId, refundedAmount, status }: OrderLine): Promise<void> {
    const request = await this.requests.lockForOrder(subjectId);
    if (!request) return;
    const reach = { request, side: 'admin' as const };
    await this.timeline.add(reach, null, 'refunded', { amount: refundedAmount });
    if (status !== 'refunded') return;
    if (request.status !== 'cancelled') await this.timeline.add(reach, null, 'cancelled');
    await this.requests.change(request, { ...UNFINISHED, quoteStatus: 'refunded', status: 'cancelled' });
  }

  /** A quote cannot change while the student is at their bank, so they are charged only for what they saw. */
  private async requireNoPayment(request: ServiceRequest): Promise<void> {
    if (!isOpen(request)) throw serviceErrors.REQUEST_CLOSED();
    if (request.quoteStatus === 'paid') throw serviceErrors.ALREADY_PAID();
    if ((await this.latestOrderOf(request))?.status === 'pending') throw serviceErrors.BEING_PAID();
  }

  private async termsOf({ quoteAmount, quoteDay }: ServiceRequest): Promise<PhraseValues> {
    if (quoteAmount === null || quoteDay === null) throw serviceErrors.NO_OPEN_QUOTE();
    const { amount, day } = quoteValues(quoteAmount, quoteDay, (await this.settings.get()).currency);
    return {
      amountAr: { figure: amount.ar },
      amountEn: { figure: amount.en },
      dayAr: { figure: day.ar },
      dayEn: { figure: day.en },
    };
  }
}

const isReplaced = ({ quoteId }: ServiceRequest, shownId: number | undefined): boolean =>
  shownId !== undefined && shownId !== quoteId;

/** The title is the service's, because an invoice is kept for good and must hold nothing that the student wrote. */
function offerOf(request: ServiceRequest): Offer {
  const { id, userId, quoteStatus, quoteAmount, serviceType } = request;
  if (quoteStatus === 'paid') throw serviceErrors.ALREADY_PAID();
  if (!isOpen(request) || quoteStatus !== 'open' || quoteAmount === null) throw serviceErrors.NO_OPEN_QUOTE();
  const [title, titleAr] = [`${serviceType.name} (${id})`, `${serviceType.nameAr} (${id})`];
  return {
    subjectType: 'quote',
    subjectId: id,
    courseId: null,
    learnerId: userId,
    title,
    titleAr,
    amount: quoteAmount,
    teacherId: null,
  };
}
