import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('study', {
  myCourses: { ar: 'دوراتي', en: 'My courses' },
  noCourses: { ar: 'لم تسجّل في أي دورة بعد', en: 'You have no courses yet' },
  noCoursesHint: { ar: 'اختر دورة وجرّبها ثلاثة أيام مجاناً.', en: 'Pick a course and try it free for three days.' },
  browse: { ar: 'تصفّح الدورات', en: 'Browse the courses' },
  progress: { ar: 'تقدّمك', en: 'Your progress' },
  notStarted: { ar: 'لم تبدأ', en: 'Not started' },
  completed: { ar: 'مكتملة', en: 'Completed' },
  start: { ar: 'ابدأ', en: 'Start' },
  resume: { ar: 'تابع', en: 'Continue' },
  review: { ar: 'راجع الدروس', en: 'Review the lessons' },
  lessons: { ar: 'الدروس', en: 'Lessons' },
  lessonGone: {
    ar: 'الدرس الذي طلبته لم يعد في الدورة.',
    en: 'The lesson that you asked for is no longer in the course.',
  },
  toNotebook: { ar: 'افتح ملاحظاتك وأسئلتك', en: 'Open your notes and questions' },
  noLessons: { ar: 'لا توجد دروس بعد', en: 'No lessons yet' },
  nextLesson: { ar: 'الدرس التالي', en: 'Next lesson' },
  notEnrolled: { ar: 'غير مسجل في الدورة', en: 'You are not enrolled in this course' },
  coursePage: { ar: 'تفاصيل الدورة', en: 'Course details' },
  continueTrial: { ar: 'تابع تجربتك', en: 'Continue your trial' },
});
