// A formula as the dialog holds it: boxes of plain text, and shapes whose slots hold more of both.

/** Each shape's TeX, with `#` for each slot in the order in which they are filled. */
export const TEMPLATES = {
  fraction: '\\frac{#}{#}',
  root: '\\sqrt{#}',
  nthRoot: '\\sqrt[#]{#}',
  power: '^{#}',
  index: '_{#}',
  brackets: '\\left(#\\right)',
  absolute: '\\left|#\\right|',
  segment: '\\overline{#}',
  ray: '\\overrightarrow{#}',
  line: '\\overleftrightarrow{#}',
  arc: '\\overparen{#}',
  words: '\\text{#}',
  sum: '\\sum_{#}^{#}',
  integral: '\\int_{#}^{#}',
  limit: '\\lim_{#}',
  arabicLimit: '\\underset{#}{نها}',
  choose: '\\binom{#}{#}',
};

/** Each is named after its TeX environment. */
export const GRIDS = ['cases', 'bmatrix', 'pmatrix', 'vmatrix'] as const;

export type TemplateName = keyof typeof TEMPLATES;
export type GridName = (typeof GRIDS)[number];
export type ShapeName = TemplateName | GridName;

export interface TextBox {
  id: number;
  text: string;
}

export interface Shape {
  id: number;
  name: ShapeName;
  /** A grid's slots run row by row. */
  slots: Row[];
  columns: number;
}

/** It starts and ends with a box, and has one between any two shapes, so that the caret can stand anywhere. */
export type Row = (TextBox | Shape)[];

export const isBox = (item: TextBox | Shape): item is TextBox => 'text' in item;
export const isGrid = (name: ShapeName): name is GridName => GRIDS.some((grid) => grid === name);
export const isEmptyRow = (row: Row): boolean => row.every((item) => isBox(item) && item.text.trim() === '');

let lastId = 0;

export const boxOf = (text = ''): TextBox => ({ id: ++lastId, text });

export const shapeOf = (name: ShapeName, slots: Row[], columns = 1): Shape => ({ id: ++lastId, name, slots, columns });

export function emptyShape(name: ShapeName, columns = 1): Shape {
  const count = isGrid(name) ? 2 * columns : TEMPLATES[name].split('#').length - 1;
  const slots = Array.from({ length: count }, () => [boxOf()]);
  return shapeOf(name, slots, columns);
}

/** Joins neighbouring boxes, under the first one's id, and adds those that are missing. */
export function rowOf(items: (TextBox | Shape)[]): Row {
  const row: Row = [];
  for (const item of [...items, boxOf()]) {
    const last = row.at(-1);
    const lastBox = last && isBox(last) ? last : null;
    if (!isBox(item)) row.push(...(lastBox ? [] : [boxOf()]), item);
    else if (lastBox) lastBox.text += item.text;
    else row.push({ ...item });
  }
  return row;
}

export interface Place {
  box: TextBox;
  row: Row;
  /** The shapes around the box, innermost first, each with the row that holds it. */
  around: { shape: Shape; slot: number; row: Row }[];
}

/** Every box, in the order in which the caret visits them. */
export function placesIn(row: Row, around: Place['around'] = []): Place[] {
  return row.flatMap((item) =>
    isBox(item)
      ? [{ box: item, row, around }]
      : item.slots.flatMap((inner, slot) => placesIn(inner, [{ shape: item, slot, row }, ...around])),
  );
}

/** Ordinary words inside a formula are left as they are typed. */
export const holdsWords = ({ around }: Place): boolean => around[0]?.shape.name === 'words';
