import { booleanRule, definePhrases } from '@mirqat/domain';
import { Input } from '../../../platform';

const labels = definePhrases('sandbox', { approve: { ar: 'الموافقة', en: 'Approval' } });

export class AnswerChallengeRequest {
  @Input({ label: labels.approve, rule: booleanRule }) approve!: boolean;
}
