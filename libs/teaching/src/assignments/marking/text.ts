import { definePhrases } from '@mirqat/domain';

export const queueText = definePhrases('markingQueue', {
  title: { ar: 'التصحيح', en: 'Marking' },
  waiting: { ar: 'بانتظارك: {{total}}، والأقدم أولاً', en: 'Waiting: {{total}}, oldest first' },
  none: { ar: 'لا إجابات تنتظر التصحيح', en: 'Nothing is waiting for a mark' },
  noneHint: {
    ar: 'تصل إلى هنا الواجبات وإجابات الأسئلة المقالية فور تسليمها.',
    en: 'Assignments and essays arrive here as they are handed in.',
  },
  noneAnswered: { ar: 'لا واجبات مصححة هنا', en: 'There are no marked assignments here' },
  shown: { ar: 'المعروض', en: 'Shown' },
  unmarked: { ar: 'بانتظار التصحيح', en: 'Waiting' },
  answered: { ar: 'الواجبات المصححة', en: 'Marked assignments' },
  search: { ar: 'ابحث باسم الطالب', en: 'Search by student' },
  allCourses: { ar: 'جميع الدورات', en: 'All courses' },
  allWork: { ar: 'جميع الواجبات والأسئلة المقالية', en: 'All assignments and essays' },
  deleted: { ar: '{{title}} (محذوف)', en: '{{title}} (deleted)' },
  mark: { ar: 'صحّح', en: 'Mark' },
  open: { ar: 'اعرض', en: 'Open' },
  beingMarked: { ar: 'يصحّحه الآن {{name}}', en: '{{name}} is marking it now' },
  toMark: { ar: 'أعمال تنتظر تصحيحك: {{total}}', en: 'Work waiting for your mark: {{total}}' },
  start: { ar: 'ابدأ التصحيح', en: 'Start marking' },
});

export const text = definePhrases('submissionMarking', {
  notFound: { ar: 'التسليم غير موجود', en: 'The submission was not found' },
  instructions: { ar: 'تعليمات الواجب', en: 'The instructions' },
  others: { ar: 'تسليماته الأخرى', en: 'Their other hand-ins' },
  marking: { ar: 'الدرجة والملاحظات', en: 'Mark and feedback' },
  outOf: { ar: 'من {{max}}', en: 'of {{max}}' },
  giveMark: { ar: 'أدخل الدرجة', en: 'Enter the mark' },
  passes: { ar: 'النتيجة {{earned}} من {{total}}: ناجح', en: '{{earned}} out of {{total}}: passed' },
  fails: {
    ar: 'النتيجة {{earned}} من {{total}}: دون درجة النجاح',
    en: '{{earned}} out of {{total}}: below the pass mark',
  },
  penaltyHint: { ar: 'سُلّم متأخراً، والخصم {{percent}}.', en: 'It was late, which costs {{percent}}.' },
  speak: { ar: 'سجّل ملاحظة صوتية', en: 'Record feedback' },
  removeVoice: { ar: 'احذف الملاحظة الصوتية', en: 'Delete the voice note' },
  sendAndNext: { ar: 'أرسل وافتح التالي', en: 'Send, and open the next' },
  sendChange: { ar: 'أرسل التعديل', en: 'Send the change' },
  giveBack: { ar: 'أعِده للطالب', en: 'Return it' },
  giveBackHint: {
    ar: 'يعود إليه بملاحظاتك لمحاولة أخرى، دون درجة',
    en: 'It goes back with your feedback for another try, with no mark',
  },
  sent: { ar: 'أُرسل التصحيح إلى الطالب', en: 'The marking was sent to the student' },
  returned: { ar: 'أُعيد الواجب إلى الطالب', en: 'The work was returned to the student' },
  unsent: {
    ar: 'لا يرى الطالب شيئاً مما تكتبه حتى ترسله.',
    en: 'The student sees nothing that you write until you send it.',
  },
  finishFirst: {
    ar: 'أكمل الملاحظة أو التسجيل الذي بدأته، أو ألغِه، ثم أرسل.',
    en: 'Finish or cancel the comment or recording that you began, then send.',
  },
  replaced: {
    ar: 'سلّم الطالب نسخة أحدث، فلا يُصحَّح هذا التسليم. انتقلت إليها ملاحظاتك المحفوظة، إلا ما ثبّتّه على تسجيل ليس فيها.',
    en: 'The student has handed in a newer version, so this one is not marked. Your saved feedback has moved to it, except for comments on a recording that it leaves out.',
  },
  openNewer: { ar: 'افتح الأحدث', en: 'Open the newer one' },
  markedElsewhere: {
    ar: 'أُرسل تصحيح لهذا التسليم بعد أن بدأت تصحيحك:',
    en: 'A marking of this submission was sent after you began yours:',
  },
  scaleChanged: {
    ar: 'تغيّرت درجة الواجب أو معاييره بعد أن بدأت. راجع درجاتك قبل الإرسال.',
    en: 'The assignment’s points or rubric changed after you began. Check your marks before you send.',
  },
  dropWarning: {
    ar: 'ستُحذف درجاتك وملاحظاتك التي لم ترسلها.',
    en: 'The marks and comments that you have not sent will be deleted.',
  },
  dropMine: { ar: 'احذف مسودتي', en: 'Delete my draft' },
  keepMine: { ar: 'تابع بتصحيحي', en: 'Go on with mine' },

  recording: { ar: 'تصحيح {{name}}', en: 'Marking {{name}}' },
  commentAt: { ar: 'علّق عند {{time}}', en: 'Comment at {{time}}' },
  keys: { ar: 'K للتشغيل والإيقاف، J للرجوع، C للتعليق', en: 'K plays and pauses, J goes back, C comments' },
  commentOn: { ar: 'ملاحظة عند {{time}}', en: 'A comment at {{time}}' },
  earlier: { ar: 'قبلها بثانية', en: 'A second earlier' },
  later: { ar: 'بعدها بثانية', en: 'A second later' },
  recent: { ar: 'ملاحظات استعملتها مؤخراً', en: 'Comments that you used lately' },
  speakComment: { ar: 'قلها بصوتك', en: 'Say it aloud' },
  pin: { ar: 'ثبّت الملاحظة', en: 'Pin the comment' },
  editComment: { ar: 'عدّل الملاحظة عند {{time}}', en: 'Edit the comment at {{time}}' },
  removeComment: { ar: 'احذف الملاحظة عند {{time}}', en: 'Delete the comment at {{time}}' },
});
