import {
  findOption,
  foldText,
  isolate,
  Problem,
  readQuestion,
  readTruth,
  type Question,
  type QuestionType,
} from '@mirqat/domain';
import {
  cellFaults,
  columnName,
  isErrorText,
  linkAsText,
  quoted,
  tableWarnings,
  type Remark,
  type Table,
  type TableRow,
} from '../../../platform';
import { importProblems, importWarnings, type Reading } from './import-problems';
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
/** Only with a label is an "answer" one of the options: "Answer B", but not "Answer key". */
const LABELLED_ANSWER =
  /^(?:(?:ال)?(?:اجابه|جواب)|answer)(?: |(?=\d))(\p{L}|\d+|ال(?:اولي?|(?:ثاني|ثالث|رابع|خامس|سادس)ه?))$/u;

const TYPE_NAMES: Partial<Record<QuestionType, RegExp>> = {
  multiple_choice: /^اختيار|^(multiple.?choice|mcq?)$/,
  true_false: /^(صح|صواب)|^(true.*false|tf)$/,
  short_answer: /قصير|^short/,
  essay: /مقال|^essay$/,
};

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
    const named = (Object.keys(TYPE_NAMES) as QuestionType[]).find((type) => TYPE_NAMES[type]?.test(foldText(name)));
    return named ?? new Problem(importProblems.unknownType, { type: name });
  }
  if (options.some(Boolean)) return 'multiple_choice';
  return /^\p{L}{2}/u.test(answer) && readTruth(answer) !== null ? 'true_false' : 'short_answer';
}

function readRow({ cells, details }: TableRow, columns: QuestionColumns): Reading['result'] {
  if (cells.slice(columns.count).some(Boolean)) return new Problem(importProblems.strayCells);
  const cell = (column: number): string => cells[column] ?? '';
  const withLink = (column: number): string => {
    const link = details?.get(column)?.link;
    return link && cell(column) ? linkAsText(cell(column), link) : cell(column);
  };
  const [options, answer] = [columns.options.map(({ column }) => cell(column)), cell(columns.answer)];
  const type = typeOf(cell(columns.type), options, answer);
  if (type instanceof Problem) return type;
  const common = {
    type,
    question: withLink(columns.question),
    explanation: withLink(columns.explanation),
    // A spreadsheet may show a whole number with decimals.
    points: foldText(cell(columns.points)).replace(/[.,٫]0{1,2}$/, ''),
  };
  if (type === 'short_answer') {
    const spellings = answer.split('|');
    // Bars with nothing on one side belong to the answer, as in |x| and a || b.
    const [correctAnswer, ...acceptedAnswers] = spellings.every((one) => one.trim()) ? spellings : [answer];
    return readQuestion({ ...common, correctAnswer, acceptedAnswers });
  }
  if (type === 'essay' || answer === '' || !options.some(Boolean))
    return readQuestion({ ...common, correctAnswer: answer });
  const labels = columns.options.map(({ label }) => label);
  const chosen = chosenOption(options, labels, answer);
  if (type === 'true_false')
    return readQuestion({ ...common, correctAnswer: chosen instanceof Problem ? answer : options[chosen] });
  if (chosen instanceof Problem) return chosen;
  const shown = columns.options.map(({ column }) => withLink(column));
  return readQuestion({ ...common, options: shown, correctAnswer: chosen });
}

const optionColumns = ({ options }: QuestionColumns): number[] => options.map(({ column }) => column);

function columnsRead(columns: QuestionColumns): Set<number> {
  const { question, answer, type, points, explanation } = columns;
  return new Set([question, answer, type, points, explanation, ...optionColumns(columns)]);
}

function answerWarnings({ type, correctAnswer }: Question, cells: string[], columns: QuestionColumns): Problem[] {
  if (type !== 'short_answer' && type !== 'essay') return [];
  const answer = String(correctAnswer);
  return [
    ...(optionColumns(columns).some((column) => cells[column]) ? [new Problem(importWarnings.unreadOptions)] : []),
    ...(type === 'essay' && cells[columns.answer] ? [new Problem(importWarnings.essayAnswer)] : []),
    ...(answer.includes('|') ? [new Problem(importWarnings.literalBars, { answer: isolate(answer) })] : []),
  ];
}

/** What the row's cells had in the workbook, and the question has not. */
function cellWarnings({ header, columns }: Table<QuestionColumns>, { cells, details }: TableRow): Problem[] {
  const read = columnsRead(columns);
  const keepsLinks = [columns.question, columns.explanation, ...optionColumns(columns)];
  const warnings: Problem[] = [];
  for (const [column, { link, lined, isDate }] of details ?? []) {
    const cell = cells[column] ?? '';
    if (!read.has(column) || cell === '') continue;
    if (link && !keepsLinks.includes(column) && linkAsText(cell, link) !== cell)
      warnings.push(new Problem(importWarnings.unreadLink, { link: quoted(link), column: columnName(header, column) }));
    if (lined) warnings.push(new Problem(importWarnings.lined, { words: quoted(lined) }));
    if (isDate) warnings.push(new Problem(importWarnings.date, { value: quoted(cell) }));
  }
  return warnings;
}

/** A row for each question. */
export function readQuestionTable(table: Table<QuestionColumns>): Reading[] {
  const { header, columns, rows } = table;
  const [read, options] = [columnsRead(columns), optionColumns(columns)];
  return rows.map((row) => {
    const { line, cells } = row;
    // A broken formula gives one error, while a course on Excel offers several to choose from.
    const isAboutErrors = new Set(options.map((column) => cells[column] ?? '').filter(isErrorText)).size > 1;
    const isMeant = (column: number): boolean =>
      isAboutErrors && (column === columns.answer || options.includes(column)) && isErrorText(cells[column] ?? '');
    const [fault] = cellFaults(header, row, (column) => read.has(column) && !isMeant(column));
    const result = fault ?? readRow(row, columns);
    if (result instanceof Problem) return { line, result };
    const warnings = [...answerWarnings(result, cells, columns), ...cellWarnings(table, row)];
    return {
      line,
      result,
      warnings: isAboutErrors ? [new Problem(importWarnings.errorOptions), ...warnings] : warnings,
    };
  });
}

/** A column that is left out may have held the options, which would make its rows short answers. */
export function layoutWarnings(table: Table<QuestionColumns>): Remark[] {
  const attached = table.attachments.map(({ line, kind }) => ({ line, problems: [new Problem(importWarnings[kind])] }));
  return [...tableWarnings(table, columnsRead(table.columns)), ...attached];
}
