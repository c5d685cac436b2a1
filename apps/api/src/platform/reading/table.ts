import { foldText } from '@mirqat/domain';
import { CsvError, parse } from 'csv-parse/sync';
import { readingErrors } from './reading.errors';

export interface TableRow {
  /** Where the row starts in the file, from 1. */
  line: number;
  cells: string[];
}

export interface Table<Columns> {
  header: TableRow;
  columns: Columns;
  /** Those below the header, without empty rows or repeats of the header. */
  rows: TableRow[];
}

/** Given a row's cells, folded and without punctuation, says where the columns are, or null if it is no header. */
export type HeaderReader<Columns> = (names: string[]) => Columns | null;

const DELIMITERS = [',', ';', '\t', '|', '؛', '،'];
/** Titles and notes may stand above the header. */
const HEADER_WITHIN_ROWS = 20;

const nameOf = (cell: string): string =>
  foldText(cell.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

export const isFilled = (cell: string): boolean => foldText(cell) !== '';

export function findTable<Columns>(allRows: TableRow[], readHeader: HeaderReader<Columns>): Table<Columns> | null {
  const rows = allRows.filter(({ cells }) => cells.some(isFilled));
  for (const [index, header] of rows.slice(0, HEADER_WITHIN_ROWS).entries()) {
    const columns = readHeader(header.cells.map(nameOf));
    if (columns === null) continue;
    return {
      header,
      columns,
      rows: rows.slice(index + 1).filter(({ cells }) => String(cells) !== String(header.cells)),
    };
  }
  return null;
}

/** The rows up to a quotation mark that is never closed, and that mark's line if there is one. */
function splitRows(text: string, delimiter: string): { rows: TableRow[]; brokenLine: number | null } {
  const rows: TableRow[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      on_record(cells, { lines }) {
        rows.push({ line, cells: cells.map((cell) => cell.trim()) });
        line = lines + 1;
        return null;
      },
    });
    return { rows, brokenLine: null };
  } catch (error) {
    if (error instanceof CsvError) return { rows, brokenLine: line };
    throw error;
  }
}

/** The delimiter is whichever one makes a header appear. */
export function findTableInText<Columns>(text: string, readHeader: HeaderReader<Columns>): Table<Columns> | null {
  for (const delimiter of DELIMITERS.filter((candidate) => text.includes(candidate))) {
    const { rows, brokenLine } = splitRows(text, delimiter);
    const table = findTable(rows, readHeader);
    if (table && brokenLine !== null) throw readingErrors.UNCLOSED_QUOTE({ line: brokenLine });
    if (table) return table;
  }
  return null;
}
