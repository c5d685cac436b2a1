import { readFile } from 'node:fs/promises';
import type { ReceivedFile } from '../http/upload';
import { readImportedText } from './imported-text';
import { readingErrors } from './reading.errors';
import { findTable, findTableInText, type HeaderReader, type Table } from './table';
import { readWorkbook } from './workbook';

export interface ImportedFile {
  /** Null for a workbook. */
  text: string | null;
  /** The table of a delimited text, or that of each sheet which has the header. */
  tables: <Columns>(readHeader: HeaderReader<Columns>) => (Table<Columns> & { sheet: string | null })[];
}

/** Opens a text file or an xlsx workbook. Which it is comes from its bytes, never from its name. */
export async function openImport(file: ReceivedFile | null): Promise<ImportedFile> {
  if (!file) throw readingErrors.NOTHING_TO_IMPORT();
  const bytes = await readFile(file.path);
  if (bytes.toString('hex', 0, 4) !== '504b0304') {
    const text = readImportedText(bytes);
    return {
      text,
      tables(readHeader) {
        const table = findTableInText(text, readHeader);
        return table ? [{ ...table, sheet: null }] : [];
      },
    };
  }
  const sheets = await readWorkbook(bytes);
  return {
    text: null,
    tables: (readHeader) =>
      sheets.flatMap(({ name, rows }) => {
        const table = findTable(rows, readHeader);
        return table ? [{ ...table, sheet: sheets.length > 1 ? name : null }] : [];
      }),
  };
}
