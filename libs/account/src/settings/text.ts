import { definePhrases, type Appearance, type Calendar, type DigitSet, type Language } from '@mirqat/domain';

export const text = definePhrases('settings', {
  title: { ar: 'الإعدادات', en: 'Settings' },
  verified: { ar: 'البريد مؤكد', en: 'Address verified' },
  unverified: { ar: 'البريد غير مؤكد', en: 'Address not verified' },
  profile: { ar: 'الملف الشخصي', en: 'Profile' },
  phoneHint: {
    ar: 'تصلك عليه الإشعارات برسائل نصية. امسحه لإيقافها.',
    en: 'Notifications reach it by SMS. Clear it to stop them.',
  },
  emailHint: {
    ar: 'إن غيّرته لزم تأكيد الجديد.',
    en: 'If you change it, the new one must be confirmed.',
  },
  saveProfile: { ar: 'احفظ البيانات', en: 'Save the profile' },
  updated: { ar: 'تم التحديث بنجاح', en: 'Saved' },
  updateFailed: { ar: 'خطأ في التحديث', en: 'Could not save' },
  password: { ar: 'تغيير كلمة المرور', en: 'Change the password' },
  savePassword: { ar: 'غيّر كلمة المرور', en: 'Change it' },
  passwordChanged: { ar: 'تم تغيير كلمة المرور', en: 'The password was changed' },
  othersSignedOut: { ar: 'وسُجّل الخروج من أجهزتك الأخرى.', en: 'Your other devices were signed out.' },
  passwordFailed: { ar: 'خطأ في تغيير كلمة المرور', en: 'Could not change the password' },
  choosePicture: { ar: 'اختر صورة', en: 'Choose a picture' },
  removePicture: { ar: 'احذف الصورة', en: 'Remove it' },
  teacherProfile: { ar: 'صفحتك العامة', en: 'Your public page' },
  viewTeacherProfile: { ar: 'اعرضها', en: 'View it' },
  saveTeacherProfile: { ar: 'احفظ الصفحة', en: 'Save the page' },
  preferences: { ar: 'اللغة والعرض', en: 'Language and display' },
  notifications: { ar: 'الإشعارات', en: 'Notifications' },
  newCoursesHint: { ar: 'حين تُضاف دورة إلى الموقع.', en: 'When a course is added to the site.' },
  specialOffersHint: { ar: 'حين ينخفض سعر دورة في مفضلتك.', en: 'When a course on your wishlist costs less.' },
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

export const appearanceNames = definePhrases<Appearance>('appearances', {
  system: { ar: 'حسب الجهاز', en: 'As the device' },
  light: { ar: 'فاتح', en: 'Light' },
  dark: { ar: 'داكن', en: 'Dark' },
});

export const calendarNames = definePhrases<Calendar>('calendars', {
  gregory: { ar: 'ميلادي', en: 'Gregorian' },
  'islamic-umalqura': { ar: 'هجري (أم القرى)', en: 'Hijri (Umm al-Qura)' },
});

export const digitNames = definePhrases<DigitSet>('digits', {
  // Isolated, or it too would follow the reader's digits.
  latn: { ar: '\u2066123\u2069', en: '\u2066123\u2069' },
  arab: { ar: '١٢٣', en: '١٢٣' },
});
