import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('students', {
  students: { ar: 'الطلاب', en: 'Students' },
  course: { ar: 'الدورة', en: 'Course' },
  searchStudents: { ar: 'ابحث بالاسم أو البريد', en: 'Search by name or e-mail' },
  stage: { ar: 'حالة الدراسة', en: 'Stage' },
  'in-progress': { ar: 'قيد الدراسة', en: 'In progress' },
  completed: { ar: 'أكملوا', en: 'Finished' },
  enrollmentCount: { ar: 'عدد التسجيلات: {{number}}', en: 'Enrolments: {{number}}' },
  student: { ar: 'الطالب', en: 'Student' },
  enrolledAt: { ar: 'تاريخ التسجيل', en: 'Enrolled on' },
  progress: { ar: 'التقدّم', en: 'Progress' },
  noStudents: { ar: 'لم يسجّل أحد بعد', en: 'Nobody has enrolled yet' },
  noMatch: { ar: 'لا نتائج تطابق بحثك', en: 'Nothing matches' },
});
