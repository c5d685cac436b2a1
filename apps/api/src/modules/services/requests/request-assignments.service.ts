import { Injectable, type OnModuleInit } from '@nestjs/common';
import { In } from 'typeorm';
import { ClockService, DatabaseService, EventsService, Transactional, type Actor } from '../../../platform';
import { RoleChanged, UserSuspended } from '../../auth';
import { NotificationsService } from '../../notifications';
import { DeparturesService, UsersService } from '../../users';
import { isOpen, OPEN_STATUSES } from './request-rules';
import { ServiceRequestsService } from './service-requests.service';
import { ServiceRequest } from '../services.entities';
import { serviceErrors } from '../services.errors';
import { assigneeGoneNotification } from '../services.notifications';
import { RequestTimelineService } from './request-timeline.service';

/** Who works on a request, and what becomes of it when they no longer can. */
@Injectable()
export class RequestAssignmentsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly requests: ServiceRequestsService,
    private readonly timeline: RequestTimelineService,
    private readonly users: UsersService,
    private readonly departures: DeparturesService,
    private readonly notifications: NotificationsService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.events.on(RoleChanged, async ({ user, previous }) => {
      if (previous === 'teacher') await this.release(user.id);
    });
    // They keep the work, since they may be restored and may have earned its share.
    this.events.on(UserSuspended, async ({ userId }) => {
      for (const request of await this.openOf(userId)) await this.warn(request, 'suspended');
    });
  }

  @Transactional()
  async assign(admin: Actor, id: number, assigneeId: number | null): Promise<void> {
    if (assigneeId !== null) await this.departures.detain(assigneeId);
    const reach = await this.requests.lock(admin, id, ['admin']);
    const { request } = reach;
    if (!isOpen(request)) throw serviceErrors.REQUEST_CLOSED();
    if (assigneeId === request.assigneeId) return;
    if (request.paidLine?.teacherId) throw serviceErrors.SHARE_GRANTED();
    const teacher = assigneeId === null ? null : await this.users.findActiveTeacher(assigneeId);
    if (assigneeId !== null && (!teacher || assigneeId === request.userId)) throw serviceErrors.NOT_ASSIGNABLE();
    // This comes before the change, so that the teacher who is leaving is the one notified.
    if (request.assigneeId !== null)
      await this.timeline.add(reach, admin, 'unassigned', { teacherId: request.assigneeId });
    await this.requests.change(request, { assigneeId });
    if (teacher) await this.timeline.add(reach, admin, 'assigned', { teacherId: teacher.id });
  }

  async forget(assigneeId: number): Promise<void> {
    await this.release(assigneeId);
    await this.database.tx.update(ServiceRequest, { assigneeId }, { assigneeId: null });
  }

  /** Unassigns a departed teacher's open requests. None is paid, or the teacher could not have left. */
  private async release(teacherId: number): Promise<void> {
    for (const { id } of await this.openOf(teacherId)) {
      const request = await this.requests.lockForOrder(id);
      if (request?.assigneeId !== teacherId) continue;
      await this.requests.change(request, { assigneeId: null });
      await this.timeline.add({ request, side: 'admin' }, null, 'unassigned', { teacherId });
      await this.warn(request, 'left');
    }
  }

  private openOf(assigneeId: number): Promise<ServiceRequest[]> {
    return this.database.tx.find(ServiceRequest, {
      where: { assigneeId, status: In(OPEN_STATUSES) },
      order: { id: 'ASC' },
    });
  }

  private async warn({ id }: ServiceRequest, why: 'suspended' | 'left'): Promise<void> {
    const cause = `assignee-${why}:${id}:${this.clock.now().getTime()}`;
    await this.notifications.notifyAdmins(cause, assigneeGoneNotification(id, why));
  }
}
