import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('pdfReader', {
  pages: { ar: 'صفحات {{name}}', en: 'The pages of {{name}}' },
  page: { ar: 'الصفحة {{number}}', en: 'Page {{number}}' },
  pageNumber: { ar: 'رقم الصفحة', en: 'Page number' },
  ofPages: { ar: 'من {{total}}', en: 'of {{total}}' },
  zoomIn: { ar: 'تكبير', en: 'Zoom in' },
  zoomOut: { ar: 'تصغير', en: 'Zoom out' },
  expand: { ar: 'ملء الشاشة', en: 'Full screen' },
  shrink: { ar: 'إنهاء ملء الشاشة', en: 'Leave full screen' },
  failed: { ar: 'تعذّر عرض الملف', en: 'The file could not be shown' },
  pageFailed: { ar: 'تعذّر عرض هذه الصفحة', en: 'This page could not be shown' },
  forScreenReader: { ar: 'نزّل الملف لتقرأه بقارئ الشاشة', en: 'Download the file to read it with a screen reader' },
  download: { ar: 'نزّل الملف', en: 'Download the file' },
});

export const faultText = definePhrases('pdfFaults', {
  locked: {
    ar: 'ملف PDF هذا محمي بكلمة مرور، فلا يُفتح في الدرس. يلزم رفع نسخة منه بلا كلمة مرور.',
    en: 'This PDF is protected by a password, so it does not open in a lesson. A copy without one must be uploaded.',
  },
  broken: {
    ar: 'هذا الملف تالف أو ليس بصيغة PDF. يلزم تصديره من جديد ثم رفعه.',
    en: 'This file is damaged, or is not a PDF. It must be exported and uploaded again.',
  },
  unreachable: { ar: 'تحقق من اتصالك ثم أعد المحاولة.', en: 'Check your connection and try again.' },
  unsupported: {
    ar: 'لم يعمل قارئ الملفات في هذا المتصفح. أعد المحاولة أو حدّث متصفحك.',
    en: 'The reader did not run in this browser. Try again, or update your browser.',
  },
});
