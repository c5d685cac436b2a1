import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('attempt', {
  quizzes: { ar: 'اختبارات الدورة', en: 'The course’s quizzes' },
  myCourses: { ar: 'دوراتي', en: 'My courses' },
  timeLeft: { ar: 'الوقت المتبقي', en: 'Time left' },
  lastMinute: { ar: 'بقي أقل من دقيقة', en: 'Less than a minute is left' },
  answered: { ar: 'أجبت عن {{answered}} من {{total}}', en: '{{answered}} of {{total}} answered' },
  saved: { ar: 'إجاباتك محفوظة', en: 'Your answers are saved' },
  saving: { ar: 'جاري الحفظ...', en: 'Saving…' },
  offline: {
    ar: 'انقطع الاتصال. إجاباتك على جهازك، وسنرسلها حين يعود.',
    en: 'You are offline. Your answers are on this device, and will be sent when you are back.',
  },
  timeUp: { ar: 'انتهى الوقت. تظهر النتيجة بعد لحظات.', en: 'Time is up. The result appears in a moment.' },
  timeUpOffline: {
    ar: 'انتهى الوقت. تظهر النتيجة حين يتصل جهازك بالخادم.',
    en: 'Time is up. The result appears once this device reaches the server.',
  },
  submit: { ar: 'سلّم', en: 'Submit' },
  submitTitle: { ar: 'تسليم الاختبار', en: 'Submit the quiz' },
  submitNow: { ar: 'سلّم الاختبار', en: 'Submit now' },
  final: { ar: 'لن تستطيع تغيير إجاباتك بعد التسليم.', en: 'You cannot change your answers afterwards.' },
  unanswered: { ar: 'أرقام الأسئلة التي لم تُجب عنها: {{numbers}}.', en: 'Not answered yet: {{numbers}}.' },
  lost: {
    ar: 'انتهت المحاولة قبل أن تصل بعض إجاباتك، فلم تُحتسب. أرقام أسئلتها: {{numbers}}.',
    en: 'The attempt ended before some answers arrived, so they were not counted: {{numbers}}.',
  },
  changeLost: {
    ar: 'احتُسبت إجاباتك المحفوظة كما تظهر أدناه، ولم يصل آخر تعديل على بعضها قبل انتهاء المحاولة. أرقام أسئلتها: {{numbers}}.',
    en: 'Your saved answers count as they are shown below. The last change to some did not arrive before the attempt ended: {{numbers}}.',
  },
  undelivered: { ar: 'ما كتبته على هذا الجهاز ولم يصل', en: 'What you wrote on this device, which did not arrive' },
  quizDeleted: {
    ar: 'حذف المدرس هذا الاختبار، وبقيت محاولتك ونتيجتها.',
    en: 'The teacher has deleted this quiz. Your attempt and its result remain.',
  },
  listSeparator: { ar: '، ', en: ', ' },
  timedOut: { ar: 'سُلّمت إجاباتك تلقائياً عند انتهاء الوقت.', en: 'Your answers were submitted when the time ran out.' },
  keyHeld: {
    ar: 'تظهر الإجابات الصحيحة وشرحها بعد أن تنجح، أو بعد محاولتك الأخيرة.',
    en: 'The correct answers and explanations appear once you pass, or after your last attempt.',
  },
  reviewWaits: {
    ar: 'تعود المراجعة بعد أن تسلّم محاولتك الحالية',
    en: 'The review returns once you submit your open attempt',
  },
});
