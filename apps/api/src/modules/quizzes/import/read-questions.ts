import { Problem, type Question, type QuestionUse } from '@mirqat/domain';
import type { ImportedFile, Remark } from '../../../platform';
import { quizErrors } from '../quizzes.errors';
import { refuseBeyondLimit } from './file-limit';
import { FilePictures } from './file-pictures';
import { importProblems, importWarnings, type Reading } from './import-problems';

export const QUESTION_FORMATS = ['aiken', 'gift', 'xml', 'csv', 'xlsx', 'docx'] as const;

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
  /** For a file that has no lines: how to find what each `line` stands for. */
  places?: Map<number, Problem>;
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

/** Reads a text file or a workbook. The readers and their parsers load at the first import. */
export async function readQuestions(file: ImportedFile, options: ImportOptions): Promise<ImportedQuestions> {
  const { readAnyFormat } = await import('./read-any-format');
  const pictures = new FilePictures();
  return gatherQuestions(await readAnyFormat(file, pictures), pictures, options);
}

/** Null if it must be read whole after all. */
export async function readLargeXmlQuestions(path: string, options: ImportOptions): Promise<ImportedQuestions | null> {
  const { readLargeXml } = await import('./read-any-format');
  const pictures = new FilePictures();
  const reading = await readLargeXml(path, pictures);
  return reading && gatherQuestions(reading, pictures, options);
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
  const countsPlaces = readings.some(({ numberMeans }) => numberMeans === 'place');
  for (const [index, { line, sheet, result, use, numberMeans, warnings: own = [] }] of readings.entries()) {
    const shown = result instanceof Problem ? [] : pictures.shownIn(result);
    if (result instanceof Problem) imported.problems.push({ line, sheet, problems: [result] });
    else if (refusesPictures && shown.length > 0)
      imported.problems.push({ line, sheet, problems: [new Problem(importProblems.pictureNeedsBank)] });
    else if (imported.questions.length < max) {
      imported.questions.push({ question: result, line, sheet, use });
      for (const [address, bytes] of shown) imported.pictures.set(address, bytes);
      warnings.push(...own.map((warning) => ({ line, sheet, problems: [warning] })));
      if (countsPlaces && numberMeans === 'text')
        warnings.push({ line, sheet, problems: [new Problem(importWarnings.numberAsText)] });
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
