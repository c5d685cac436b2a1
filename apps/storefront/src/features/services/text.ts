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
  attachLater: { ar: 'يمكنك إرفاق الملفات بعد تسجيل الدخول.', en: 'You can attach files once you have signed in.' },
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

export const requestText = definePhrases('myRequest', {
  mine: { ar: 'طلباتي', en: 'My requests' },
  waiting: { ar: 'ننظر في طلبك', en: 'We are looking at your request' },
  waitingHint: { ar: 'يصلك إشعار حين نردّ عليه.', en: 'You will be told when we answer.' },
  quoted: { ar: 'وصلك عرض سعر', en: 'You have a quote' },
  deliveredBy: { ar: 'التسليم في {{day}}.', en: 'Delivered by {{day}}.' },
  accept: { ar: 'اقبل وادفع', en: 'Accept and pay' },
  declined: { ar: 'رفضتَ العرض', en: 'You declined the quote' },
  declinedHint: { ar: 'قد يصلك عرض آخر، ولك أن تلغي الطلب.', en: 'Another quote may follow, or you can cancel.' },
  working: { ar: 'نعمل على طلبك', en: 'We are working on it' },
  workingHint: { ar: 'يصلك إشعار عند التسليم.', en: 'You will be told when it is delivered.' },
  delivered: { ar: 'العمل جاهز', en: 'The work is ready' },
  deliveredHint: {
    ar: 'تجده في سير الطلب. راجعه، واطلب التعديل إن لزم.',
    en: 'It is in the timeline. Check it, and ask for a revision if it needs one.',
  },
  completed: { ar: 'انتهى العمل', en: 'The work is done' },
  completedHint: { ar: 'تبقى ملفاتك هنا.', en: 'Your files stay here.' },
  cancelled: { ar: 'الطلب ملغى', en: 'The request is cancelled' },
  cancelledHint: { ar: 'يمكنك تقديم طلب جديد متى شئت.', en: 'You can order again whenever you like.' },
  decline: { ar: 'ارفض العرض', en: 'Decline the quote' },
  declineHint: {
    ar: 'العرض {{amount}}، والتسليم في {{day}}. اذكر السبب إن شئت، فقد نقدّم عرضاً آخر.',
    en: 'The quote is {{amount}}, delivered by {{day}}. Say why if you like; we may quote again.',
  },
  cancel: { ar: 'ألغِ الطلب', en: 'Cancel the request' },
  cancelHint: { ar: 'لا يمكن التراجع عن الإلغاء.', en: 'This cannot be undone.' },
  revise: { ar: 'اطلب تعديلاً', en: 'Ask for a revision' },
  reviseHint: { ar: 'صف ما تريد تغييره.', en: 'Describe what should change.' },
  rate: { ar: 'قيّم الخدمة', en: 'Rate the service' },
  sendRating: { ar: 'أرسل التقييم', en: 'Send the rating' },
  invoice: { ar: 'الإيصال أو الفاتورة', en: 'Receipt or invoice' },
});
