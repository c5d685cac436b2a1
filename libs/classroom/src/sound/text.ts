import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('sound', {
  play: { ar: 'تشغيل', en: 'Play' },
  pause: { ar: 'إيقاف مؤقت', en: 'Pause' },
  back: { ar: 'ارجع {{seconds}} ثوانٍ', en: 'Back {{seconds}} seconds' },
  forward: { ar: 'تقدّم {{seconds}} ثوانٍ', en: 'Forward {{seconds}} seconds' },
  position: { ar: 'موضع التشغيل', en: 'Position' },
  positionOf: { ar: '{{position}} من {{length}}', en: '{{position}} of {{length}}' },
  speed: { ar: 'السرعة', en: 'Speed' },
  failed: { ar: 'تعذّر تشغيل التسجيل', en: 'The recording could not be played' },
  failedHint: {
    ar: 'تحقق من اتصالك ثم أعد المحاولة. إن تكرر ذلك فحدّث متصفحك أو جرّب متصفحاً آخر.',
    en: 'Check your connection and try again. If it repeats, update your browser or try another.',
  },
  unsaved: {
    ar: 'لم يُحفظ تقدمك في التسجيل. نعيد المحاولة ما دمت في هذا الدرس.',
    en: 'Your progress in the recording is not saved. We keep trying while you are in this lesson.',
  },
  preparing: { ar: 'جارٍ تجهيز التسجيل للاستماع…', en: 'Preparing the recording…' },
});

export const recorderText = definePhrases('voiceRecorder', {
  recorder: { ar: 'مسجّل الصوت', en: 'Voice recorder' },
  start: { ar: 'سجّل بصوتك', en: 'Record your voice' },
  limit: { ar: 'أقصى مدة للتسجيل: {{length}}', en: 'Up to {{length}}' },
  recording: { ar: 'جارٍ التسجيل', en: 'Recording' },
  paused: { ar: 'التسجيل متوقف مؤقتاً', en: 'Paused' },
  pause: { ar: 'أوقف مؤقتاً', en: 'Pause' },
  resume: { ar: 'تابع التسجيل', en: 'Resume' },
  finish: { ar: 'أنهِ التسجيل', en: 'Finish' },
  level: { ar: 'مستوى صوتك', en: 'Your voice’s level' },
  take: { ar: 'تسجيلك', en: 'Your recording' },
  keep: { ar: 'اعتمد التسجيل', en: 'Use this recording' },
  redo: { ar: 'احذفه وسجّل من جديد', en: 'Delete and record again' },
  discard: { ar: 'احذفه', en: 'Delete' },
  fileName: { ar: 'تسجيل صوتي', en: 'Voice recording' },
  atLimit: { ar: 'توقف التسجيل لأنه بلغ أقصى مدة.', en: 'The recording stopped because it reached the limit.' },
  hidden: {
    ar: 'غادرت الصفحة، فاعتمدنا ما سجّلته حتى لا يضيع.',
    en: 'You left the page, so what you had recorded was kept.',
  },
  deviceGone: {
    ar: 'انقطع الميكروفون، فاعتمدنا ما سجّلته حتى لا يضيع.',
    en: 'The microphone was cut off, so what you had recorded was kept.',
  },
  empty: { ar: 'لم يُسجَّل شيء. أعد المحاولة.', en: 'Nothing was recorded. Try again.' },
});
