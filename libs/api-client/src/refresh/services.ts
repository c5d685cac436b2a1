import { MONEY_RECORD_TAGS } from './payments';
import type { RefreshRules } from './rules';

const work = { invalidatesTags: ['Request', 'Services', 'AdminRequests', 'TeacherRequests'] } as const;

export const serviceRules: RefreshRules = {
  // Completing a request earns the teacher a share, and cancelling a paid one leaves a refund owed.
  answerServiceRequest: { invalidatesTags: [...work.invalidatesTags, ...MONEY_RECORD_TAGS] },
  quoteServiceRequest: work,
  assignServiceRequest: work,
  addRequestNote: work,
  deliverRequest: work,
  askForRevision: work,
  acceptWork: work,
  declineQuote: work,
  cancelServiceRequest: work,
  uploadAttachment: { invalidatesTags: [] },
};
