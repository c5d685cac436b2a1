import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('assignedRequests', {
  title: { ar: 'الطلبات المسندة', en: 'Assigned requests' },
  intro: {
    ar: 'يُضاف نصيبك من الطلب المدفوع إلى أرباحك حين يقبل الطالب العمل أو تعتمد الإدارة اكتماله.',
    en: 'Your share of a paid request is added to your earnings when the student accepts the work or the academy marks it complete.',
  },
  notAccepted: {
    ar: 'يمكنك التسليم بعد أن تقبل الإدارة الطلب أو تقدّم عرض سعره.',
    en: 'You can deliver once the academy accepts or quotes the request.',
  },
  none: { ar: 'لم يُسند إليك طلب بعد', en: 'No request has been assigned to you' },
});
