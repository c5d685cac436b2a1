import { definePhrases } from '../i18n/phrase';
import { MARKDOWN_LIMITS, markdownExcess, type MarkdownExcess } from '../text/markdown-limits';
import { Problem, type Rule } from './field';
import { textRule } from './rules';

const text = definePhrases<MarkdownExcess['limit']>('markdownProblems', {
  depth: {
    ar: 'السطر {{line}}: تداخل الاقتباسات أو القوائم أو الأقواس أو التوكيد أعمق من المسموح؛ الحد الأقصى للمستويات {{max}}',
    en: 'Line {{line}}: quotes, lists, brackets or emphasis are nested more than {{max}} deep',
  },
  paragraphMarks: {
    ar: 'السطر {{line}}: رموز التنسيق في هذه الفقرة أكثر من المسموح؛ حدّها الأقصى {{max}}. قسّمها بسطر فارغ.',
    en: 'Line {{line}}: this paragraph has more than {{max}} formatting marks. Split it with an empty line.',
  },
  loose: {
    ar: 'السطر {{line}}: الروابط والشفرات غير المكتملة وتعليقات HTML في هذه الفقرة أكثر من المسموح؛ حدّها الأقصى {{max}}',
    en: 'Line {{line}}: this paragraph has more than {{max}} unfinished links, code spans and HTML comments',
  },
  marks: {
    ar: 'رموز التنسيق وخلايا الجداول أكثر من المسموح؛ حدّها الأقصى {{max}}، وقد تجاوزه النص في السطر {{line}}',
    en: 'The text has more than {{max}} formatting marks and table cells by line {{line}}',
  },
  lines: {
    ar: 'أسطر النص أكثر من المسموح؛ حدّها الأقصى {{max}} سوى أسطر الشفرة',
    en: 'The text has more than {{max}} lines outside its code',
  },
});

/** Why a text would stall its reader's browser, or null. */
export function markdownProblem(markdown: string): Problem | null {
  const excess = markdownExcess(markdown);
  return excess && new Problem(text[excess.limit], { line: excess.line, max: MARKDOWN_LIMITS[excess.limit] });
}

const plainRule = textRule({ max: 100_000 });

/** For every field that is shown as Markdown. */
export const markdownRule: Rule<string> = {
  schema: plainRule.schema,
  parse(input) {
    const markdown = plainRule.parse(input);
    return markdown instanceof Problem ? markdown : (markdownProblem(markdown) ?? markdown);
  },
};
