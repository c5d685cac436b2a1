import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('player', {
  settings: { ar: 'إعدادات التشغيل', en: 'Playback settings' },
  speed: { ar: 'السرعة', en: 'Speed' },
  normal: { ar: 'عادية', en: 'Normal' },
  quality: { ar: 'الجودة', en: 'Quality' },
  auto: { ar: 'تلقائية', en: 'Automatic' },
  captions: { ar: 'الترجمة', en: 'Captions' },
  off: { ar: 'بلا ترجمة', en: 'Off' },
  keys: {
    ar: 'المسافة: تشغيل · الأسهم: تنقّل وصوت · F: ملء الشاشة · M: كتم · C: ترجمة',
    en: 'Space: play · Arrows: seek and volume · F: full screen · M: mute · C: captions',
  },
  unsaved: {
    ar: 'لم يُحفظ تقدمك في الفيديو. نعيد المحاولة ما دمت في هذا الدرس.',
    en: 'Your progress in the video is not saved. We keep trying while you are in this lesson.',
  },
  failed: { ar: 'تعذّر تشغيل الفيديو', en: 'The video could not be played' },
  failedHint: { ar: 'تحقق من اتصالك ثم أعد المحاولة.', en: 'Check your connection and try again.' },
});

/** media-chrome words its own controls, and has no Arabic. The keys are its English. */
export const CONTROLS_IN_ARABIC = {
  Play: 'تشغيل',
  play: 'تشغيل',
  Pause: 'إيقاف مؤقت',
  pause: 'إيقاف مؤقت',
  Mute: 'كتم الصوت',
  mute: 'كتم الصوت',
  Unmute: 'إعادة الصوت',
  unmute: 'إعادة الصوت',
  'Enter fullscreen mode': 'ملء الشاشة',
  'enter fullscreen mode': 'ملء الشاشة',
  'Exit fullscreen mode': 'إنهاء ملء الشاشة',
  'exit fullscreen mode': 'إنهاء ملء الشاشة',
  'video player': 'مشغّل الفيديو',
  volume: 'مستوى الصوت',
  seek: 'موضع التشغيل',
  'playback time': 'وقت التشغيل',
  'media loading': 'جاري تحميل الفيديو',
  hour: 'ساعة',
  hours: 'ساعة',
  minute: 'دقيقة',
  minutes: 'دقيقة',
  second: 'ثانية',
  seconds: 'ثانية',
  '{time} remaining': 'بقي {time}',
  '{currentTime} of {totalTime}': '{currentTime} من {totalTime}',
  'video not loaded, unknown time.': 'لم يُحمَّل الفيديو بعد.',
};
