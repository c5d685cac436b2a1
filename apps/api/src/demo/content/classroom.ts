import type { Question } from '@mirqat/domain';

/** A question as a form would send it, with what the demo's students write when they do not pick an option. */
export type DemoQuestion = Partial<Question> & { written?: string[] };

export interface DemoQuiz {
  /** A DemoCourse's slug. */
  course: string;
  title: string;
  description: string;
  timeLimit: number;
  maxAttempts?: number;
  questions: DemoQuestion[];
}

export const choice = (
  question: string,
  options: string[],
  correctAnswer: number,
  explanation?: string,
): DemoQuestion => ({
  question,
  options,
  correctAnswer,
  explanation,
  points: 2,
});

export const claim = (question: string, isTrue: boolean, explanation?: string): DemoQuestion => ({
  type: 'true_false',
  question,
  correctAnswer: Number(isTrue),
  explanation,
});

const short = (question: string, [correctAnswer, ...acceptedAnswers]: string[], written: string[]): DemoQuestion => ({
  type: 'short_answer',
  question,
  correctAnswer,
  acceptedAnswers,
  written,
  points: 2,
});

export const DEMO_QUIZZES: DemoQuiz[] = [
  {
    course: 'python-3-basics',
    title: 'المتغيرات والشروط',
    description: 'مراجعة سريعة للدرسين الأول والثاني.',
    timeLimit: 10,
    questions: [
      choice(
        'ما نوع القيمة التي تعيدها الدالة input؟',
        ['int', 'str', 'float', 'bool'],
        1,
        'تعيد نصاً دائماً، فحوّله قبل الحساب.',
      ),
      choice(
        'ماذا يطبع هذا البرنامج؟\nx = 7\nif x > 5:\n    print("A")\nelif x > 3:\n    print("B")',
        ['A', 'B', 'A ثم B', 'لا يطبع شيئاً'],
        0,
        'يقف المفسّر عند أول شرط صحيح.',
      ),
      claim('تُستعمل علامة المساواة الواحدة للمقارنة بين قيمتين.', false, 'الواحدة للإسناد، والعلامتان للمقارنة.'),
      short('ما الكلمة التي تضيف شرطاً بديلاً بعد if؟', ['elif'], ['else if', 'else']),
    ],
  },
  {
    course: 'python-3-basics',
    title: 'الاختبار الختامي',
    description: 'يغطي القوائم والقواميس والدوال، وفيه سؤال يصححه المدرس.',
    timeLimit: 20,
    maxAttempts: 3,
    questions: [
      choice('أي مما يلي يضيف عنصراً إلى آخر القائمة؟', ['add', 'push', 'append', 'extend'], 2),
      claim('يمكن أن يتكرر المفتاح نفسه في قاموس واحد.', false, 'القيمة الجديدة تحل محل القديمة.'),
      short('ما رقم أول عنصر في القائمة؟', ['0', 'صفر'], ['1']),
      {
        type: 'essay',
        question: 'متى تختار القاموس بدل القائمة؟ اذكر مثالاً.',
        explanation: 'حين تصل إلى القيمة باسم أو رمز لا بترتيبها، كسعر السلعة من رمزها.',
        points: 5,
        written: [
          'أختار القاموس إذا احتجت أن أبحث بالاسم، مثل دليل أرقام الموظفين. أما القائمة فحين يهمني الترتيب.',
          'القاموس يربط كل مفتاح بقيمة، فأحفظ فيه درجة كل طالب وأصل إليها باسمه دون أن أمرّ على الجميع.',
          'حين تكون البيانات كثيرة.',
        ],
      },
    ],
  },
  {
    course: 'git-for-teams',
    title: 'الفروع والدمج',
    description: 'أوامر تحتاج إليها كل يوم مع فريقك.',
    timeLimit: 10,
    questions: [
      choice('أي أمر يجلب تغييرات الخادم دون أن يدمجها؟', ['git pull', 'git fetch', 'git push', 'git merge'], 1),
      claim('يقع التعارض حين يعدّل فرعان السطر نفسه تعديلين مختلفين.', true),
      short('ما اسم الملف الذي تُذكر فيه الملفات التي يتجاهلها Git؟', ['.gitignore', 'gitignore'], ['README']),
    ],
  },
  {
    course: 'user-interface-design',
    title: 'أسس الواجهة',
    description: 'التباين والمسافات واتجاه القراءة.',
    timeLimit: 10,
    questions: [
      choice('أي هذه الأيقونات تُعكس في الواجهة العربية؟', ['سهم الرجوع', 'الساعة', 'علامة الصح', 'شعار الشركة'], 0),
      claim('يكفي اللون وحده للدلالة على خطأ في الحقل.', false, 'أضف نصاً أو أيقونة لمن لا يميّز الألوان.'),
      claim('تقارب العناصر يوحي بأنها مجموعة واحدة.', true),
    ],
  },
  {
    course: 'digital-marketing-plan',
    title: 'من الهدف إلى القياس',
    description: 'هل خطتك قابلة للقياس؟',
    timeLimit: 10,
    questions: [
      choice(
        'أي هذه الأهداف يمكن قياسه؟',
        ['زيادة الشهرة', 'تحسين الحضور', 'مئة طلب جديد خلال شهر', 'إرضاء الجميع'],
        2,
      ),
      short('أنفقت 1000 ريال وكسبت 20 عميلاً. كم ريالاً كلّفك العميل الواحد؟', ['50', 'خمسون', 'خمسين'], ['20', '500']),
      claim('تبدأ الخطة باختيار المنصة قبل معرفة الجمهور.', false),
    ],
  },
];

export const DEMO_ESSAY_FEEDBACK = 'الفكرة واضحة. اذكر في المرة القادمة ما يحدث عند طلب مفتاح غير موجود.';

/** The course in which the demo's students talk. */
export const DEMO_TALK_COURSE = 'python-3-basics';

export const DEMO_LESSON_QUESTIONS: { lesson: number; question: string; answer?: string }[] = [
  {
    lesson: 0,
    question: 'جمعت رقمين قرأتهما بالدالة input فكان الناتج 35 بدل 8. ما السبب؟',
    answer: 'لأنهما نصّان، فأُلصق أحدهما بالآخر. حوّل كلاً منهما بالدالة int قبل الجمع.',
  },
  {
    lesson: 2,
    question: 'هل تعمل الدالة len مع النصوص أيضاً؟',
    answer: 'نعم، وتعيد عدد أحرف النص بما فيها المسافات.',
  },
  { lesson: 2, question: 'كيف أعرف رقم العنصر وأنا أمرّ على القائمة بحلقة for؟' },
  { lesson: 3, question: 'هل يصح أن تكون القيمة في القاموس قائمة؟' },
];

export const DEMO_CONVERSATION = {
  subject: 'مشروع بعد الدورة',
  question: 'السلام عليكم. أريد مشروعاً صغيراً أطبّق فيه ما تعلمته، فماذا تقترح؟',
  answer: 'وعليكم السلام. ابدئي ببرنامج لمصروفات البيت: يقرأ البند والمبلغ، ثم يطبع مجموع كل بند. أرسليه لي حين يكتمل.',
};

export const DEMO_UNREAD_MESSAGE = {
  subject: 'تثبيت Python',
  content: 'ثبّتُّ البرنامج ولا يتعرف عليه سطر الأوامر. هل فاتتني خطوة؟',
};

export const DEMO_ANNOUNCEMENT = {
  subject: 'الاختبار الختامي متاح',
  content: 'تجدون الاختبار الختامي في آخر المنهج. لكم ثلاث محاولات، وأصحّح السؤال المقالي خلال يومين.',
};

export const DEMO_LIVE_CLASS = {
  title: 'أسئلتكم قبل الاختبار الختامي',
  description: 'نحلّ معاً تمرينين على القوائم والقواميس، ثم نفتح الباب للأسئلة.',
  isRecorded: true,
};

export const DEMO_SPAM = 'أحل لكم التمارين والاختبارات بمقابل، راسلوني على الخاص.';
