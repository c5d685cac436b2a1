import { definePhrases } from '@mirqat/domain';
import { titleValue } from '../../courses';
import type { NotificationContent } from '../../notifications';
import type { Order } from '../orders/order.entity';

const text = definePhrases('saleMessages', {
  sold: { ar: 'عملية بيع جديدة', en: 'A new sale' },
  soldBody: {
    ar: 'اشترى طالب دورة «{{course}}»، وأضيف نصيبك إلى أرباحك.',
    en: 'A student bought “{{course}}”, and your share was added to your earnings.',
  },
  earnings: { ar: 'اعرض الأرباح', en: 'See your earnings' },
});

export function soldNotification(order: Order): NotificationContent {
  return {
    title: text.sold,
    body: text.soldBody,
    values: { course: titleValue(order) },
    link: { app: 'teacher', path: '/teacher/earnings', label: text.earnings },
  };
}
