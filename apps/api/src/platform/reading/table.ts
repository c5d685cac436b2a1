import { foldText } from '@mirqat/domain';
import { CsvError, parse } from 'csv-parse/sync';
import { readingErrors } from './reading.errors';

export interface TextRun {
  text: string;
  /** Named as in HTML. */
  marks: ('sup' | 'sub' | 'u' | 's')[];
}

/** What a workbook's cell has besides its text. */
export interface CellDetails {
  /** Why it has no value. A `formula` is one whose result was not saved. */
  fault?: 'error' | 'formula' | 'picture';
  link?: string;
  /** Its text in pieces, if some are raised, lowered, underlined or struck out. */
  runs?: TextRun[];
  /** Excel makes a date or a time of a typed `1/2` or `3:4`. */
  isDate?: boolean;
}

/** A `drawing` is a picture, a shape, a chart or an equation. */
export type Attachment = 'drawing' | 'comment';

export interface TableRow {
  /** Where the row starts in the file, from 1. */
  line: number;
  cells: string[];
  /** By column. This and the rest come only from a workbook. */
  details?: Map<number, CellDetails>;
  /** What floats over the row. */
  attached?: Set<Attachment>;
  isHidden?: boolean;
}

export interface Table<Columns> {
  header: TableRow;
  columns: Columns;
  /** Those below the header, without empty rows or repeats of the header. */
  rows: TableRow[];
  /** What floats over any row below the header, even an empty one. */
  attachments: { line: number; kind: Attachment }[];
}

/** Given a row's cells, folded and without punctuation, says where the columns are, or null if it is no header. */
export type HeaderReader<Columns> = (names: string[]) => Columns | null;

const DELIMITERS = [',', ';', '\t', '|', '؛', '،'];
/** Titles and notes may stand above the header. */
const HEADER_WITHIN_ROWS = 20;
/** The same, counting empty ones. */
const HEADER_WITHIN_LINES = 500;

const nameOf = (cell: string): string =>
  foldText(cell.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

export const isFilled = (cell: string): boolean => cell !== '' && (/[a-z\d]/i.test(cell) || foldText(cell) !== '');

/** The fence around a table that was copied from a chat, and the rule below a Markdown table's header. */
const isDecoration = (cell: string): boolean => /^(```\w*|:?-{3,}:?|)$/.test(cell);

export function findTable<Columns>(allRows: TableRow[], readHeader: HeaderReader<Columns>): Table<Columns> | null {
  const rows = allRows.filter(({ cells }) => cells.some(isFilled) && !cells.every(isDecoration));
  for (const [index, header] of rows.slice(0, HEADER_WITHIN_ROWS).entries()) {
    const columns = readHeader(header.cells.map(nameOf));
    if (columns === null) continue;
    return {
      header,
      columns,
      rows: rows.slice(index + 1).filter(({ cells }) => String(cells) !== String(header.cells)),
      attachments: allRows.flatMap(({ line, attached = [] }) =>
        line > header.line ? Array.from(attached, (kind) => ({ line, kind })) : [],
      ),
    };
  }
  return null;
}

/** How many rows a file may have, and the refusal of one that has more. */
export interface RowLimit {
  max: number;
  refusal: () => Error;
}

interface Split {
  /** The filled ones. */
  rows: TableRow[];
  /** The line of a quotation mark that is never closed. The rows end there. */
  brokenLine: number | null;
  isWhole: boolean;
}

/** Splits no more than `most` rows, not counting empty lines. */
function splitRows(text: string, delimiter: string, most: number): Split {
  const rows: TableRow[] = [];
  let [count, endOfLast, emptyBefore] = [0, 0, 0];
  const nextLine = (emptyLines: number): number => endOfLast + 1 + emptyLines - emptyBefore;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      ltrim: delimiter !== '\t',
      to: most,
      on_record(cells, { lines, empty_lines: emptyLines }) {
        if (cells.some(isFilled)) rows.push({ line: nextLine(emptyLines), cells: cells.map((cell) => cell.trim()) });
        [count, endOfLast, emptyBefore] = [count + 1, lines, emptyLines];
        return null;
      },
    });
    return { rows, brokenLine: null, isWhole: count < most };
  } catch (error) {
    if (error instanceof CsvError) return { rows, brokenLine: nextLine(Number(error.empty_lines)), isWhole: true };
    throw error;
  }
}

/** Excel saves a row of delimiters for each row that was ever formatted, up to a million. */
function withoutEmptyEnd(text: string, delimiter: string): string {
  let end = text.length;
  while (end > 0 && `${delimiter}\n `.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/** The delimiter is whichever one makes a header appear. A text far over the limit is refused before its end. */
export function findTableInText<Columns>(
  text: string,
  readHeader: HeaderReader<Columns>,
  limit: RowLimit,
): Table<Columns> | null {
  const delimiter = DELIMITERS.find(
    (candidate) =>
      text.includes(candidate) && findTable(splitRows(text, candidate, HEADER_WITHIN_LINES).rows, readHeader),
  );
  if (delimiter === undefined) return null;
  // An empty row or a repeated header may stand between each two that count.
  const most = 2 * limit.max + HEADER_WITHIN_LINES;
  const { rows, brokenLine, isWhole } = splitRows(withoutEmptyEnd(text, delimiter), delimiter, most);
  if (!isWhole) throw limit.refusal();
  if (brokenLine !== null) throw readingErrors.UNCLOSED_QUOTE({ line: brokenLine });
  return findTable(rows, readHeader);
}
