import {
  reviewFields,
  revisionField,
  serviceFields,
  serviceTypeFields,
  type MinorUnits,
  type QuoteStatus,
  type RequestPriority,
  type RequestStatus,
} from '@mirqat/domain';
import { Input, SearchQuery } from '../../platform';
import { PaymentRequest } from '../payments';

export class OrderServiceRequest {
  @Input(serviceFields.serviceTypeId) serviceTypeId!: number;
  @Input(serviceFields.title) title!: string;
  @Input(serviceFields.description) description!: string;
  @Input(serviceFields.budget) budget!: MinorUnits;
  @Input(serviceFields.deadline) deadline!: string;
  /** Addresses from `services/attachments`. */
  @Input(serviceFields.attachments, 'optional') attachments?: string[];
}

export class RemarkRequest {
  @Input(serviceFields.body, 'optional') body?: string;
}

export class PostRequest extends RemarkRequest {
  @Input(serviceFields.attachments, 'optional') attachments?: string[];
}

export class QuoteRequest {
  @Input(serviceFields.amount) amount!: MinorUnits;
  @Input(serviceFields.deadline, 'optional') deliveryDate?: string;
  @Input(serviceFields.body, 'optional') note?: string;
}

export class PayQuoteRequest extends PaymentRequest {
  /** The quote that the student was shown. If there is now another, nothing is charged. */
  @Input(serviceFields.quoteId, 'optional') quoteId?: number;
}

export class DeclineQuoteRequest extends RemarkRequest {
  /** The quote that the student was shown. If there is now another, it stays open. */
  @Input(serviceFields.quoteId, 'optional') quoteId?: number;
}

export class AssignRequest {
  @Input(serviceFields.teacherId, 'optional') teacherId?: number;
}

export class RateRequest {
  @Input(reviewFields.rating) rating!: number;
  @Input(reviewFields.comment, 'optional') comment?: string;
}

export class SaveServiceTypeRequest {
  @Input(serviceTypeFields.nameAr) nameAr!: string;
  @Input(serviceTypeFields.name) name!: string;
  @Input(serviceTypeFields.descriptionAr) descriptionAr!: string;
  @Input(serviceTypeFields.description) description!: string;
  @Input(serviceTypeFields.basePrice) basePrice!: MinorUnits;
  @Input(serviceTypeFields.minDays) minDays!: number;
  @Input(serviceTypeFields.maxDays) maxDays!: number;
  @Input(serviceTypeFields.isActive) isActive!: boolean;
}

export class UpdateServiceTypeRequest extends SaveServiceTypeRequest {
  @Input(revisionField, 'optional') expectedRevision?: string;
}

export class AnswerServiceRequest {
  @Input(serviceFields.status, 'optional') status?: RequestStatus;
  @Input(serviceFields.priority, 'optional') priority?: RequestPriority;
  @Input(serviceFields.adminResponse, 'clearable') adminResponse?: string | null;
  // What the admin was shown. If any that is given has changed, nothing is saved.
  @Input(serviceFields.status, 'optional') expectedStatus?: RequestStatus;
  /** Null for a request that had no quote. */
  @Input(serviceFields.quoteStatus, 'clearable') expectedQuoteStatus?: QuoteStatus | null;
  @Input(serviceFields.refundedAmount, 'optional') expectedRefundedAmount?: MinorUnits;
  @Input(serviceFields.adminResponse, 'clearable') expectedAdminResponse?: string | null;
}

export class RequestListQuery extends SearchQuery {
  /** The queue is open work first, by priority and then by the day it is due. */
  @Input(serviceFields.sort, 'optional') sort?: 'newest' | 'queue';
  /** Only open work whose assignee cannot do it. */
  @Input(serviceFields.stranded, 'optional') stranded?: boolean;
  @Input(serviceFields.status, 'optional') status?: RequestStatus;
  @Input(serviceFields.priority, 'optional') priority?: RequestPriority;
}
