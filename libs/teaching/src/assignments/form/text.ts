import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('assignmentForm', {
  create: { ar: 'واجب جديد', en: 'New assignment' },
  edit: { ar: 'تعديل الواجب', en: 'Edit the assignment' },
  curriculum: { ar: 'المنهج', en: 'Curriculum' },
  notFound: { ar: 'الواجب غير موجود', en: 'The assignment was not found' },
  courses: { ar: 'إلى الدورات', en: 'To the courses' },
  submissions: { ar: 'تسليمات الطلاب', en: 'Students’ work' },
  save: { ar: 'احفظ الواجب', en: 'Save the assignment' },
  saved: { ar: 'تم حفظ الواجب', en: 'The assignment was saved' },
  attach: { ar: 'أرفق ملفات', en: 'Attach files' },
  attachHint: { ar: 'مثل تلاوة نموذجية أو ورقة عمل.', en: 'Such as a model recitation or a worksheet.' },
  tooManyFiles: { ar: 'أقصى عدد للمرفقات {{max}}', en: 'There may be {{max}} attachments at most' },
  readySoon: {
    ar: 'تم الرفع. يمكن تشغيله بعد حفظ الواجب.',
    en: 'Uploaded. It can be played once the assignment is saved.',
  },
  marks: { ar: 'الدرجة', en: 'Marks' },
  marksStay: {
    ar: 'التسليمات التي صُحّحت تحتفظ بدرجاتها ومعاييرها.',
    en: 'Work that is already marked keeps its marks and its rubric.',
  },
  rubricHint: {
    ar: 'اختيارية. قسّم الدرجة على معايير يراها الطالب قبل التسليم.',
    en: 'Optional. Split the points among criteria that students see before they hand in.',
  },
  rubricTotal: { ar: 'الدرجة الكاملة مجموع المعايير: {{points}}', en: 'The points are the criteria’s sum: {{points}}' },
  addCriterion: { ar: 'أضف معياراً', en: 'Add a criterion' },
  criterionNumber: { ar: 'المعيار {{number}}', en: 'Criterion {{number}}' },
  removeCriterion: { ar: 'احذف المعيار {{number}}', en: 'Remove criterion {{number}}' },
  handingIn: { ar: 'التسليم', en: 'Handing in' },
  dueKind: { ar: 'آخر موعد', en: 'Deadline' },
  dueNever: { ar: 'بلا موعد', en: 'None' },
  dueAfter: { ar: 'بعد أيام من بدء الطالب', en: 'Some days after the student’s start' },
  dueOn: { ar: 'في تاريخ واحد للجميع', en: 'On one date for everyone' },
  dueAfterHint: {
    ar: 'تُحسب من أول يوم في دفعته، أو من يوم اشتراكه.',
    en: 'Counted from their intake’s first day, or from the day they enrolled.',
  },
  dueTime: { ar: 'الساعة', en: 'Time' },
  dueTimeHint: {
    ar: 'بتوقيت الموقع. اتركها فارغة لنهاية اليوم.',
    en: 'In the site’s time zone. Empty for the day’s end.',
  },
  penaltyHint: { ar: 'تُخصم من الدرجة التي نالها الطالب.', en: 'Taken from the mark that the student earned.' },
  triesHint: {
    ar: 'اتركه فارغاً لمحاولات بلا حد. ما تعيده إلى الطالب لا يُحسب منها.',
    en: 'Empty for no limit. Work that you return uses none.',
  },
  requiredHint: { ar: 'لا تصدر الشهادة حتى ينجح فيه.', en: 'No certificate is issued until it is passed.' },
});
