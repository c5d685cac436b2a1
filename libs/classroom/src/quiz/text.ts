import { definePhrases, type QuestionType } from '@mirqat/domain';

export const questionTypeNames = definePhrases<QuestionType>('questionTypes', {
  multiple_choice: { ar: 'اختيار من متعدد', en: 'Multiple choice' },
  multiple_select: { ar: 'أكثر من إجابة', en: 'Several answers' },
  true_false: { ar: 'صح أو خطأ', en: 'True or false' },
  short_answer: { ar: 'إجابة قصيرة', en: 'Short answer' },
  numeric: { ar: 'إجابة عددية', en: 'Numeric' },
  matching: { ar: 'توصيل', en: 'Matching' },
  ordering: { ar: 'ترتيب', en: 'Ordering' },
  essay: { ar: 'مقالي', en: 'Essay' },
});

export const quizWords = definePhrases('quizWords', {
  true: { ar: 'صح', en: 'True' },
  false: { ar: 'خطأ', en: 'False' },
  notFound: { ar: 'الاختبار غير موجود', en: 'The quiz was not found' },
  attemptNotFound: { ar: 'المحاولة غير موجودة', en: 'The attempt was not found' },
  passed: { ar: 'ناجح', en: 'Passed' },
  failed: { ar: 'لم يجتز', en: 'Not passed' },
  marking: { ar: 'بانتظار التصحيح', en: 'Waiting for a mark' },
  open: { ar: 'قيد الحل', en: 'In progress' },
  outOf: { ar: '{{earned}} من {{total}}', en: '{{earned}} of {{total}}' },
  attemptNumber: { ar: 'المحاولة {{number}}', en: 'Attempt {{number}}' },
  questionNumber: { ar: 'السؤال {{number}}', en: 'Question {{number}}' },
  questions: {
    ar: {
      zero: 'لا أسئلة',
      one: 'سؤال واحد',
      two: 'سؤالان',
      few: '{{count}} أسئلة',
      many: '{{count}} سؤالاً',
      other: '{{count}} سؤال',
    },
    en: { one: '1 question', other: '{{count}} questions' },
  },
  points: {
    ar: {
      zero: 'لا درجات',
      one: 'درجة واحدة',
      two: 'درجتان',
      few: '{{count}} درجات',
      many: '{{count}} درجة',
      other: '{{count}} درجة',
    },
    en: { one: '1 point', other: '{{count}} points' },
  },
  attempts: {
    ar: {
      zero: 'لا محاولات',
      one: 'محاولة واحدة',
      two: 'محاولتان',
      few: '{{count}} محاولات',
      many: '{{count}} محاولة',
      other: '{{count}} محاولة',
    },
    en: { one: '1 attempt', other: '{{count}} attempts' },
  },
});

export const text = definePhrases('quizViews', {
  sections: {
    ar: {
      zero: 'لا أقسام',
      one: 'قسم واحد',
      two: 'قسمان',
      few: '{{count}} أقسام',
      many: '{{count}} قسماً',
      other: '{{count}} قسم',
    },
    en: { one: '1 section', other: '{{count}} sections' },
  },
  drawn: { ar: 'يُسحب {{drawn}} من أسئلته عشوائياً', en: '{{drawn}} drawn at random' },
  allDrawn: { ar: 'تُسحب أسئلته عشوائياً', en: 'Drawn at random' },
  draw: { ar: '{{questions}} من مهارة «{{skill}}»', en: '{{questions}} on “{{skill}}”' },
  draws: { ar: 'تُسحب من بنك الأسئلة لكل محاولة', en: 'Drawn from the bank for each attempt' },
  skills: { ar: 'النتيجة حسب المهارة', en: 'Score by skill' },
  passAt: { ar: 'النجاح من {{score}}', en: 'Pass at {{score}}' },
  passage: { ar: 'النص أو الشكل', en: 'Passage or figure' },
  shownAs: { ar: 'يظهر هكذا', en: 'Shown as' },
  markedByTeacher: { ar: 'عدّل المدرس درجة هذه الإجابة.', en: 'The teacher has changed this answer’s mark.' },
  result: { ar: 'النتيجة', en: 'Result' },
  earned: { ar: 'الدرجة', en: 'Points' },
  passingScore: { ar: 'نسبة النجاح', en: 'Passing score' },
  submitted: { ar: 'وقت التسليم', en: 'Submitted' },
  timeTaken: { ar: 'الوقت المستغرق', en: 'Time taken' },
  provisional: {
    ar: 'نتيجة أولية، تكتمل بعد تصحيح الأسئلة المقالية.',
    en: 'This is provisional until the essays are marked.',
  },
  preview: { ar: 'معاينة الاختبار', en: 'Quiz preview' },
  published: { ar: 'منشور', en: 'Published' },
  draft: { ar: 'مسودة', en: 'Draft' },
  hiddenQuestions: { ar: 'تظهر الأسئلة حين تبدأ الاختبار', en: 'The questions appear when you start the quiz' },
});
