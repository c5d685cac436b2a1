import { Problem, type Question, type QuestionUse } from '@mirqat/domain';
import type { ImportedFile, Remark } from '../../../platform';
import { quizErrors } from '../quizzes.errors';
import { isAnswerLine, readAiken, readOption } from './aiken';
import { paragraphsOf, readGift } from './gift';
import { importProblems, type Reading } from './import-problems';
import { FilePictures } from './file-pictures';
import { layoutWarnings, readQuestionHeader, readQuestionTable } from './question-table';

export const QUESTION_FORMATS = ['aiken', 'gift', 'csv', 'xlsx'] as const;

export interface ImportedQuestion extends Pick<Remark, 'line' | 'sheet'> {
  question: Question;
  /** Only where the file says it. */
  use?: QuestionUse;
}

export interface ImportedQuestions {
  format: (typeof QUESTION_FORMATS)[number];
  questions: ImportedQuestion[];
  /** The bytes of the questions' pictures, by the address that stands for each in their Markdown. They may be anything. */
  pictures: Map<string, Buffer>;
  problems: Remark[];
  warnings: Remark[];
}

export interface ImportOptions {
  /** How many questions are taken. All that lies beyond is one problem. */
  max: number;
  /** For a caller that stores nothing: a question with a picture is then a problem. */
  refusesPictures?: boolean;
}

/** What the reader of one format gives. */
export interface FileReading
  extends Pick<ImportedQuestions, 'format'>, Partial<Pick<ImportedQuestions, 'problems' | 'warnings'>> {
  readings: (Reading & Pick<Remark, 'sheet'>)[];
}

/** More than this is no question file, and listing its problems would help nobody. */
export const MAX_FILE_QUESTIONS = 5000;

const tooLong = (): Error => quizErrors.QUESTION_FILE_TOO_LONG({ entries: MAX_FILE_QUESTIONS });

function refuseBeyondLimit(entries: number): void {
  if (entries > MAX_FILE_QUESTIONS) throw tooLong();
}

function readText(text: string): FileReading {
  // Code in an Aiken question may have braces, so a paragraph that has Aiken's lines does not count as GIFT.
  const paragraphs = paragraphsOf(text).map((paragraph) => paragraph.text);
  const isAiken = (paragraph: string): boolean => paragraph.split('\n').some(isAnswerLine);
  const gift = paragraphs.filter((paragraph) => paragraph.includes('{') && !isAiken(paragraph)).length;
  const lines = text.split('\n');
  const answers = lines.filter(isAnswerLine).length;
  refuseBeyondLimit(answers);
  const options = lines.filter((line) => readOption(line)).length;
  if (gift > answers && (answers === 0 || gift > options)) {
    refuseBeyondLimit(paragraphs.length);
    return { format: 'gift', readings: readGift(text) };
  }
  if (answers > 0 || options > 1) return { format: 'aiken', readings: readAiken(text) };
  throw quizErrors.UNKNOWN_QUESTION_FORMAT();
}

function readAnyFormat(file: ImportedFile): FileReading {
  const { tables, unreadSheets } = file.findTables(readQuestionHeader, { max: MAX_FILE_QUESTIONS, refusal: tooLong });
  if (tables.length === 0) {
    if (file.text === null) throw quizErrors.NO_QUESTION_HEADER();
    return readText(file.text);
  }
  return {
    format: file.text === null ? 'xlsx' : 'csv',
    readings: tables.flatMap((table) => readQuestionTable(table).map((one) => ({ ...one, sheet: table.sheet }))),
    problems: unreadSheets.map(({ sheet, line }) => ({
      line,
      problems: [new Problem(importProblems.unreadSheet, { sheet })],
    })),
    warnings: tables.flatMap((table) => layoutWarnings(table).map((one) => ({ ...one, sheet: table.sheet }))),
  };
}

/** The format is told from the content. */
export async function readQuestions(file: ImportedFile, options: ImportOptions): Promise<ImportedQuestions> {
  const pictures = new FilePictures();
  return gatherQuestions(await Promise.resolve(readAnyFormat(file)), pictures, options);
}

/** Every format ends here, including one whose file is neither text nor a workbook. */
export function gatherQuestions(
  { format, readings, problems = [], warnings = [] }: FileReading,
  pictures: FilePictures,
  { max, refusesPictures }: ImportOptions,
): ImportedQuestions {
  if (readings.length + problems.length === 0) throw quizErrors.NO_QUESTIONS_IN_FILE();
  refuseBeyondLimit(readings.length);
  const imported: ImportedQuestions = { format, questions: [], pictures: new Map(), problems: [], warnings };
  for (const [index, { line, sheet, result, use, warnings: own = [] }] of readings.entries()) {
    const shown = result instanceof Problem ? [] : pictures.shownIn(result);
    if (result instanceof Problem) imported.problems.push({ line, sheet, problems: [result] });
    else if (refusesPictures && shown.length > 0)
      imported.problems.push({ line, sheet, problems: [new Problem(importProblems.pictureNeedsBank)] });
    else if (imported.questions.length < max) {
      imported.questions.push({ question: result, line, sheet, use });
      for (const [address, bytes] of shown) imported.pictures.set(address, bytes);
      warnings.push(...own.map((warning) => ({ line, sheet, problems: [warning] })));
    } else {
      const overflow = new Problem(importProblems.overflow, { max, left: readings.length - index });
      imported.problems.push({ line, sheet, problems: [overflow] });
      break;
    }
  }
  imported.problems.push(...problems);
  // Each sheet's warnings stay together.
  const sheets = [...new Set(warnings.map(({ sheet }) => sheet))];
  warnings.sort((a, b) => sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || a.line - b.line);
  return imported;
}
