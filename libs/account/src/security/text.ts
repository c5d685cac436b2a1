import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('security', {
  title: { ar: 'التحقق بخطوتين', en: 'Two-step verification' },
  on: { ar: 'مفعّل', en: 'On' },
  off: { ar: 'غير مفعّل', en: 'Off' },
  pitch: {
    ar: 'احمِ حسابك برمز من تطبيق مصادقة على جوالك، يُطلب مع كلمة المرور عند الدخول.',
    en: 'Protect your account with a code from an authenticator app, asked for with your password.',
  },
  codesLeft: { ar: 'رموز الاسترداد المتبقية: {{number}}', en: 'Recovery codes left: {{number}}' },
  switchOn: { ar: 'فعّل التحقق بخطوتين', en: 'Switch it on' },
  switchOff: { ar: 'أوقف التحقق بخطوتين', en: 'Switch it off' },
  switchedOff: { ar: 'أُوقف التحقق بخطوتين', en: 'Two-step verification is off' },
  offConsequence: {
    ar: 'ستكفي كلمة المرور وحدها للدخول إلى حسابك.',
    en: 'Your password alone will open your account.',
  },
  renew: { ar: 'رموز استرداد جديدة', en: 'New recovery codes' },
  renewConsequence: { ar: 'ستتوقف رموزك الحالية عن العمل.', en: 'Your current codes will stop working.' },
  proveFirst: { ar: 'أدخل كلمة مرورك لنتأكد أنك صاحب الحساب.', en: 'Enter your password so that we know it is you.' },
  next: { ar: 'متابعة', en: 'Continue' },
  scan: {
    ar: 'امسح الرمز بتطبيق المصادقة، أو اكتب المفتاح فيه، ثم أدخل الأرقام الستة التي يعرضها.',
    en: 'Scan the code with your authenticator app, or type the key into it, then enter the six digits that it shows.',
  },
  qrCode: { ar: 'رمز الاستجابة السريعة', en: 'QR code' },
  openApp: { ar: 'افتح التطبيق على هذا الجهاز', en: 'Open the app on this device' },
  confirm: { ar: 'تأكيد', en: 'Confirm' },
  codeHint: { ar: 'من تطبيق المصادقة، أو أحد رموز الاسترداد.', en: 'From your authenticator app, or a recovery code.' },
  recoveryCodes: { ar: 'رموز الاسترداد', en: 'Recovery codes' },
  keepCodes: {
    ar: 'احفظها في مكان آمن، فلن تظهر مرة أخرى. يفتح كل رمز حسابك مرة واحدة إن فقدت جوالك.',
    en: 'Keep them somewhere safe: they are not shown again. Each opens your account once if you lose your phone.',
  },
  download: { ar: 'تنزيل الرموز', en: 'Download them' },
  keepBeforeLeaving: {
    ar: 'لن تظهر هذه الرموز مرة أخرى. احفظها ثم اضغط «{{button}}» قبل أن تغادر.',
    en: 'These codes will not be shown again. Save them, then press “{{button}}” before you leave.',
  },
  kept: { ar: 'حفظتها', en: 'I have kept them' },

  privacy: { ar: 'بياناتك', en: 'Your data' },
  privacyIntro: {
    ar: 'نزّل نسخة من كل ما نحفظه عنك، أو احذف حسابك نهائياً.',
    en: 'Download a copy of all that we keep about you, or delete your account for good.',
  },
  export: { ar: 'نزّل بياناتي', en: 'Download my data' },
  delete: { ar: 'احذف حسابي', en: 'Delete my account' },
  deleteForGood: { ar: 'احذفه نهائياً', en: 'Delete it for good' },
  deleteConsequence: {
    ar: 'ستفقد دوراتك التي اشتريتها وتقدّمك وتقييماتك وطلباتك، ولا يمكن التراجع. تبقى سجلات الدفع دون اسمك.',
    en: 'You will lose the courses that you bought, your progress, reviews and requests. It cannot be undone. Payment records stay, without your name.',
  },
  teacherConsequence: {
    ar: 'وسيتوقف بيع دوراتك وتبقى لمن اشتراها. استلم أرباحك قبل الحذف.',
    en: 'Your courses will stop being sold and stay with their buyers. Collect your earnings first.',
  },
});
