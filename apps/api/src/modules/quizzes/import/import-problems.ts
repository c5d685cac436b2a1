import { definePhrases, type Problem, type Question, type QuestionUse } from '@mirqat/domain';

/** What became of one question of a file. Every question gives exactly one. */
export interface Reading {
  line: number;
  result: Question | Problem;
  /** Only where the file says it. */
  use?: QuestionUse;
  /** Where the key is a number: it is an option's place, or one option's text that could be another's place. */
  numberMeans?: 'place' | 'text';
  /** Why what was read may not be what was meant. */
  warnings?: Problem[];
}

export const importProblems = definePhrases('importProblems', {
  overflow: {
    ar: 'الحد الأقصى للأسئلة هنا {{max}}، فلم تُقرأ الأسئلة من هذا السطر إلى آخر الملف، وعددها {{left}}. استورد الملف من صفحة «بنك الأسئلة».',
    en: 'At most {{max}} questions are taken here, so the {{left}} from this line on were not read. Import the file on the question bank’s page.',
  },
  pictureNeedsBank: {
    ar: 'في السؤال صورة. استورد الملف من صفحة «بنك الأسئلة» لتُحفظ صوره.',
    en: 'The question has a picture. Import the file on the question bank’s page, which keeps its pictures.',
  },
  unreadSheet: {
    ar: 'لم تُقرأ الورقة «{{sheet}}»، إذ ليس فيها صف عناوين فيه «السؤال» و«الإجابة»',
    en: 'The sheet “{{sheet}}” was not read, as it has no header row with “Question” and “Answer”',
  },
  noStem: { ar: 'خيارات أو إجابة لا يسبقها سؤال', en: 'Options or an answer with no question before them' },
  noAnswerLine: {
    ar: 'لم يُختم السؤال بخياراته وسطر الإجابة، مثل ANSWER: A',
    en: 'The question does not end with its options and an answer line, such as ANSWER: A',
  },
  unknownAnswer: {
    ar: 'الإجابة «{{answer}}» لا تدل على خيار واحد من خيارات السؤال',
    en: 'The answer “{{answer}}” does not name exactly one of the options',
  },
  lettersOutOfOrder: {
    ar: 'حروف الخيارات غير مرتبة، فلا يُعرف المقصود بالإجابة «{{answer}}»',
    en: 'The options’ letters are out of order, so the answer “{{answer}}” is ambiguous',
  },
  ambiguousAnswer: {
    ar: 'الإجابة «{{answer}}» نصُّ خيار ورمزُ خيار آخر. اكتب حرف الخيار مع قوس، مثل: ب)',
    en: 'The answer “{{answer}}” is one option’s text and another’s label. Give the letter with a bracket, such as B)',
  },
  unknownType: {
    ar: 'نوع السؤال «{{type}}» غير معروف. الأنواع: اختيار من متعدد، أكثر من إجابة، صح أو خطأ، إجابة قصيرة، إجابة عددية، توصيل، ترتيب، مقالي.',
    en: 'The type “{{type}}” is unknown. The types are multiple choice, several answers, true or false, short answer, numeric, matching, ordering and essay.',
  },
  strayCells: {
    ar: 'في الصف خلايا أكثر من أعمدة الجدول. ضع النص الذي فيه فاصلة بين علامتي اقتباس.',
    en: 'The row has more cells than the table has columns. Put quotation marks around text that has a comma.',
  },
  braces: {
    ar: 'يحتاج السؤال إلى قوسي إجابة { } مرة واحدة، وإلى سطر فارغ يفصله عن التالي',
    en: 'A question needs one pair of answer braces { }, and an empty line before the next',
  },
  description: { ar: 'نص بلا إجابة بين { }، فليس سؤالاً', en: 'Text with no answer in { } is not a question' },
  notExported: {
    ar: 'ذكر Moodle هذا السؤال ولم يصدّره، فنوعه مما لا تحمله صيغة GIFT',
    en: 'Moodle named this question but did not export it, as GIFT cannot hold its type',
  },
  noFullAnswer: {
    ar: 'ليس في السؤال إجابة تنال الدرجة كاملة. حدّد الإجابة الصحيحة، أو اجعل مجموع أوزان الإجابات الصحيحة 100%.',
    en: 'No answer earns all the points. Mark the correct one, or make the correct ones’ weights add up to 100%.',
  },
  notANumber: {
    ar: 'الإجابة «{{answer}}» ليست عدداً، ولا عدداً مع فرق مسموح، ولا مدى بين عددين',
    en: 'The answer “{{answer}}” is not a number, a number with a tolerance, or a range',
  },
  tooManyAnswers: {
    ar: 'إجابات السؤال أكثر بكثير مما يتسع له سؤال',
    en: 'The question has far more answers than a question can hold',
  },
  notAPair: {
    ar: '«{{cell}}» ليس زوجاً. اكتب في كل خلية العبارة وما يقابلها، وبينهما علامة = واحدة أو سهم ← واحد.',
    en: '“{{cell}}” is not a pair. Give each cell a prompt and its match, with one = or one -> between them.',
  },
  missingPicture: {
    ar: 'في السؤال صورة ليست داخل الملف. صدّره من Moodle بصيغة Moodle XML، فهي تحمل الصور المرفوعة.',
    en: 'The question has a picture that is not in the file. Export it as Moodle XML, which holds uploaded pictures.',
  },
  media: {
    ar: 'في السؤال وسائط أو ملف مرفق، ولا يحمل السؤال هنا إلا النص والصور',
    en: 'The question has media or an attached file, and a question here holds only text and pictures',
  },
  formula: {
    ar: 'في السؤال معادلة تعذّرت قراءتها',
    en: 'The question has a formula that could not be read',
  },
  tooMuchMarkup: {
    ar: 'تنسيق السؤال أطول أو أشد تداخلاً مما يمكن قراءته',
    en: 'The question’s formatting is too long or too deeply nested to be read',
  },
  brokenXml: {
    ar: 'في هذا الموضع وسم XML لم يُغلق، فالملف ناقص أو عُدّل يدوياً. صدّره من جديد.',
    en: 'An XML tag here is never closed, so the file is cut short or was edited. Export it again.',
  },
  moodleDescription: {
    ar: 'هذا «وصف» في Moodle، وهو نص بلا إجابة، فليس سؤالاً',
    en: 'This is a Moodle description, which has no answer and is not a question',
  },
  moodleType: {
    ar: 'لا يُستورد هذا النوع من أسئلة Moodle: {{name}} ({{type}})',
    en: 'This type of Moodle question cannot be imported: {{name}} ({{type}})',
  },
});

/** By how Moodle's own name for the type starts. */
export const moodleTypeNames = definePhrases('moodleTypeNames', {
  cloze: { ar: 'الإجابات المضمّنة', en: 'embedded answers' },
  calculated: { ar: 'سؤال حسابي بمتغيرات', en: 'calculated' },
  dd: { ar: 'السحب والإفلات', en: 'drag and drop' },
  gapselect: { ar: 'اختيار الكلمات المفقودة', en: 'select missing words' },
  random: { ar: 'سؤال عشوائي', en: 'random' },
  other: { ar: 'نوع غير معروف', en: 'an unknown type' },
});

export const importWarnings = definePhrases('importWarnings', {
  numberAsText: {
    ar: 'قُرئت إجابته على أنها نص الخيار، بينما يدل العدد في أسئلة أخرى من الملف على ترتيب الخيار. تأكد منها، أو اكتب حرف الخيار.',
    en: 'Its answer was read as an option’s text, while elsewhere in the file a number is an option’s place. Check it, or write the option’s letter.',
  },
  penalty: {
    ar: 'لم يُنقل الخصم على الإجابة الخاطئة، فدرجتها هنا صفر',
    en: 'The penalty for a wrong answer was not kept: here it earns zero',
  },
  partialCredit: {
    ar: 'كان لـ«{{answers}}» جزء من الدرجة في الملف، ودرجتها هنا صفر',
    en: '“{{answers}}” had partial credit in the file, and earns zero here',
  },
  severalRight: {
    ar: 'في السؤال أكثر من خيار صحيح، فصار على الطالب أن يختارها كلها لينال الدرجة كاملة',
    en: 'Several options are correct, so a student must now tick them all to earn all the points',
  },
  tickWeights: {
    ar: 'لم تُنقل أوزان الخيارات. هنا تتقاسم الصحيحةُ الدرجةَ بالتساوي، وتتقاسم الخاطئةُ خصمها بالتساوي.',
    en: 'The options’ weights were not kept. Here the correct ones share the points equally, and the wrong ones take them away equally.',
  },
  wildcard: {
    ar: 'الرمز * هنا لا ينوب عن أي نص، فلا يُقبل إلا «{{answers}}». أضف الصيغ الأخرى المقبولة.',
    en: 'Here * does not stand for any text, so only “{{answers}}” is accepted. Add the other spellings.',
  },
  anyAnswer: {
    ar: 'يقبل الملف أي إجابة عن هذا السؤال، فصار مقالياً تصححه بنفسك',
    en: 'The file accepts any answer to this question, so it became an essay for you to mark',
  },
  lookalike: {
    ar: '«{{answer}}» ليست صحيحة في الملف، وستُقبل هنا لأنها تُعدّ كتابة أخرى للإجابة. للتفريق بينهما اجعل السؤال اختياراً من متعدد.',
    en: '“{{answer}}” is not correct in the file, but counts here as a spelling of the key. To tell them apart, make it a multiple choice.',
  },
  letterCase: {
    ar: 'يفرّق الملف بين الحروف اللاتينية الكبيرة والصغيرة، ولا فرق بينهما هنا. للتفريق اجعل السؤال اختياراً من متعدد.',
    en: 'The file tells capital letters from small ones, which are the same here. To tell them apart, make it a multiple choice.',
  },
  tolerances: {
    ar: 'للسؤال هنا فرق مسموح واحد، فجُعل {{tolerance}} كي لا يُقبل ما يرفضه الملف',
    en: 'A question here has one tolerance, which was set to {{tolerance}} so that nothing passes that the file refuses',
  },
  units: {
    ar: 'لم تُنقل وحدات القياس، فالطالب هنا يكتب العدد وحده. اذكر الوحدة في نص السؤال.',
    en: 'The units were not kept: here a student types only the number. Name the unit in the question.',
  },
  orderMarking: {
    ar: 'يختلف تصحيح الترتيب هنا: تُعرض العناصر كلها، ولكل عنصر في موضعه الصحيح نصيب من الدرجة',
    en: 'An ordering is marked differently here: all its items are shown, and each one in its right place earns its share',
  },
  essayExtras: {
    ar: 'لم تُنقل مرفقات السؤال المقالي ولا قالب إجابته ولا ملاحظات المصحح',
    en: 'The essay’s attachments, answer template and notes for the marker were not kept',
  },
  hints: {
    ar: 'لم تُنقل تلميحات السؤال',
    en: 'The question’s hints were not kept',
  },
  points: {
    ar: 'درجة السؤال في الملف {{grade}}، وصارت {{points}}، فالدرجات هنا أعداد صحيحة من 1 إلى 100',
    en: 'The question’s {{grade}} points became {{points}}, as points here are whole numbers from 1 to 100',
  },
  skill: {
    ar: 'التصنيف «{{skill}}» لا يصلح اسماً لمهارة لطوله، فبقي السؤال بلا مهارة',
    en: 'The category “{{skill}}” is too long for a skill’s name, so the question has no skill',
  },
  link: {
    ar: 'حُذف من السؤال رابط لا يعمل خارج موقعه، وبقي نصه',
    en: 'A link that works only on its own site was dropped from the question, and its words were kept',
  },
  feedbackMedia: {
    ar: 'حُذف من التعليق ما ليس داخل الملف أو لا يحمله الشرح، كصورة أو وسائط أو رابط',
    en: 'A picture, media or a link was dropped from the feedback, as it is not in the file or an explanation cannot hold it',
  },
  longFeedback: {
    ar: 'التعليقات أطول مما يتسع له شرح الإجابة، فحُذفت كلها أو بعضها',
    en: 'The feedback is longer than an explanation can be, so some or all of it was dropped',
  },
  unreadLabel: {
    ar: 'أُهملت القيمة «{{value}}» في {{column}}، فهي غير معروفة أو أطول من المسموح',
    en: '“{{value}}” in {{column}} was left out, as it is unknown or too long',
  },
  unreadTolerance: {
    ar: 'لم يُقرأ الفرق المسموح في هذا الصف، فسؤاله ليس عددياً',
    en: 'This row’s tolerance was not read, as its question is not numeric',
  },
  matchingAnswer: {
    ar: 'لم تُقرأ إجابة سؤال التوصيل هذا، فكل خلية من خياراته زوج صحيح',
    en: 'This matching’s answer was not read, as each of its option cells is a correct pair',
  },
  drawing: {
    ar: 'عند هذا الصف صورة أو شكل أو معادلة لم تُقرأ. أضفها إلى السؤال بعد استيراده.',
    en: 'A picture, shape or equation at this row was not read. Add it to the question after importing.',
  },
  comment: { ar: 'لم تُقرأ الملاحظة المعلّقة على هذا الصف', en: 'A comment on this row was not read' },
  unreadLink: { ar: 'لم يُقرأ الرابط {{link}} في {{column}}', en: 'The link {{link}} in {{column}} was not read' },
  date: {
    ar: 'قُرئ «{{value}}» من خلية جعلها Excel تاريخاً أو وقتاً. إن كنت كتبت كسراً أو نسبة فاجعل تنسيقها نصاً وأعد كتابتها.',
    en: '“{{value}}” is from a cell that Excel made a date or a time. If you typed a fraction or a ratio, format it as text and type it again.',
  },
  errorOptions: {
    ar: 'خيارات هذا السؤال أسماء أخطاء في Excel، وقد قُرئت نصاً. تأكد أنها مقصودة.',
    en: 'This question’s options are names of Excel’s errors, and were read as text. Check that they are meant.',
  },
  essayAnswer: {
    ar: 'لم تُقرأ إجابة هذا السؤال المقالي. لتظهر للطالب بعد التسليم ضعها في عمود «الشرح».',
    en: 'This essay’s answer was not read. To show it to students after they submit, put it under “Explanation”.',
  },
  unreadOptions: {
    ar: 'لم تُقرأ خيارات هذا الصف، فنوع سؤاله بلا خيارات',
    en: 'This row’s options were not read, as its type of question has none',
  },
  literalBars: {
    ar: 'قُرئت «{{answer}}» إجابةً واحدة، فالرمز | لا يفصل الصيغ إلا إن كان على جانبيه نص',
    en: '“{{answer}}” was read as one answer: a | parts spellings only with text on both sides',
  },
  mergedOptions: {
    ar: 'قُرئ «{{option}}» خياراً واحداً. إن كان خيارين فاكتب كلاً منهما في سطر.',
    en: '“{{option}}” was read as one option. If it is two, give each its own line.',
  },
  emptyFeedback: {
    ar: 'حُذف الرمز # من آخر إجابة، فهو يبدأ التعليق في GIFT. إن كان جزءاً منها فضع قبله شرطة مائلة عكسية (\\).',
    en: 'A # was dropped from the end of an answer, as it starts feedback in GIFT. To keep it, put a backslash (\\) before it.',
  },
});
