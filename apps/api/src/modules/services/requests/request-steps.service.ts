import type { RequestEventKind } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { RateLimitsService, Transactional, type Actor, type RateLimit } from '../../../platform';
import { RequestCompletionsService } from './request-completions.service';
import { isOpen, isUnpaid, type Reach } from './request-rules';
import { ServiceRequestsService } from './service-requests.service';
import { serviceErrors } from '../services.errors';
import { PostRequest, RateRequest } from '../services.requests';
import { RequestTimelineService } from './request-timeline.service';

const POSTS: RateLimit = { name: 'service-posts', attempts: 120, perSeconds: 10 * 60 };

/** What the student and those who do the work say and hand to each other. */
@Injectable()
export class RequestStepsService {
  constructor(
    private readonly requests: ServiceRequestsService,
    private readonly timeline: RequestTimelineService,
    private readonly completions: RequestCompletionsService,
    private readonly limits: RateLimitsService,
  ) {}

  @Transactional()
  async post(actor: Actor, id: number, kind: 'message' | 'note', post: PostRequest): Promise<void> {
    const reach = await this.requests.lock(actor, id, kind === 'note' ? ['admin'] : undefined);
    if (kind === 'message' && reach.request.status === 'cancelled') throw serviceErrors.REQUEST_CLOSED();
    await this.add(reach, actor, kind, post);
  }

  @Transactional()
  async deliver(actor: Actor, id: number, post: PostRequest): Promise<void> {
    const reach = await this.requests.lock(actor, id, ['teacher', 'admin']);
    const { request } = reach;
    if (!isOpen(request)) throw serviceErrors.REQUEST_CLOSED();
    // Without a quote the student would get the delivery for free, and only an admin may decide that.
    if (reach.side === 'teacher' && request.status === 'pending' && request.quoteStatus === null)
      throw serviceErrors.NOT_ACCEPTED();
    await this.requests.change(request, {
      isDelivered: true,
      isRevising: false,
      status: isUnpaid(request) ? request.status : 'in_progress',
    });
    await this.add(reach, actor, 'delivered', post);
  }

  @Transactional()
  async askForRevision(student: Actor, id: number, post: PostRequest): Promise<void> {
    const reach = await this.requests.lock(student, id, ['student']);
    const { request } = reach;
    if (request.status === 'cancelled') throw serviceErrors.REQUEST_CLOSED();
    if (request.status === 'completed') await this.completions.reopen(request);
    else if (!request.isDelivered || isUnpaid(request)) throw serviceErrors.NOTHING_TO_REVISE();
    await this.requests.change(request, { isDelivered: false, isRevising: true });
    await this.add(reach, student, 'revision', post);
  }

  /** A payment that is still at the bank is sent back if it then goes through. */
  @Transactional()
  async cancel(student: Actor, id: number, body: string | undefined): Promise<void> {
    const reach = await this.requests.lock(student, id, ['student']);
    if (!isOpen(reach.request)) throw serviceErrors.REQUEST_CLOSED();
    if (reach.request.quoteStatus === 'paid') throw serviceErrors.CANCEL_AFTER_PAYMENT();
    await this.requests.change(reach.request, { status: 'cancelled' });
    await this.timeline.add(reach, student, 'cancelled', { body });
  }

  @Transactional()
  async rate(student: Actor, id: number, { rating, comment: body }: RateRequest): Promise<void> {
    const reach = await this.requests.lock(student, id, ['student']);
    if (reach.request.status !== 'completed' || reach.request.rating !== null) throw serviceErrors.NOT_RATABLE();
    await this.requests.change(reach.request, { rating });
    await this.timeline.add(reach, student, 'rated', { body });
  }

  private async add(
    reach: Reach,
    actor: Actor,
    kind: RequestEventKind,
    { body, attachments }: PostRequest,
  ): Promise<void> {
    if (!body && !attachments?.length) throw serviceErrors.EMPTY_POST();
    await this.limits.spend(POSTS, actor.id);
    await this.timeline.add(reach, actor, kind, { body, attachments });
  }
}
