import { billingFields, definePhrases, formatRule, idRule, problems } from '@mirqat/domain';
import { DatedSearchQuery, Input } from '../../../platform';

const text = definePhrases('auditFields', {
  subjectType: { ar: 'نوع السجل', en: 'Kind of record' },
  subjectId: { ar: 'رقم السجل', en: 'Record number' },
  actor: { ar: 'المنفذ', en: 'Done by' },
});

const nameRule = formatRule((typed) => (/^[\w-]+$/.test(typed) ? typed : null), problems.invalid, 60);

export class AuditQuery extends DatedSearchQuery {
  @Input({ label: text.subjectType, rule: nameRule }, 'optional') subjectType?: string;
  @Input({ label: text.subjectId, rule: idRule }, 'optional') subjectId?: number;
  @Input({ label: text.actor, rule: idRule }, 'optional') actorId?: number;
  /** Days in the site's zone, both included. */
  @Input(billingFields.from, 'optional') from?: string;
  @Input(billingFields.to, 'optional') to?: string;
}
