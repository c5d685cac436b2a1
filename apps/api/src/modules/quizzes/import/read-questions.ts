import { MAX_QUESTIONS, Problem, quizProblems } from '@mirqat/domain';
import type { ImportedFile } from '../../../platform';
import { quizErrors } from '../quizzes.errors';
import { isAnswerLine, readAiken, readOption } from './aiken';
import { paragraphsOf, readGift } from './gift';
import { importProblems, type Reading } from './import-problems';
import { readQuestionHeader, readQuestionTable } from './question-table';

export const QUESTION_FORMATS = ['aiken', 'gift', 'csv', 'xlsx'] as const;

export interface ImportedQuestions {
  format: (typeof QUESTION_FORMATS)[number];
  readings: Reading[];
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

function readAnyFormat(file: ImportedFile): ImportedQuestions {
  const tables = file.tables(readQuestionHeader);
  if (tables.length === 0) {
    if (file.text === null) throw quizErrors.NO_QUESTION_HEADER();
    return readText(file.text);
  }
  const readings = tables.flatMap(({ sheet, ...table }) =>
    readQuestionTable(table).map(({ line, result }) => ({
      line,
      result:
        sheet !== null && result instanceof Problem
          ? new Problem(importProblems.inSheet, { sheet, reason: result })
          : result,
    })),
  );
  return { format: file.text === null ? 'xlsx' : 'csv', readings };
}

/** The format is told from the content. Questions beyond what a quiz holds become problems. */
export function readQuestions(file: ImportedFile): ImportedQuestions {
  const { format, readings } = readAnyFormat(file);
  if (readings.length === 0) throw quizErrors.NO_QUESTIONS_IN_FILE();
  if (readings.length > MAX_READINGS) throw quizErrors.QUESTION_FILE_TOO_LONG({ max: MAX_QUESTIONS });
  const overflow = new Set(readings.filter(({ result }) => !(result instanceof Problem)).slice(MAX_QUESTIONS));
  const tooMany = new Problem(quizProblems.tooManyQuestions, { max: MAX_QUESTIONS });
  return { format, readings: readings.map((one) => (overflow.has(one) ? { line: one.line, result: tooMany } : one)) };
}
