import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('certificates', {
  mine: { ar: 'شهاداتي', en: 'My certificates' },
  none: { ar: 'لم تحصل على شهادة بعد', en: 'You have no certificate yet' },
  noneHint: {
    ar: 'أكمل متطلبات أي دورة تصدر شهادتها فوراً.',
    en: 'Finish what a course requires and its certificate is issued at once.',
  },
  myCourses: { ar: 'دوراتي', en: 'My courses' },
  view: { ar: 'صفحة التحقق', en: 'Verification page' },
  download: { ar: 'نزّل الشهادة', en: 'Download the certificate' },
  downloadOther: { ar: 'النسخة الإنجليزية', en: 'Arabic version' },
  heading: { ar: 'شهادة إتمام', en: 'Certificate of completion' },
  summary: { ar: 'شهادة {{holder}} في دورة «{{course}}»', en: '{{holder}}’s certificate in “{{course}}”' },
  valid: { ar: 'شهادة صحيحة صادرة عن {{site}}', en: 'A valid certificate, issued by {{site}}' },
  completed: { ar: 'تقديراً لإتمام دورة', en: 'for completing the course' },
  teacher: { ar: 'تقديم', en: 'Taught by' },
  hours: { ar: 'الساعات التدريبية', en: 'Training hours' },
  start: { ar: 'بداية الدورة', en: 'Course’s first day' },
  end: { ar: 'نهاية الدورة', en: 'Course’s last day' },
  date: { ar: 'تاريخ الإتمام', en: 'Completed on' },
  accreditor: { ar: 'جهة الاعتماد', en: 'Accredited by' },
  accreditationNumber: { ar: 'رقم الاعتماد', en: 'Accreditation number' },
  code: { ar: 'رمز الشهادة', en: 'Certificate code' },
  copy: { ar: 'انسخ الرابط', en: 'Copy the link' },
  twoNames: {
    ar: 'كتب حامل الشهادة اسمه بالصيغتين، فطابِقهما كلتيهما مع هويته.',
    en: 'Its holder wrote both forms of the name. Check that both match their identity document.',
  },
  formerName: {
    ar: 'صحّح حامل الشهادة الاسم في {{date}}، وكان «{{name}}».',
    en: 'Its holder corrected the name on {{date}}. It was “{{name}}”.',
  },
  replacedName: {
    ar: 'أكّد حامل الشهادة في {{date}} اسماً يختلف عن اسم حسابه يوم صدورها.',
    en: 'On {{date}} its holder confirmed a name that differs from their account’s name on the day it was issued.',
  },
  missing: { ar: 'لا توجد شهادة بهذا الرمز', en: 'No certificate has this code' },
  missingHint: {
    ar: 'قارن الرمز بالمطبوع على الشهادة، وهو عشرون حرفاً ورقماً، أو امسح المربع الذي فوقه.',
    en: 'Compare it with the twenty letters and digits on the certificate, or scan the square above them.',
  },
  revoked: { ar: 'أُلغيت هذه الشهادة', en: 'This certificate has been revoked' },
  revokedHint: { ar: 'صدرت من قبل، ولم تعد سارية.', en: 'It was issued, and is no longer valid.' },
});

export const checkText = definePhrases('certificateCheck', {
  title: { ar: 'التحقق من شهادة', en: 'Verify a certificate' },
  intro: {
    ar: 'تأكّد من صحة أي شهادة صادرة عن {{site}}، ومن ساعاتها واعتمادها.',
    en: 'Check that a certificate from {{site}} is valid, and see its hours and accreditation.',
  },
  codeHint: {
    ar: 'اكتبه كما هو مطبوع على الشهادة، أو الصق رابطها.',
    en: 'Type it as it is printed on the certificate, or paste its link.',
  },
  noCode: { ar: 'رمز الشهادة حروف وأرقام', en: 'A certificate’s code has letters and digits' },
  check: { ar: 'تحقّق', en: 'Verify' },
  another: { ar: 'تحقّق من شهادة أخرى', en: 'Verify another certificate' },
});

export const nameText = definePhrases('certificateName', {
  confirmFirst: {
    ar: 'بقيت خطوة واحدة قبل تنزيل الشهادة ومشاركتها.',
    en: 'One step is left before you download or share it.',
  },
  confirmTitle: { ar: 'أكّد اسمك', en: 'Confirm your name' },
  confirmOnce: {
    ar: 'راجع اسمك جيداً؛ فأي تصحيح بعد التأكيد يظهر في صفحة التحقق.',
    en: 'Check your name well: any correction after this shows on the verification page.',
  },
  arabicHint: { ar: 'بالعربية، كما في هويتك.', en: 'In Arabic if you have it, as on your identity card.' },
  latinHint: {
    ar: 'للنسخة الإنجليزية، كما في جواز سفرك. يُطبع الاسمان معاً.',
    en: 'For the English version, as in your passport. Both names are printed.',
  },
  unrelated: {
    ar: 'هذا الاسم يختلف عن «{{name}}» الذي صدرت به الشهادة، فستذكر الشهادة وصفحة التحقق أنه غُيِّر بعد الإصدار، دون ذكر الاسم السابق.',
    en: 'This differs from “{{name}}”, which it was issued to. The certificate and its verification page will say that the name was changed after issue, without giving the earlier one.',
  },
  confirm: { ar: 'تأكيد', en: 'Confirm' },
  confirmed: { ar: 'شهادتك جاهزة للتنزيل', en: 'Your certificate is ready to download' },
  correct: { ar: 'صحّح الاسم', en: 'Correct the name' },
  correctionIsPublic: {
    ar: 'يبقى رمز الشهادة كما هو، وتعرض صفحة التحقق الاسم السابق وتاريخ تصحيحه لكل من يفتحها.',
    en: 'The certificate keeps its code. Its verification page shows everyone the earlier name, and when it was corrected.',
  },
  firstLatinIsFree: {
    ar: 'ولا تُعدّ إضافة الاسم اللاتيني أول مرة تصحيحاً.',
    en: 'Adding a Latin name for the first time is not a correction.',
  },
  correctionsLeft: { ar: 'مرات التصحيح المتبقية: {{left}} من {{max}}', en: 'Corrections left: {{left}} of {{max}}' },
  corrected: { ar: 'صُحِّح الاسم على الشهادة', en: 'The name was corrected' },
});
