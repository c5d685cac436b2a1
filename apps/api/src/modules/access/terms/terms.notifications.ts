import { definePhrases } from '@mirqat/domain';
import { titleValue, type Course } from '../../courses';
import { momentValue, type NotificationContent } from '../../notifications';

const text = definePhrases('termReminders', {
  ending: { ar: 'وصولك إلى الدورة يوشك أن ينتهي', en: 'Your access is about to end' },
  endingBody: { ar: 'ينتهي وصولك إلى «{{course}}» في {{end}}.', en: 'Your access to “{{course}}” ends on {{end}}.' },
  ended: { ar: 'انتهى وصولك إلى الدورة', en: 'Your access has ended' },
  endedBody: {
    ar: 'انتهت مدة وصولك إلى «{{course}}». تقدّمك وملاحظاتك وما نلته من شهادات محفوظة لك.',
    en: 'Your access to “{{course}}” has ended. Your progress, your notes and any certificate are kept.',
  },
  renew: { ar: 'جدّد الوصول', en: 'Renew' },
  myCourses: { ar: 'دوراتي', en: 'My courses' },
});

export function termNotification(
  course: Course,
  { endsAt, hasEnded, isOnSale }: { endsAt: Date; hasEnded: boolean; isOnSale: boolean },
  timeZone: string,
): NotificationContent {
  return {
    title: hasEnded ? text.ended : text.ending,
    body: hasEnded ? text.endedBody : text.endingBody,
    values: { course: titleValue(course), end: momentValue(endsAt, timeZone) },
    link: isOnSale
      ? { app: 'storefront', path: `/course/${course.id}`, label: text.renew }
      : { app: 'storefront', path: '/student/courses', label: text.myCourses },
  };
}
