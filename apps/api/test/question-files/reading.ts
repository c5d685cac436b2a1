import 'reflect-metadata';
import { readQuestions, type ImportedQuestions } from '../../src/modules/quizzes/import/read-questions';
import type { Remark } from '../../src/platform';
import { readImportedText } from '../../src/platform/reading/imported-text';
import { findTableInText } from '../../src/platform/reading/table';

/** Reads a text file as the bank does. */
export function readFileOf(content: string): Promise<ImportedQuestions> {
  const text = readImportedText(Buffer.from(content));
  return readQuestions(
    {
      text,
      findTables(readHeader, limit) {
        const table = findTableInText(text, readHeader, limit);
        return { tables: table ? [{ ...table, sheet: null }] : [], unreadSheets: [] };
      },
    },
    { max: 5000 },
  );
}

const namesOf = (remarks: Remark[]): string[] =>
  remarks.flatMap(({ problems }) => problems.map(({ phrase }) => phrase.key.replace(/^\w+\W/, '')));

/** The bare questions, and the name of each remark's phrase. */
export async function summaryOf(content: string): Promise<Record<'questions' | 'problems' | 'warnings', unknown[]>> {
  const { questions, problems, warnings } = await readFileOf(content);
  return {
    questions: questions.map(({ question, use }) => ({ ...question, use })),
    problems: namesOf(problems),
    warnings: namesOf(warnings),
  };
}
