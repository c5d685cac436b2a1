import { Problem } from '@mirqat/domain';
import type { ImportedFile } from '../../../platform';
import { quizErrors } from '../quizzes.errors';
import { isAnswerLine, readAiken, readOption } from './aiken';
import { fileTooLong, MAX_FILE_QUESTIONS, refuseBeyondLimit } from './file-limit';
import type { FilePictures } from './file-pictures';
import { importProblems } from './import-problems';
import { paragraphsOf, readGift } from './moodle/gift';
import { readMoodleXml } from './moodle/xml';
import { isMoodleXml } from './moodle/xml-entries';
import { layoutWarnings, readQuestionTable } from './question-table';
import type { FileReading } from './read-questions';
import { readQuestionHeader } from './table-columns';

async function readText(text: string, pictures: FilePictures): Promise<FileReading> {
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
    return { format: 'gift', readings: await readGift(text, pictures) };
  }
  if (answers > 0 || options > 1) return { format: 'aiken', readings: readAiken(text) };
  throw quizErrors.UNKNOWN_QUESTION_FORMAT();
}

/** The format is told from the content. */
export async function readAnyFormat(file: ImportedFile, pictures: FilePictures): Promise<FileReading> {
  if (file.text !== null && isMoodleXml(file.text))
    return { format: 'xml', readings: await readMoodleXml(file.text, pictures, MAX_FILE_QUESTIONS + 1) };
  const { tables, unreadSheets } = file.findTables(readQuestionHeader, {
    max: MAX_FILE_QUESTIONS,
    refusal: fileTooLong,
  });
  if (tables.length === 0) {
    if (file.text === null) throw quizErrors.NO_QUESTION_HEADER();
    return readText(file.text, pictures);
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
