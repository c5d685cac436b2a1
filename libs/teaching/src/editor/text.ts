import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('courseEditor', {
  tabs: { ar: 'أجزاء الدورة', en: 'Parts of the course' },
  details: { ar: 'التفاصيل', en: 'Details' },
  staff: { ar: 'فريق التدريس', en: 'Staff' },
  allCourses: { ar: 'الدورات', en: 'Courses' },
  about: { ar: 'التعريف', en: 'About' },
  curriculum: { ar: 'المنهج', en: 'Curriculum' },
  students: { ar: 'الطلاب', en: 'Students' },
  enrolled: { ar: 'المسجلون', en: 'Enrolled' },
  gradebook: { ar: 'سجل الدرجات', en: 'Gradebook' },
  price: { ar: 'السعر', en: 'Price' },
  publishing: { ar: 'النشر', en: 'Publishing' },
  certificate: { ar: 'الشهادة', en: 'Certificate' },
  status: { ar: 'حالة النشر', en: 'Status' },
  completion: { ar: 'شروط الإتمام', en: 'Completion' },
  preview: { ar: 'معاينة', en: 'Preview' },
  rating: { ar: 'التقييم {{rating}}', en: 'Rated {{rating}}' },
  remarks: { ar: 'ملاحظات المراجع', en: 'The reviewer’s remarks' },
  unsaved: { ar: 'تعديلات لم تُحفظ', en: 'Unsaved changes' },
  allSaved: { ar: 'كل التعديلات محفوظة', en: 'All changes are saved' },
  discard: { ar: 'تراجع', en: 'Discard' },
  discardTitle: { ar: 'التراجع عن التعديلات', en: 'Discard the changes' },
  discardWarning: {
    ar: 'يضيع ما عدّلته منذ آخر حفظ، في كل أجزاء الدورة.',
    en: 'What you changed since the last save is lost, under every tab.',
  },
});
