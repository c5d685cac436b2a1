import { definePhrases, type Phrase, type PhraseValues } from '../i18n/phrase';

const text = definePhrases('deliveryTime', {
  exactly: {
    ar: {
      zero: '{{count}} يوم',
      one: 'يوم واحد',
      two: 'يومين',
      few: '{{count}} أيام',
      many: '{{count}} يوماً',
      other: '{{count}} يوم',
    },
    en: { one: '1 day', other: '{{count}} days' },
  },
  between: {
    ar: {
      zero: '{{from}}–{{count}} يوم',
      one: '{{from}}–{{count}} يوم',
      two: 'يوم أو يومين',
      few: '{{from}}–{{count}} أيام',
      many: '{{from}}–{{count}} يوماً',
      other: '{{from}}–{{count}} يوم',
    },
    en: { one: '{{from}}–{{count}} day', other: '{{from}}–{{count}} days' },
  },
});

/** Worded to follow «خلال». The noun agrees with the last number. */
export function deliveryTime(days: { minDays: number; maxDays: number }): { phrase: Phrase; values: PhraseValues } {
  const { minDays: from, maxDays: count } = days;
  return { phrase: from === count ? text.exactly : text.between, values: { from, count } };
}
