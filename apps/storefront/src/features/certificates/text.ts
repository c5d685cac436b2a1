import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('certificates', {
  mine: { ar: 'شهاداتي', en: 'My certificates' },
  none: { ar: 'لم تحصل على شهادة بعد', en: 'You have no certificate yet' },
  noneHint: {
    ar: 'أكمل دروس أي دورة تصدر شهادتها فوراً.',
    en: 'Finish every lesson of a course and its certificate is issued at once.',
  },
  myCourses: { ar: 'دوراتي', en: 'My courses' },
  view: { ar: 'صفحة التحقق', en: 'Verification page' },
  download: { ar: 'نزّل الشهادة', en: 'Download the certificate' },
  heading: { ar: 'شهادة إتمام', en: 'Certificate of completion' },
  summary: { ar: 'شهادة {{holder}} في دورة «{{course}}»', en: '{{holder}}’s certificate in “{{course}}”' },
  valid: { ar: 'شهادة صحيحة صادرة عن {{site}}', en: 'A valid certificate, issued by {{site}}' },
  completed: { ar: 'تقديراً لإتمام جميع دروس دورة', en: 'for completing every lesson of' },
  teacher: { ar: 'تقديم', en: 'Taught by' },
  date: { ar: 'تاريخ الإتمام', en: 'Completed on' },
  code: { ar: 'رمز الشهادة', en: 'Certificate code' },
  copy: { ar: 'انسخ الرابط', en: 'Copy the link' },
  correct: { ar: 'صحّح الاسم', en: 'Correct the name' },
  correctionIsPublic: {
    ar: 'يبقى رمز الشهادة كما هو، وتعرض صفحة التحقق الاسم السابق وتاريخ تصحيحه لكل من يفتحها.',
    en: 'The certificate keeps its code. Its verification page shows everyone the earlier name, and when it was corrected.',
  },
  correctionsLeft: { ar: 'مرات التصحيح المتبقية: {{left}} من {{max}}', en: 'Corrections left: {{left}} of {{max}}' },
  corrected: { ar: 'صُحِّح الاسم على الشهادة', en: 'The name was corrected' },
  formerName: {
    ar: 'صحّح حامل الشهادة الاسم في {{date}}، وكان «{{name}}».',
    en: 'Its holder corrected the name on {{date}}. It was “{{name}}”.',
  },
  missing: { ar: 'لا توجد شهادة بهذا الرمز', en: 'No certificate has this code' },
  missingHint: {
    ar: 'راجع الرابط، أو امسح الرمز المطبوع على الشهادة.',
    en: 'Check the link, or scan the code on the certificate.',
  },
  revoked: { ar: 'أُلغيت هذه الشهادة', en: 'This certificate has been revoked' },
  revokedHint: { ar: 'صدرت من قبل، ولم تعد سارية.', en: 'It was issued, and is no longer valid.' },
  browse: { ar: 'تصفّح الدورات', en: 'Browse the courses' },
});
