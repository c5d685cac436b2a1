import { posix } from 'node:path';
import { readNumberFormats, type NumberFormat } from './number-formats';
import { readingErrors } from './reading.errors';
import { readRichStrings, richTextVisitor, type RichText } from './rich-text';
import type { Attachment, CellDetails, TableRow } from './table';
import type { Parts } from './unpack';
import { elementsOf, relationOf, walkXml, type Attributes } from './xml';

interface Workbook {
  parts: Parts;
  strings: (RichText | null)[];
  formats: (NumberFormat | null)[];
  /** Programs that write formulas without working them out ask for this, and some save 0 as each result. */
  awaitsCalculation: boolean;
  /** How many more cells may be visited or added. Ranges can overlap, so the sheets' size does not bound them. */
  room: number;
}

/** These put a picture in a cell. The second is WPS Office's. */
const PICTURE_FORMULA = /^(_xlfn\.)?(IMAGE|DISPIMG)\(/i;
const LINK_FORMULA = /^HYPERLINK\(\s*"([^"#][^"]*)"\s*[,;)]/i;

export const columnOf = (letters: string): number =>
  Array.from(letters).reduce((column, letter) => column * 26 + parseInt(letter, 36) - 9, 0);

/** `B3` is row 2 and column 1. */
function placeOf(address = ''): [number, number] {
  const [, letters = 'A', digits = 1] = /^([A-Z]{1,3})([1-9]\d{0,6})$/i.exec(address) ?? [];
  return [Number(digits) - 1, columnOf(letters) - 1];
}

function note(row: TableRow, column: number, details: CellDetails): void {
  row.details ??= new Map();
  row.details.set(column, { ...row.details.get(column), ...details });
}

/** Each part is read once, however often a workbook refers to it. */
function take(parts: Parts, path: string): Buffer | undefined {
  const part = parts[path];
  Reflect.deleteProperty(parts, path);
  return part;
}

/** What a part refers to, by id: another part's path, or an outside address. */
async function relationsOf(parts: Parts, path: string): Promise<Map<string, { type: string; target: string }>> {
  const folder = posix.dirname(path);
  const relations = await elementsOf(take(parts, `${folder}/_rels/${posix.basename(path)}.rels`), 'Relationship');
  return new Map(
    relations.map(({ Id = '', Type = '', Target = '', TargetMode }) => {
      const target = TargetMode === 'External' ? Target : posix.resolve('/', folder, Target).slice(1);
      return [Id, { type: posix.basename(Type), target }];
    }),
  );
}

function spend(workbook: Workbook, cells: number): void {
  workbook.room -= Math.max(0, cells);
  if (workbook.room < 0) throw readingErrors.SPREADSHEET_TOO_LARGE();
}

function* cellsIn(workbook: Workbook, rows: TableRow[], range = ''): Generator<[TableRow, number]> {
  const [first, last = first] = range.split(':');
  const [[top, left], [bottom, right]] = [placeOf(first), placeOf(last)];
  for (const row of rows.slice(top, bottom + 1)) {
    const end = Math.max(left, Math.min(right, row.cells.length));
    spend(workbook, 1 + end - left + Math.max(0, left - row.cells.length));
    for (let column = left; column <= end; column++) yield [row, column];
  }
}

interface Cell {
  attributes: Attributes;
  formula?: string;
  value?: string;
  inline?: RichText | null;
}

function faultOf({ attributes: { t, vm }, formula, value }: Cell, workbook: Workbook): CellDetails['fault'] {
  // Excel saves a picture in a cell as an error that has metadata.
  if (formula === undefined ? t === 'e' && vm : PICTURE_FORMULA.test(formula)) return 'picture';
  if (t === 'e') return 'error';
  if (formula === undefined || t === 'inlineStr') return undefined;
  const isUnsaved = value === undefined || (value === '' && t !== 'str');
  return isUnsaved || (value === '0' && workbook.awaitsCalculation) ? 'formula' : undefined;
}

function amendCell(rows: TableRow[], cell: Cell, workbook: Workbook): void {
  const { attributes, formula, value } = cell;
  const { r: address, s: style = 0, t: type = 'n' } = attributes;
  const fault = faultOf(cell, workbook);
  const rich = type === 's' ? workbook.strings[Number(value)] : cell.inline;
  const format = type === 'n' && value ? workbook.formats[Number(style)] : null;
  const link = formula && LINK_FORMULA.exec(formula)?.[1];
  if (!fault && !rich && !format && !link) return;

  const [index, column] = placeOf(address);
  // The reader leaves out the last rows and columns if they hold nothing but errors.
  spend(workbook, index - rows.length);
  while (rows.length <= index) rows.push({ line: rows.length + 1, cells: [] });
  const row = rows[index];
  if (!row) return;
  spend(workbook, column - row.cells.length);
  while (row.cells.length <= column) row.cells.push('');
  if (fault) row.cells[column] = fault === 'error' && value ? value : `=${formula ?? ''}`;
  else if (rich) row.cells[column] = rich.text.replace(/\r\n?/g, '\n').trim();
  else if (format) row.cells[column] = format(Number(value));
  if (fault || link || rich) note(row, column, { fault, link, runs: rich?.runs });
}

/** A cell that is merged downwards belongs to each of its rows, but is stored in the first alone. */
function fillDown(cells: Iterable<[TableRow, number]>, filled: Set<TableRow>): void {
  let source: [TableRow, number] | undefined;
  for (const [row, column] of cells) {
    const [top, left] = (source ??= [row, column]);
    // A row with nothing of its own only makes the one above it taller.
    if (column !== left || row === top || !filled.has(row)) continue;
    row.cells[column] = top.cells[column] ?? '';
    note(row, column, top.details?.get(column) ?? {});
  }
}

/** Marks the rows at which the part's pictures, shapes or comments start. */
async function markAttachments(part: Buffer | undefined, rows: TableRow[]): Promise<void> {
  let isAtStart = false;
  function attach(index: number, kind: Attachment): void {
    const row = rows[Math.min(index, rows.length - 1)];
    if (row) (row.attached ??= new Set()).add(kind);
  }
  await walkXml(part, {
    open(name, { ref }): void {
      if (name === 'comment') attach(placeOf(ref)[0], 'comment');
      else if (name === 'from' || name === 'to') isAtStart = name === 'from';
    },
    close(name, text): void {
      if (name === 'row' && isAtStart) attach(Number(text), 'drawing');
    },
  });
}

async function amendCells(workbook: Workbook, path: string, rows: TableRow[]): Promise<void> {
  const relations = await relationsOf(workbook.parts, path);
  const hidden: number[] = [];
  let filled: Set<TableRow> | undefined;
  let cell: Cell = { attributes: {} };
  const rich = richTextVisitor((inline) => (cell.inline = inline));
  await walkXml(take(workbook.parts, path), {
    open(name, attributes): void {
      if (name === 'c') cell = { attributes };
      else if (name === 'row' && ['1', 'true'].includes(attributes.hidden ?? '')) hidden.push(Number(attributes.r));
      else if (name === 'mergeCell') {
        filled ??= new Set(rows.filter(({ cells }) => cells.some(Boolean)));
        fillDown(cellsIn(workbook, rows, attributes.ref), filled);
      } else if (name === 'hyperlink') {
        const address = relations.get(relationOf(attributes))?.target;
        if (address === undefined) return;
        const link = attributes.location ? `${address}#${attributes.location}` : address;
        for (const [row, column] of cellsIn(workbook, rows, attributes.ref)) note(row, column, { link });
      } else rich.open(name, attributes);
    },
    close(name, text): void {
      if (name === 'v') cell.value = text;
      else if (name === 'f') cell.formula = text;
      else if (name === 'c') amendCell(rows, cell, workbook);
      else rich.close(name, text);
    },
  });
  for (const row of hidden.map((line) => rows[line - 1])) if (row) row.isHidden = true;
  for (const { type, target } of relations.values())
    if (type === 'drawing' || type === 'comments') await markAttachments(take(workbook.parts, target), rows);
}

/**
 * The reader gives bare values: it takes an error for an empty cell, and knows nothing of formats, links, merged cells
 * or pictures. This adds them to the sheets that it read. `parts` is used up.
 */
export async function addDetails(
  sheets: { name: string; rows: TableRow[] }[],
  parts: Parts,
  maxCells: number,
): Promise<void> {
  const main = 'xl/workbook.xml';
  const relations = await relationsOf(parts, main);
  const partOf = (wanted: string): Buffer | undefined =>
    parts[[...relations.values()].find(({ type }) => type === wanted)?.target ?? `xl/${wanted}.xml`];
  const [calculation] = await elementsOf(parts[main], 'calcPr');
  const workbook: Workbook = {
    parts,
    strings: await readRichStrings(partOf('sharedStrings')),
    formats: await readNumberFormats(partOf('styles')),
    awaitsCalculation: ['1', 'true'].includes(calculation?.fullCalcOnLoad ?? ''),
    room: maxCells,
  };
  // The reader gives the sheets in this same order.
  for (const [index, sheet] of (await elementsOf(parts[main], 'sheet')).entries()) {
    const rows = sheets[index]?.rows ?? [];
    await amendCells(workbook, relations.get(relationOf(sheet))?.target ?? '', rows);
    if (/hidden/i.test(sheet.state ?? '')) for (const row of rows) row.isHidden = true;
  }
}
