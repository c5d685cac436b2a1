import { definePhrases, type Calendar, type DigitSet, type Language } from '@mirqat/domain';

export const text = definePhrases('settings', {
  title: { ar: 'الإعدادات', en: 'Settings' },
  verified: { ar: 'البريد مؤكد', en: 'Address verified' },
  unverified: { ar: 'البريد غير مؤكد', en: 'Address not verified' },
  profile: { ar: 'الملف الشخصي', en: 'Profile' },
  emailHint: {
    ar: 'إن غيّرته أرسلنا إلى الجديد رابط تأكيد.',
    en: 'If you change it, we send the new one a link to confirm.',
  },
  saveProfile: { ar: 'احفظ البيانات', en: 'Save the profile' },
  updated: { ar: 'تم التحديث بنجاح', en: 'Saved' },
  updateFailed: { ar: 'خطأ في التحديث', en: 'Could not save' },
  password: { ar: 'تغيير كلمة المرور', en: 'Change the password' },
  savePassword: { ar: 'غيّر كلمة المرور', en: 'Change it' },
  passwordChanged: { ar: 'تم تغيير كلمة المرور', en: 'The password was changed' },
  othersSignedOut: { ar: 'وسُجّل الخروج من أجهزتك الأخرى.', en: 'Your other devices were signed out.' },
  passwordFailed: { ar: 'خطأ في تغيير كلمة المرور', en: 'Could not change the password' },
  preferences: { ar: 'التفضيلات', en: 'Preferences' },
  savePreferences: { ar: 'احفظ التفضيلات', en: 'Save the preferences' },
  notificationsHint: { ar: 'رسائل أمان الحساب تصلك دائماً.', en: 'Mail about your account’s safety is always sent.' },
  devices: { ar: 'أجهزتك', en: 'Your devices' },
  device: { ar: 'الجهاز', en: 'Device' },
  unknownDevice: { ar: 'جهاز غير معروف', en: 'Unknown device' },
  address: { ar: 'عنوان الشبكة', en: 'Network address' },
  lastSeen: { ar: 'آخر نشاط', en: 'Last active' },
  actions: { ar: 'الإجراءات', en: 'Actions' },
  thisDevice: { ar: 'هذا الجهاز', en: 'This device' },
  signOutDevice: { ar: 'سجّل خروجه', en: 'Sign it out' },
  deviceSignedOut: { ar: 'سُجّل الخروج من الجهاز', en: 'The device was signed out' },
});

export const languageNames = definePhrases<Language>('languages', {
  ar: { ar: 'العربية', en: 'Arabic' },
  en: { ar: 'الإنجليزية', en: 'English' },
});

export const calendarNames = definePhrases<Calendar>('calendars', {
  gregory: { ar: 'ميلادي', en: 'Gregorian' },
  'islamic-umalqura': { ar: 'هجري (أم القرى)', en: 'Hijri (Umm al-Qura)' },
});

export const digitNames = definePhrases<DigitSet>('digits', {
  latn: { ar: '123', en: '123' },
  arab: { ar: '١٢٣', en: '١٢٣' },
});
