import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('curriculumItems', {
  menu: { ar: 'خيارات {{name}}', en: 'Options for {{name}}' },
  required: { ar: 'مطلوب', en: 'Required' },
  optional: { ar: 'اختياري', en: 'Optional' },
  afterPrevious: { ar: 'بعد إتمام ما قبله', en: 'After the one before' },
  opensOn: { ar: 'يُفتح في {{date}}', en: 'Opens on {{date}}' },
  opensAfter: {
    ar: {
      zero: 'يُفتح عند البدء',
      one: 'يُفتح بعد يوم من البدء',
      two: 'يُفتح بعد يومين من البدء',
      few: 'يُفتح بعد {{count}} أيام من البدء',
      many: 'يُفتح بعد {{count}} يوماً من البدء',
      other: 'يُفتح بعد {{count}} يوم من البدء',
    },
    en: { one: 'Opens 1 day after the start', other: 'Opens {{count}} days after the start' },
  },
  oneIntake: { ar: 'لدفعة واحدة', en: 'For one intake' },
  heldClass: {
    ar: 'انعقدت هذه الجلسة، فلا تُعدَّل ولا تُلغى.',
    en: 'This class has been held, so it cannot be edited or cancelled.',
  },
  deleteAssignment: { ar: 'حذف الواجب', en: 'Delete the assignment' },
  deleteAssignmentWarning: {
    ar: 'سيُحذف واجب «{{name}}» من المنهج مع مسوّدات الطلاب. يبقى ما سلّموه ودرجاته، ولا تنتظره شهادة بعد ذلك.',
    en: '“{{name}}” leaves the curriculum, with students’ drafts. What they handed in stays with its marks, and no certificate waits for it any more.',
  },
  assignmentDeleted: { ar: 'تم حذف الواجب', en: 'The assignment was deleted' },
});

export const rulesText = definePhrases('itemRules', {
  rules: { ar: 'شروط الفتح والإتمام', en: 'Rules for opening and completion' },
  rulesOf: { ar: 'شروط «{{name}}»', en: 'Rules for “{{name}}”' },
  requiredHint: {
    ar: 'يُحسب في تقدّم الطالب، ولا ينال الشهادة قبل إتمامه.',
    en: 'It counts towards progress, and the certificate waits for it.',
  },
  requiredPassHint: {
    ar: 'لا ينال الطالب الشهادة حتى يبلغ فيه درجة النجاح.',
    en: 'The certificate waits until the student reaches its pass mark.',
  },
  requiredClassHint: {
    ar: 'من فاتته الجلسة لا ينال الشهادة حتى تعفيه منها. نسبة الحضور في «شروط الإتمام» أرفق بالطلاب.',
    en: 'Whoever misses it gets no certificate until you excuse them. The attendance under “Completion” is more forgiving.',
  },
  previousIs: { ar: 'قبله الآن: «{{name}}».', en: 'The one before is now “{{name}}”.' },
  noPrevious: { ar: 'لا شيء منشور قبله الآن.', en: 'Nothing published stands before it now.' },
  opening: { ar: 'موعد الفتح', en: 'When it opens' },
  atOnce: { ar: 'من البداية', en: 'From the start' },
  onDate: { ar: 'في تاريخ محدد', en: 'On a date' },
  afterDays: { ar: 'بعد أيام من بدء الطالب', en: 'Some days after the student’s start' },
  both: { ar: 'في الأبعد من تاريخ وعدد أيام', en: 'At the later of a date and a number of days' },
  time: { ar: 'وقت الفتح', en: 'Opening time' },
  daysHint: {
    ar: 'تُحسب من يوم تسجيله، أو من أول يوم في دفعته.',
    en: 'Counted from the day that they enrol, or from their intake’s first day.',
  },
  previewIsOpen: {
    ar: 'هذا الدرس معاينة مجانية يشاهدها أي زائر، فلا يُقفل.',
    en: 'This lesson is a free preview that any visitor can watch, so it cannot be locked.',
  },
  saved: { ar: 'تم حفظ الشروط', en: 'The rules were saved' },
});

export const deadEndText = definePhrases('deadEnds', {
  title: { ar: 'قد يتعثر الطالب هنا', en: 'Students may get stuck here' },
  nothingRequired: {
    ar: 'لا شيء مطلوب في الدورة، فلا يتقدّم فيها أحد ولا ينال شهادتها.',
    en: 'Nothing in the course is required, so nobody makes progress or earns its certificate.',
  },
  noClasses: {
    ar: 'الشهادة تشترط الحضور، وليس في الدورة جلسة مباشرة.',
    en: 'The certificate needs attendance, but the course has no live class.',
  },
  intakeWithoutClasses: {
    ar: 'الشهادة تشترط الحضور، وفي الدورة دفعة تقبل التسجيل وليس لها جلسة قادمة.',
    en: 'The certificate needs attendance, but an intake that takes students has no class ahead.',
  },
  noClassesAhead: {
    ar: 'الشهادة تشترط الحضور، ولا جلسة قادمة يحضرها من يسجّل الآن.',
    en: 'The certificate needs attendance, but no class is ahead for those who enrol now.',
  },
  hidden: {
    ar: '«{{name}}» مطلوب وغير منشور، فتنتظره شهادات من لم يتمّه.',
    en: '“{{name}}” is required but not published, so the certificates of those who have not done it wait.',
  },
  trialWaits: {
    ar: 'درس «{{name}}» من دروس التجربة المجانية، لكنه ينتظر «{{previous}}» الذي لا تتيحه التجربة.',
    en: '“{{name}}” is in the free trial, but waits for “{{previous}}”, which the trial does not include.',
  },
  trialTooLate: {
    ar: 'درس «{{name}}» من دروس التجربة المجانية، لكنه لا يُفتح قبل انتهائها لمن يبدؤها اليوم.',
    en: '“{{name}}” is in the free trial, but does not open before a trial that starts today has ended.',
  },
  fix: { ar: 'عالِج', en: 'Fix it' },
});
