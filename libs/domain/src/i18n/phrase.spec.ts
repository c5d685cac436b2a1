import { createInstance } from 'i18next';
import { definePhrases, I18N_OPTIONS, translate } from './phrase';

function inArabicDigits(ar, values) {
  const i18n = createInstance();
  void i18n.init(I18N_OPTIONS);
  const { phrase } = definePhrases('test', { phrase: { ar, en: ar } });
  return translate(i18n, phrase, { language: 'ar', digits: 'arab', values });
}

it.each([
  ['جرّب 3 أيام', 'جرّب ٣ أيام'],
  ['أكثر من 10.', 'أكثر من ١٠.'],
  ['السعر 0 أو 149.50 أو 1,200', 'السعر ٠ أو ١٤٩٫٥٠ أو ١٬٢٠٠'],
  ['3 to 5 years, from 09:05', '٣ to ٥ years, from ٠٩:٠٥'],
  ['MP4 أو H.264 أو UTF-8 أو 3-D أو 1080p', 'MP4 أو H.264 أو UTF-8 أو 3-D أو 1080p'],
  ['\u2067الفصل \u2066C++ 11\u2069 2\u2069 و3', '\u2067الفصل \u2066C++ 11\u2069 2\u2069 و٣'],
  ['مثل 0501234567 أو 12/30', 'مثل 0501234567 أو 12/30'],
])('%s is shown as %s to a reader of Arabic-Indic digits', (written, shown) =>
  expect(inArabicDigits(written)).toBe(shown),
);

it('leaves users’ text as it is', () => {
  const title = 'الدرس 3 {{other}} $t(phrase) $&';
  expect(inArabicDigits('{{title}} و{{other}}', { title, other: 2 })).toBe(`${title} و٢`);
});

it('reaches a phrase inside a phrase, and a figure that is already written out', () => {
  const { years } = definePhrases('inner', { years: { ar: 'من 3 إلى 5 سنوات', en: '' } });
  expect(inArabicDigits('خبرة {{years}} بـ {{price}}', { years, price: { figure: '19.50 ر.س' } })).toBe(
    'خبرة من ٣ إلى ٥ سنوات بـ ١٩٫٥٠ ر.س',
  );
});
