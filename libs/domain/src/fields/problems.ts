import { definePhrases } from '../i18n/phrase';

export const problems = definePhrases('problems', {
  required: { ar: 'حقل «{{label}}» مطلوب', en: '“{{label}}” is required' },
  invalid: { ar: 'قيمة «{{label}}» غير صحيحة', en: '“{{label}}” is not valid' },
  badCharacters: { ar: 'في حقل «{{label}}» رموز غير مسموح بها', en: '“{{label}}” has characters that are not allowed' },
  tooShort: {
    ar: {
      zero: 'حقل «{{label}}» مطلوب',
      one: 'حقل «{{label}}» يجب أن يكون حرفاً واحداً على الأقل',
      two: 'حقل «{{label}}» يجب أن يكون حرفين على الأقل',
      few: 'حقل «{{label}}» يجب أن يكون {{count}} أحرف على الأقل',
      many: 'حقل «{{label}}» يجب أن يكون {{count}} حرفاً على الأقل',
      other: 'حقل «{{label}}» يجب أن يكون {{count}} حرف على الأقل',
    },
    en: { one: '“{{label}}” needs at least one character', other: '“{{label}}” needs at least {{count}} characters' },
  },
  tooLong: {
    ar: 'حقل «{{label}}» أطول من المسموح؛ الحد الأقصى للأحرف {{max}}',
    en: '“{{label}}” is longer than {{max}} characters',
  },
  outOfRange: {
    ar: 'قيمة «{{label}}» يجب أن تكون عدداً صحيحاً من {{min}} إلى {{max}}',
    en: '“{{label}}” must be a whole number from {{min}} to {{max}}',
  },
  notAChoice: { ar: 'اختر قيمة «{{label}}» من الخيارات المتاحة', en: 'Choose “{{label}}” from the options' },
  notAnAmount: {
    ar: 'قيمة «{{label}}» يجب أن تكون رقماً بخانتين عشريتين على الأكثر، مثل 149.50',
    en: '“{{label}}” must be a number with at most two decimals, such as 149.50',
  },
  negativePrice: { ar: 'السعر يجب أن يكون أكبر من أو يساوي 0', en: 'The price must be 0 or more' },
  amountTooHigh: { ar: 'قيمة «{{label}}» يجب ألا تزيد على {{max}}', en: '“{{label}}” cannot be more than {{max}}' },
  notALink: {
    ar: 'حقل «{{label}}» يجب أن يكون رابطاً يبدأ بـ https://',
    en: '“{{label}}” must be a link that starts with https://',
  },
  notADuration: { ar: 'اكتب «{{label}}» رقماً أو مثل «8 ساعات»', en: 'Give “{{label}}” as a number, or like “8 hours”' },
  notAnEmail: { ar: 'البريد الإلكتروني غير صحيح', en: 'The e-mail address is not valid' },
  notAUsername: {
    ar: 'اسم المستخدم يقبل الحروف والأرقام والرموز . _ - فقط، دون مسافات',
    en: 'A username takes letters, digits and . _ - only, with no spaces',
  },
  notAPhone: {
    ar: 'رقم الجوال غير صحيح؛ اكتبه مثل 0501234567',
    en: 'The mobile number is not valid; write it like 0501234567',
  },
  notACardNumber: { ar: 'رقم البطاقة غير صحيح؛ راجع أرقامه', en: 'The card number is not valid; check its digits' },
  notAnExpiry: {
    ar: 'اكتب تاريخ الانتهاء بالشهر ثم السنة، مثل 08/29',
    en: 'Give the expiry as month and year, like 08/29',
  },
  notACardCode: { ar: 'رمز الأمان من 3 أو 4 أرقام', en: 'The security code has 3 or 4 digits' },
  videoTooLarge: {
    ar: 'حجم الفيديو يجب ألا يزيد على {{gigabytes}} جيجابايت',
    en: 'A video cannot be larger than {{gigabytes}} GB',
  },
  fileTooLarge: {
    ar: 'حجم الملف يجب أن يكون أقل من {{megabytes}} ميجابايت',
    en: 'The file must be smaller than {{megabytes}} MB',
  },
});
