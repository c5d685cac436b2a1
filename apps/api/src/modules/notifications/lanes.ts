import type { NotificationContent } from './notification-content';

/** Each has a queue of its own, so nothing waits behind a slower lane's thousands. */
export type Lane = 'account' | 'personal' | 'bulk';

/** The kinds of notice that one act sends to one person, or to the admins. */
const PERSONAL_KINDS = new Set(
  `application application-received assignee-left assignee-suspended backup-failed bank-account bought
   course-changes_requested course-given course-published course-submitted course-taken document essays
   exemption intake-moved seat
   flagged gateway-account message missing-records nelc payout payout-approved payout-failed payout-paid post recording-failed
   recording-ready refund-declined refund-failed refund-requested refunded removed report report-decided
   request-event review-reply reviewed share-reversed sold trial video-failed webhook-code zatca
   handed-in work-marked`.split(/\s+/),
);

/** A notice's kind is its cause up to the colon. A kind that nobody listed is bulk, so forgetting one delays only itself. */
export function laneOf(cause: string, { isAboutSafety }: NotificationContent): Lane {
  if (isAboutSafety) return 'account';
  return PERSONAL_KINDS.has(cause.replace(/:.*/, '')) ? 'personal' : 'bulk';
}

export interface MailMessage extends NotificationContent {
  lane: Lane;
  /** How long its link works. Mail that cannot go within that time is not sent. */
  lifetimeMs?: number;
}
