import { defineErrors } from '../../platform';

export const assignmentErrors = defineErrors({
  ASSIGNMENT_NOT_FOUND: { status: 404, ar: 'الواجب غير موجود', en: 'The assignment was not found' },
  SUBMISSION_NOT_FOUND: { status: 404, ar: 'التسليم غير موجود', en: 'The submission was not found' },
  TWO_DUE_DATES: {
    status: 400,
    field: 'dueAfterDays',
    ar: 'حدّد للتسليم تاريخاً أو مهلة بالأيام، لا الاثنين معاً',
    en: 'Give a due date or a number of days, not both',
  },
  NOTHING_TO_HAND_IN: {
    status: 400,
    ar: 'اكتب إجابتك، أو أرفق ملفاً أو تسجيلاً، ثم سلّم الواجب',
    en: 'Write your answer, or attach a file or a recording, then hand it in',
  },
  STAFF_CANNOT_HAND_IN: {
    status: 403,
    ar: 'أنت من فريق هذه الدورة، والتسليم لطلابها فقط',
    en: 'You are on this course’s staff, and only its students hand in work',
  },
  ASSIGNMENT_OVERDUE: {
    status: 409,
    ar: 'انتهى موعد التسليم، وهذا الواجب لا يقبل التسليم المتأخر',
    en: 'The due date has passed, and this assignment takes no late work',
  },
  NO_HAND_INS_LEFT: {
    status: 409,
    ar: 'استنفدت محاولاتك في هذا الواجب',
    en: 'You have used all your tries at this assignment',
  },
  DRAFT_CHANGED: {
    status: 409,
    ar: 'تغيّرت مسودتك من صفحة أخرى أو جهاز آخر. راجعها ثم سلّمها.',
    en: 'Your draft was changed on another page or device. Look it over, then hand it in.',
  },
  TOO_MANY_WORK_FILES: {
    status: 409,
    ar: 'عدد الملفات في التسليم الواحد يجب ألا يزيد على {{max}}',
    en: 'One hand-in may have {{max}} files at most',
  },
  WORK_STORAGE_FULL: {
    status: 409,
    ar: 'بلغت ملفاتك في هذا الواجب الحد المسموح ({{megabytes}} ميجابايت). احذف ملفاً من مسودتك، أو ارفع ملفاً أصغر.',
    en: 'Your files in this assignment have reached the limit of {{megabytes}} MB. Remove one from your draft, or upload a smaller one.',
  },
  SUBMISSION_REPLACED: {
    status: 409,
    ar: 'سلّم الطالب نسخة أحدث من هذا العمل. افتحها وصحّحها.',
    en: 'The student has handed in a newer version of this work. Open that one and mark it.',
  },
  CRITERIA_MISMATCH: {
    status: 400,
    ar: 'أعطِ كل معيار درجة لا تزيد على درجته الكاملة',
    en: 'Give each criterion a mark that is no more than its points',
  },
  COMMENT_OFF_RECORDING: {
    status: 400,
    ar: 'إحدى الملاحظات ليست على موضع من تسجيلات هذا التسليم',
    en: 'One of the comments is not on a moment of this submission’s recordings',
  },
  RETURN_NEEDS_REASON: {
    status: 400,
    field: 'feedback',
    ar: 'اذكر للطالب ما عليه أن يصلحه، كتابة أو بصوتك',
    en: 'Tell the student what to put right, in writing or by voice',
  },
});
