import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('recovery', {
  signIn: { ar: 'تسجيل الدخول', en: 'Sign in' },
  forgotTitle: { ar: 'استعادة كلمة المرور', en: 'Recover your password' },
  forgotIntro: {
    ar: 'اكتب بريد حسابك لنرسل إليه رابطاً.',
    en: 'Enter your account’s e-mail address and we will send it a link.',
  },
  sendLink: { ar: 'أرسل الرابط', en: 'Send the link' },
  sentTitle: { ar: 'تفقّد بريدك', en: 'Check your e-mail' },
  sentDetail: {
    ar: 'إن كان لهذا البريد حساب فستصله رسالة فيها رابط يعمل 30 دقيقة.',
    en: 'If this address has an account, it will get a link that works for 30 minutes.',
  },
  introWithoutMail: {
    ar: 'الموقع لا يرسل البريد حالياً. اكتب بريد حسابك ليُحفظ رابطه لدى الإدارة.',
    en: 'The site sends no mail for now. Enter your account’s address, and the admins will hold a link for it.',
  },
  askForLink: { ar: 'اطلب الرابط', en: 'Ask for the link' },
  keptTitle: { ar: 'اطلب رابطك من الدعم', en: 'Ask support for your link' },
  keptDetail: {
    ar: 'لم تُرسل رسالة. إن كان لهذا البريد حساب فلدى الإدارة رابط له يعمل 30 دقيقة.',
    en: 'No mail was sent. If this address has an account, the admins hold a link for it that works for 30 minutes.',
  },
  support: { ar: 'تواصل مع الدعم', en: 'Contact support' },
  resetTitle: { ar: 'كلمة مرور جديدة', en: 'A new password' },
  resetIntro: { ar: 'بعد حفظها يُسجَّل الخروج من كل أجهزتك.', en: 'Saving it signs you out on all your devices.' },
  invitedTitle: { ar: 'اختر كلمة مرورك', en: 'Choose your password' },
  invitedIntro: { ar: 'بعد حفظها تدخل بها وببريدك الإلكتروني.', en: 'Then sign in with it and your e-mail address.' },
  invitedDone: { ar: 'حسابك جاهز. ادخل الآن.', en: 'Your account is ready. Sign in now.' },
  savePassword: { ar: 'احفظ كلمة المرور', en: 'Save the password' },
  resetDone: { ar: 'تم تغيير كلمة المرور. ادخل بها الآن.', en: 'The password was changed. Sign in with it now.' },
  newLink: { ar: 'اطلب رابطاً جديداً', en: 'Ask for a new link' },
  verifyTitle: { ar: 'تأكيد البريد الإلكتروني', en: 'Confirm your e-mail address' },
  verifyIntro: { ar: 'أكّد أنك أنت من أنشأ الحساب بهذا البريد.', en: 'Confirm that it was you who gave this address.' },
  verify: { ar: 'أكّد بريدي', en: 'Confirm my address' },
  verified: { ar: 'تم تأكيد بريدك', en: 'Your address is confirmed' },
  verifiedBefore: {
    ar: 'بريد الحساب الذي دخلت به، {{email}}، مؤكد من قبل ولا يحتاج إلى رابط.',
    en: 'The account that you are signed in to, {{email}}, was confirmed earlier and needs no link.',
  },
  unsubscribeTitle: { ar: 'إلغاء الاشتراك', en: 'Unsubscribe' },
  unsubscribeIntro: {
    ar: 'نوقف هذا النوع من الرسائل، وتبقى رسائل حسابك ودوراتك.',
    en: 'This kind of mail stops. Mail about your account and courses goes on.',
  },
  unsubscribe: { ar: 'أوقف هذه الرسائل', en: 'Stop these messages' },
  unsubscribed: { ar: 'أُلغي اشتراكك', en: 'You are unsubscribed' },
  unsubscribedFrom: { ar: 'لن تصلك رسائل «{{topic}}» بعد الآن.', en: 'You will get no more “{{topic}}” mail.' },
  allPreferences: { ar: 'كل إعدادات الإشعارات', en: 'All notification settings' },
  carryOn: { ar: 'تابع إلى الموقع', en: 'Go on to the site' },
});
