import { definePhrases } from '@mirqat/domain';

export const text = definePhrases('attempt', {
  course: { ar: 'محتوى الدورة', en: 'Course content' },
  goOn: { ar: 'تابع الدورة', en: 'Go on with the course' },
  quizzes: { ar: 'اختبارات الدورة', en: 'The course’s quizzes' },
  myCourses: { ar: 'دوراتي', en: 'My courses' },
  lost: {
    ar: 'انتهى وقت الإجابة قبل أن تصل بعض إجاباتك، فلم تُحتسب. أرقام أسئلتها: {{numbers}}.',
    en: 'Some answers arrived too late, so they were not counted: {{numbers}}.',
  },
  changeLost: {
    ar: 'احتُسبت إجاباتك المحفوظة كما تظهر أدناه، ولم يصل آخر تعديل على بعضها في وقته. أرقام أسئلتها: {{numbers}}.',
    en: 'Your saved answers count as they are shown below. The last change to some did not arrive in time: {{numbers}}.',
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
  keyOnPass: {
    ar: 'تظهر الإجابات الصحيحة وشرحها بعد أن تنجح.',
    en: 'The correct answers and explanations appear once you pass.',
  },
  keyOnDay: {
    ar: 'تظهر الإجابات الصحيحة وشرحها ودرجة كل سؤال يوم {{day}}.',
    en: 'The correct answers, explanations and each question’s mark appear on {{day}}.',
  },
  keyNever: {
    ar: 'لا يعرض المدرس الإجابات الصحيحة لهذا الاختبار.',
    en: 'The teacher does not show this quiz’s correct answers.',
  },
  someWait: {
    ar: 'بعض هذه الأسئلة في اختبار لم تسلّمه بعد، وتعود مراجعتها بعد أن تسلّمه.',
    en: 'Some of these questions are in a quiz that you have not submitted. Their review returns once you do.',
  },
  practise: { ar: 'تدرّب', en: 'Practise' },
  practiseSkill: { ar: 'تدرّب على {{skill}}', en: 'Practise {{skill}}' },
  reviewWaits: {
    ar: 'تعود المراجعة بعد أن تسلّم محاولتك الحالية',
    en: 'The review returns once you submit your open attempt',
  },
});
