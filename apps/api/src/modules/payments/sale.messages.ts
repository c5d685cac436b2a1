import { definePhrases } from '@mirqat/domain';
import { titleValue } from '../courses';
import type { Message } from '../notifications';
import type { Order } from './order.entity';

const text = definePhrases('saleMessages', {
  bought: { ar: 'تم الدفع بنجاح', en: 'Payment succeeded' },
  boughtBody: {
    ar: 'أصبحت دورة «{{course}}» لك مدى الحياة. رقم العملية {{transaction}}.',
    en: '“{{course}}” is now yours for life. The transaction number is {{transaction}}.',
  },
  study: { ar: 'ابدأ التعلم', en: 'Start learning' },
  sold: { ar: 'عملية بيع جديدة', en: 'A new sale' },
  soldBody: {
    ar: 'اشترى طالب دورة «{{course}}»، وأضيف نصيبك إلى أرباحك.',
    en: 'A student bought “{{course}}”, and your share was added to your earnings.',
  },
  earnings: { ar: 'اعرض الأرباح', en: 'See your earnings' },
});

export function boughtMessage(order: Order): Message {
  return {
    title: text.bought,
    body: text.boughtBody,
    values: { course: titleValue(order), transaction: order.transactionId },
    link: { app: 'storefront', path: `/course/${order.subjectId}/content`, label: text.study },
  };
}

export function soldMessage(order: Order): Message {
  return {
    title: text.sold,
    body: text.soldBody,
    values: { course: titleValue(order) },
    link: { app: 'teacher', path: '/teacher/earnings', label: text.earnings },
  };
}
