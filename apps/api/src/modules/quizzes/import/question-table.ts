import { findOption, foldText, Problem, readQuestion, readTruth, type QuestionType } from '@mirqat/domain';
import type { Table } from '../../../platform';
import { importProblems, type Reading } from './import-problems';
import { inLabelOrder, placesOf } from './option-letters';

/** As `HeaderReader` gives them: folded. */
const HEADINGS = {
  question: /^(نص )?(ال)?سوال$|^question( text)?$/,
  type: /^(ال)?نوع( السوال)?$|^(question )?type$/,
  answer: /^(ال)?(اجابه|جواب)( الصحيحه?)?$|^(correct )?answer$|^correct$/,
  points: /^(ال)?(درجه|درجات|نقاط|علامه)$|^(points?|marks?|score)$/,
  explanation: /^(ال)?(شرح|تفسير|تعليل)( الاجابه)?$|^(explanation|feedback)$/,
};
const OPTION_HEADING = /^(?:(?:ال)?(?:خيار|اختيار|بديل)|option|choice) ?(.*)$/;

const TYPE_NAMES: Record<QuestionType, RegExp> = {
  multiple_choice: /^اختيار|^(multiple.?choice|mcq?)$/,
  true_false: /^(صح|صواب)|^(true.*false|tf)$/,
  short_answer: /قصير|^short/,
  essay: /مقال|^essay$/,
};

export interface QuestionColumns extends Record<keyof typeof HEADINGS, number> {
  options: { column: number; label: string }[];
  count: number;
}

export function readQuestionHeader(names: string[]): QuestionColumns | null {
  const find = (heading: keyof typeof HEADINGS): number => names.findIndex((name) => HEADINGS[heading].test(name));
  const [question, answer, type] = [find('question'), find('answer'), find('type')];
  if (question < 0 || (answer < 0 && type < 0)) return null;
  const options = names.flatMap((name, column) => {
    const label = OPTION_HEADING.exec(name)?.[1] ?? (placesOf(name).length > 0 || /^\d$/.test(name) ? name : null);
    return label === null ? [] : [{ column, label }];
  });
  const [points, explanation] = [find('points'), find('explanation')];
  return { question, answer, type, points, explanation, options: inLabelOrder(options), count: names.length };
}

/** An answer is an option's text, or else its letter or its number from 1. With a bracket it is never the text. */
function chosenOption(options: string[], labels: string[], answer: string): number | Problem {
  const label = foldText(answer).replace(/^\(?(.)\)$/, '$1');
  const isNumber = /^\d+$/.test(label);
  const place = labels.includes(label) ? labels.indexOf(label) : isNumber ? Number(label) - 1 : placesOf(label)[0];
  const [byText, byLabel] = [findOption(options, answer), findOption(options, place)];
  // Where the columns are lettered, a number that is an option's text means that option.
  const couldBeLabel = byLabel !== null && (!isNumber || labels.includes(label));
  if (byText !== null && couldBeLabel && byText !== byLabel)
    return new Problem(importProblems.ambiguousAnswer, { answer });
  return byText ?? byLabel ?? new Problem(importProblems.unknownAnswer, { answer });
}

function typeOf(name: string, options: string[], answer: string): QuestionType | Problem {
  if (name !== '') {
    const named = (Object.keys(TYPE_NAMES) as QuestionType[]).find((type) => TYPE_NAMES[type].test(foldText(name)));
    return named ?? new Problem(importProblems.unknownType, { type: name });
  }
  if (options.some(Boolean)) return 'multiple_choice';
  return /^\p{L}{2}/u.test(answer) && readTruth(answer) !== null ? 'true_false' : 'short_answer';
}

function readRow(cells: string[], columns: QuestionColumns): Reading['result'] {
  if (cells.slice(columns.count).some(Boolean)) return new Problem(importProblems.strayCells);
  const cell = (column: number): string => cells[column] ?? '';
  const [options, answer] = [columns.options.map(({ column }) => cell(column)), cell(columns.answer)];
  const type = typeOf(cell(columns.type), options, answer);
  if (type instanceof Problem) return type;
  const common = {
    type,
    question: cell(columns.question),
    explanation: cell(columns.explanation),
    // A spreadsheet may show a whole number with decimals.
    points: foldText(cell(columns.points)).replace(/[.,٫]0{1,2}$/, ''),
  };
  if (type === 'short_answer') {
    const [correctAnswer, ...acceptedAnswers] = answer.split('|');
    return readQuestion({ ...common, correctAnswer, acceptedAnswers });
  }
  if (type === 'essay' || answer === '' || !options.some(Boolean))
    return readQuestion({ ...common, correctAnswer: answer });
  const labels = columns.options.map(({ label }) => label);
  const chosen = chosenOption(options, labels, answer);
  if (type === 'true_false')
    return readQuestion({ ...common, correctAnswer: chosen instanceof Problem ? answer : options[chosen] });
  return chosen instanceof Problem ? chosen : readQuestion({ ...common, options, correctAnswer: chosen });
}

/** A row for each question. */
export function readQuestionTable({ columns, rows }: Table<QuestionColumns>): Reading[] {
  return rows.map(({ line, cells }) => ({ line, result: readRow(cells, columns) }));
}
