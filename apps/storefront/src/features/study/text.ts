import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('study', {
  myCourses: { ar: 'دوراتي', en: 'My courses' },
  progress: { ar: 'تقدّمك', en: 'Your progress' },
  lessons: { ar: 'الدروس', en: 'Lessons' },
  noLessons: { ar: 'لا توجد دروس بعد', en: 'No lessons yet' },
  noLessonsHint: { ar: 'تجد هنا ما ينشره المدرس أولاً بأول.', en: 'Whatever the teacher publishes appears here.' },
  accessEnded: { ar: 'انتهى وصولك إلى هذه الدورة', en: 'Your access to this course has ended' },
  accessEndedOn: {
    ar: 'انتهت مدته في {{day}}. تقدّمك محفوظ، والتجديد من صفحة الدورة.',
    en: 'It ended on {{day}}. Your progress is kept, and the course’s page is where you renew.',
  },
  notEnrolled: { ar: 'غير مسجل في الدورة', en: 'You are not enrolled in this course' },
  coursePage: { ar: 'تفاصيل الدورة', en: 'Course details' },
  continueTrial: { ar: 'تابع تجربتك', en: 'Continue your trial' },
});
