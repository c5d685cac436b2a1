import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('bank', {
  title: { ar: 'بنك الأسئلة', en: 'Question bank' },
  subtitle: {
    ar: 'أسئلة دوراتك كلها. تسحب منها الاختبارات، ويتدرّب الطلاب على ما تفتحه لهم.',
    en: 'The questions of all your courses. Quizzes draw on them, and students practise those that you open.',
  },
  newQuestion: { ar: 'سؤال جديد', en: 'New question' },
  questions: { ar: 'الأسئلة', en: 'Questions' },
  skills: { ar: 'المهارات', en: 'Skills' },
  passages: { ar: 'النصوص المشتركة', en: 'Shared passages' },
  search: { ar: 'ابحث في الأسئلة', en: 'Search the questions' },
  allCourses: { ar: 'جميع الدورات', en: 'All courses' },
  allSkills: { ar: 'كل المهارات', en: 'All skills' },
  allDifficulties: { ar: 'كل المستويات', en: 'All difficulties' },
  allTypes: { ar: 'كل الأنواع', en: 'All types' },
  allUses: { ar: 'كل الاستخدامات', en: 'All uses' },
  onePassage: { ar: 'أسئلة نص واحد', en: 'One passage’s questions' },
  clearFilters: { ar: 'امسح التصفية', en: 'Clear the filters' },
  empty: { ar: 'ابدأ بنك أسئلتك', en: 'Start your question bank' },
  emptyHint: {
    ar: 'اكتب سؤالاً أو استورد أسئلتك من ملف. أعطِ كل سؤال مهارة ومستوى، فتسحب الاختبارات لكل طالب أسئلة مختلفة.',
    en: 'Write a question, or import yours from a file. Give each a skill and a difficulty, and quizzes can draw different ones for each student.',
  },
  writeFirst: { ar: 'اكتب أول سؤال', en: 'Write the first question' },
  noMatch: { ar: 'لا أسئلة تطابق بحثك', en: 'No question matches' },
  noCourseHint: {
    ar: 'هذه أسئلة دورات حذفتها. حدّدها وانقلها إلى دورة لتستعملها من جديد.',
    en: 'These are from courses that you deleted. Select them and move them to a course to use them again.',
  },
  tick: { ar: 'حدّد', en: 'Select' },
  showKey: { ar: 'الإجابة', en: 'Answer' },
  duplicate: { ar: 'كرّر', en: 'Duplicate' },
  hasPassage: { ar: 'له نص مشترك', en: 'Has a passage' },
  heldBy: { ar: 'في الاختبارات:', en: 'In the quizzes:' },
  drawnBy: { ar: 'قد تسحبه الاختبارات:', en: 'May be drawn by:' },
  unused: { ar: 'لا يستعمله أي اختبار.', en: 'No quiz uses it.' },
  save: { ar: 'احفظ السؤال', en: 'Save the question' },
  saveAndAdd: { ar: 'احفظ وأضف آخر', en: 'Save and add another' },
  added: { ar: 'تم إضافة السؤال', en: 'The question was added' },
  saved: { ar: 'تم حفظ السؤال', en: 'The question was saved' },
  notFound: { ar: 'السؤال غير موجود في بنكك', en: 'The question is not in your bank' },
  editReaches: {
    ar: 'يسري التعديل على المحاولات الجديدة في: {{quizzes}}. إن غيّرت الإجابة الصحيحة، فأعد تصحيح المحاولات السابقة من صفحة «النتائج» في كل اختبار.',
    en: 'The edit reaches new attempts at: {{quizzes}}. If you change the correct answer, regrade earlier attempts from each quiz’s results page.',
  },
  opensKey: {
    ar: 'سيرى الطلاب في التدريب إجابة سؤال يستعمله: {{quizzes}}.',
    en: 'In practice, students will see the answer to a question that is used by: {{quizzes}}.',
  },
  deleteTitle: { ar: 'حذف السؤال', en: 'Delete the question' },
  deleteOne: {
    ar: 'سيُحذف «{{question}}» من البنك نهائياً. تبقى المحاولات السابقة ودرجاتها.',
    en: '“{{question}}” will leave the bank for good. Earlier attempts and their marks stay.',
  },
  deleted: { ar: 'تم حذف السؤال', en: 'The question was deleted' },
});

export const bulkText = definePhrases('bankSelection', {
  tickPage: { ar: 'حدّد أسئلة هذه الصفحة', en: 'Select this page’s questions' },
  selected: { ar: 'المحدد: {{questions}}', en: 'Selected: {{questions}}' },
  tickAll: { ar: 'حدّد كل النتائج ({{total}})', en: 'Select all {{total}} results' },
  move: { ar: 'نقل', en: 'Move' },
  copy: { ar: 'نسخ', en: 'Copy' },
  untick: { ar: 'ألغِ التحديد', en: 'Clear the selection' },
  editTitle: { ar: 'تعديل الأسئلة المحددة', en: 'Edit the selected questions' },
  moveTitle: { ar: 'نقل الأسئلة إلى دورة أخرى', en: 'Move the questions to another course' },
  copyTitle: { ar: 'نسخ الأسئلة إلى دورة أخرى', en: 'Copy the questions to another course' },
  deleteTitle: { ar: 'حذف الأسئلة المحددة', en: 'Delete the selected questions' },
  apply: { ar: 'طبّق التعديل', en: 'Apply the change' },
  clear: { ar: 'امسح {{label}}', en: 'Clear “{{label}}”' },
  change: { ar: 'ما الذي تغيّره؟', en: 'What to change' },
  emptyClears: { ar: 'اتركه فارغاً لتمسح القيمة من هذه الأسئلة.', en: 'Leave it empty to clear it in these questions.' },
  opensKeys: {
    ar: 'سيرى الطلاب في التدريب إجابات أسئلة محجوزة الآن للاختبارات، وعددها {{reserved}}. تستعمل اختباراتك منها: {{used}}.',
    en: 'In practice, students will see the answers to questions that are now kept for quizzes: {{reserved}}. Of those, in a quiz or drawn by one: {{used}}.',
  },
  moveHint: {
    ar: 'تخرج من دورتها، ومن تدريب طلابها. السؤال الذي في اختبار يُنسخ ولا يُنقل.',
    en: 'They leave their course and its students’ practice. A question that is in a quiz can be copied but not moved.',
  },
  copyHint: {
    ar: 'النسخة مستقلة عن أصلها، ومعها صوره. لا يُنسخ سؤال موجود في الدورة.',
    en: 'A copy keeps its pictures and is independent of the original. What the course has already is not repeated.',
  },
  deleteHint: {
    ar: 'ستُحذف من البنك نهائياً. تبقى المحاولات السابقة ودرجاتها.',
    en: 'They will leave the bank for good. Earlier attempts and their marks stay.',
  },
  edited: { ar: 'تم التعديل: {{questions}}', en: 'Edited: {{questions}}' },
  moved: { ar: 'تم النقل: {{questions}}', en: 'Moved: {{questions}}' },
  copied: { ar: 'تم النسخ: {{questions}}', en: 'Copied: {{questions}}' },
  deleted: { ar: 'تم الحذف: {{questions}}', en: 'Deleted: {{questions}}' },
  skipped: { ar: 'في الدورة من قبل: {{questions}}', en: 'Already in the course: {{questions}}' },
});

export const skillText = definePhrases('bankSkills', {
  classReport: { ar: 'أداء الطلاب بالمهارة', en: 'The class by skill' },
  none: { ar: 'لا مهارات في هذه الدورة', en: 'This course has no skills' },
  noneHint: {
    ar: 'المهارة اسم تعطيه لأسئلتك، مثل «الكسور». حدّد أسئلة ثم اضغط «تعديل» لتعطيها مهارة.',
    en: 'A skill is a name that you give to questions, such as “Fractions”. Select some and press “Edit” to give them one.',
  },
  forExams: { ar: 'للاختبارات', en: 'For quizzes' },
  forPractice: { ar: 'للتدريب', en: 'For practice' },
  actions: { ar: 'الإجراءات', en: 'Actions' },
  rename: { ar: 'غيّر الاسم أو ادمج', en: 'Rename or merge' },
  renameTitle: { ar: 'تغيير اسم «{{skill}}»', en: 'Rename “{{skill}}”' },
  renameHint: {
    ar: 'يتغيّر في أسئلة الدورة واختباراتها. اختر مهارة أخرى لتدمج الاثنتين.',
    en: 'It changes in the course’s questions and quizzes. Pick another skill to merge the two.',
  },
  merges: {
    ar: 'ستصير «{{from}}» و«{{to}}» مهارة واحدة، ولا تراجع عن الدمج.',
    en: '“{{from}}” and “{{to}}” will become one skill, and that cannot be undone.',
  },
  merge: { ar: 'ادمج المهارتين', en: 'Merge the skills' },
  renamed: { ar: 'تم تحديث المهارة', en: 'The skill was updated' },
});

export const passageText = definePhrases('bankPassages', {
  noneHint: {
    ar: 'أضف إلى سؤال قطعة قراءة أو شكلاً، ثم اخترها لأسئلة أخرى.',
    en: 'Give a question a reading passage or a figure, then pick it for other questions.',
  },
  editTitle: { ar: 'تعديل النص المشترك', en: 'Edit the shared passage' },
  reaches: { ar: 'يتغيّر في كل أسئلته: {{questions}}.', en: 'It changes in all its questions: {{questions}}.' },
  saved: { ar: 'تم حفظ النص', en: 'The passage was saved' },
});
