import { searchDocument } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import {
  Clock,
  Database,
  givenFields,
  matchesSearch,
  paginate,
  RateLimits,
  Transactional,
  type Actor,
  type Page,
  type RateLimit,
} from '../../platform';
import { AuditService } from '../audit';
import { NotificationsService } from '../notifications';
import { SiteCalendar } from '../settings';
import { ServiceRequest, ServiceType } from './services.entities';
import { serviceErrors } from './services.errors';
import { answeredMessage, orderedMessage } from './services.messages';
import { AnswerServiceRequest, OrderServiceRequest, type RequestListQuery } from './services.requests';

const ORDERS: RateLimit = { attempts: 30, perSeconds: 60 * 60 };

@Injectable()
export class ServiceRequests {
  constructor(
    private readonly database: Database,
    private readonly notifications: NotificationsService,
    private readonly calendar: SiteCalendar,
    private readonly audit: AuditService,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  types(): Promise<ServiceType[]> {
    return this.database.tx.find(ServiceType, { order: { id: 'ASC' } });
  }

  /** One student's requests, or everyone's. */
  list(query: RequestListQuery, userId?: number): Promise<Page<ServiceRequest>> {
    const search = matchesSearch(`(request.search_text || "user".search_text)`, query.q);
    const requests = this.withDetails()
      .where(givenFields({ userId, status: query.status, priority: query.priority }))
      .andWhere(search.sql, search.parameters);
    return paginate(requests.orderBy('request.id', 'DESC'), query);
  }

  @Transactional()
  async order(student: Actor, details: OrderServiceRequest): Promise<ServiceRequest> {
    if (details.deadline < (await this.calendar.today())) throw serviceErrors.DEADLINE_PASSED();
    if (!(await this.database.tx.existsBy(ServiceType, { id: details.serviceTypeId })))
      throw serviceErrors.SERVICE_NOT_FOUND();
    await this.limits.spend(ORDERS, student.id);
    const { id } = await this.database.tx.save(
      this.database.tx.create(ServiceRequest, {
        ...details,
        userId: student.id,
        searchText: searchDocument(details.title),
        createdAt: this.clock.now(),
      }),
    );
    const request = await this.get(id);
    await this.audit.record(student, 'request.ordered', id);
    await this.notifications.notifyAdmins(`request:${id}`, orderedMessage(request));
    return request;
  }

  @Transactional()
  async answer(admin: Actor, id: number, changes: AnswerServiceRequest): Promise<ServiceRequest> {
    await this.database.lock(`service-request:${id}`);
    const before = await this.get(id);
    const { status, priority, adminResponse } = { ...before, ...givenFields(changes) };
    await this.database.tx.update(ServiceRequest, { id }, { status, priority, adminResponse });
    const request = await this.get(id);
    await this.audit.record(admin, 'request.answered', id, { status, priority });
    if (status !== before.status || adminResponse !== before.adminResponse)
      await this.notifications.notify(
        request.userId,
        `request:${id}:${this.clock.now().getTime()}`,
        answeredMessage(request),
      );
    return request;
  }

  private async get(id: number): Promise<ServiceRequest> {
    const request = await this.withDetails().where({ id }).getOne();
    if (!request) throw serviceErrors.REQUEST_NOT_FOUND();
    return request;
  }

  private withDetails(): SelectQueryBuilder<ServiceRequest> {
    return this.database.tx
      .createQueryBuilder(ServiceRequest, 'request')
      .innerJoinAndSelect('request.serviceType', 'serviceType')
      .innerJoinAndSelect('request.user', 'user');
  }
}
