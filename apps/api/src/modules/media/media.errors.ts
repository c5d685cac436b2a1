import { defineErrors } from '../../platform';

export const mediaErrors = defineErrors({
  FILE_MISSING: { status: 400, ar: 'اختر ملفاً غير فارغ لرفعه', en: 'Choose a file that is not empty' },
  NOT_A_VIDEO: {
    status: 400,
    ar: 'هذا الملف ليس فيديو سليماً. ارفع ملفاً بصيغة MP4.',
    en: 'This file is not a readable video. Upload an MP4 file.',
  },
  VIDEO_NOT_PLAYABLE: {
    status: 400,
    ar: 'هذا الفيديو ({{format}}) لا يعمل في كل المتصفحات. صدّره بصيغة MP4 وترميز H.264 مع صوت AAC ثم ارفعه.',
    en: 'This video ({{format}}) does not play in every browser. Export it as MP4 with H.264 and AAC, then upload it.',
  },
  NOT_AN_IMAGE: {
    status: 400,
    ar: 'هذا الملف ليس صورة بصيغة JPG أو PNG أو GIF أو WebP',
    en: 'This file is not a JPG, PNG, GIF or WebP image',
  },
  NOT_A_DOCUMENT: {
    status: 400,
    ar: 'هذا الملف ليس مستنداً بصيغة PDF أو DOC أو DOCX أو PPT أو PPTX',
    en: 'This file is not a PDF, DOC, DOCX, PPT or PPTX document',
  },
  NOT_A_CV: {
    status: 400,
    field: 'cv',
    ar: 'السيرة الذاتية يجب أن تكون بصيغة PDF أو DOC أو DOCX',
    en: 'The CV must be a PDF, DOC or DOCX file',
  },
  QUOTA_EXCEEDED: {
    status: 409,
    ar: 'مساحة التخزين المتبقية لك لا تكفي لهذا الملف',
    en: 'You do not have enough storage left for this file',
  },
  FILE_NOT_FOUND: { status: 404, ar: 'الملف غير موجود', en: 'The file was not found' },
  WRONG_FILE_KIND: {
    status: 400,
    ar: 'نوع الملف المختار لا يناسب هذا الحقل',
    en: 'The chosen file is of the wrong kind for this field',
  },
});
