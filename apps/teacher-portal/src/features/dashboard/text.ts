import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('dashboard', {
  greeting: { ar: 'مرحباً، {{name}}', en: 'Hello, {{name}}' },
  intro: { ar: 'هذه حال دوراتك وطلابك اليوم.', en: 'How your courses and students stand today.' },
  newCourse: { ar: 'دورة جديدة', en: 'New course' },
  courses: { ar: 'الدورات', en: 'Courses' },
  students: { ar: 'الطلاب', en: 'Students' },
  monthEarnings: { ar: 'أرباح هذا الشهر', en: 'Earned this month' },
  rose: { ar: 'بزيادة {{percent}} عن مثلها في الشهر الماضي', en: '{{percent}} more than by now last month' },
  fell: { ar: 'بنقص {{percent}} عن مثلها في الشهر الماضي', en: '{{percent}} less than by now last month' },
  rating: { ar: 'متوسط التقييم', en: 'Average rating' },
  newThisMonth: { ar: 'الجديد هذا الشهر: {{number}}', en: 'New this month: {{number}}' },
  latestCourses: { ar: 'أحدث دوراتك', en: 'Your latest courses' },
  noCourses: { ar: 'ابدأ بدورتك الأولى', en: 'Start with your first course' },
  noCoursesHint: {
    ar: 'اكتب وصفها، وارفع دروسها، ثم أرسلها للمراجعة.',
    en: 'Describe it, upload its lessons, then send it for review.',
  },
  enrollments: { ar: 'آخر التسجيلات', en: 'Recent enrolments' },
  noEnrollments: { ar: 'لم يسجّل أحد بعد', en: 'Nobody has enrolled yet' },
  course: { ar: 'الدورة', en: 'Course' },
  status: { ar: 'الحالة', en: 'Status' },
  student: { ar: 'الطالب', en: 'Student' },
  progress: { ar: 'التقدّم', en: 'Progress' },
  date: { ar: 'التاريخ', en: 'Date' },
});
