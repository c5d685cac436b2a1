import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('assignedRequests', {
  title: { ar: 'الطلبات المسندة', en: 'Assigned requests' },
  intro: {
    ar: 'يُضاف نصيبك من الطلب المدفوع إلى أرباحك حين تعتمد الإدارة اكتماله.',
    en: 'Your share of a paid request is added to your earnings when the academy marks it complete.',
  },
  none: { ar: 'لم يُسند إليك طلب بعد', en: 'No request has been assigned to you' },
});
