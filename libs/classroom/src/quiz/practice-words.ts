import { definePhrases, STRONG_FROM, WEAK_BELOW } from '@mirqat/domain';
import type { Tone } from '@mirqat/ui-rtl';

/** A course's report by skill. With a skill it leads on to that skill's drill, and with `null` to what is due for review. */
export function practicePath(courseId: number, skill?: string | null): string {
  const query = new URLSearchParams(skill ? { skill } : { review: 'due' });
  return `/course/${courseId}/practice${skill === undefined ? '' : `?${query.toString()}`}`;
}

export const toneOfLevel = (level: number): Exclude<Tone, 'neutral'> =>
  level < WEAK_BELOW ? 'error' : level < STRONG_FROM ? 'warning' : 'success';

export const practiceWords = definePhrases('practiceWords', {
  title: { ar: 'التدريب والمهارات', en: 'Practice and skills' },
  review: { ar: 'راجع الآن', en: 'Review now' },
  due: {
    ar: {
      zero: 'لا أسئلة للمراجعة',
      one: 'سؤال واحد للمراجعة',
      two: 'سؤالان للمراجعة',
      few: '{{count}} أسئلة للمراجعة',
      many: '{{count}} سؤالاً للمراجعة',
      other: '{{count}} سؤال للمراجعة',
    },
    en: { one: '1 question to review', other: '{{count}} questions to review' },
  },
  answers: {
    ar: {
      zero: 'لا إجابات',
      one: 'إجابة واحدة',
      two: 'إجابتان',
      few: '{{count}} إجابات',
      many: '{{count}} إجابة',
      other: '{{count}} إجابة',
    },
    en: { one: '1 answer', other: '{{count}} answers' },
  },
});
