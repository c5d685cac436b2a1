import {
  foldText,
  isolate,
  Problem,
  questionFields,
  readOptional,
  type Question,
  type QuestionUse,
} from '@mirqat/domain';
import {
  cellFaults,
  columnName,
  isErrorText,
  linkAsText,
  mapPaced,
  quoted,
  tableWarnings,
  type Remark,
  type Table,
  type TableRow,
} from '../../../platform';
import { importWarnings, type Reading } from './import-problems';
import { columnsRead, optionColumns, type QuestionColumns } from './table-columns';
import { readRow } from './table-row';

/** Folded. */
const USE_NAMES: [QuestionUse, RegExp][] = [
  ['both', /^(both|كلاهما|الاثنان|الكل)$|اختبار.*تدريب|تدريب.*اختبار|exam.*practice/],
  ['exam', /^(exams?|(ال|لل)?اختبار(ات)?( فقط)?)$/],
  ['practice', /^(practice|(ال|لل)?تدريب( فقط)?)$/],
];

interface RowLabels extends Pick<Question, 'skill' | 'difficulty'>, Pick<Reading, 'use'> {
  warnings: Problem[];
}

/** A question is whole without these, so one that cannot be read costs a warning and not the row. */
function labelsOf({ header, columns }: Table<QuestionColumns>, { cells }: TableRow): RowLabels {
  const warnings: Problem[] = [];
  function known<Value>(column: number, read: (cell: string) => Value | Problem | null | undefined): Value | null {
    const cell = cells[column] ?? '';
    const value = cell === '' ? null : read(cell);
    if (!(value instanceof Problem) && value !== undefined) return value;
    warnings.push(new Problem(importWarnings.unreadLabel, { value: quoted(cell), column: columnName(header, column) }));
    return null;
  }
  return {
    skill: known(columns.skill, (cell) => readOptional(questionFields.skill, cell)),
    difficulty: known(columns.difficulty, (cell) => readOptional(questionFields.difficulty, cell)),
    use: known(columns.use, (cell) => USE_NAMES.find(([, names]) => names.test(foldText(cell)))?.[0]) ?? undefined,
    warnings,
  };
}

function answerWarnings({ type, correctAnswer }: Question, cells: string[], columns: QuestionColumns): Problem[] {
  const hasNoOptions = type === 'short_answer' || type === 'numeric' || type === 'essay';
  const answer = type === 'short_answer' ? String(correctAnswer) : '';
  return [
    ...(hasNoOptions && optionColumns(columns).some((column) => cells[column])
      ? [new Problem(importWarnings.unreadOptions)]
      : []),
    ...(type === 'essay' && cells[columns.answer] ? [new Problem(importWarnings.essayAnswer)] : []),
    ...(type === 'matching' && cells[columns.answer] ? [new Problem(importWarnings.matchingAnswer)] : []),
    ...(type !== 'numeric' && cells[columns.tolerance] ? [new Problem(importWarnings.unreadTolerance)] : []),
    ...(answer.includes('|') ? [new Problem(importWarnings.literalBars, { answer: isolate(answer) })] : []),
  ];
}

/** What the row's cells had in the workbook, and the question has not. */
function cellWarnings({ header, columns }: Table<QuestionColumns>, { cells, details }: TableRow): Problem[] {
  const read = columnsRead(columns);
  const keepsLinks = [columns.question, columns.passage, columns.explanation, ...optionColumns(columns)];
  const warnings: Problem[] = [];
  for (const [column, { link, isDate }] of details ?? []) {
    const cell = cells[column] ?? '';
    if (!read.has(column) || cell === '') continue;
    if (link && !keepsLinks.includes(column) && linkAsText(cell, link) !== cell)
      warnings.push(new Problem(importWarnings.unreadLink, { link: quoted(link), column: columnName(header, column) }));
    if (isDate) warnings.push(new Problem(importWarnings.date, { value: quoted(cell) }));
  }
  return warnings;
}

/** A row for each question. */
export function readQuestionTable(table: Table<QuestionColumns>): Promise<Reading[]> {
  const { header, columns, rows } = table;
  const [read, options] = [columnsRead(columns), optionColumns(columns)];
  return mapPaced(rows, (row): Reading => {
    const { line, cells } = row;
    // A broken formula gives one error, while a course on Excel offers several to choose from.
    const isAboutErrors = new Set(options.map((column) => cells[column] ?? '').filter(isErrorText)).size > 1;
    const isMeant = (column: number): boolean =>
      isAboutErrors && (column === columns.answer || options.includes(column)) && isErrorText(cells[column] ?? '');
    const [fault] = cellFaults(header, row, (column) => read.has(column) && !isMeant(column));
    const { skill, difficulty, use, warnings: ofLabels } = labelsOf(table, row);
    const { result, numberMeans } = fault ? { result: fault } : readRow(row, columns, { skill, difficulty });
    if (result instanceof Problem) return { line, result };
    const warnings = [...answerWarnings(result, cells, columns), ...ofLabels, ...cellWarnings(table, row)];
    return {
      line,
      result,
      use,
      numberMeans,
      warnings: isAboutErrors ? [new Problem(importWarnings.errorOptions), ...warnings] : warnings,
    };
  });
}

/** A column that is left out may have held the options, which would make its rows short answers. */
export function layoutWarnings(table: Table<QuestionColumns>): Remark[] {
  const attached = table.attachments.map(({ line, kind }) => ({ line, problems: [new Problem(importWarnings[kind])] }));
  return [...tableWarnings(table, columnsRead(table.columns)), ...attached];
}
