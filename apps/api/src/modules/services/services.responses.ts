import {
  QUOTE_STATUSES,
  REQUEST_EVENTS,
  REQUEST_PRIORITIES,
  REQUEST_SIDES,
  REQUEST_STATUSES,
  toDecimal,
  type QuoteStatus,
  type RequestEventKind,
  type RequestPriority,
  type RequestSide,
  type RequestStatus,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, revisionOf } from '../../platform';
import type { StoredFile } from '../media';
import { OrderResponse, refundRequestOf } from '../payments';
import { ContactResponse, PersonResponse, presentContact, presentPerson } from '../users';
import { dueDayOf, isOverdue, isStranded, refundedOf } from './requests/request-rules';
import type { RequestEvent, ServiceRequest, ServiceType } from './services.entities';

export class ServiceTypeResponse {
  @Output() id!: number;
  @Output() slug!: string;
  @Output() name!: string;
  @Output() nameAr!: string;
  @Output() description!: string;
  @Output() descriptionAr!: string;
  @Output() basePrice!: number;
  /** The usual time to deliver. */
  @Output() minDays!: number;
  @Output() maxDays!: number;
  @Output() isActive!: boolean;
  @Output() revision!: string;
}

class QuoteResponse {
  @Output() id!: number;
  @ChoiceOutput(QUOTE_STATUSES) status!: QuoteStatus;
  @Output() amount!: number;
  @Output() deliveryDate!: string;
}

export class AttachmentResponse {
  @Output() url!: string;
  @Output() name!: string;
}

export class RequestEventResponse {
  @Output() id!: number;
  @ChoiceOutput(REQUEST_EVENTS) kind!: RequestEventKind;
  @ChoiceOutput(REQUEST_SIDES) side!: RequestSide;
  /** Null for the academy, which speaks as one. */
  @NullableOutput(PersonResponse) actor!: PersonResponse | null;
  /** Who was assigned or unassigned. */
  @NullableOutput(PersonResponse) teacher!: PersonResponse | null;
  @NullableOutput(String) body!: string | null;
  @NullableOutput(Number) amount!: number | null;
  @NullableOutput(String) day!: string | null;
  @Output([AttachmentResponse]) files!: AttachmentResponse[];
  /** A delivery that is not paid for comes without its text and files. */
  @Output() isWithheld!: boolean;
  @Output() createdAt!: Date;
}

export class ServiceRequestResponse {
  @Output() id!: number;
  @Output() serviceTypeId!: number;
  @Output() serviceType!: ServiceTypeResponse;
  @Output() title!: string;
  @Output() description!: string;
  @Output() budget!: number;
  /** A day in the site's zone, such as `2027-01-15`. */
  @Output() deadline!: string;
  @ChoiceOutput(REQUEST_STATUSES) status!: RequestStatus;
  /** The day that was paid for, or else the deadline. */
  @Output() dueDate!: string;
  @NullableOutput(QuoteResponse) quote!: QuoteResponse | null;
  @Output() isDelivered!: boolean;
  /** A revision was asked for, and is not delivered yet. */
  @Output() isRevising!: boolean;
  /** The student said that the work is done. */
  @Output() isAccepted!: boolean;
  /** When the time to reopen a completed request ends, or ended. */
  @NullableOutput(Date) revisableUntil!: Date | null;
  /** How often the student has reopened it. */
  @Output() reopenings!: number;
  /** The student asked for their money back, and has no answer yet. */
  @Output() isRefundRequested!: boolean;
  @NullableOutput(Number) rating!: number | null;
  @NullableOutput(String) adminResponse!: string | null;
  @Output() createdAt!: Date;
}

export class ManagedRequestResponse extends ServiceRequestResponse {
  @ChoiceOutput(REQUEST_PRIORITIES) priority!: RequestPriority;
  @Output() user!: ContactResponse;
  @NullableOutput(PersonResponse) assignee!: PersonResponse | null;
  @Output() isOverdue!: boolean;
  /** Its assignee is suspended, or no longer a teacher. */
  @Output() isStranded!: boolean;
  /** It was completed once, and its assignee keeps the share. */
  @Output() isShareGranted!: boolean;
  @Output() refundedAmount!: number;
}

export class AnsweredRequestResponse extends ManagedRequestResponse {
  /** False if there was nothing to tell, or the site's notifications are off. */
  @Output() isStudentNotified!: boolean;
}

export class RequestFileResponse extends ServiceRequestResponse {
  /** The caller's. */
  @ChoiceOutput(REQUEST_SIDES) side!: RequestSide;
  @Output() student!: PersonResponse;
  /** For admins only. */
  @NullableOutput(ManagedRequestResponse) managed!: ManagedRequestResponse | null;
  /** The latest attempt to pay. A teacher is not shown it. */
  @NullableOutput(OrderResponse) order!: OrderResponse | null;
  /** Whether the student can ask for a revision now. */
  @Output() isRevisable!: boolean;
  @Output([RequestEventResponse]) events!: RequestEventResponse[];
}

export function presentEvent(event: RequestEvent, files: StoredFile[], isWithheld: boolean): RequestEventResponse {
  const { id, requestId, kind, side, actor, teacher, day, createdAt } = event;
  const linkTo = ({ code, originalName }: StoredFile): AttachmentResponse => ({
    url: `/api/services/requests/${requestId}/events/${id}/files/${code}`,
    name: originalName,
  });
  return {
    id,
    kind,
    side,
    day,
    isWithheld,
    createdAt,
    actor: actor && side !== 'admin' ? presentPerson(actor) : null,
    teacher: teacher && presentPerson(teacher),
    body: isWithheld ? null : event.body,
    amount: toDecimal(event.amount),
    files: isWithheld ? [] : files.map(linkTo),
  };
}

function presentQuote({
  quoteId: id,
  quoteStatus: status,
  quoteAmount,
  quoteDay,
}: ServiceRequest): QuoteResponse | null {
  return id && status && quoteAmount && quoteDay
    ? { id, status, amount: toDecimal(quoteAmount), deliveryDate: quoteDay }
    : null;
}

export function presentServiceType(type: ServiceType): ServiceTypeResponse {
  const { id, slug, name, nameAr, description, descriptionAr, minDays, maxDays, isActive } = type;
  return {
    id,
    slug,
    name,
    nameAr,
    description,
    descriptionAr,
    basePrice: toDecimal(type.basePrice),
    minDays,
    maxDays,
    isActive,
    revision: revisionOf([name, nameAr, description, descriptionAr, type.basePrice, minDays, maxDays, isActive]),
  };
}

export function presentServiceRequest(request: ServiceRequest): ServiceRequestResponse {
  const { id, serviceTypeId, title, description, deadline, status, adminResponse, createdAt } = request;
  return {
    id,
    serviceTypeId,
    serviceType: presentServiceType(request.serviceType),
    title,
    description,
    budget: toDecimal(request.budget),
    deadline,
    dueDate: dueDayOf(request),
    quote: presentQuote(request),
    isDelivered: request.isDelivered,
    isRevising: request.isRevising,
    isAccepted: request.isAccepted,
    revisableUntil: request.revisableUntil,
    reopenings: request.reopenings,
    isRefundRequested: request.paidLine !== null && refundRequestOf(request.paidLine.order) === 'open',
    rating: request.rating,
    status,
    adminResponse,
    createdAt,
  };
}

export function presentManagedRequest(request: ServiceRequest, today: string): ManagedRequestResponse {
  const { priority, user, assignee } = request;
  return {
    ...presentServiceRequest(request),
    priority,
    user: presentContact(user),
    assignee: assignee && presentPerson(assignee),
    isOverdue: isOverdue(request, today),
    isStranded: isStranded(request),
    isShareGranted: Boolean(request.paidLine?.teacherId),
    refundedAmount: toDecimal(refundedOf(request)),
  };
}
