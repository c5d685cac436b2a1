import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('certificateDesign', {
  title: { ar: 'تصميم الشهادة', en: 'Certificate design' },
  intro: {
    ar: 'يسري ما تحفظه هنا على الشهادات الجديدة، ولا يغيّر شهادة صدرت.',
    en: 'What you save here goes on new certificates, and alters none that was issued.',
  },
  identity: {
    ar: 'اسم الأكاديمية وشعارها ولونها من الإعدادات، وتظهر على كل الشهادات.',
    en: 'The academy’s name, logo and colour come from the settings, and are on every certificate.',
  },
  settings: { ar: 'افتح الإعدادات', en: 'Open the settings' },
  signatories: { ar: 'الموقّعون', en: 'Signatories' },
  signatoriesHint: {
    ar: 'ثلاثة على الأكثر. ويُطبع اسم مدرس الدورة من غير أن تضيفه.',
    en: 'Three at most. The course’s teacher is named without being added.',
  },
  signatory: { ar: 'الموقّع {{number}}', en: 'Signatory {{number}}' },
  add: { ar: 'أضف موقّعاً', en: 'Add a signatory' },
  remove: { ar: 'أزل الموقّع {{number}}', en: 'Remove signatory {{number}}' },
  moveUp: { ar: 'قدّم الموقّع {{number}}', en: 'Move signatory {{number}} up' },
  upload: { ar: 'ارفع صورة التوقيع', en: 'Upload the signature' },
  replace: { ar: 'استبدل التوقيع', en: 'Replace the signature' },
  clear: { ar: 'أزل التوقيع', en: 'Remove the signature' },
  signatureHint: {
    ar: 'صورة للتوقيع بحبر داكن على ورق أبيض، ويُزال الورق تلقائياً. لا تظهر إلا على الشهادة.',
    en: 'A picture of the signature in dark ink on white paper; the paper is removed. It is shown only on certificates.',
  },
  uploadFailed: { ar: 'تعذّر رفع صورة التوقيع', en: 'The signature could not be uploaded' },
  accreditation: { ar: 'اعتماد الأكاديمية', en: 'The academy’s accreditation' },
  accreditationHint: {
    ar: 'يُطبع على شهادات كل الدورات. ولتخصيص دورة برقم آخر أو استثنائها افتح محرّرها، ثم «النشر»، ثم «الشهادة».',
    en: 'It is printed for every course. To give a course its own number or none, open its editor, then Publishing, then Certificate.',
  },
  saved: { ar: 'حُفظ تصميم الشهادة', en: 'The design was saved' },
  preview: { ar: 'المعاينة', en: 'Preview' },
  specimen: { ar: 'نموذج الشهادة كما ستُطبع', en: 'A specimen of the certificate as it will be printed' },
  ar: { ar: 'العربية', en: 'Arabic' },
  en: { ar: 'الإنجليزية', en: 'English' },
  download: { ar: 'نموذج PDF من التصميم المحفوظ', en: 'PDF specimen of the saved design' },
});
