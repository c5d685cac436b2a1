import { definePhrases } from '../i18n/phrase';

export const FILE_URL_PREFIX = '/api/files/';

export const VIDEO_STATES = ['waiting', 'converting', 'ready', 'failed'] as const;
export type VideoState = (typeof VIDEO_STATES)[number];

export const VIDEO_FAILURES = ['unreadable', 'too_slow', 'interrupted'] as const;
export type VideoFailure = (typeof VIDEO_FAILURES)[number];

export const videoFailureText = definePhrases<VideoFailure>('videoFailures', {
  unreadable: {
    ar: 'الملف تالف أو بترميز غير معروف. صدّره من جديد بصيغة MP4 وترميز H.264 ثم ارفعه.',
    en: 'The file is damaged or in an unknown codec. Export it again as MP4 with H.264, then upload it.',
  },
  too_slow: {
    ar: 'توقف التحويل لأن الخادم لم يُتمّه في الوقت المسموح.',
    en: 'The conversion was stopped because the server did not finish it in time.',
  },
  interrupted: {
    ar: 'توقف التحويل أكثر من مرة لعطل في الخادم. إن تكرر ذلك فأبلغ الدعم.',
    en: 'A fault on the server stopped the conversion several times. Tell support if this repeats.',
  },
});

export const soundFailureText = {
  ...videoFailureText,
  ...definePhrases('soundFailures', {
    unreadable: {
      ar: 'التسجيل تالف أو بترميز غير معروف. سجّله من جديد، أو احفظه بصيغة MP3 ثم ارفعه.',
      en: 'The recording is damaged or in an unknown codec. Record it again, or save it as MP3 and upload that.',
    },
  }),
};

/** The widths in which an uploaded image is served. None is stored larger than the last. */
export const IMAGE_WIDTHS = [160, 640, 1280, 1920] as const;
export type ImageWidth = (typeof IMAGE_WIDTHS)[number];

/** The address of an uploaded image at a smaller width. An outside image is left as it is. */
export function imageAtWidth(url: string, width: ImageWidth): string {
  return url.startsWith(FILE_URL_PREFIX) ? `${url}?w=${width}` : url;
}

export const CAPTION_LANGUAGES = ['ar', 'en', 'fr', 'es', 'tr', 'ur', 'id'] as const;
export type CaptionLanguage = (typeof CAPTION_LANGUAGES)[number];

/** Each language by its own name, as a player's menu lists it. */
export const CAPTION_LABELS: Record<CaptionLanguage, string> = {
  ar: 'العربية',
  en: 'English',
  fr: 'Français',
  es: 'Español',
  tr: 'Türkçe',
  ur: 'اردو',
  id: 'Bahasa Indonesia',
};
