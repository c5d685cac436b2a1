import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('courses', {
  title: { ar: 'الدورات', en: 'Courses' },
  search: { ar: 'ابحث بالعنوان أو اسم المدرس', en: 'Search by title or teacher' },
  none: { ar: 'لا توجد دورات مطابقة', en: 'No courses match' },
  course: { ar: 'الدورة', en: 'Course' },
  students: { ar: 'الطلاب', en: 'Students' },
  status: { ar: 'الحالة', en: 'Status' },
  lessons: { ar: 'الدروس', en: 'Lessons' },
  noLessons: { ar: 'ليس في هذه الدورة دروس منشورة', en: 'This course has no published lessons' },
  about: { ar: 'ما كتبه المدرس', en: 'What the teacher wrote' },
  facts: { ar: 'بيانات الدورة', en: 'Course details' },
  remarks: { ar: 'آخر ملاحظات المراجعة', en: 'The last review’s remarks' },
  approve: { ar: 'اعتمد وانشر', en: 'Approve and publish' },
  approved: { ar: 'نُشرت الدورة', en: 'The course is published' },
  requestChanges: { ar: 'اطلب تعديلات', en: 'Request changes' },
  changesHint: {
    ar: 'يراها المدرس في صفحة الدورة، فاذكر ما ينبغي تعديله.',
    en: 'The teacher sees this on the course’s page, so say what to change.',
  },
  send: { ar: 'أرسل الملاحظات', en: 'Send the remarks' },
  changesRequested: { ar: 'أُعيدت الدورة إلى المدرس', en: 'The course went back to its teacher' },
});
