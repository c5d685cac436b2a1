import { createInstance } from 'i18next';
import { sameOriginPath } from '../site/addresses';
import { maskCardExpiry, maskCardNumber } from '../money/card';
import { I18N_OPTIONS, translate } from '../i18n/phrase';
import { accountFields, newPasswordField } from '../people/account-fields';
import { courseFields } from '../courses/course-fields';
import { parseField, Problem } from './field';
import { ibanField } from '../money/iban-field';
import { paymentFields } from '../money/payment-fields';
import { serviceFields } from '../services/service-fields';

const i18n = createInstance();
beforeAll(() => i18n.init(I18N_OPTIONS));

function complaint(field, input, language = 'ar') {
  const { phrase, values } = parseField(field, input);
  return translate(i18n, phrase, { language, values });
}

it.each([
  [paymentFields.phone, '٠٥٠١٢٣٤٥٦٧', '+966501234567'],
  [paymentFields.phone, '050 123 4567', '+966501234567'],
  [paymentFields.phone, '05012\ufe0f34567', '+966501234567'],
  [paymentFields.phone, '\u202a+966\u00a050\u2011123\u00ad4567\u202c', '+966501234567'],
  [paymentFields.phone, '00966501234567', '+966501234567'],
  [paymentFields.number, '٤١١١ ١١١١ ١١١١ ١١١١', '4111111111111111'],
  [paymentFields.expiry, '١٢/٣٤', { month: 12, year: 2034 }],
  [paymentFields.cvv, '١٢٣', '123'],
  [accountFields.email, '\u200fSara@Example.com ', 'sara@example.com'],
  [accountFields.username, ' سارة_1 ', 'سارة_1'],
  [accountFields.code, ' ١٢٣ ٤٥٦ ', '123456'],
  [ibanField, 'sa03 8000 0000 6080 1016 7519', 'SA0380000000608010167519'],
  [serviceFields.deadline, '٢٠٢٧-٠١-١٥', '2027-01-15'],
  [serviceFields.budget, '٢٠ ر.س', 2000],
  [accountFields.password, ' keeps spaces ', ' keeps spaces '],
  [courseFields.duration, '٨ ساعات', { amount: 480, unit: 'minutes' }],
  [courseFields.duration, '8 hours', { amount: 480, unit: 'minutes' }],
  [courseFields.duration, 'أسبوعان', { amount: 2, unit: 'weeks' }],
  [courseFields.duration, 240, { amount: 240, unit: null }],
])('reads input %#', (field, input, value) => expect(parseField(field, input)).toEqual(value));

it.each([
  [paymentFields.phone, '0521234567'],
  [paymentFields.number, '4111111111111112'],
  [paymentFields.expiry, '13/34'],
  [ibanField, 'sa04 8000 0000 6080 1016 7519'],
  [serviceFields.deadline, '2027-02-30'],
  [serviceFields.deadline, '2027-13-01'],
  [serviceFields.budget, '19.99'],
  [accountFields.username, 'sara@example.com'],
  [courseFields.cover, 'javascript:alert(1)'],
  [courseFields.titleAr, 'a\u0000b'],
  [courseFields.titleAr, 'a\ud800'],
  [courseFields.titleAr, { text: 'a' }],
  [courseFields.id, '99999999999999999999'],
  [courseFields.duration, 'constructor'],
  [courseFields.price, `${' '.repeat(300)}5`],
])('refuses input %#', (field, input) => expect(parseField(field, input)).toBeInstanceOf(Problem));

it('names the field and counts in the right plural form', () => {
  expect(complaint(accountFields.firstName, 'س')).toBe('حقل «الاسم الأول» يجب أن يكون حرفين على الأقل');
  expect(complaint(newPasswordField(8), 'short')).toBe('حقل «كلمة المرور» يجب أن يكون 8 أحرف على الأقل');
  expect(complaint(newPasswordField(12), 'short')).toBe('حقل «كلمة المرور» يجب أن يكون 12 حرفاً على الأقل');
  expect(complaint(newPasswordField(8), 'short', 'en')).toBe('“Password” needs at least 8 characters');
  expect(complaint(courseFields.price, '-5')).toBe('السعر يجب أن يكون أكبر من أو يساوي 0');
});

it('shapes card details as they are typed', () => {
  expect(maskCardNumber('٤١١١11111')).toBe('4111 1111 1');
  expect(['1234', '3/29', '12/2034', '12/20'].map(maskCardExpiry)).toEqual(['12/34', '03/29', '12/34', '12/20']);
});

it.each([
  '//evil.example',
  '/\\evil.example',
  '/\t/evil.example',
  '/.//evil.example',
  'https://evil.example',
  undefined,
])('does not return to %j after sign-in', (path) => expect(sameOriginPath(path)).toBeNull());
