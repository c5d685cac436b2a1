import { readFile } from 'node:fs/promises';
import type { ReceivedFile } from '../http/upload.interceptor';
import { readImportedText } from './imported-text';
import { readingErrors } from './reading.errors';
import { findTable, findTableInText, isFilled, type HeaderReader, type RowLimit, type Table } from './table';
import { refuseMarkup, refuseOtherDocument } from './unreadable';
import { readWorkbook } from './workbook';

interface Tables<Columns> {
  /** The table of a delimited text, or that of each sheet which has the header. */
  tables: (Table<Columns> & { sheet: string | null })[];
  /** Those with something in them but no header, each with its first filled line. Tell the user of them. */
  unreadSheets: { sheet: string; line: number }[];
}

export interface ImportedFile {
  /** Null for a workbook. */
  text: string | null;
  /** `limit` is for all the tables together. */
  findTables: <Columns>(readHeader: HeaderReader<Columns>, limit: RowLimit) => Tables<Columns>;
}

/** Opens a text file or an xlsx workbook. Which it is comes from its bytes, never from its name. */
export async function openImport(file: ReceivedFile | null): Promise<ImportedFile> {
  if (!file) throw readingErrors.NOTHING_TO_IMPORT();
  const bytes = await readFile(file.path);
  if (bytes.toString('hex', 0, 4) !== '504b0304') {
    refuseOtherDocument(bytes);
    const text = readImportedText(bytes);
    refuseMarkup(text);
    return {
      text,
      findTables(readHeader, limit) {
        const table = findTableInText(text, readHeader, limit);
        if (table && table.rows.length > limit.max) throw limit.refusal();
        return { tables: table ? [{ ...table, sheet: null }] : [], unreadSheets: [] };
      },
    };
  }
  const sheets = await readWorkbook(bytes);
  return {
    text: null,
    findTables<Columns>(readHeader: HeaderReader<Columns>, limit: RowLimit) {
      const found: Tables<Columns> = { tables: [], unreadSheets: [] };
      for (const { name, rows } of sheets) {
        const table = findTable(rows, readHeader);
        const firstFilled = rows.find(({ cells }) => cells.some(isFilled));
        if (table) found.tables.push({ ...table, sheet: sheets.length > 1 ? name : null });
        else if (firstFilled) found.unreadSheets.push({ sheet: name, line: firstFilled.line });
      }
      if (found.tables.reduce((sum, { rows }) => sum + rows.length, 0) > limit.max) throw limit.refusal();
      return found;
    },
  };
}
