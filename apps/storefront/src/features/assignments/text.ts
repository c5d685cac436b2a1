import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('myAssignments', {
  title: { ar: 'واجباتي', en: 'My assignments' },
  assignment: { ar: 'الواجب', en: 'Assignment' },
  none: { ar: 'لم تسلّم واجباً بعد', en: 'You have not handed in an assignment yet' },
  noneHint: {
    ar: 'تجد الواجبات في دوراتك، وتبقى هنا تسليماتك ودرجاتها.',
    en: 'Assignments are in your courses. Your work and its marks are kept here.',
  },
  myCourses: { ar: 'دوراتي', en: 'My courses' },
  toCourse: { ar: 'تابع الدورة', en: 'Go on with the course' },
});
