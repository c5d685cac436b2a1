import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { definePhrases, isolate, MAX_IMPORTED_STUDENTS, Problem } from '@mirqat/domain';
import { defineErrors, say, type ImportedFile, type Reader } from '../../../platform';
import type { Invitee } from '../../users';
import type { StudentImportResponse } from './people.responses';
import { readStudentHeader } from './student-columns';
import { readStudentRow } from './student-row';

const errors = defineErrors({
  NO_STUDENT_HEADER: {
    status: 400,
    field: 'file',
    ar: 'لم نجد صف العناوين. يلزم عمود «البريد الإلكتروني»، ومعه «الاسم الأول» و«اسم العائلة» أو عمود واحد «الاسم».',
    en: 'No header row was found. It needs “Email”, with “First name” and “Last name” or a single “Name”.',
  },
  NO_STUDENTS: {
    status: 400,
    field: 'file',
    ar: 'ليس في الملف طلاب تحت صف العناوين',
    en: 'The file has no students below its header',
  },
  TOO_MANY_STUDENTS: {
    status: 400,
    field: 'file',
    ar: 'في الملف أكثر من {{max}} صف. قسّمه إلى ملفات أصغر.',
    en: 'The file has more than {{max}} rows. Split it into smaller files.',
  },
});

const text = definePhrases('readStudents', {
  repeated: { ar: 'البريد {{email}} مكرر؛ ورد في السطر {{line}}', en: '{{email}} is repeated; it is on line {{line}}' },
  unreadSheet: {
    ar: 'لم تُقرأ، فليس فيها عناوين للاسم والبريد الإلكتروني',
    en: 'It was not read, since it has no headers for a name and an e-mail address',
  },
  inSheet: { ar: 'الورقة «{{sheet}}»: {{message}}', en: 'Sheet “{{sheet}}”: {{message}}' },
});

const ROWS_BETWEEN_PAUSES = 500;
/** A cell may hold line breaks, so lines only bound the rows. */
const MOST_LINES = 4 * MAX_IMPORTED_STUDENTS;

/** Spares parsing a text that is far too long. */
function hasTooManyLines(source: string): boolean {
  const filledLine = /[\p{L}\p{N}].*/gu;
  let lines = 0;
  while (lines <= MOST_LINES && filledLine.test(source)) lines++;
  return lines > MOST_LINES;
}

/** Every row of every sheet becomes a student or a problem. Of two rows with one address, the first stands. */
export async function readStudents(
  file: ImportedFile,
  reader: Reader,
): Promise<{ students: Invitee[]; problems: StudentImportResponse['problems'] }> {
  const limit = { max: { figure: MAX_IMPORTED_STUDENTS.toLocaleString('en') } };
  if (hasTooManyLines(file.text ?? '')) throw errors.TOO_MANY_STUDENTS(limit);
  const { tables, unreadSheets } = file.findTables(readStudentHeader);
  if (tables.length === 0) throw errors.NO_STUDENT_HEADER();
  const rows = tables.flatMap(({ rows: own, columns, sheet }) => own.map((row) => ({ ...row, columns, sheet })));
  if (rows.length === 0) throw errors.NO_STUDENTS();
  if (rows.length > MAX_IMPORTED_STUDENTS) throw errors.TOO_MANY_STUDENTS(limit);

  const students: Invitee[] = [];
  const problems: StudentImportResponse['problems'] = [];
  const firstLines = new Map<string, number>();
  function report(line: number, sheet: string | null, faults: Problem[]): void {
    const message = faults.map(({ phrase, values }) => say(reader, phrase, values)).join(' · ');
    problems.push({ line, message: sheet ? say(reader, text.inSheet, { sheet: isolate(sheet), message }) : message });
  }
  for (const { line, sheet } of unreadSheets) report(line, sheet, [new Problem(text.unreadSheet)]);
  for (const [index, { line, cells, columns, sheet }] of rows.entries()) {
    if (index % ROWS_BETWEEN_PAUSES === 0) await yieldToOthers();
    const student = readStudentRow(cells, columns);
    if (Array.isArray(student)) {
      report(line, sheet, student);
      continue;
    }
    const earlier = firstLines.get(student.email);
    if (earlier === undefined) {
      firstLines.set(student.email, line);
      students.push(student);
    } else report(line, sheet, [new Problem(text.repeated, { email: isolate(student.email), line: earlier })]);
  }
  return { students, problems };
}
