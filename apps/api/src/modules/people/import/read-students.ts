import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { definePhrases, isolate, MAX_IMPORTED_STUDENTS, Problem } from '@mirqat/domain';
import { cellFaults, defineErrors, tableWarnings, type ImportedFile, type Remark } from '../../../platform';
import type { Invitee } from '../../users';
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
});

const ROWS_BETWEEN_PAUSES = 500;
/** A cell may hold line breaks, so a file may have more lines than rows. */
const MOST_LINES = 4 * MAX_IMPORTED_STUDENTS;

/** Counts lines first, so that a text that is far too long is never parsed. */
function hasTooManyLines(source: string): boolean {
  const filledLine = /[\p{L}\p{N}].*/gu;
  let lines = 0;
  while (lines <= MOST_LINES && filledLine.test(source)) lines++;
  return lines > MOST_LINES;
}

interface StudentList {
  students: Invitee[];
  problems: Remark[];
  warnings: Remark[];
}

/** Every row of every sheet becomes a student or a problem. Of two rows with one address, the first stands. */
export async function readStudents(file: ImportedFile): Promise<StudentList> {
  const refusal = (): Error =>
    errors.TOO_MANY_STUDENTS({ max: { figure: MAX_IMPORTED_STUDENTS.toLocaleString('en') } });
  if (hasTooManyLines(file.text ?? '')) throw refusal();
  const { tables, unreadSheets } = file.findTables(readStudentHeader, { max: MAX_IMPORTED_STUDENTS, refusal });
  if (tables.length === 0) throw errors.NO_STUDENT_HEADER();
  if (tables.every(({ rows }) => rows.length === 0)) throw errors.NO_STUDENTS();

  const students: Invitee[] = [];
  const problems: Remark[] = unreadSheets.map((unread) => ({ ...unread, problems: [new Problem(text.unreadSheet)] }));
  const firstLines = new Map<string, number>();
  for (const { header, columns, rows, sheet } of tables) {
    const read = Object.values(columns);
    for (const [index, row] of rows.entries()) {
      if (index % ROWS_BETWEEN_PAUSES === 0) await yieldToOthers();
      const { line } = row;
      const faults = cellFaults(header, row, (column) => read.includes(column));
      const student = faults.length > 0 ? faults : readStudentRow(row, columns);
      if (Array.isArray(student)) {
        problems.push({ line, sheet, problems: student });
        continue;
      }
      const earlier = firstLines.get(student.email);
      if (earlier === undefined) {
        firstLines.set(student.email, line);
        students.push(student);
      } else {
        const repeated = new Problem(text.repeated, { email: isolate(student.email), line: earlier });
        problems.push({ line, sheet, problems: [repeated] });
      }
    }
  }
  const warnings = tables.flatMap((table) =>
    tableWarnings(table, new Set(Object.values(table.columns))).map((one) => ({ ...one, sheet: table.sheet })),
  );
  return { students, problems, warnings };
}
