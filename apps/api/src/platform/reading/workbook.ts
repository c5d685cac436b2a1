import { zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { ApiError } from '../errors/api-error';
import { withPercentagesAsText } from './percentages';
import { readingErrors } from './reading.errors';
import type { TableRow } from './table';
import { unpackXml } from './unpack';

const MAX_CELLS = 3_000_000;

/** The rectangle from a sheet's first cell to its furthest row and column. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = '', digits] of xml.matchAll(/\sr\s*=\s*["']([A-Za-z]*)([^"']*)/g)) {
    rows = Math.max(rows, Number(digits) || 0);
    columns = Math.max(
      columns,
      Array.from(letters).reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0),
    );
  }
  return rows * columns;
}

/** The reader fills in every cell up to one typed in a far corner. */
function unpackWithinLimits(bytes: Buffer): Unzipped {
  const parts = unpackXml(bytes);
  const sheets = Object.values(parts)
    .map((part) => Buffer.from(part).toString())
    .filter((xml) => xml.includes('sheetData'));
  if (sheets.reduce((cells, xml) => cells + areaOf(xml), 0) > MAX_CELLS) throw readingErrors.SPREADSHEET_TOO_LARGE();
  return parts;
}

function textOf(cell: unknown): string {
  if (typeof cell === 'string') return cell.replace(/\r\n?/g, '\n').trim();
  // A spreadsheet keeps 15 digits, so anything beyond them is binary noise: 0.30000000000000004.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (typeof cell === 'boolean') return String(cell);
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : '';
}

/** Every sheet of an xlsx file, as text. A formula gives its saved result, and a date its day as `2027-01-15`. */
export async function readWorkbook(bytes: Buffer): Promise<{ name: string; rows: TableRow[] }[]> {
  try {
    // Packed again, so that the reader meets nothing but what was measured.
    const workbook = zipSync(withPercentagesAsText(unpackWithinLimits(bytes)), { level: 0 });
    return (await readXlsxFile(new Blob([new Uint8Array(workbook)]))).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) })),
    }));
  } catch (error) {
    throw error instanceof ApiError ? error : readingErrors.NOT_TEXT_OR_SPREADSHEET();
  }
}
