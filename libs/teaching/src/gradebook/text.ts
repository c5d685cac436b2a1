import { definePhrases, type ItemKind } from '@mirqat/domain';

export const text = definePhrases('gradebook', {
  title: { ar: 'سجل الدرجات', en: 'Gradebook' },
  hint: {
    ar: 'اضغط اسم الطالب لترى سجله كله، أو خانةً لتفتح عمله أو تعفيه منه.',
    en: 'Press a name for the student’s whole record, or a cell to open their work or excuse them.',
  },
  search: { ar: 'ابحث بالاسم أو البريد', en: 'Search by name or e-mail' },
  allKinds: { ar: 'كل العناصر', en: 'All items' },
  nobody: { ar: 'لا طلاب في الدورة بعد', en: 'The course has no students yet' },
  nobodyHint: { ar: 'يظهر هنا كل طالب وما أنجزه فور تسجيله.', en: 'Each student appears here as soon as they enrol.' },
  noMatch: { ar: 'لا طالب يطابق ما اخترته', en: 'No student matches' },
  noItems: { ar: 'ليس في الدورة عناصر منشورة من هذا النوع.', en: 'The course has no published items of this kind.' },
  progress: { ar: 'التقدّم', en: 'Progress' },
  average: { ar: 'متوسط الدرجات', en: 'Average mark' },
  attendance: { ar: 'الحضور', en: 'Attendance' },
  attended: { ar: '{{classesAttended}} من {{classes}}', en: '{{classesAttended}} of {{classes}}' },
  certificate: { ar: 'الشهادة', en: 'Certificate' },
  issued: { ar: 'صدرت', en: 'Issued' },
  accessEnded: { ar: 'انتهت مدة وصوله', en: 'Access ended' },
  optional: { ar: 'اختياري', en: 'Optional' },
  notTheirs: { ar: 'ليست من جلساته', en: 'Not one of their classes' },
  record: { ar: 'سجل الطالب', en: 'The student’s record' },
  state: { ar: 'الحالة', en: 'State' },
  excuse: { ar: 'أعفِ الطالب', en: 'Excuse the student' },
  excuseHint: {
    ar: 'الإعفاء يحسبه مكتملاً لهذا الطالب ويفتح ما ينتظره. وإن كان آخر ما بقي عليه صدرت شهادته فوراً، ولا يسحبها إلغاء الإعفاء.',
    en: 'Excusing counts it as done for this student, and opens what waits for it. If it is all that they have left, their certificate is issued at once, and undoing this does not take it back.',
  },
  excused: { ar: 'أُعفي الطالب', en: 'The student is excused' },
  undo: { ar: 'ألغِ الإعفاء', en: 'Undo the exemption' },
  undoHint: {
    ar: 'بإلغاء الإعفاء يعود إلى مسار الطالب، وتبقى شهادته إن كانت قد صدرت.',
    en: 'Undoing it puts the item back on the student’s path. A certificate that was issued stays.',
  },
  undone: { ar: 'أُلغي الإعفاء', en: 'The exemption is undone' },
  openAttempt: { ar: 'افتح المحاولة', en: 'Open the attempt' },
  openSubmission: { ar: 'افتح التسليم', en: 'Open the submission' },
  openRegister: { ar: 'افتح سجل الحضور', en: 'Open the register' },
});

export const kindFilterNames = definePhrases<ItemKind>('gradebookKinds', {
  lesson: { ar: 'الدروس', en: 'Lessons' },
  quiz: { ar: 'الاختبارات', en: 'Quizzes' },
  assignment: { ar: 'الواجبات', en: 'Assignments' },
  live: { ar: 'الجلسات', en: 'Live classes' },
});
