import type { AlignType, PhrasingContent, Table, TableCell } from 'mdast';
import { cssOf, elementsIn, type HtmlElement } from './html-tree';

/** A few merged cells can claim millions of places. */
const MAX_COLUMNS = 50;

export function rowsIn(element: HtmlElement): HtmlElement[][] {
  return elementsIn(element).flatMap((child) => {
    if (child.name === 'tr') return [elementsIn(child).filter(({ name }) => name === 'td' || name === 'th')];
    return /^t(head|body|foot)$/.test(child.name) ? rowsIn(child) : [];
  });
}

const spanOf = (typed: string | undefined): number => Math.max(1, Math.min(MAX_COLUMNS, parseInt(typed ?? '') || 1));

const alignOf = (cell: HtmlElement): AlignType =>
  (cssOf(cell).get('text-align') ?? cell.attributes.align) === 'center' ? 'center' : null;

/**
 * Markdown has no merged cells, so the places that one covers stay empty and the columns keep their meaning. It has
 * no table without a header either, so the first row is always that. Null if the table is too wide.
 */
export function tableOf(
  rows: HtmlElement[][],
  read: (cell: HtmlElement, isHeader: boolean) => PhrasingContent[],
): Table | null {
  /** For each column, the first row that no cell above covers. */
  const freeFrom: number[] = [];
  const placed = rows.map((cells, row) => {
    const places = new Map<number, HtmlElement>();
    let column = 0;
    for (const cell of cells) {
      while ((freeFrom[column] ?? 0) > row) column++;
      places.set(column, cell);
      const end = column + spanOf(cell.attributes.colspan);
      for (; column < end; column++) freeFrom[column] = row + spanOf(cell.attributes.rowspan);
      if (column > MAX_COLUMNS) break;
    }
    return places;
  });
  if (freeFrom.length > MAX_COLUMNS) return null;
  const across = (places: Map<number, HtmlElement> | undefined): (HtmlElement | undefined)[] =>
    Array.from(freeFrom, (_row, column) => places?.get(column));
  return {
    type: 'table',
    align: across(placed[0]).map((cell) => (cell ? alignOf(cell) : null)),
    children: placed.map((places, row) => ({
      type: 'tableRow',
      children: across(places).map((cell): TableCell => ({
        type: 'tableCell',
        children: cell ? read(cell, row === 0) : [],
      })),
    })),
  };
}
