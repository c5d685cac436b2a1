import { definePhrases } from '../i18n/phrase';

export const quizProblems = definePhrases('quizProblems', {
  noQuestions: { ar: 'يجب إضافة سؤال واحد على الأقل', en: 'Add at least one question' },
  tooManyQuestions: { ar: 'الحد الأقصى لأسئلة الاختبار {{max}}', en: 'A quiz holds at most {{max}} questions' },
  inQuestion: { ar: 'السؤال {{number}}: {{reason}}', en: 'Question {{number}}: {{reason}}' },
  incomplete: { ar: 'يرجى إدخال السؤال والإجابة الصحيحة', en: 'Enter the question and its correct answer' },
  tooFewOptions: { ar: 'سؤال الاختيار يحتاج إلى خيارين على الأقل', en: 'A multiple choice needs two options or more' },
  tooMany: { ar: 'الحد الأقصى لعدد «{{label}}» {{max}}', en: '“{{label}}” takes at most {{max}} entries' },
  repeatedOption: { ar: 'الخيار «{{option}}» مكرر', en: 'The option “{{option}}” is repeated' },
  notAnOption: { ar: '«{{label}}» ليست من خيارات السؤال', en: '“{{label}}” is not one of the options' },
  notAMark: {
    ar: 'قيمة «{{label}}» يجب أن تكون من 0 إلى {{max}}، بدرجات كاملة أو أنصافها',
    en: '“{{label}}” must be from 0 to {{max}}, in whole or half points',
  },
  allOptionsRight: {
    ar: 'أضف خياراً خاطئاً واحداً على الأقل، وإلا نال الدرجة من يختار كل الخيارات',
    en: 'Add at least one wrong option, or ticking everything would earn the points',
  },
  tooFewPairs: { ar: 'سؤال التوصيل يحتاج إلى زوجين على الأقل', en: 'A matching needs two pairs or more' },
  unmatched: { ar: 'اختر لكل عبارة ما يقابلها', en: 'Choose a match for every prompt' },
  notAnOrder: {
    ar: '«{{label}}» يجب أن ترتّب العناصر كلها، كل عنصر مرة واحدة',
    en: '“{{label}}” must put all the items in order, each of them once',
  },
  notANumber: {
    ar: '«{{label}}» يجب أن تكون عدداً، مثل 12 أو 0.75 أو 3/4',
    en: '“{{label}}” must be a number, such as 12, 0.75 or 3/4',
  },
  notATolerance: {
    ar: '«{{label}}» يجب أن يكون صفراً أو عدداً موجباً',
    en: '“{{label}}” must be zero or a positive number',
  },
  notADifficulty: {
    ar: '«{{label}}» يجب أن يكون سهلاً أو متوسطاً أو صعباً',
    en: '“{{label}}” must be easy, medium or hard',
  },
  notTrueOrFalse: { ar: '«{{label}}» يجب أن تكون صح أو خطأ', en: '“{{label}}” must be true or false' },
});
