import { definePhrases, type Phrase, type PhraseValues } from '../i18n/phrase';

/** Stands in a page's text for the setting, so that a policy cannot disagree with it. */
export const REFUND_WINDOW_MARK = '{refund-window}';

const text = definePhrases('refundWindow', {
  none: { ar: 'بالتواصل مع الدعم', en: 'by contacting support' },
  within: {
    ar: {
      zero: 'خلال {{count}} يوم من الشراء',
      one: 'خلال يوم واحد من الشراء',
      two: 'خلال يومين من الشراء',
      few: 'خلال {{count}} أيام من الشراء',
      many: 'خلال {{count}} يوماً من الشراء',
      other: 'خلال {{count}} يوم من الشراء',
    },
    en: { one: 'within one day of buying', other: 'within {{count}} days of buying' },
  },
});

/** With a window of 0, buyers cannot ask on their orders page, though an admin can still refund. */
export const fillRefundWindow = (
  body: string,
  days: number,
  word: (phrase: Phrase, values: PhraseValues) => string,
): string => body.replaceAll(REFUND_WINDOW_MARK, word(days === 0 ? text.none : text.within, { count: days }));
