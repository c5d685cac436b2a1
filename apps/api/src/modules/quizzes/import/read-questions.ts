import { MAX_QUESTIONS, Problem, quizProblems } from '@mirqat/domain';
import type { ImportedFile } from '../../../platform';
import { quizErrors } from '../quizzes.errors';
import { isAnswerLine, readAiken, readOption } from './aiken';
import { paragraphsOf, readGift } from './gift';
import { importProblems, type Reading, type Remark } from './import-problems';
import { readQuestionHeader, readQuestionTable, unreadColumns } from './question-table';

export const QUESTION_FORMATS = ['aiken', 'gift', 'csv', 'xlsx'] as const;

export interface ImportedQuestions {
  format: (typeof QUESTION_FORMATS)[number];
  readings: Reading[];
  /** About the file's layout. A question's own is in its reading. */
  warnings?: Remark[];
}

/** More than this is no question file, and listing its problems would help nobody. */
const MAX_READINGS = 5000;

function readText(text: string): ImportedQuestions {
  // Code in an Aiken question may have braces, so a paragraph that has Aiken's lines does not count as GIFT.
  const paragraphs = paragraphsOf(text).map((paragraph) => paragraph.text);
  const isAiken = (paragraph: string): boolean => paragraph.split('\n').some(isAnswerLine);
  const gift = paragraphs.filter((paragraph) => paragraph.includes('{') && !isAiken(paragraph)).length;
  const lines = text.split('\n');
  const answers = lines.filter(isAnswerLine).length;
  const options = lines.filter((line) => readOption(line)).length;
  if (gift > answers && (answers === 0 || gift > options)) return { format: 'gift', readings: readGift(text) };
  if (answers > 0 || options > 1) return { format: 'aiken', readings: readAiken(text) };
  throw quizErrors.UNKNOWN_QUESTION_FORMAT();
}

const inSheet = (sheet: string | null, reason: Problem): Problem =>
  sheet === null ? reason : new Problem(importProblems.inSheet, { sheet, reason });

function readAnyFormat(file: ImportedFile): ImportedQuestions {
  const { tables, unreadSheets } = file.findTables(readQuestionHeader);
  if (tables.length === 0) {
    if (file.text === null) throw quizErrors.NO_QUESTION_HEADER();
    return readText(file.text);
  }
  const readings = tables.flatMap(({ sheet, ...table }) =>
    readQuestionTable(table).map(({ line, result, warning }) => ({
      line,
      result: result instanceof Problem ? inSheet(sheet, result) : result,
      warning: warning && inSheet(sheet, warning),
    })),
  );
  const unread = unreadSheets.map(({ sheet, line }) => ({
    line,
    result: new Problem(importProblems.unreadSheet, { sheet }),
  }));
  const warnings = tables.flatMap(({ sheet, ...table }) =>
    unreadColumns(table).map(({ line, problem }) => ({ line, problem: inSheet(sheet, problem) })),
  );
  return { format: file.text === null ? 'xlsx' : 'csv', readings: [...readings, ...unread], warnings };
}

/** The format is told from the content. Questions beyond what a quiz holds become problems. */
export function readQuestions(file: ImportedFile): ImportedQuestions {
  const { format, readings, warnings } = readAnyFormat(file);
  if (readings.length === 0) throw quizErrors.NO_QUESTIONS_IN_FILE();
  if (readings.length > MAX_READINGS) throw quizErrors.QUESTION_FILE_TOO_LONG({ max: MAX_QUESTIONS });
  const overflow = new Set(readings.filter(({ result }) => !(result instanceof Problem)).slice(MAX_QUESTIONS));
  const tooMany = new Problem(quizProblems.tooManyQuestions, { max: MAX_QUESTIONS });
  return {
    format,
    warnings,
    readings: readings.map((one) => (overflow.has(one) ? { line: one.line, result: tooMany } : one)),
  };
}
