import { generatedApi } from './generated/api';
import { accountRules } from './refresh/account';
import { assignmentRules } from './refresh/assignments';
import { authoringRules } from './refresh/authoring';
import { catalogueRules } from './refresh/catalogue';
import { certificateRules } from './refresh/certificates';
import { enrolmentRules } from './refresh/enrolments';
import { intakeRules } from './refresh/intakes';
import { liveRules } from './refresh/live';
import { messageRules } from './refresh/messages';
import { paymentRules } from './refresh/payments';
import { practiceRules } from './refresh/practice';
import { quizRules } from './refresh/quizzes';
import { serviceRules } from './refresh/services';
import { siteRules } from './refresh/site';
import { userRules } from './refresh/users';

/** Every store is made from this, so each subject's rules hold before any endpoint is used. */
export const api = generatedApi.enhanceEndpoints({
  endpoints: {
    ...accountRules,
    ...assignmentRules,
    ...authoringRules,
    ...catalogueRules,
    ...certificateRules,
    ...enrolmentRules,
    ...intakeRules,
    ...liveRules,
    ...messageRules,
    ...paymentRules,
    ...practiceRules,
    ...quizRules,
    ...serviceRules,
    ...siteRules,
    ...userRules,
  },
});
