import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('quizzes', {
  title: { ar: 'الاختبارات', en: 'Quizzes' },
  dashboard: { ar: 'نظرة عامة', en: 'Overview' },
  search: { ar: 'ابحث في الاختبارات', en: 'Search the quizzes' },
  none: { ar: 'لا توجد اختبارات', en: 'No quizzes' },
  noneHint: {
    ar: 'اكتب أسئلتك، أو استوردها من Excel أو Moodle.',
    en: 'Write your questions, or import them from Excel or Moodle.',
  },
  newQuiz: { ar: 'اختبار جديد', en: 'New quiz' },
  create: { ar: 'إنشاء اختبار', en: 'Create a quiz' },
  editTitle: { ar: 'تعديل الاختبار', en: 'Edit the quiz' },
  save: { ar: 'احفظ الاختبار', en: 'Save the quiz' },
  created: { ar: 'تم إنشاء الاختبار', en: 'The quiz was created' },
  updated: { ar: 'تم تحديث الاختبار', en: 'The quiz was updated' },
  deleted: { ar: 'تم حذف الاختبار', en: 'The quiz was deleted' },
  createFailed: { ar: 'فشل في إنشاء الاختبار', en: 'The quiz could not be created' },
  active: { ar: 'نشط', en: 'Active' },
  inactive: { ar: 'غير نشط', en: 'Inactive' },
  preview: { ar: 'معاينة', en: 'Preview' },
  results: { ar: 'النتائج', en: 'Results' },
  deleteTitle: { ar: 'حذف «{{quiz}}»', en: 'Delete “{{quiz}}”' },
  deleteUnused: {
    ar: 'سيُحذف نهائياً، وتبقى أسئلته في بنك أسئلتك.',
    en: 'It will be gone for good. Its questions stay in your bank.',
  },
  deleteUsed: {
    ar: 'لن يبدأه أحد بعد الآن، ولن تستطيع تعديله أو استعادته. تبقى نتائجه ({{attempts}}) لطلابك، ولك في «الاختبارات المحذوفة».',
    en: 'Nobody can start it again, and it cannot be edited or brought back. Its results ({{attempts}}) stay with your students, and with you under “Deleted quizzes”.',
  },
  shown: { ar: 'الاختبارات المعروضة', en: 'Quizzes shown' },
  current: { ar: 'الاختبارات الحالية', en: 'Current quizzes' },
  deletedOnes: { ar: 'الاختبارات المحذوفة', en: 'Deleted quizzes' },
  isDeleted: { ar: 'محذوف', en: 'Deleted' },
  noneDeleted: { ar: 'لا اختبارات محذوفة لها نتائج', en: 'No deleted quiz has results' },
  settings: { ar: 'بيانات الاختبار', en: 'About the quiz' },
  requiredHint: {
    ar: 'لا ينال الطالب الشهادة حتى ينجح فيه.',
    en: 'The certificate waits until the student passes it.',
  },
  requiredAndLimited: {
    ar: 'من استنفد محاولاته دون نجاح لا ينال الشهادة حتى تمنحه محاولة أخرى من صفحة النتائج.',
    en: 'Whoever uses up their attempts gets no certificate until you give them another, from the results page.',
  },
  percentHint: { ar: 'من 0 إلى 100', en: 'From 0 to 100' },
  attemptsHint: { ar: 'الفارغ يعني بلا حد', en: 'Empty means no limit' },
  editsSpareAttempts: {
    ar: 'التعديل يسري على المحاولات الجديدة. إن غيّرت إجابة صحيحة، عرضنا عليك بعد الحفظ إعادة تصحيح المحاولات السابقة.',
    en: 'Changes apply to new attempts. If you change a correct answer, you can regrade earlier attempts after saving.',
  },
});

export const questionText = definePhrases('quizQuestions', {
  add: { ar: 'أضف سؤالاً', en: 'Add a question' },
  added: { ar: 'تم إضافة السؤال', en: 'The question was added' },
  total: { ar: '{{questions}}، والمجموع {{points}}', en: '{{questions}}, {{points}} in all' },
  empty: { ar: 'لم تضف أسئلة بعد', en: 'No questions yet' },
  moveUp: { ar: 'قدّم السؤال {{number}}', en: 'Move question {{number}} up' },
  moveDown: { ar: 'أخّر السؤال {{number}}', en: 'Move question {{number}} down' },
  edit: { ar: 'عدّل السؤال {{number}}', en: 'Edit question {{number}}' },
  remove: { ar: 'احذف السؤال {{number}}', en: 'Delete question {{number}}' },
});

export const resultText = definePhrases('quizResults', {
  students: { ar: 'الطلاب', en: 'Students' },
  student: { ar: 'الطالب', en: 'Student' },
  attempts: { ar: 'المحاولات المسلَّمة', en: 'Submitted attempts' },
  averageScore: { ar: 'متوسط النتائج', en: 'Average score' },
  passRate: { ar: 'الناجحون', en: 'Students who passed' },
  byStudent: { ar: 'نتائج الطلاب', en: 'Students’ results' },
  byQuestion: { ar: 'أداء الأسئلة', en: 'How the questions did' },
  search: { ar: 'ابحث باسم الطالب', en: 'Search by student' },
  none: { ar: 'لا توجد محاولات', en: 'No attempts' },
  started: { ar: 'وقت البدء', en: 'Started' },
  score: { ar: 'النتيجة', en: 'Score' },
  status: { ar: 'الحالة', en: 'Status' },
  answers: { ar: 'الإجابات', en: 'Answers' },
  average: { ar: 'المتوسط {{score}}', en: 'Average {{score}}' },
  asked: { ar: 'مرات طرحه: {{asked}} · تُرك بلا إجابة: {{skipped}}', en: 'Asked: {{asked}} · Skipped: {{skipped}}' },
  correct: { ar: 'صحيحة', en: 'Correct' },
  partly: { ar: 'درجة جزئية: {{score}}', en: 'Partial credit: {{score}}' },
  drawn: { ar: 'مسحوب من البنك', en: 'Drawn from the bank' },
  stillOpen: { ar: 'لم يسلّم الطالب هذه المحاولة بعد', en: 'The student has not submitted this attempt yet' },
});

export const regradeText = definePhrases('regrade', {
  title: { ar: 'تغيّرت الإجابة الصحيحة للسؤال {{number}}', en: 'The correct answer to question {{number}} has changed' },
  drawnTitle: {
    ar: 'تغيّرت الإجابة الصحيحة لسؤال مسحوب من البنك',
    en: 'The correct answer to a drawn question has changed',
  },
  drawnConfirmTitle: { ar: 'إعادة تصحيح السؤال المسحوب', en: 'Regrade the drawn question' },
  now: { ar: 'الإجابة الآن:', en: 'It is now:' },
  before: { ar: 'وكانت ({{attempts}}):', en: 'It was ({{attempts}}):' },
  asked: { ar: 'وكان نص السؤال: {{question}}', en: 'The question then read: {{question}}' },
  notOffered: {
    ar: 'لم تكن الإجابة الجديدة بين الخيارات حينها، فعدّل الدرجة من صفحة كل محاولة.',
    en: 'The new answer was not among the options then, so change the mark on each attempt’s page.',
  },
  regrade: { ar: 'أعد تصحيح المحاولات السابقة', en: 'Regrade earlier attempts' },
  running: { ar: 'جاري إعادة التصحيح...', en: 'Regrading…' },
  confirmTitle: { ar: 'إعادة تصحيح السؤال {{number}}', en: 'Regrade question {{number}}' },
  consequence: {
    ar: 'تُصحَّح المحاولات السابقة ({{attempts}}) بالإجابة الجديدة، فقد ترتفع درجات وتنخفض أخرى، ويتبعها النجاح ونقاطه. الدرجات التي وضعتها بنفسك تبقى.',
    en: 'Earlier attempts ({{attempts}}) are graded by the new answer. Marks may rise or fall, and passes and their points follow. Marks that you gave yourself stay.',
  },
  confirm: { ar: 'أعد التصحيح', en: 'Regrade' },
  started: { ar: 'بدأت إعادة التصحيح', en: 'The regrade has started' },
});

export const allowanceText = definePhrases('allowances', {
  tab: { ar: 'وقت ومحاولات إضافية', en: 'Extra time and attempts' },
  give: { ar: 'امنح طالباً', en: 'Give to a student' },
  extend: { ar: 'امنح وقتاً أو محاولة', en: 'Give time or attempts' },
  next: { ar: 'التالي', en: 'Next' },
  none: { ar: 'لم تمنح أحداً وقتاً أو محاولات إضافية', en: 'Nobody has extra time or attempts' },
  noneHint: {
    ar: 'تستطيع منحها لأي طالب في الدورة، قبل أن يبدأ أو بعده.',
    en: 'You can give them to any of the course’s students, before or after they start.',
  },
  totals: {
    ar: 'اكتب مجموع ما للطالب فوق حدود الاختبار، لا الزيادة على ما منحته من قبل.',
    en: 'Write the student’s totals beyond the quiz’s limits, not an addition to what you gave before.',
  },
  minutesHint: {
    ar: 'تُضاف إلى كل محاولة، ومنها الجارية، وتوزَّع على الأقسام الباقية. إنقاصها لا يقصّر محاولة جارية.',
    en: 'Added to every attempt, an open one too, and shared among the sections that are left. Lowering it does not shorten an open attempt.',
  },
  attemptsHint: {
    ar: 'للاختبار الذي لمحاولاته حد. قد يكون من استنفدها رأى الإجابات الصحيحة.',
    en: 'For a quiz with limited attempts. A student who has used them all may have seen the correct answers.',
  },
  saved: { ar: 'تم حفظ ما منحته للطالب', en: 'What you gave the student was saved' },
});

export const markingText = definePhrases('marking', {
  answer: { ar: 'إجابة الطالب', en: 'The student’s answer' },
  guide: { ar: 'شرحك للسؤال', en: 'Your explanation' },
  range: { ar: 'من 0 إلى {{max}}، ويُقبل النصف', en: 'From 0 to {{max}}, halves too' },
  change: { ar: 'عدّل الدرجة', en: 'Change the mark' },
  changeTitle: { ar: 'درجة السؤال {{number}}', en: 'The mark for question {{number}}' },
  save: { ar: 'احفظ الدرجة', en: 'Save the mark' },
  saved: { ar: 'تم حفظ الدرجة', en: 'The mark was saved' },
});
