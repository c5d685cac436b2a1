import { crc32 } from 'node:zlib';
import { findOption, foldText, Problem, readTruth, type QuestionType } from '@mirqat/domain';
import { htmlToText } from '@mirqat/domain/html';
import { escapeText } from 'entities';
import { linkAsText, quoted, type TableRow, type TextRun } from '../../../platform';
import { importProblems, type Reading } from './import-problems';
import { labelsIn, numberMeaning, OPTION_WORD, placesOf } from './option-letters';
import { matchingKey, type Pair } from './pairs';
import { questionFrom, spellingsOf, typed, type Draft, type Text } from './question-texts';
import { optionColumns, type QuestionColumns } from './table-columns';

type Key = Omit<Draft, 'question'> & Pick<Reading, 'numberMeans'>;

/** Folded. The first that fits counts. */
const TYPE_NAMES: [QuestionType, RegExp][] = [
  [
    'multiple_select',
    /^(اكثر من|عده|اجابات|اختيارات|متعدد الاجابات|اختيار متعدد الاجابات)|^(several|checkbox|multi(ple)?.?(select|answer|response))/,
  ],
  ['multiple_choice', /^اختيار|^(multiple.?choice|mcq?)$/],
  ['true_false', /^(صح|صواب)|^(true.*false|tf)$/],
  ['short_answer', /قصير|^short/],
  ['numeric', /عددي|رقمي|^(numeric(al)?|number)$/],
  ['matching', /توصيل|مطابقه|مزاوجه|^match/],
  ['ordering', /ترتيب|^order/],
  ['essay', /مقال|^essay$/],
];

function typeOf(name: string, options: string[], answer: string, tolerance: string): QuestionType | Problem {
  if (name !== '')
    return (
      TYPE_NAMES.find(([, names]) => names.test(foldText(name)))?.[0] ??
      new Problem(importProblems.unknownType, { type: name })
    );
  if (options.some(Boolean)) return 'multiple_choice';
  if (/^\p{L}{2}/u.test(answer) && readTruth(answer) !== null) return 'true_false';
  return tolerance === '' ? 'short_answer' : 'numeric';
}

/** A part of a cell, with its formulas, and with its powers and underlines if it has any. */
function textOf(runs: TextRun[]): Text {
  if (runs.every(({ marks }) => marks.length === 0)) return typed(runs.map(({ text }) => text).join(''));
  const html = runs.map(({ text, marks }) =>
    marks.reduce((inner, mark) => `<${mark}>${inner}</${mark}>`, escapeText(text).replace(/\r\n?|\n/g, '<br>')),
  );
  return htmlToText(html.join(''), { readsTex: true, readsDollars: true });
}

function runsOf({ cells, details }: TableRow, column: number): TextRun[] {
  const text = cells[column] ?? '';
  const { link, runs = [{ text, marks: [] }] } = details?.get(column) ?? {};
  return link && text ? [...runs, { text: linkAsText(text, link).slice(text.length), marks: [] }] : runs;
}

/** An arrow parts a pair even where there is an equals sign, so that `x + 1 = 3 -> 2` can be written. */
const PAIR_SIGNS = [/->|=>|[←→]/, /=/];

function pairOf(runs: TextRun[]): Pair | Problem {
  const whole = runs.map(({ text }) => text).join('');
  const sign = PAIR_SIGNS.find((one) => one.test(whole));
  const [before, after, ...more] = sign ? whole.split(sign) : [];
  if (before === undefined || after === undefined || more.length > 0 || after.trim() === '')
    return new Problem(importProblems.notAPair, { cell: quoted(whole) });
  const between = (from: number, to: number): Text => {
    let end = 0;
    return textOf(
      runs.map(({ text, marks }) => {
        const start = (end += text.length) - text.length;
        return { text: text.slice(Math.max(0, from - start), Math.max(0, to - start)), marks };
      }),
    );
  };
  return { prompt: between(0, before.length), option: between(whole.length - after.length, whole.length) };
}

function readPairs(cells: TextRun[][]): Key | Problem {
  const pairs: Pair[] = [];
  for (const runs of cells.filter((cell) => cell.some(({ text }) => text))) {
    const pair = pairOf(runs);
    if (pair instanceof Problem) return pair;
    pairs.push(pair);
  }
  return matchingKey(pairs);
}

/** An answer is an option's text, or else its letter or its number from 1. With a bracket it is never the text. */
function chosenOption(options: string[], labels: string[], answer: string): number | Problem {
  const named = foldText(answer.replace(OPTION_WORD, ''));
  const [, letter = '', repeated] = /^\(?(\p{L})[).-] ?(.+)$/u.exec(named) ?? [];
  const label = named.replace(/^\(?(.)\)$|^(\p{L})[.-]$/u, '$1$2');
  const isNumber = /^\d+$/.test(label);
  const place = labels.includes(label) ? labels.indexOf(label) : isNumber ? Number(label) - 1 : placesOf(label)[0];
  const [byText, byLabel] = [findOption(options, answer), findOption(options, place)];
  // Where the columns are lettered, a number that is an option's text means that option.
  const couldBeLabel = byLabel !== null && (!isNumber || labels.includes(label));
  if (byText !== null && couldBeLabel && byText !== byLabel)
    return new Problem(importProblems.ambiguousAnswer, { answer });
  // «ب) الرياض» names an option twice.
  const byBoth = letter ? findOption(options, repeated) : null;
  if (byText === null && byBoth !== null && byBoth === chosenOption(options, labels, `${letter})`)) return byBoth;
  return byText ?? byLabel ?? new Problem(importProblems.unknownAnswer, { answer });
}

/** Unless the type says that there are several, only letters count, since `1,5` may be one number. */
function readChosen(type: QuestionType, options: string[], labels: string[], answer: string): Key | Problem {
  const one = chosenOption(options, labels, answer);
  if (type !== 'ordering' && !(one instanceof Problem)) {
    const isPlace = /^\p{Nd}+$/u.test(answer) && findOption(options, answer) === null;
    const numberMeans = isPlace ? 'place' : numberMeaning(answer, one, options.length);
    return { type, correctAnswer: one, numberMeans };
  }
  const parts = type !== 'multiple_choice' && answer.includes('|') ? answer.split('|') : labelsIn(answer);
  const areLetters = parts.every((part) => placesOf(part.replace(/[()]/g, '')).length > 0);
  if (one instanceof Problem && (parts.length < 2 || (type === 'multiple_choice' && !areLetters))) return one;
  const correctAnswer = parts.map((part) => chosenOption(options, labels, part.trim()));
  return (
    correctAnswer.find((place) => place instanceof Problem) ?? {
      type: type === 'ordering' ? type : 'multiple_select',
      correctAnswer,
    }
  );
}

/** A table that keeps the right option apart would make it the first every time, so the question's text picks its place. */
function amongWrongOptions(row: TableRow, columns: QuestionColumns): Key {
  const wrong = optionColumns(columns).filter((column) => row.cells[column]);
  const place = crc32(row.cells[columns.question] ?? '') % (wrong.length + 1);
  const options = wrong.toSpliced(place, 0, columns.answer).map((column) => textOf(runsOf(row, column)));
  return { type: 'multiple_choice', options, correctAnswer: place };
}

function readKey(type: QuestionType, row: TableRow, columns: QuestionColumns): Key | Problem {
  const cell = (column: number): string => row.cells[column] ?? '';
  const [options, answer] = [optionColumns(columns).map(cell), cell(columns.answer)];
  if (type === 'short_answer' || type === 'numeric')
    return { type, ...spellingsOf(answer), tolerance: cell(columns.tolerance) };
  if (type === 'essay' || !options.some(Boolean)) return { type, correctAnswer: answer };
  if (columns.answerIs === 'option' && type === 'multiple_choice' && answer) return amongWrongOptions(row, columns);
  const labels = columns.options.map(({ label }) => label);
  if (type === 'true_false') {
    const chosen = chosenOption(options, labels, answer);
    return { type, correctAnswer: chosen instanceof Problem ? answer : options[chosen] };
  }
  const runs = optionColumns(columns).map((column) => runsOf(row, column));
  if (type === 'matching') return readPairs(runs);
  const named = columns.answerIs === 'place' ? answer.replace(/\p{Nd}+/gu, '$&)') : answer;
  const key = answer === '' ? { type } : readChosen(type, options, labels, named);
  return key instanceof Problem ? key : { ...key, options: runs.map(textOf) };
}

export function readRow(
  row: TableRow,
  columns: QuestionColumns,
  labels: Pick<Draft, 'skill' | 'difficulty'>,
): Pick<Reading, 'result' | 'numberMeans'> {
  if (row.cells.slice(columns.count).some(Boolean)) return { result: new Problem(importProblems.strayCells) };
  const cell = (column: number): string => row.cells[column] ?? '';
  const type = typeOf(
    cell(columns.type),
    optionColumns(columns).map(cell),
    cell(columns.answer),
    cell(columns.tolerance),
  );
  const key = type instanceof Problem ? type : readKey(type, row, columns);
  if (key instanceof Problem) return { result: key };
  const result = questionFrom({
    ...key,
    ...labels,
    question: textOf(runsOf(row, columns.question)),
    passage: textOf(runsOf(row, columns.passage)),
    explanation: textOf(runsOf(row, columns.explanation)),
    // A spreadsheet may show a whole number with decimals.
    points: foldText(cell(columns.points)).replace(/[.,٫]0{1,2}$/, ''),
  });
  return { result, numberMeans: key.numberMeans };
}
