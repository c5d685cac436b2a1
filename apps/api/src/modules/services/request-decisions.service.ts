import { definePhrases, type RequestStatus } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { givenFields, say, Transactional, type Actor } from '../../platform';
import { AuditService } from '../audit';
import { OrderOutcomes, Refunds } from '../payments';
import { UsersService } from '../users';
import { isOpen, isUnpaid, refundedOf } from './request-rules';
import { ServiceRequests } from './service-requests.service';
import type { ServiceRequest } from './services.entities';
import { serviceErrors } from './services.errors';
import { AnswerServiceRequest } from './services.requests';
import { Timeline } from './timeline.service';

const text = definePhrases('requestDecisions', {
  cancelled: { ar: 'إلغاء طلب الخدمة', en: 'The service request was cancelled' },
});

/** What only an admin decides: a request's status, its priority, and who works on it. */
@Injectable()
export class RequestDecisions {
  constructor(
    private readonly requests: ServiceRequests,
    private readonly timeline: Timeline,
    private readonly outcomes: OrderOutcomes,
    private readonly refunds: Refunds,
    private readonly users: UsersService,
    private readonly audit: AuditService,
  ) {}

  /** Call outside a transaction: cancelling paid work stores its refund with the cancellation, and then sends it. */
  async answer(admin: Actor, id: number, changes: AnswerServiceRequest): Promise<void> {
    const refundId = await this.saveAnswer(admin, id, changes);
    if (refundId !== null) await this.refunds.send(refundId);
  }

  @Transactional()
  async assign(admin: Actor, id: number, assigneeId: number | null): Promise<void> {
    const reach = await this.requests.lock(admin, id, ['admin']);
    const { request } = reach;
    if (!isOpen(request)) throw serviceErrors.REQUEST_CLOSED();
    if (assigneeId === request.assigneeId) return;
    const teacher = assigneeId === null ? null : await this.users.findActiveTeacher(assigneeId);
    if (assigneeId !== null && (!teacher || assigneeId === request.userId)) throw serviceErrors.NOT_ASSIGNABLE();
    // Before the change, so that it is the teacher who is leaving that hears of it.
    if (request.assigneeId !== null)
      await this.timeline.add(reach, admin, 'unassigned', { teacherId: request.assigneeId });
    await this.requests.change(request, { assigneeId });
    if (teacher) await this.timeline.add(reach, admin, 'assigned', { teacherId: teacher.id });
  }

  /** Gives the id of the refund to send, if any. */
  @Transactional()
  private async saveAnswer(admin: Actor, id: number, changes: AnswerServiceRequest): Promise<number | null> {
    const reach = await this.requests.lock(admin, id, ['admin']);
    const before = { ...reach.request };
    requireAsShown(before, changes);
    const { status, priority, adminResponse } = { ...before, ...givenFields(changes) };
    const isMoved = status !== before.status;
    if (isMoved) requireMove(before, status);
    await this.requests.change(reach.request, { status, priority, adminResponse });
    if (priority !== before.priority) await this.audit.record(admin, 'request.prioritised', id, { priority });
    const body = adminResponse === before.adminResponse ? null : adminResponse;
    if (isMoved || body) await this.timeline.add(reach, admin, isMoved ? status : 'replied', { body });

    const { paidOrderId, assigneeId } = before;
    if (!isMoved || paidOrderId === null) return null;
    if (status === 'completed' && assigneeId !== null) await this.outcomes.grantShare(paidOrderId, assigneeId);
    // An order takes one refund, so after a partial one the rest stays.
    if (status !== 'cancelled' || refundedOf(before) > 0) return null;
    return this.refunds.open(admin, paidOrderId, { reason: say('ar', text.cancelled) });
  }
}

/** The same move refunds, pays a teacher or does neither, by what has happened to the request. */
function requireAsShown(request: ServiceRequest, answer: AnswerServiceRequest): void {
  const pairs = [
    [answer.expectedStatus, request.status],
    [answer.expectedQuoteStatus, request.quoteStatus],
    [answer.expectedRefundedAmount, refundedOf(request)],
  ];
  if (pairs.some(([shown, actual]) => shown !== undefined && shown !== actual)) throw serviceErrors.REQUEST_CHANGED();
}

/** With no quote any move is allowed. With one, the money must make sense afterwards. */
function requireMove(request: ServiceRequest, status: RequestStatus): void {
  if (request.quoteStatus === null || status === 'cancelled') return;
  if (!isOpen(request)) throw serviceErrors.REQUEST_CLOSED();
  if (status !== 'completed') return;
  if (isUnpaid(request)) throw serviceErrors.QUOTE_UNPAID();
  if (request.isRevising) throw serviceErrors.REVISION_OUTSTANDING();
  if (!request.isDelivered) throw serviceErrors.NOT_DELIVERED();
}
