import { definePhrases, type Problem, type Question, type QuestionUse } from '@mirqat/domain';

/** What became of one question of a file. Every question gives exactly one. */
export interface Reading {
  line: number;
  result: Question | Problem;
  /** Only where the file says it. */
  use?: QuestionUse;
  /** Why what was read may not be what was meant. */
  warnings?: Problem[];
}

export const importProblems = definePhrases('importProblems', {
  overflow: {
    ar: 'الحد الأقصى لأسئلة الاختبار {{max}}، فلم تُقرأ الأسئلة من هذا السطر إلى آخر الملف، وعددها {{left}}. ضعها في ملف لاختبار آخر.',
    en: 'A quiz holds at most {{max}} questions, so the {{left}} from this line on were not read. Put them in a file for another quiz.',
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
    ar: 'نوع السؤال «{{type}}» غير معروف. الأنواع: اختيار من متعدد، صح أو خطأ، إجابة قصيرة، مقالي.',
    en: 'The type “{{type}}” is unknown. The types are multiple choice, true or false, short answer and essay.',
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
  tolerance: {
    ar: 'الإجابة العددية بهامش خطأ أو بمدى غير مدعومة. اكتبه سؤال إجابة قصيرة بقيمه المقبولة.',
    en: 'A numerical answer with a tolerance or a range is not supported. Write it as a short answer with its accepted values.',
  },
  matching: { ar: 'أسئلة المطابقة غير مدعومة', en: 'Matching questions are not supported' },
  weights: {
    ar: 'تعدد الإجابات الصحيحة والدرجات الجزئية غير مدعومين',
    en: 'Several correct options and partial credit are not supported',
  },
  wildcard: {
    ar: 'الرمز * في الإجابة القصيرة غير مدعوم. اكتب كل صيغة مقبولة، أو \\* للنجمة نفسها.',
    en: 'The wildcard * is not supported. List each accepted spelling, or write \\* for an asterisk.',
  },
  media: {
    ar: 'في السؤال صورة أو وسائط أو ملف مرفق، والأسئلة هنا نصية',
    en: 'The question has a picture, media or an attached file, and questions here are text',
  },
});

export const importWarnings = definePhrases('importWarnings', {
  penalty: {
    ar: 'لم يُنقل الخصم على الإجابة الخاطئة، فدرجتها هنا صفر',
    en: 'The penalty for a wrong answer was not kept: here it earns zero',
  },
  feedbackMedia: {
    ar: 'حُذفت من التعليق صورة أو وسائط أو ملف مرفق، فالشرح هنا نصي',
    en: 'A picture, media or an attached file was dropped from the feedback, as explanations here are text',
  },
  longFeedback: {
    ar: 'التعليقات أطول مما يتسع له شرح الإجابة، فحُذفت كلها أو بعضها',
    en: 'The feedback is longer than an explanation can be, so some or all of it was dropped',
  },
  table: {
    ar: 'صار الجدول نصاً: لكل صف سطر، وبين خلاياه الرمز |',
    en: 'A table became text: a line for each row, with | between its cells',
  },
  lined: {
    ar: 'سقط التسطير أو الشطب عن «{{words}}»، فالأسئلة هنا بلا تنسيق. إن كان السؤال يعتمد عليه فضعها بين قوسين.',
    en: '“{{words}}” lost its underline or strike, as questions here are plain. If the question needs it, use brackets.',
  },
  drawing: {
    ar: 'عند هذا الصف صورة أو شكل أو معادلة لم تُقرأ، فالأسئلة هنا نصية',
    en: 'A picture, shape or equation at this row was not read, as questions here are text',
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
