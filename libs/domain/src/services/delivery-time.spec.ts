import { createInstance } from 'i18next';
import { deliveryTime } from './delivery-time';
import { I18N_OPTIONS, LANGUAGES, translate } from '../i18n/phrase';

const i18n = createInstance();
beforeAll(() => i18n.init(I18N_OPTIONS));

it.each([
  [1, 1, 'يوم واحد', '1 day'],
  [2, 2, 'يومين', '2 days'],
  [5, 5, '5 أيام', '5 days'],
  [1, 2, 'يوم أو يومين', '1–2 days'],
  [3, 5, '3–5 أيام', '3–5 days'],
  [7, 14, '7–14 يوماً', '7–14 days'],
  [90, 100, '90–100 يوم', '90–100 days'],
])('%i to %i days reads «%s»', (minDays, maxDays, ...expected) => {
  const { phrase, values } = deliveryTime({ minDays, maxDays });

  expect(LANGUAGES.map((language) => translate(i18n, phrase, { language, values }))).toEqual(expected);
});
