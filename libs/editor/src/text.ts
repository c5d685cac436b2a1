import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('editor', {
  backToVisual: { ar: 'عد إلى المحرر المرئي', en: 'Back to the visual editor' },
  missing: {
    ar: 'تعذّر تحميل المحرر. يمكنك تعديل النص وحفظه هنا بصيغة Markdown.',
    en: 'The editor could not be loaded. You can edit and save the text here, as Markdown.',
  },
  tooComplex: {
    ar: 'تنسيق هذا النص أعقد من أن يفتحه المحرر المرئي.',
    en: 'This text’s formatting is too complex for the visual editor.',
  },
  uploadLost: {
    ar: 'أُغلق الحقل قبل أن يكتمل رفع الصورة، فلم تُدرج فيه.',
    en: 'The field was closed before its picture had been uploaded, so the picture is not in it.',
  },
  stillUploading: {
    ar: 'ما زالت صورة تُرفع. انتظر حتى تظهر، ثم أعد المحاولة.',
    en: 'A picture is still being uploaded. Wait until it appears, then try again.',
  },
});
