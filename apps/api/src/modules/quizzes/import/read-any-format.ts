import { Problem } from '@mirqat/domain';
import { mapPaced, textChunksOf, type ImportedFile } from '../../../platform';
import { quizErrors } from '../quizzes.errors';
import { isAnswerLine, readAiken, readOption } from './aiken';
import { fileTooLong, MAX_FILE_QUESTIONS, refuseBeyondLimit } from './file-limit';
import type { FilePictures } from './file-pictures';
import { importProblems } from './import-problems';
import { paragraphsOf, readGift } from './moodle/gift';
import { countQuestions, readMoodleXml } from './moodle/xml';
import { isMoodleXml } from './moodle/xml-entries';
import { layoutWarnings, readQuestionTable } from './question-table';
import type { FileReading } from './read-questions';
import { readQuestionHeader } from './table-columns';

const countOf = async <Item>(items: Item[], test: (item: Item) => unknown): Promise<number> =>
  (await mapPaced(items, test)).filter(Boolean).length;

async function readText(text: string, pictures: FilePictures): Promise<FileReading> {
  // Code in an Aiken question may have braces, so a paragraph that has Aiken's lines does not count as GIFT.
  const paragraphs = paragraphsOf(text);
  const gift = await countOf(paragraphs, ({ text: one }) => one.includes('{') && !one.split('\n').some(isAnswerLine));
  const lines = text.split('\n');
  const answers = await countOf(lines, isAnswerLine);
  refuseBeyondLimit(answers);
  const options = await countOf(lines, readOption);
  if (gift > answers && (answers === 0 || gift > options)) {
    refuseBeyondLimit(paragraphs.length);
    return { format: 'gift', readings: await readGift(text, pictures) };
  }
  if (answers > 0 || options > 1) return { format: 'aiken', readings: await readAiken(text) };
  throw quizErrors.UNKNOWN_QUESTION_FORMAT();
}

/** Moodle XML that is too large to hold as text. Null unless it is sound UTF-8, as Moodle writes it. */
export async function readLargeXml(path: string, pictures: FilePictures): Promise<FileReading | null> {
  let total = 0;
  for await (const chunk of textChunksOf(path)) {
    if (chunk.includes('\ufffd')) return null;
    refuseBeyondLimit((total += countQuestions(chunk)));
  }
  return { format: 'xml', readings: await readMoodleXml(textChunksOf(path), pictures) };
}

/** The format is told from the content. */
export async function readAnyFormat(file: ImportedFile, pictures: FilePictures): Promise<FileReading> {
  if (file.text !== null && isMoodleXml(file.text)) {
    refuseBeyondLimit(countQuestions(file.text));
    return { format: 'xml', readings: await readMoodleXml(file.text, pictures) };
  }
  const { tables, unreadSheets } = file.findTables(readQuestionHeader, {
    max: MAX_FILE_QUESTIONS,
    refusal: fileTooLong,
  });
  if (tables.length === 0) {
    if (file.text === null) throw quizErrors.NO_QUESTION_HEADER();
    return readText(file.text, pictures);
  }
  const readings: FileReading['readings'] = [];
  for (const table of tables)
    for (const reading of await readQuestionTable(table)) readings.push({ ...reading, sheet: table.sheet });
  return {
    format: file.text === null ? 'xlsx' : 'csv',
    readings,
    problems: unreadSheets.map(({ sheet, line }) => ({
      line,
      problems: [new Problem(importProblems.unreadSheet, { sheet })],
    })),
    warnings: tables.flatMap((table) => layoutWarnings(table).map((one) => ({ ...one, sheet: table.sheet }))),
  };
}
