import type { MinorUnits, RequestEventKind, RequestSide, RequestStatus } from '@mirqat/domain';
import type { Actor } from '../../../platform';
import type { ServiceRequest } from '../services.entities';

/** A request, and who the caller is to it. */
export interface Reach {
  request: ServiceRequest;
  side: RequestSide;
}

/** Null for anyone who has no part in the request. */
export function sideOf({ userId, assigneeId }: ServiceRequest, actor: Actor): RequestSide | null {
  if (actor.hasAdminPowers) return 'admin';
  if (actor.id === userId) return 'student';
  return actor.id === assigneeId && actor.role === 'teacher' ? 'teacher' : null;
}

export const OPEN_STATUSES: RequestStatus[] = ['pending', 'in_progress'];

export const isOpen = ({ status }: ServiceRequest): boolean => OPEN_STATUSES.includes(status);

/** What a request loses when it stops being completed. */
export const UNFINISHED = { isAccepted: false, revisableUntil: null } as const;

/** Open, with an assignee who cannot work on it. `request-list.ts` has the same rule as a query. */
export function isStranded(request: ServiceRequest): boolean {
  const { assignee } = request;
  return isOpen(request) && assignee !== null && (assignee.suspendedAt !== null || assignee.role !== 'teacher');
}

/** Also true of a declined quote, or declining would be a way to get the work for nothing. */
export const isUnpaid = ({ quoteStatus }: ServiceRequest): boolean => quoteStatus !== null && quoteStatus !== 'paid';

export function isRevisable(request: ServiceRequest, now: Date): boolean {
  if (isOpen(request)) return request.isDelivered && !isUnpaid(request);
  return request.revisableUntil !== null && now < request.revisableUntil;
}

export const refundedOf = ({ paidLine }: ServiceRequest): MinorUnits => paidLine?.refundedAmount ?? 0;

/** The day that was paid for, or else the one that the student asked for. */
export const dueDayOf = ({ quoteStatus, quoteDay, deadline }: ServiceRequest): string =>
  quoteStatus === 'paid' && quoteDay ? quoteDay : deadline;

export const isOverdue = (request: ServiceRequest, today: string): boolean =>
  isOpen(request) && !request.isDelivered && dueDayOf(request) < today;

export const HIDDEN: Record<RequestSide, RequestEventKind[]> = {
  student: ['note', 'assigned', 'unassigned'],
  teacher: ['note'],
  admin: [],
};

export const maySee = (side: RequestSide, kind: RequestEventKind): boolean => !HIDDEN[side].includes(kind);

export const isWithheld = (request: ServiceRequest, side: RequestSide, kind: RequestEventKind): boolean =>
  side === 'student' && kind === 'delivered' && isUnpaid(request);
