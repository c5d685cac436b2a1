import { definePhrases, type Problem, type Question } from '@mirqat/domain';

/** What became of one question of a file. Every question gives exactly one. */
export interface Reading {
  line: number;
  result: Question | Problem;
  /** Why what was read may not be what was meant. */
  warning?: Problem;
}

/** Something that the teacher is told about a line of the file. */
export interface Remark {
  line: number;
  problem: Problem;
}

export const importProblems = definePhrases('importProblems', {
  inSheet: { ar: 'ورقة «{{sheet}}»: {{reason}}', en: 'Sheet “{{sheet}}”: {{reason}}' },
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
  numerical: {
    ar: 'الأسئلة العددية غير مدعومة. اكتبه سؤال إجابة قصيرة.',
    en: 'Numerical questions are not supported. Write it as a short answer.',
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
  richContent: {
    ar: 'في السؤال صورة أو وسائط أو جدول، والأسئلة هنا نصية',
    en: 'The question has a picture, media or a table, and questions here are text',
  },
});

export const importWarnings = definePhrases('importWarnings', {
  unreadColumn: {
    ar: 'لم يُقرأ العمود {{number}} «{{heading}}»، فعنوانه غير معروف أو مكرر',
    en: 'Column {{number}}, “{{heading}}”, was not read: its heading is unknown or repeated',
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
