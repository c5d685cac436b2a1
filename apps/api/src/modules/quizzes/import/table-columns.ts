import { inLabelOrder, placesOf } from './option-letters';

/** As `HeaderReader` gives them: folded. */
const HEADINGS = {
  question: /^(نص )?(ال)?سوال$|^question( text)?$/,
  type: /^(ال)?نوع( السوال)?$|^(question )?type$/,
  answer: /^(ال)?(اجابه|اجابات|جواب)( الصحيحه?)?$|^(correct )?answers?$|^correct$/,
  answerLabel:
    /^(رقم|رمز|حرف|مفتاح) (ال)?(اجابه|جواب|خيار|اختيار)( الصحيحه?)?$|^ال(خيار|اختيار) الصحيح$|^correct (option|choice)$|^(answer )?key$/,
  points: /^(ال)?(درجه|درجات|نقاط|علامه)$|^(points?|marks?|score)$/,
  explanation: /^(ال)?(شرح|تفسير|تعليل)( الاجابه| الحل)?$|^(طريقه|خطوات) الحل$|^(explanation|feedback)$/,
  skill: /^(اسم )?(ال)?(مهاره|تصنيف)$|^(skill|category)$/,
  difficulty: /^(مستوي |درجه )?(ال)?صعوبه$|^difficulty( level)?$/,
  passage: /^(ال)?قطعه$|^(ال)?نص( او الشكل)? (ال)?مشترك$|^(shared )?passage$/,
  tolerance: /^(ال)?فرق (ال)?مسموح( به)?$|^(ال)?هامش( الخطا| خطا)?$|^(ال)?(تسامح|سماحيه)$|^tolerance$/,
  use: /^(موضع )?(ال)?استخدام$|^use(d in)?$/,
};
const OPTION_HEADING = /^(?:(?:ال)?(?:خيار|اختيار|بديل)|option|choice) ?(.*)$/;
/** Only with a label is an "answer" one of the options: "Answer B", but not "Answer key". */
const LABELLED_ANSWER =
  /^(?:(?:ال)?(?:اجابه|جواب)|answer)(?: |(?=\d))(\p{L}|\d+|ال(?:اولي?|(?:ثاني|ثالث|رابع|خامس|سادس)ه?))$/u;

const WRONG_ANSWER =
  /^(?:(?:ال)?(?:اجابه|خيار|اختيار|بديل) (?:ال)?(?:خاطيه?|خطا)|(?:ال)?مشتت|(?:wrong|incorrect)(?: answer| option)?|distractor)(?: ?\d| ال\p{L}+)?$/u;

/** Each is -1 where the table has no such column. */
export interface QuestionColumns extends Record<Exclude<keyof typeof HEADINGS, 'answerLabel'>, number> {
  /** What the answer's column holds: any way to name an option, its number, or a right option that no other column has. */
  answerIs: 'name' | 'place' | 'option';
  options: { column: number; label: string }[];
  count: number;
}

function optionLabel(name: string): string | null {
  if (WRONG_ANSWER.test(name) || placesOf(name).length > 0 || /^\d$/.test(name)) return name;
  return (OPTION_HEADING.exec(name) ?? LABELLED_ANSWER.exec(name))?.[1] ?? null;
}

export function readQuestionHeader(names: string[]): QuestionColumns | null {
  const find = (heading: keyof typeof HEADINGS): number => names.findIndex((name) => HEADINGS[heading].test(name));
  const [question, type] = [find('question'), find('type')];
  const answer = find('answer') < 0 ? find('answerLabel') : find('answer');
  if (question < 0 || (answer < 0 && type < 0)) return null;
  const options = names.flatMap((name, column) => {
    const label = optionLabel(name);
    return label === null || column === answer ? [] : [{ column, label }];
  });
  const [first] = options;
  const startsAtSecond = first?.column === answer + 1 && options.every(({ label }) => !/^(1|ا|a|الاولي?)$/.test(label));
  const isOption =
    first !== undefined &&
    (options.every(({ label }) => WRONG_ANSWER.test(label)) ||
      (startsAtSecond && /^(2|ب|b|الثانيه?)$/.test(first.label)));
  return {
    question,
    answer,
    answerIs: names[answer]?.startsWith('رقم') ? 'place' : isOption ? 'option' : 'name',
    type,
    points: find('points'),
    explanation: find('explanation'),
    skill: find('skill'),
    difficulty: find('difficulty'),
    passage: find('passage'),
    tolerance: find('tolerance'),
    use: find('use'),
    // Beside ordinary options, a column of wrong answers only repeats them.
    options: inLabelOrder(options.filter(({ label }) => isOption || !WRONG_ANSWER.test(label))),
    count: names.length,
  };
}

export const optionColumns = ({ options }: QuestionColumns): number[] => options.map(({ column }) => column);

export function columnsRead(columns: QuestionColumns): Set<number> {
  const { question, answer, type, points, explanation, skill, difficulty, passage, tolerance, use } = columns;
  const named = [question, answer, type, points, explanation, skill, difficulty, passage, tolerance, use];
  return new Set([...named, ...optionColumns(columns)]);
}
