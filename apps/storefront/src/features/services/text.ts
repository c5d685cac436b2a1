import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('services', {
  title: { ar: 'الخدمات الأكاديمية', en: 'Academic services' },
  intro: {
    ar: 'مختصون يعينونك في واجباتك وأبحاثك وعروضك. صف ما تحتاج إليه، ونتواصل معك.',
    en: 'Specialists help with your assignments, research and presentations. Describe what you need, and we get in touch.',
  },
  mine: { ar: 'طلباتي', en: 'My requests' },
  order: { ar: 'طلب خدمة', en: 'Order a service' },
  budgetHint: { ar: 'الحد الأدنى {{amount}}', en: 'At least {{amount}}' },
  deadlinePassed: { ar: 'موعد التسليم يجب أن يكون اليوم أو بعده', en: 'The deadline must be today or later' },
  integrity: { ar: 'بإرسال الطلب توافق على', en: 'By sending it you accept the' },
  policy: { ar: 'سياسة النزاهة الأكاديمية', en: 'academic integrity policy' },
  send: { ar: 'أرسل الطلب', en: 'Send the request' },
  sent: { ar: 'تم الإرسال بنجاح', en: 'Your request was sent' },
  sentDetail: { ar: 'تم إرسال طلب الخدمة بنجاح. سيتم التواصل معك قريباً.', en: 'We will be in touch soon.' },
  failed: {
    ar: 'حدث خطأ أثناء إرسال الطلب. يرجى المحاولة مرة أخرى.',
    en: 'The request could not be sent. Please try again.',
  },
  signInFirst: { ar: 'يجب تسجيل الدخول أولاً. جاري التوجيه...', en: 'You need to sign in first. Taking you there…' },
});
