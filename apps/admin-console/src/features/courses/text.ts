import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('courses', {
  title: { ar: 'الدورات', en: 'Courses' },
  search: { ar: 'ابحث بالعنوان أو اسم المدرس', en: 'Search by title or teacher' },
  none: { ar: 'لا توجد دورات مطابقة', en: 'No courses match' },
  noneYet: { ar: 'لا دورات بعد', en: 'No courses yet' },
  noneYetHint: {
    ar: 'يكتب المدرسون دوراتهم في بوابتهم، وتصلك هنا لتعتمدها.',
    en: 'Teachers write their courses in the portal, and they arrive here for your approval.',
  },
  course: { ar: 'الدورة', en: 'Course' },
  students: { ar: 'الطلاب', en: 'Students' },
  status: { ar: 'الحالة', en: 'Status' },
  lessons: { ar: 'الدروس', en: 'Lessons' },
  noLessons: { ar: 'ليس في هذه الدورة دروس منشورة', en: 'This course has no published lessons' },
  comingSoon: {
    ar: 'تظهر هذه الدورة في الموقع بعلامة «قريباً»، ولا تُباع حتى يكون فيها درس أو جلسة قادمة',
    en: 'This course shows as “coming soon”, and is not sold until it has a lesson or a class ahead',
  },
  build: { ar: 'ابنِ المنهج', en: 'Build the curriculum' },
  buildNamed: { ar: 'ابنِ منهج {{name}}', en: 'Build the curriculum of {{name}}' },
  needsLessons: { ar: 'أضف دروسها من «ابنِ المنهج».', en: 'Add its lessons under “Build the curriculum”.' },
  nothingWritten: { ar: 'ليس للدورة وصف ولا أهداف.', en: 'The course has no description or objectives.' },
  publicPage: { ar: 'صفحتها في الموقع', en: 'Its public page' },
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
