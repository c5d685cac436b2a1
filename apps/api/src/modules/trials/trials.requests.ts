import { definePhrases, integerRule, TRIAL_DAYS } from '@mirqat/domain';
import { Input } from '../../platform';

const labels = definePhrases('trials', { day: { ar: 'اليوم', en: 'Day' } });

export class OpenTrialDayRequest {
  @Input({ label: labels.day, rule: integerRule(1, TRIAL_DAYS) }) day!: number;
}
