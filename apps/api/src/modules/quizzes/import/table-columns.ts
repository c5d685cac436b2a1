import { inLabelOrder, placesOf } from './option-letters';

/** As `HeaderReader` gives them: folded. */
const HEADINGS = {
  question: /^(نص )?(ال)?سوال$|^question( text)?$/,
  type: /^(ال)?نوع( السوال)?$|^(question )?type$/,
  answer: /^(ال)?(اجابه|اجابات|جواب)( الصحيحه?)?$|^(correct )?answers?$|^correct$/,
  points: /^(ال)?(درجه|درجات|نقاط|علامه)$|^(points?|marks?|score)$/,
  explanation: /^(ال)?(شرح|تفسير|تعليل)( الاجابه)?$|^(explanation|feedback)$/,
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

/** Each is -1 where the table has no such column. */
export interface QuestionColumns extends Record<keyof typeof HEADINGS, number> {
  options: { column: number; label: string }[];
  count: number;
}

function optionLabel(name: string): string | null {
  if (placesOf(name).length > 0 || /^\d$/.test(name)) return name;
  return (OPTION_HEADING.exec(name) ?? LABELLED_ANSWER.exec(name))?.[1] ?? null;
}

export function readQuestionHeader(names: string[]): QuestionColumns | null {
  const find = (heading: keyof typeof HEADINGS): number => names.findIndex((name) => HEADINGS[heading].test(name));
  const [question, answer, type] = [find('question'), find('answer'), find('type')];
  if (question < 0 || (answer < 0 && type < 0)) return null;
  const options = names.flatMap((name, column) => {
    const label = optionLabel(name);
    return label === null ? [] : [{ column, label }];
  });
  return {
    question,
    answer,
    type,
    points: find('points'),
    explanation: find('explanation'),
    skill: find('skill'),
    difficulty: find('difficulty'),
    passage: find('passage'),
    tolerance: find('tolerance'),
    use: find('use'),
    options: inLabelOrder(options),
    count: names.length,
  };
}

export const optionColumns = ({ options }: QuestionColumns): number[] => options.map(({ column }) => column);

export function columnsRead(columns: QuestionColumns): Set<number> {
  const { question, answer, type, points, explanation, skill, difficulty, passage, tolerance, use } = columns;
  const named = [question, answer, type, points, explanation, skill, difficulty, passage, tolerance, use];
  return new Set([...named, ...optionColumns(columns)]);
}
