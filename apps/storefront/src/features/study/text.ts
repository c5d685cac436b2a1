import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('study', {
  myCourses: { ar: 'دوراتي', en: 'My courses' },
  progress: { ar: 'تقدّمك', en: 'Your progress' },
  lessons: { ar: 'الدروس', en: 'Lessons' },
  noLessons: { ar: 'لا توجد دروس بعد', en: 'No lessons yet' },
  noLessonsHint: { ar: 'تجد هنا ما ينشره المدرس أولاً بأول.', en: 'Whatever the teacher publishes appears here.' },
  notEnrolled: { ar: 'غير مسجل في الدورة', en: 'You are not enrolled in this course' },
  coursePage: { ar: 'تفاصيل الدورة', en: 'Course details' },
  continueTrial: { ar: 'تابع تجربتك', en: 'Continue your trial' },
});
