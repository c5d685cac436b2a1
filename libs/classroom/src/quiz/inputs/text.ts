import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('questionInput', {
  placeholder: { ar: 'اكتب إجابتك هنا', en: 'Write your answer here' },
  clear: { ar: 'امسح الإجابة', en: 'Clear the answer' },
  tickAll: {
    ar: 'حدّد كل الإجابات الصحيحة. تحديد خيار خاطئ يُنقص درجة السؤال.',
    en: 'Tick every right answer. A wrong tick lowers this question’s mark.',
  },
  letters: { ar: 'أ ب ج د هـ و ز ح ط ي', en: 'A B C D E F G H I J' },
  options: { ar: 'الخيارات', en: 'Options' },
  match: { ar: 'اختر لكل بند حرف ما يناسبه من هذه الخيارات.', en: 'For each item, pick the letter of its match.' },
  unmatch: { ar: 'ألغِ التوصيل', en: 'Remove the match' },
  order: {
    ar: 'رتّب البنود بالأسهم، والأول في الأعلى.',
    en: 'Put the items in order with the arrows, the first on top.',
  },
  up: { ar: 'إلى الأعلى', en: 'Move up' },
  down: { ar: 'إلى الأسفل', en: 'Move down' },
  moved: { ar: 'صار ترتيبه {{place}} من {{total}}', en: 'It is now {{place}} of {{total}}' },
  keepOrder: { ar: 'اعتمد هذا الترتيب', en: 'Answer with this order' },
  numberHint: { ar: 'اكتب عدداً صحيحاً أو عشرياً أو كسراً.', en: 'Write a whole number, a decimal or a fraction.' },
  readAs: { ar: 'تُقرأ إجابتك:', en: 'Your answer is read as:' },
  noNumber: { ar: 'ما كتبته ليس عدداً بعد.', en: 'This is not a number yet.' },
  minus: { ar: 'إشارة السالب', en: 'Minus sign' },
  bar: { ar: 'خط الكسر', en: 'Fraction bar' },
  point: { ar: 'الفاصلة العشرية', en: 'Decimal point' },
  power: { ar: '×10^، مضروب في قوة للعشرة', en: '×10^, times a power of ten' },
});
