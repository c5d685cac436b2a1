import { defineErrors } from '../../platform';

export const quizErrors = defineErrors({
  QUIZ_NOT_FOUND: { status: 404, ar: 'الاختبار غير موجود', en: 'The quiz was not found' },
  ATTEMPT_NOT_FOUND: { status: 404, ar: 'المحاولة غير موجودة', en: 'The attempt was not found' },
  ESSAY_NOT_FOUND: { status: 404, ar: 'الإجابة غير موجودة', en: 'The answer was not found' },
  NOT_THE_COURSES_STUDENT: {
    status: 404,
    ar: 'هذا الطالب ليس من طلاب الدورة',
    en: 'This is not one of the course’s students',
  },
  QUIZ_CANNOT_MOVE: {
    status: 400,
    field: 'courseId',
    ar: 'لا يمكن نقل اختبار بدأه طلاب إلى دورة أخرى',
    en: 'A quiz that students have started cannot move to another course',
  },
  QUIZ_UNAVAILABLE: { status: 409, ar: 'هذا الاختبار غير متاح الآن', en: 'This quiz is not open now' },
  QUIZ_FOR_STUDENTS: {
    status: 409,
    ar: 'الاختبار لطلاب الدورة. يمكنك معاينته من صفحة الاختبارات.',
    en: 'The quiz is for the course’s students. You can preview it from the quizzes page.',
  },
  NO_ATTEMPTS_LEFT: { status: 409, ar: 'استنفدت محاولاتك في هذا الاختبار', en: 'You have used all your attempts' },
  ATTEMPT_CLOSED: {
    status: 409,
    ar: 'انتهت هذه المحاولة فلا تقبل تغييراً. ما حُفظ قبل انتهائها محتسَب.',
    en: 'This attempt is over and takes no change. What was saved before it ended counts.',
  },
  SECTION_CLOSED: {
    status: 409,
    ar: 'هذا السؤال ليس من القسم الجاري فلا يقبل تغييراً. ما حُفظ قبل انتهاء قسمه محتسَب.',
    en: 'This question is not in the present section and takes no change. What was saved before its section ended counts.',
  },
  QUESTION_NOT_IN_ATTEMPT: {
    status: 400,
    field: 'questionId',
    ar: 'هذا السؤال ليس من أسئلة المحاولة',
    en: 'This question is not part of the attempt',
  },
  QUESTION_NOT_IN_QUIZ: {
    status: 400,
    field: 'questionId',
    ar: 'لم يعد هذا السؤال من أسئلة الاختبار',
    en: 'This question is no longer part of the quiz',
  },
  UNKNOWN_QUESTION_FORMAT: {
    status: 400,
    field: 'file',
    ar: 'لم نتعرف على صيغة الملف. الصيغ المقبولة: Aiken وGIFT وMoodle XML، وجدول فيه عمودا «السؤال» و«الإجابة». نزّل قالباً لترى شكلها.',
    en: 'The format was not recognised. It can be Aiken, GIFT, Moodle XML, or a table with “Question” and “Answer” columns. Download a template to see them.',
  },
  NO_QUESTION_HEADER: {
    status: 400,
    field: 'file',
    ar: 'لم نجد في الجدول صف عناوين فيه «السؤال» و«الإجابة». نزّل القالب لترى شكله.',
    en: 'No sheet has a header row with “Question” and “Answer”. Download the template to see one.',
  },
  XML_DAMAGED: {
    status: 400,
    field: 'file',
    ar: 'ملف XML تالف عند السطر {{line}}. صدّره من جديد.',
    en: 'The XML file is damaged at line {{line}}. Export it again.',
  },
  XML_ENTITIES: {
    status: 400,
    field: 'file',
    ar: 'يعرّف الملف كيانات XML خاصة به (ENTITY)، وهي لا تُقرأ. ارفع الملف كما صدّره Moodle.',
    en: 'The file defines XML entities of its own, which are not read. Upload it as Moodle exported it.',
  },
  NO_QUESTIONS_IN_FILE: { status: 400, field: 'file', ar: 'ليس في الملف أسئلة', en: 'The file has no questions' },
  QUESTION_FILE_TOO_LONG: {
    status: 400,
    field: 'file',
    ar: 'في الملف أكثر من {{entries}} سؤال، وهو أكثر مما يُقرأ. قسّمه إلى ملفات أصغر.',
    en: 'The file has more than {{entries}} questions, which is more than can be read. Split it into smaller files.',
  },
});
