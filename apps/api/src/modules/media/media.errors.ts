import { problems } from '@mirqat/domain';
import { defineErrors } from '../../platform';

const UNKNOWN_KIND = {
  ar: 'هذا الملف تالف، أو ليس مستنداً ولا جدولاً ولا عرضاً ولا صوتاً ولا صورة ولا نصاً. اضغطه في ملف ZIP ثم ارفعه.',
  en: 'This file is damaged, or is no document, spreadsheet, slide show, sound, picture or text. Put it in a ZIP, then upload that.',
};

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
  VIDEO_HAS_NO_PICTURE: {
    status: 400,
    ar: 'في هذا الملف صوت بلا فيديو. صدّره مع صورة بصيغة MP4 ثم ارفعه.',
    en: 'This file has sound but no video. Export it with a picture as MP4, then upload it.',
  },
  VIDEO_HAS_SPARE_TRACKS: {
    status: 400,
    ar: 'في هذا الفيديو عدة مسارات للصوت أو الصورة، والمتصفح يشغّل أولها فقط. صدّره بصيغة MP4 بمسار H.264 واحد ومسار AAC واحد ثم ارفعه.',
    en: 'This video has several sound or picture tracks, and a browser plays only the first. Export it as MP4 with one H.264 and one AAC track, then upload it.',
  },
  NOT_A_SOUND: {
    status: 400,
    ar: 'هذا الملف ليس تسجيلاً صوتياً سليماً. ارفع ملفاً بصيغة MP3 أو M4A أو نحوهما.',
    en: 'This file is not a readable sound recording. Upload an MP3, an M4A or the like.',
  },
  VIDEO_AS_SOUND: {
    status: 400,
    ar: 'هذا الملف فيديو، والمطلوب هنا تسجيل صوتي فقط.',
    en: 'This file is a video, and only a sound recording can go here.',
  },
  SOUND_NOT_PLAYABLE: {
    status: 400,
    ar: 'هذا التسجيل ({{format}}) لا يعمل في المتصفحات. احفظه بصيغة MP3 أو M4A بترميز AAC ثم ارفعه.',
    en: 'This recording ({{format}}) does not play in browsers. Save it as MP3, or as M4A with AAC, then upload it.',
  },
  SOUND_HAS_NO_LENGTH: {
    status: 400,
    field: 'videoUrl',
    ar: 'مدة هذا التسجيل غير معروفة، فلا يمكن حساب تقدم الطالب فيه. احفظه بصيغة MP3 أو M4A ثم ارفعه.',
    en: 'This recording does not state its length, so progress in it cannot be counted. Save it as MP3 or M4A, then upload it.',
  },
  NOT_A_PDF: { status: 400, ar: 'هذا الملف ليس بصيغة PDF', en: 'This file is not a PDF' },
  VIDEO_NOT_KEPT: {
    status: 409,
    ar: 'أصل هذا الفيديو غير محفوظ، فلا يمكن تحويله. ارفعه من جديد.',
    en: 'The original of this video was not kept, so it cannot be converted. Upload it again.',
  },
  CONVERSION_UNAVAILABLE: {
    status: 409,
    ar: 'تحويل الفيديو غير متاح في هذا الموقع الآن. أبلغ الدعم.',
    en: 'This site cannot convert video at present. Tell support.',
  },
  VIDEO_TOO_LARGE: { status: 413, ...problems.videoTooLarge.wording },
  VIDEO_FAILED: {
    status: 400,
    field: 'videoUrl',
    ar: 'تعذّر تجهيز هذا الملف، فلا يمكن استخدامه في درس',
    en: 'This file could not be prepared, so a lesson cannot use it',
  },
  UPLOAD_NOT_FOUND: {
    status: 404,
    ar: 'أُلغي هذا الرفع أو انتهت مهلته. ارفع الملف من جديد.',
    en: 'This upload was cancelled or has expired. Upload the file again.',
  },
  UPLOAD_UNFINISHED: { status: 409, ar: 'لم يكتمل رفع الملف بعد', en: 'The file has not finished uploading' },
  UPLOAD_OFFSET_WRONG: {
    status: 409,
    ar: 'هذا الجزء لا يبدأ من حيث توقف الرفع',
    en: 'This piece does not start where the upload stopped',
  },
  IMAGE_DAMAGED: {
    status: 400,
    ar: 'الصورة تالفة ولا يمكن فتحها. انسخها من مصدرها من جديد ثم ارفعها.',
    en: 'The image is damaged and cannot be opened. Copy it from its source again, then upload it.',
  },
  IMAGE_TOO_LARGE: {
    status: 400,
    ar: 'أبعاد الصورة تتجاوز {{megapixels}} ميجابكسل. صغّرها ثم ارفعها.',
    en: 'The image has more than {{megapixels}} megapixels. Make it smaller, then upload it.',
  },
  IMAGE_TOO_HEAVY: {
    status: 400,
    ar: 'أقصى ما يُقبل من صورة بهذه الصيغة {{megapixels}} ميجابكسل. صغّرها، أو احفظها بصيغة JPG عادية، ثم ارفعها.',
    en: 'An image of this kind may have {{megapixels}} megapixels at most. Make it smaller, or save it as a plain JPG.',
  },
  IMAGE_TOO_WIDE: {
    status: 400,
    ar: 'عرض الصورة يتجاوز {{pixels}} بكسل. صغّرها ثم ارفعها.',
    en: 'The image is more than {{pixels}} pixels wide. Make it smaller, then upload it.',
  },
  FILE_TOO_INTRICATE: {
    status: 400,
    ar: 'بنية هذا الملف معقّدة، فتعذّر حذف بيانات الموقع منه. صدّره من جديد ثم ارفعه.',
    en: 'This file has too many parts to be cleared of location data. Export it again, then upload it.',
  },
  NOT_CAPTIONS: {
    status: 400,
    ar: 'هذا الملف ليس ترجمة بصيغة VTT أو SRT',
    en: 'This file is not captions in VTT or SRT',
  },
  CAPTION_TIMING_UNREADABLE: {
    status: 400,
    ar: 'في السطر {{line}} من ملف الترجمة توقيت غير صحيح: {{text}}',
    en: 'Line {{line}} of the captions has a timing that cannot be read: {{text}}',
  },
  CAPTION_TIMING_IMPOSSIBLE: {
    status: 400,
    ar: 'في السطر {{line}} من ملف الترجمة توقيت ينتهي قبل أن يبدأ، أو بعد يوم كامل: {{text}}',
    en: 'Line {{line}} of the captions has a timing that ends before it starts, or after a whole day: {{text}}',
  },
  CAPTION_TIMING_MISSING: {
    status: 400,
    ar: 'المقطع الذي يبدأ في السطر {{line}} من ملف الترجمة بلا توقيت',
    en: 'The cue that starts on line {{line}} of the captions has no timing',
  },
  NOT_AN_IMAGE: {
    status: 400,
    ar: 'هذا الملف ليس صورة بصيغة JPG أو PNG أو GIF أو WebP أو HEIC أو AVIF',
    en: 'This file is not a JPG, PNG, GIF, WebP, HEIC or AVIF image',
  },
  NOT_AN_ATTACHMENT: { status: 400, ...UNKNOWN_KIND },
  NOT_A_DOCUMENT: { status: 400, ...UNKNOWN_KIND },
  VIDEO_AS_MATERIAL: {
    status: 400,
    ar: 'هذا الملف فيديو. ارفعه فيديو للدرس، أو اضغطه في ملف ZIP ليُنزّله الطلاب.',
    en: 'This file is a video. Upload it as the lesson’s video, or put it in a ZIP for students to download.',
  },
  FILE_IS_PROGRAM: {
    status: 400,
    ar: 'هذا الملف برنامج يعمل بمجرد فتحه، فلا يُقبل كما هو. اضغطه في ملف ZIP ثم ارفعه.',
    en: 'This file is a program that runs when it is opened. Put it in a ZIP, then upload that.',
  },
  FILE_NOT_AS_NAMED: {
    status: 400,
    ar: 'محتوى هذا الملف نص لا يطابق امتداد اسمه، فلن يُفتح. احفظه من جديد أو صحّح امتداده ثم ارفعه.',
    en: 'This file holds text, not what its name says, so it would not open. Save it again, or correct its name.',
  },
  NOT_A_CV: {
    status: 400,
    field: 'cv',
    ar: 'السيرة الذاتية يجب أن تكون بصيغة PDF أو DOC أو DOCX أو ODT أو RTF',
    en: 'The CV must be a PDF, DOC, DOCX, ODT or RTF file',
  },
  QUOTA_EXCEEDED: {
    status: 409,
    ar: 'مساحة التخزين المتبقية لك لا تكفي لهذا الملف',
    en: 'You do not have enough storage left for this file',
  },
  PICTURES_FULL: {
    status: 409,
    ar: 'بلغت صورك الحد المسموح ({{megabytes}} ميجابايت). احذف مشاركات قديمة فيها صور، ثم أعد المحاولة.',
    en: 'Your pictures have reached the limit of {{megabytes}} MB. Delete old posts that have pictures, then try again.',
  },
  PICTURE_NOT_YOURS: {
    status: 400,
    ar: 'في النص صورة رفعها حساب آخر، فلا يمكنك عرضها. احذفها من النص، أو ارفع نسخة منها من جهازك.',
    en: 'The text has a picture that another account uploaded, so you cannot show it. Remove it, or upload your own copy.',
  },
  FILE_NOT_FOUND: { status: 404, ar: 'الملف غير موجود', en: 'The file was not found' },
  WRONG_FILE_KIND: {
    status: 400,
    ar: 'نوع الملف المختار لا يناسب هذا الحقل',
    en: 'The chosen file is of the wrong kind for this field',
  },
});
