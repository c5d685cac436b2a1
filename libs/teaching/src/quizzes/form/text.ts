import { definePhrases, type KeyPolicy } from '@mirqat/domain';

export const examText = definePhrases('examForm', {
  more: { ar: 'خيارات متقدمة: البنك والأقسام وإظهار الإجابات', en: 'More: the bank, sections and when answers show' },
  withDraws: {
    ar: 'في كل محاولة {{questions}}، يُسحب منها {{drawn}}',
    en: '{{questions}} in each attempt, {{drawn}} of them drawn',
  },
  totalTime: { ar: 'مدة الاختبار مجموع مدد أقسامه: {{time}}', en: 'The quiz takes as long as its sections: {{time}}' },

  pick: { ar: 'اختر من البنك', en: 'Pick from the bank' },
  pickTitle: { ar: 'اختيار أسئلة من البنك', en: 'Pick questions from the bank' },
  search: { ar: 'ابحث في الأسئلة', en: 'Search the questions' },
  allCourses: { ar: 'جميع الدورات', en: 'All courses' },
  allSkills: { ar: 'كل المهارات', en: 'All skills' },
  anyDifficulty: { ar: 'أي صعوبة', en: 'Any difficulty' },
  allTypes: { ar: 'كل الأنواع', en: 'All types' },
  noMatch: { ar: 'لا أسئلة مطابقة في بنكك', en: 'No question in your bank matches' },
  pickPage: { ar: 'حدّد أسئلة هذه الصفحة', en: 'Tick this page’s questions' },
  alreadyIn: { ar: 'في الاختبار', en: 'In the quiz' },
  willCopy: { ar: 'يُنسخ إلى دورة الاختبار', en: 'It is copied to the quiz’s course' },
  addPicked: { ar: 'أضف المحدد ({{total}})', en: 'Add the ticked ({{total}})' },
  noRoom: {
    ar: 'بقي في الاختبار متسع لـ {{room}} فقط. قلّل المحدد.',
    en: 'The quiz has room for only {{room}} more. Tick fewer.',
  },
  inPractice: {
    ar: 'متاح للتدريب، فقد يرى الطالب إجابته قبل الاختبار.',
    en: 'It is open to practice, so a student may see its answer before the quiz.',
  },
  editReaches: {
    ar: 'عند الحفظ يصل تعديلك إلى بنك الأسئلة، وإلى كل اختبار يضم هذا السؤال أو يسحبه.',
    en: 'On saving, your edit reaches the bank, and every quiz that holds or draws this question.',
  },
  editCopies: {
    ar: 'يُحفظ تعديلك سؤالاً جديداً، ويبقى الأصل في البنك كما هو.',
    en: 'Your edit is saved as a new question, and the bank’s stays as it is.',
  },

  addDraw: { ar: 'اسحب عشوائياً', en: 'Draw at random' },
  draw: { ar: 'السحب {{number}}', en: 'Draw {{number}}' },
  removeDraw: { ar: 'احذف السحب {{number}}', en: 'Delete draw {{number}}' },
  drawsHint: {
    ar: 'تُسحب لكل محاولة أسئلة جديدة من بنك هذه الدورة، وتأتي بعد الأسئلة الثابتة ما لم يُخلط الترتيب.',
    en: 'Each attempt draws afresh from this course’s bank. They follow the fixed questions unless the order is shuffled.',
  },
  anyIfEmpty: { ar: 'الفارغ يعني أي صعوبة', en: 'Empty means any' },
  chooseCourse: { ar: 'اختر الدورة أولاً لتظهر مهاراتها.', en: 'Choose the course first, to see its skills.' },
  noSkills: {
    ar: 'ليس في بنك هذه الدورة أسئلة اختبارات لها مهارة. حدّد مهارات أسئلتك في بنك الأسئلة أولاً.',
    en: 'This course’s bank has no exam questions with a skill. Give your questions skills in the bank first.',
  },
  available: { ar: 'المتاح في البنك: {{available}}', en: 'The bank has {{available}}' },
  short: {
    ar: 'المتاح في البنك: {{available}}، والمطلوب: {{needed}}',
    en: 'The bank has {{available}}, and {{needed}} are needed',
  },
  drawInPractice: {
    ar: 'بعض أسئلة هذه المهارة ({{shared}}) متاح للتدريب أيضاً، فقد يرى الطالب إجابته قبل الاختبار.',
    en: 'Some of this skill’s questions ({{shared}}) are open to practice too, so a student may see their answers first.',
  },

  split: { ar: 'قسّمه إلى أقسام موقوتة', en: 'Split into timed sections' },
  addSection: { ar: 'أضف قسماً', en: 'Add a section' },
  section: { ar: 'القسم {{number}}', en: 'Section {{number}}' },
  sectionOf: { ar: 'قسم السؤال {{number}}', en: 'Section of question {{number}}' },
  sectionOfDraw: { ar: 'قسم السحب {{number}}', en: 'Section of draw {{number}}' },
  sectionsHint: {
    ar: 'يحل الطالب الأقسام بالترتيب، ولا يعود إلى قسم انتهى.',
    en: 'A student sits the sections in turn, and cannot go back to one that has ended.',
  },
  sectionUp: { ar: 'قدّم القسم {{number}}', en: 'Move section {{number}} up' },
  removeSection: { ar: 'أزل القسم {{number}} وأبقِ أسئلته', en: 'Remove section {{number}} and keep its questions' },
});

export const keyPolicyNames = definePhrases<KeyPolicy>('keyPolicies', {
  attempts_used: { ar: 'تلقائياً حسب عدد المحاولات', en: 'According to the attempts allowed' },
  submitted: { ar: 'بعد كل تسليم', en: 'After each submission' },
  passed: { ar: 'بعد النجاح', en: 'After a pass' },
  date: { ar: 'في يوم محدد', en: 'On a set day' },
  never: { ar: 'لا تظهر أبداً', en: 'Never' },
});

export const keyPolicyHints = definePhrases<KeyPolicy>('keyPolicyHints', {
  attempts_used: {
    ar: 'بعد التسليم إن كانت المحاولات بلا حد، وإلا فبعد النجاح أو المحاولة الأخيرة.',
    en: 'After submitting if attempts are unlimited. Otherwise after a pass or the last attempt.',
  },
  submitted: { ar: 'يراها الطالب وإن بقيت له محاولات.', en: 'A student sees them even with attempts left.' },
  passed: { ar: 'قبل النجاح يرى الطالب درجة كل سؤال فقط.', en: 'Until then a student sees only each question’s mark.' },
  date: {
    ar: 'قبله يرى الطالب نتيجته ودرجات مهاراته، دون درجة كل سؤال.',
    en: 'Until then a student sees their score and skills, but not each question’s mark.',
  },
  never: {
    ar: 'يرى الطالب نتيجته ودرجات مهاراته، دون درجة كل سؤال.',
    en: 'A student sees their score and skills, but not each question’s mark.',
  },
});
