import { basesOf, otherNumbers } from './word-forms';

const pairs = (list: string): string[][] =>
  list
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split(':').map((word) => basesOf(word)[0] ?? ''));

// Both lists are model-labelled.
it.each(
  pairs(`
    الخط:الخطوط درس:دروس رقم:أرقام موقع:مواقع مشروع:مشاريع قاعدة:قواعد علم:علوم كتاب:كتب شبكة:شبكات سوق:أسواق
    وسيلة:وسائل تصميم:تصاميم جدول:جداول نظام:أنظمة برنامج:برامج فن:فنون لون:ألوان نموذج:نماذج مبدأ:مبادئ خطأ:أخطاء
    مادة:مواد قائمة:قوائم خبير:خبراء طبيب:أطباء دليل:أدلة غذاء:أغذية خطة:خطط مفتاح:مفاتيح تاريخ:تواريخ تجربة:تجارب
    رسالة:رسائل هدية:هدايا زاوية:زوايا قناة:قنوات باب:أبواب أسبوع:أسابيع فاتورة:فواتير فيلم:أفلام حديث:أحاديث خطر:مخاطر`),
)('%s and %s lead to each other', (singular, plural) => {
  expect(otherNumbers(singular).sure).toContain(plural);
  expect(otherNumbers(plural).sure).toContain(singular);
});

it.each(
  pairs(`
    كتب:مكتبة كتب:كاتب علوم:معلم علوم:تعليم دروس:مدرسة مدارس:مدرس برامج:برمجة دخل:دخول شعر:شعار أعمال:عملة
    خطة:خطوة خطوط:خطة نقاش:نقش أنظمة:تنظيم`),
)('%s and %s only share a root', (one, other) => {
  expect(otherNumbers(one).sure).not.toContain(other);
  expect(otherNumbers(other).sure).not.toContain(one);
});

it.each([
  ['اللغات', ['لغات']],
  ['للغات', ['غات', 'لغات']],
  ['والفن', ['فن']],
  ['ألعاب', ['العاب']],
  ['العاب', ['عاب', 'العاب']],
  ['الآلة', ['اله']],
])('without its article, %s is one of %j', (word, bases) => expect(basesOf(word)).toEqual(bases));
