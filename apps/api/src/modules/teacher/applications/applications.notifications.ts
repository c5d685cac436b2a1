import { definePhrases } from '@mirqat/domain';
import type { NotificationContent } from '../../notifications';
import type { TeacherApplication } from './teacher-application.entity';

const text = definePhrases('applicationMessages', {
  approved: { ar: 'قُبل طلبك للتدريس', en: 'You are approved to teach' },
  approvedBody: {
    ar: 'أصبحت مدرساً معتمداً، ويمكنك إنشاء دورتك الأولى الآن.',
    en: 'You can create your first course now.',
  },
  portal: { ar: 'افتح بوابة المدرس', en: 'Open the teacher portal' },
  rejected: { ar: 'لم يُقبل طلبك للتدريس', en: 'Your application was not accepted' },
  rejectedBody: { ar: 'يمكنك التقديم من جديد. {{reason}}', en: 'You can apply again. {{reason}}' },
  application: { ar: 'اعرض الطلب', en: 'See the application' },
  received: { ar: 'طلب انضمام جديد', en: 'A new teacher application' },
  receivedBody: {
    ar: 'تقدّم شخص للتدريس، وقد وعده الموقع بالرد خلال 48 ساعة.',
    en: 'Someone applied to teach, and the site promised an answer within 48 hours.',
  },
});

/** It names nobody, because an admin's inbox outlives a deleted account. */
export const receivedNotification: NotificationContent = {
  title: text.received,
  body: text.receivedBody,
  link: { app: 'admin', path: '/admin/teachers?status=pending', label: text.application },
};

export function decisionNotification({ status, rejectionReason }: TeacherApplication): NotificationContent {
  if (status === 'approved')
    return {
      title: text.approved,
      body: text.approvedBody,
      link: { app: 'teacher', path: '/teacher/dashboard', label: text.portal },
    };
  return {
    title: text.rejected,
    body: text.rejectedBody,
    values: { reason: rejectionReason ?? '' },
    link: { app: 'storefront', path: '/teacher-application', label: text.application },
  };
}
