import { createInstance } from 'i18next';
import { definePhrases, I18N_OPTIONS, translate } from './phrase';

function inArabicDigits(ar, values) {
  const i18n = createInstance();
  void i18n.init(I18N_OPTIONS);
  const { phrase } = definePhrases('test', { phrase: { ar, en: ar } });
  const formatNumber = new Intl.NumberFormat('ar-u-nu-arab').format;
  return translate(i18n, phrase, { language: 'ar', values, formatNumber });
}

it.each([
  ['جرّب 3 أيام', 'جرّب ٣ أيام'],
  ['أكثر من 10.', 'أكثر من ١٠.'],
  ['MP4 أو H.264', 'MP4 أو H.264'],
  ['مثل 0501234567 أو 12/30', 'مثل 0501234567 أو 12/30'],
])('%s is shown as %s to a reader of Arabic-Indic digits', (written, shown) =>
  expect(inArabicDigits(written)).toBe(shown),
);

it('leaves users’ text as it is', () => {
  const title = 'الدرس 3 {{other}} $t(phrase) $&';
  expect(inArabicDigits('{{title}} و{{other}}', { title, other: 2 })).toBe(`${title} و٢`);
});
