import { choiceRule } from '@mirqat/domain';
import { DatedSearchQuery, Input, listLabels } from '../../platform';
import { EMAIL_STATUSES, type EmailStatus } from './notifications.entities';

/** `q` is words of the recipient's name or address. */
export class EmailListQuery extends DatedSearchQuery {
  @Input({ label: listLabels.status, rule: choiceRule(EMAIL_STATUSES) }, 'optional') status?: EmailStatus;
}
