import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('classroom', {
  lessons: { ar: 'الدروس', en: 'Lessons' },
  completed: { ar: 'مكتمل', en: 'Completed' },
  markComplete: { ar: 'أنهيت الدرس', en: 'Mark as done' },
  mustBePlayed: {
    ar: 'يكتمل الدرس بتشغيل {{needed}} منه دون تخطٍّ. شغّلت {{played}}.',
    en: 'The lesson counts once you play {{needed}} of it without skipping. You have played {{played}}.',
  },
  materials: { ar: 'المواد المرفقة', en: 'Materials' },
  locked: { ar: 'الدرس مقفل', en: 'The lesson is locked' },
  missing: { ar: 'الدرس غير موجود', en: 'The lesson was not found' },
  about: { ar: 'الشرح', en: 'Overview' },
  questions: { ar: 'الأسئلة', en: 'Questions' },
  questionsCounted: { ar: 'الأسئلة ({{total}})', en: 'Questions ({{total}})' },
  notes: { ar: 'ملاحظاتي', en: 'My notes' },
  videoElsewhere: {
    ar: 'فيديو هذا الدرس في موقع آخر، ولا يعمل داخل هذه الصفحة. إن لم يفتح لك هناك فأبلغ المعلم.',
    en: 'This lesson’s video is on another site, and does not play in this page. If it does not open there, tell the teacher.',
  },
  openVideo: { ar: 'افتح الفيديو في موقعه', en: 'Open the video on its site' },
  soundPending: {
    ar: 'تسجيل هذا الدرس قيد التجهيز، وسيظهر هنا حين يكتمل.',
    en: 'This lesson’s recording is being prepared, and will appear here when it is ready.',
  },
  videoPending: {
    ar: 'فيديو هذا الدرس قيد التجهيز، وسيظهر هنا حين يكتمل.',
    en: 'This lesson’s video is being prepared, and will appear here when it is ready.',
  },
});
