import { MOST_REOPENINGS, REVISION_DAYS } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DAY_MS, Transactional, type Actor } from '../../../platform';
import { OrderOutcomesService } from '../../payments';
import { isOpen, isRevisable } from './request-rules';
import { ServiceRequestsService } from './service-requests.service';
import type { ServiceRequest } from '../services.entities';
import { serviceErrors } from '../services.errors';
import { RequestTimelineService } from './request-timeline.service';

/** How work ends. A student's acceptance is final; an admin's completion leaves them some days to reopen it. */
@Injectable()
export class RequestCompletionsService {
  constructor(
    private readonly requests: ServiceRequestsService,
    private readonly timeline: RequestTimelineService,
    private readonly outcomes: OrderOutcomesService,
    private readonly clock: ClockService,
  ) {}

  /** Accepting twice changes nothing. */
  @Transactional()
  async accept(student: Actor, id: number): Promise<void> {
    const reach = await this.requests.lock(student, id, ['student']);
    const { request } = reach;
    if (request.status === 'cancelled') throw serviceErrors.REQUEST_CLOSED();
    if (request.isAccepted) return;
    if (isOpen(request) && !isRevisable(request, this.clock.now())) throw serviceErrors.NOTHING_TO_ACCEPT();
    await this.complete(request, { isAccepted: true, revisableUntil: null });
    await this.timeline.add(reach, student, 'accepted');
  }

  /** `request` must be locked. Reopenings are limited, or a student could keep a teacher's share held for ever. */
  completeUnaccepted(request: ServiceRequest): Promise<void> {
    const isFinal = request.reopenings >= MOST_REOPENINGS;
    const revisableUntil = isFinal ? null : new Date(this.clock.now().getTime() + REVISION_DAYS * DAY_MS);
    return this.complete(request, { isAccepted: false, revisableUntil });
  }

  /** `request` must be locked and completed. The teacher keeps the share, and the rating of the earlier work is removed. */
  async reopen(request: ServiceRequest): Promise<void> {
    if (request.isAccepted) throw serviceErrors.ALREADY_ACCEPTED();
    if (!isRevisable(request, this.clock.now())) throw serviceErrors.REVISIONS_OVER();
    await this.requests.change(request, {
      status: 'in_progress',
      revisableUntil: null,
      reopenings: request.reopenings + 1,
      rating: null,
    });
  }

  private async complete(
    request: ServiceRequest,
    ending: Pick<ServiceRequest, 'isAccepted' | 'revisableUntil'>,
  ): Promise<void> {
    const { paidLine, assigneeId, teacherPercent } = request;
    const wasOpen = isOpen(request);
    await this.requests.change(request, { ...ending, status: 'completed', isRevising: false });
    if (wasOpen && paidLine !== null && assigneeId !== null && teacherPercent !== null)
      await this.outcomes.grantShare(paidLine, assigneeId, teacherPercent);
  }
}
