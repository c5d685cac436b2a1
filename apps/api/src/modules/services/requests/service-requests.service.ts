import { REQUEST_SIDES, searchDocument, type RequestSide } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  ClockService,
  countOf,
  DatabaseService,
  paginate,
  paginateMatches,
  RateLimitsService,
  Transactional,
  type Actor,
  type Page,
  type RateLimit,
} from '../../../platform';
import { OrdersService } from '../../payments';
import { SiteCalendarService } from '../../settings';
import { selectRequests, type RequestScope } from './request-list';
import { sideOf, type Reach } from './request-rules';
import { ServiceRequest, ServiceType } from '../services.entities';
import { serviceErrors } from '../services.errors';
import { OrderServiceRequest, type RequestListQuery } from '../services.requests';
import { RequestTimelineService } from './request-timeline.service';

const ORDERS: RateLimit = { name: 'service-orders', attempts: 30, perSeconds: 60 * 60 };

const DETAILS = { serviceType: true, user: true, assignee: true, paidLine: { order: true } };

/** Stores and finds requests, and decides who reaches one. */
@Injectable()
export class ServiceRequestsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly timeline: RequestTimelineService,
    private readonly orders: OrdersService,
    private readonly calendar: SiteCalendarService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  async list(query: RequestListQuery, scope: RequestScope = {}): Promise<Page<ServiceRequest>> {
    const { kysely } = this.database;
    const requests = selectRequests(kysely, query, scope);
    const isCountKept = scope.userId === undefined && scope.assigneeId === undefined && !query.stranded;
    const keptCount = (): Promise<number> =>
      countOf(this.database, 'service_requests', { kind: query.priority, state: query.status });
    const page = query.q
      ? await paginateMatches(kysely, requests, query)
      : await paginate(requests, query, isCountKept ? keptCount : undefined);
    return this.database.loadPage(ServiceRequest, page, DETAILS);
  }

  @Transactional()
  async order(student: Actor, { attachments, ...details }: OrderServiceRequest): Promise<ServiceRequest> {
    if (details.deadline < (await this.calendar.today())) throw serviceErrors.DEADLINE_PASSED();
    const type = await this.database.tx.findOneBy(ServiceType, { id: details.serviceTypeId, isActive: true });
    if (!type) throw serviceErrors.SERVICE_NOT_FOUND();
    await this.limits.spend(ORDERS, student.id);
    const searchText = searchDocument(details.title, type.nameAr, type.name);
    const { id } = await this.database.tx.save(
      this.database.tx.create(ServiceRequest, {
        ...details,
        userId: student.id,
        searchText,
        createdAt: this.clock.now(),
      }),
    );
    const { request } = await this.reach(student, id);
    await this.timeline.add({ request, side: 'student' }, student, 'ordered', { attachments });
    return request;
  }

  /** To anyone with no part in it, or on another side than `sides`, it looks missing. */
  async reach(actor: Actor, id: number, sides: readonly RequestSide[] = REQUEST_SIDES): Promise<Reach> {
    const request = await this.find(id);
    const side = request && sideOf(request, actor);
    if (!request || !side || !sides.includes(side)) throw serviceErrors.REQUEST_NOT_FOUND();
    return { request, side };
  }

  /** As `reach`, and makes changes to the request take turns. */
  async lock(actor: Actor, id: number, sides?: readonly RequestSide[]): Promise<Reach> {
    const { paidLine } = (await this.reach(actor, id, sides)).request;
    // The order first, as a refund takes them.
    if (paidLine !== null) await this.orders.lock(paidLine.orderId);
    await this.lockForOrder(id);
    return this.reach(actor, id, sides);
  }

  /** Null once its student has deleted their account. */
  async lockForOrder(id: number): Promise<ServiceRequest | null> {
    await this.database.lock(`service-request:${id}`);
    return this.find(id);
  }

  /** `request` must be locked. */
  async change(
    request: ServiceRequest,
    changes: Partial<Omit<ServiceRequest, 'user' | 'serviceType' | 'assignee' | 'paidLine'>>,
  ): Promise<void> {
    await this.database.tx.update(ServiceRequest, { id: request.id }, changes);
    Object.assign(request, changes);
  }

  async forgetStudent(userId: number): Promise<void> {
    const requests = await this.database.tx.find(ServiceRequest, {
      where: { userId },
      order: { id: 'ASC' },
      lock: { mode: 'pessimistic_write' },
    });
    for (const { id } of requests) await this.timeline.releaseFiles(id);
    await this.database.tx.delete(ServiceRequest, { userId });
  }

  private async find(id: number): Promise<ServiceRequest | null> {
    return (await this.database.load(ServiceRequest, [{ id }], DETAILS))[0] ?? null;
  }
}
