import { definePhrases, type ItemState, type Phrase, type ItemKind } from '@mirqat/domain';

export const text = definePhrases('coursePath', {
  required: { ar: 'مطلوب', en: 'Required' },
  optional: { ar: 'اختياري', en: 'Optional' },
  attendanceRequired: { ar: 'الحضور مطلوب', en: 'Attendance required' },
  attendanceCounts: { ar: 'تُحتسب في حضورك', en: 'Counts towards your attendance' },
  attendanceOptional: { ar: 'الحضور اختياري', en: 'Attendance optional' },
  due: { ar: 'التسليم حتى {{moment}}', en: 'Due {{moment}}' },
  late: { ar: 'سُلّم متأخراً', en: 'Handed in late' },
  overdue: { ar: 'فات موعد التسليم', en: 'Overdue' },
  locked: { ar: 'مقفل', en: 'Locked' },
  notOpen: { ar: 'لم يُفتح لك بعد', en: 'Not open to you yet' },
  awaitsMark: {
    ar: 'سلّمته، وهو بانتظار تصحيح المدرس.',
    en: 'You have handed that in, and it is waiting for the teacher’s mark.',
  },
  previous: { ar: 'السابق', en: 'Previous' },
  intakeAhead: { ar: 'تبدأ دفعتك «{{name}}» في {{date}}.', en: 'Your intake, “{{name}}”, begins on {{date}}.' },
  intakeBegun: { ar: 'بدأت دفعتك «{{name}}» في {{date}}.', en: 'Your intake, “{{name}}”, began on {{date}}.' },
  gone: { ar: 'ما طلبته لم يعد في الدورة.', en: 'What you asked for is no longer in the course.' },
  lessonGone: {
    ar: 'الدرس الذي طلبته لم يعد في الدورة.',
    en: 'The lesson that you asked for is no longer in the course.',
  },
  toNotebook: { ar: 'افتح ملاحظاتك وأسئلتك', en: 'Open your notes and questions' },
  preview: { ar: 'عاين الاختبار', en: 'Preview the quiz' },
});

export const nextText = definePhrases<ItemKind>('nextItem', {
  lesson: { ar: 'الدرس التالي', en: 'Next lesson' },
  quiz: { ar: 'إلى الاختبار', en: 'Next: quiz' },
  assignment: { ar: 'إلى الواجب', en: 'Next: assignment' },
  live: { ar: 'إلى الجلسة', en: 'Next: live class' },
});

export const aboutText = definePhrases<ItemKind>('aboutItem', {
  lesson: { ar: 'الشرح', en: 'Overview' },
  quiz: { ar: 'هذا الاختبار', en: 'This quiz' },
  assignment: { ar: 'الواجب', en: 'Assignment' },
  live: { ar: 'هذه الجلسة', en: 'This class' },
});

export const doneText = definePhrases<ItemKind>('doneItem', {
  lesson: { ar: 'مكتمل', en: 'Completed' },
  quiz: { ar: 'ناجح', en: 'Passed' },
  assignment: { ar: 'ناجح', en: 'Passed' },
  live: { ar: 'حضرتها', en: 'Attended' },
});

export const stateText = definePhrases('pathState', {
  started: { ar: 'بدأته', en: 'Begun' },
  waiting: { ar: 'بانتظار التصحيح', en: 'Waiting for a mark' },
  returned: { ar: 'أُعيد لمحاولة أخرى', en: 'Returned for another try' },
  failed: { ar: 'لم يجتز', en: 'Not passed' },
  missed: { ar: 'فاتتك', en: 'Missed' },
  excused: { ar: 'أعفاك المدرس', en: 'Excused' },
});

/** What a live class says in place of those words. */
export const classStateText: Partial<Record<ItemState, Phrase>> = definePhrases('pathClassState', {
  started: { ar: 'دخلت القاعة', en: 'Entered' },
  waiting: { ar: 'لم يُرصد الحضور بعد', en: 'Attendance not taken yet' },
});

export const leftText = definePhrases('leftForCertificate', {
  title: { ar: 'ما بقي للشهادة', en: 'Your way to the certificate' },
  earned: { ar: 'شهادتك', en: 'Your certificate' },
  done: { ar: 'أتممت من المطلوب', en: 'Required items done' },
  outOf: { ar: '{{part}} من {{whole}}', en: '{{part}} of {{whole}}' },
  passMark: { ar: 'درجة النجاح {{mark}}', en: 'Pass mark {{mark}}' },
  attendance: { ar: 'حضورك من الجلسات المطلوبة', en: 'Live classes attended, of those needed' },
  noClasses: {
    ar: 'تشترط الشهادة الحضور، ولم يحدّد المدرس جلساتك بعد.',
    en: 'The certificate needs attendance, and the teacher has not set your classes yet.',
  },
  tooFewClasses: {
    ar: 'الجلسات الباقية لا تكفي لبلوغ الحضور المطلوب. راسل المدرس.',
    en: 'Too few classes remain to reach the attendance needed. Write to the teacher.',
  },
  missed: {
    ar: 'فاتتك جلسة مطلوبة. يستطيع المدرس أن يعفيك منها إن راسلته.',
    en: 'You missed a required class. The teacher can excuse you if you write to them.',
  },
  hidden: {
    ar: 'أخفى المدرس جزءاً مطلوباً من الدورة. تنتظر شهادتك حتى يعيده فتتمّه، أو يستغني عنه.',
    en: 'The teacher has hidden a required part of the course. Your certificate waits until it is back and you finish it, or it is no longer required.',
  },
  waitsForIntake: {
    ar: 'لا تصدر الشهادة قبل بداية دفعتك في {{day}}، وقد تُضاف قبلها جلسات يلزمك حضورها.',
    en: 'No certificate is issued before your intake begins on {{day}}, and classes that you must attend may be added by then.',
  },
  mustWatch: {
    ar: 'لا يُحتسب الدرس المسجّل في هذه الدورة إلا بتشغيله.',
    en: 'In this course a recorded lesson counts only once it is played.',
  },
  nothingSet: {
    ar: 'لم يحدّد المدرس بعد ما يلزم لنيل الشهادة.',
    en: 'The teacher has not yet set what earns the certificate.',
  },
  issuing: {
    ar: 'أتممت كل المطلوب، وتصدر شهادتك بعد قليل.',
    en: 'You have done it all. Your certificate is on its way.',
  },
});
