import { definePhrases } from '@mirqat/domain';

export const importText = definePhrases('quizImport', {
  open: { ar: 'استورد من ملف', en: 'Import from a file' },
  title: { ar: 'استيراد الأسئلة', en: 'Import questions' },
  templates: { ar: 'نزّل قالباً:', en: 'Download a template:' },
  choose: { ar: 'اختر ملفاً', en: 'Choose a file' },
  read: { ar: 'المقروء من «{{file}}»: {{questions}}', en: 'Read from “{{file}}”: {{questions}}' },
  warnings: { ar: 'راجع ما يلي قبل الإضافة', en: 'Check these before adding' },
  noRoom: {
    ar: 'بلغ الاختبار الحد الأقصى لأسئلته، وهو {{max}}. أضف هذه الأسئلة إلى اختبار آخر.',
    en: 'The quiz already has its limit of {{max}} questions. Add these to another quiz.',
  },
  add: { ar: 'أضف إلى الاختبار', en: 'Add to the quiz' },
  added: { ar: 'أُضيفت الأسئلة. احفظ الاختبار لتثبيتها.', en: 'The questions were added. Save the quiz to keep them.' },
  export: { ar: 'صدّر بصيغة Moodle XML', en: 'Export as Moodle XML' },
  intro: {
    ar: 'ارفع ملف Word بمعادلاته وصوره، أو جدول Excel أو CSV، أو ملف Moodle XML أو GIFT أو Aiken. ستراجع الأسئلة قبل حفظها في بنك الدورة.',
    en: 'Upload a Word file with its equations and pictures, an Excel or CSV table, or a Moodle XML, GIFT or Aiken file. You will see the questions before they are saved in the course’s bank.',
  },
  chooseAnother: { ar: 'اختر ملفاً آخر', en: 'Choose another file' },
  courseFirst: { ar: 'اختر الدورة لنقرأ الملف.', en: 'Choose the course, and the file will be read.' },
  reading: {
    ar: 'جاري قراءة الملف. قد تطول القراءة إن كثرت صوره.',
    en: 'Reading the file. Many pictures make this take a while.',
  },
  readAgain: { ar: 'أعد القراءة', en: 'Read it again' },
  fileChanged: {
    ar: 'تغيّر الملف أو نُقل بعد اختياره. اختره من جديد.',
    en: 'The file was changed or moved after you chose it. Choose it again.',
  },
  existing: {
    ar: 'في بنك الدورة من قبل: {{questions}}. ما كان في البنك يبقى كما هو ولا يتكرر.',
    en: 'Already in the course’s bank: {{questions}}. What is there stays as it is, and is not added twice.',
  },
  isExisting: { ar: 'في البنك من قبل', en: 'Already in the bank' },
  problems: { ar: 'تعذّرت قراءة ما يلي، ولن يُضاف', en: 'These could not be read, and will not be added' },
  leftOut: { ar: 'لم يُضف ما يلي', en: 'These were not added' },
  mendHint: {
    ar: 'أصلحها في الملف ثم استورده كله مرة أخرى، فلن يتكرر ما أُضيف منه.',
    en: 'Mend them in the file and import all of it again: nothing is added twice.',
  },
  remark: { ar: '{{place}}: {{message}}', en: '{{place}}: {{message}}' },
  showMore: { ar: 'اعرض المزيد ({{left}})', en: 'Show more ({{left}})' },
  skills: { ar: 'مهارات الملف', en: 'The file’s skills' },
  counted: { ar: '{{name}} ({{total}})', en: '{{name}} ({{total}})' },
  all: { ar: 'الكل', en: 'All' },
  noSkill: { ar: 'بلا مهارة', en: 'No skill' },
  skillHint: {
    ar: 'للأسئلة التي لم يذكر الملف مهارتها ({{questions}}). يعتمد السحب والتدريب على المهارة.',
    en: 'For those that name none ({{questions}}). Draws and practice go by skill.',
  },
  difficultyHint: {
    ar: 'للأسئلة التي لم يذكر الملف صعوبتها ({{questions}}).',
    en: 'For those that name none ({{questions}}).',
  },
  use: { ar: 'أين تُستخدم الأسئلة الجديدة؟', en: 'Where will the new questions be used?' },
  exam: { ar: 'في الاختبارات فقط', en: 'In exams only' },
  examHint: { ar: 'لا يراها الطالب في التدريب.', en: 'Students never meet them in practice.' },
  practice: { ar: 'في التدريب فقط', en: 'In practice only' },
  practiceHint: {
    ar: 'يرى الطالب إجابتها وشرحها فوراً، ولا تُسحب للاختبارات.',
    en: 'Students see the answer and explanation at once. Exams do not draw them.',
  },
  both: { ar: 'في الاختبارات والتدريب', en: 'In exams and practice' },
  bothHint: {
    ar: 'قد يجد الطالب في الاختبار سؤالاً رأى إجابته في التدريب.',
    en: 'An exam may ask what a student has seen answered in practice.',
  },
  ownUse: {
    ar: 'الأسئلة التي حدّد الملف موضع استخدامها ({{questions}}) تبقى كما حدّدها.',
    en: 'Where the file itself says ({{questions}}), that stands.',
  },
  reservedElsewhere: {
    ar: 'بعض هذه الأسئلة ({{questions}}) مخصّص للاختبارات في دورة أخرى لك، والتدريب عليه هنا يكشف إجاباته.',
    en: 'Some of these ({{questions}}) are kept for exams in another course of yours. Practice here would show their answers.',
  },
  practisedElsewhere: {
    ar: 'بعض هذه الأسئلة ({{questions}}) في تدريب دورة أخرى لك، فيعرف طلابها إجاباته.',
    en: 'Some of these ({{questions}}) are for practice in another course of yours, whose students can see their answers.',
  },
  pages: { ar: 'صفحات المعاينة', en: 'Pages of the preview' },
  previous: { ar: 'السابقة', en: 'Previous' },
  next: { ar: 'التالية', en: 'Next' },
  position: { ar: 'صفحة {{page}} من {{pages}}', en: 'Page {{page}} of {{pages}}' },
  unseenPictures: {
    ar: 'صور الملف أكثر مما تتسع له المعاينة، فلا تظهر صور أسئلته الأخيرة هنا. ستُحفظ كلها.',
    en: 'The preview has no room for the pictures of the last questions. All of them will be saved.',
  },
  littleRoom: {
    ar: 'الحد الأقصى لأسئلة الاختبار {{max}}، فلن يُضاف إليه إلا أول {{room}}. تُحفظ البقية في البنك.',
    en: 'A quiz holds at most {{max}} questions, so only the first {{room}} will join it. The rest are saved in the bank.',
  },
  allHeld: { ar: 'هذه الأسئلة كلها في الاختبار من قبل.', en: 'The quiz has all of these already.' },
  addToBank: { ar: 'أضف إلى البنك', en: 'Add to the bank' },
  saving: { ar: 'جاري الحفظ...', en: 'Saving…' },
  saved: { ar: 'أُضيف إلى البنك: {{questions}}', en: 'Added to the bank: {{questions}}' },
  savedBefore: { ar: 'الأسئلة محفوظة في البنك', en: 'The questions are in the bank' },
  nextExam: {
    ar: 'الخطوة التالية: أنشئ اختباراً، واختر أسئلته منها أو اسحبها عشوائياً.',
    en: 'Next, make a quiz that draws on them, or pick them for one.',
  },
  nextPractice: {
    ar: 'يستطيع طلاب الدورة الآن التدرّب على الأسئلة التي لها مهارة.',
    en: 'The course’s students can now practise those that have a skill.',
  },
  createQuiz: { ar: 'أنشئ اختباراً', en: 'Make a quiz' },
  another: { ar: 'استورد ملفاً آخر', en: 'Import another file' },
});
