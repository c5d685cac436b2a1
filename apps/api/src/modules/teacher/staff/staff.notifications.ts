import { definePhrases, fullName, type StaffRole } from '@mirqat/domain';
import { titleValue, type Course } from '../../courses';
import type { NotificationContent } from '../../notifications';
import type { User } from '../../users';

const text = definePhrases('staffNotices', {
  co_teacher: { ar: 'أصبحت مدرساً مشاركاً في دورة «{{course}}»', en: 'You are now a co-teacher of “{{course}}”' },
  co_teacherBody: {
    ar: 'يمكنك بناء منهجها وتقديم جلساتها، ويظهر اسمك في صفحتها. تبقى أرباحها لصاحبها.',
    en: 'You can build its curriculum and host its classes, and its page names you. Its earnings stay with its owner.',
  },
  assistant: { ar: 'أصبحت مساعداً في دورة «{{course}}»', en: 'You are now an assistant in “{{course}}”' },
  assistantBody: {
    ar: 'يمكنك تصحيح أعمال طلابها والرد على أسئلتهم ورسائلهم من بوابة المدرس.',
    en: 'You can mark its students’ work and answer their questions and messages in the teacher portal.',
  },
  removed: { ar: 'لم تعد في فريق دورة «{{course}}»', en: 'You are no longer on the staff of “{{course}}”' },
  removedBody: { ar: 'يبقى في الدورة ما أضفته إليها.', en: 'What you added stays in the course.' },
  left: { ar: 'غادر {{name}} فريق دورة «{{course}}»', en: '{{name}} left the staff of “{{course}}”' },
  leftBody: { ar: 'يبقى في الدورة ما أضافه إليها.', en: 'What they added stays in the course.' },
  open: { ar: 'افتح الدورة', en: 'Open the course' },
  site: { ar: 'افتح الموقع', en: 'Open the site' },
  staff: { ar: 'اعرض الفريق', en: 'See the staff' },
});

/** Someone who was removed may have no way into the portal any more. */
export function roleNotification(course: Course, role: StaffRole | null): NotificationContent {
  return {
    title: text[role ?? 'removed'],
    body: text[`${role ?? 'removed'}Body`],
    values: { course: titleValue(course) },
    link: role
      ? { app: 'teacher', path: `/teacher/courses/${course.id}`, label: text.open }
      : { app: 'storefront', path: '/', label: text.site },
  };
}

export function leftNotification(course: Course, member: User): NotificationContent {
  return {
    title: text.left,
    body: text.leftBody,
    values: { course: titleValue(course), name: fullName(member) },
    link: { app: 'teacher', path: `/teacher/courses/${course.id}/staff`, label: text.staff },
  };
}
