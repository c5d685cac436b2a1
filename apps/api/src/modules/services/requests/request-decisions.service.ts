import { definePhrases, isolate, type RequestStatus } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { givenFields, say, Transactional, type Actor } from '../../../platform';
import { AuditService } from '../../audit';
import { RefundsService } from '../../payments';
import { SettingsService } from '../../settings';
import { RequestCompletionsService } from './request-completions.service';
import { isOpen, isUnpaid, refundedOf, UNFINISHED } from './request-rules';
import { ServiceRequestsService } from './service-requests.service';
import type { ServiceRequest } from '../services.entities';
import { serviceErrors } from '../services.errors';
import { AnswerServiceRequest } from '../services.requests';
import { RequestTimelineService } from './request-timeline.service';

const text = definePhrases('requestDecisions', {
  cancelled: { ar: 'إلغاء طلب الخدمة', en: 'The service request was cancelled' },
});

interface Saved {
  /** The refund to send, if any. */
  refundId: number | null;
  isStudentNotified: boolean;
}

/** What only an admin decides: a request's status and its priority. */
@Injectable()
export class RequestDecisionsService {
  constructor(
    private readonly requests: ServiceRequestsService,
    private readonly timeline: RequestTimelineService,
    private readonly completions: RequestCompletionsService,
    private readonly refunds: RefundsService,
    private readonly settings: SettingsService,
    private readonly audit: AuditService,
  ) {}

  /**
   * Gives whether the student was notified. Call outside a transaction: cancelling paid work stores its refund with the
   * cancellation, and then sends it.
   */
  async answer(admin: Actor, id: number, changes: AnswerServiceRequest): Promise<boolean> {
    const { refundId, isStudentNotified } = await this.saveAnswer(admin, id, changes);
    if (refundId !== null) await this.refunds.send(refundId);
    return isStudentNotified;
  }

  @Transactional()
  private async saveAnswer(admin: Actor, id: number, changes: AnswerServiceRequest): Promise<Saved> {
    const reach = await this.requests.lock(admin, id, ['admin']);
    const { request } = reach;
    const before = { ...request };
    requireAsShown(before, changes);
    const { status, priority, adminResponse } = { ...before, ...givenFields(changes) };
    const isMoved = status !== before.status;
    if (isMoved) await this.move(request, status);
    await this.requests.change(request, { priority, adminResponse });
    if (priority !== before.priority) await this.audit.record(admin, 'request.prioritised', id, { priority });
    const body = adminResponse === before.adminResponse ? null : adminResponse;
    const isNews = isMoved || Boolean(body);
    if (isNews) await this.timeline.add(reach, admin, isMoved ? status : 'replied', { body });

    const { paidLine } = before;
    // An order takes one refund, so after a partial one the rest stays. If another line took it, `open` refuses.
    const isRefunded = isMoved && status === 'cancelled' && paidLine?.refundedAmount === 0;
    const reason = say('ar', text.cancelled);
    return {
      refundId: isRefunded ? await this.refunds.open(admin, paidLine.orderId, { reason, lineId: paidLine.id }) : null,
      isStudentNotified: isNews && (await this.settings.get()).enableNotifications,
    };
  }

  private move(request: ServiceRequest, status: RequestStatus): Promise<void> {
    requireMove(request, status);
    return status === 'completed'
      ? this.completions.completeUnaccepted(request)
      : this.requests.change(request, { ...UNFINISHED, status });
  }
}

/** Refuses a decision made on an old page, because the same decision may now refund the student or pay a teacher. */
function requireAsShown(request: ServiceRequest, answer: AnswerServiceRequest): void {
  const pairs = [
    [answer.expectedStatus, request.status],
    [answer.expectedQuoteStatus, request.quoteStatus],
    [answer.expectedRefundedAmount, refundedOf(request)],
  ];
  if (pairs.some(([shown, actual]) => shown !== undefined && shown !== actual)) throw serviceErrors.REQUEST_CHANGED();
  // The same reply may be saved already, by a try whose answer was lost.
  const { expectedAdminResponse: shown, adminResponse: sent } = answer;
  if (shown !== undefined && ![shown, sent].includes(request.adminResponse))
    throw serviceErrors.REPLY_CHANGED({ reply: isolate(request.adminResponse ?? '—') });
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
