// What keys and the palette do to a formula. Each edit gives a new draft, so that undoing is keeping the old one.
import { inNotation, withDigitsOf, type Notation } from './notation';
import {
  boxOf,
  emptyShape,
  holdsWords,
  isBox,
  isEmptyRow,
  isGrid,
  placesIn,
  rowOf,
  type Place,
  type Row,
  type Shape,
  type ShapeName,
} from './tree';

export interface Caret {
  boxId: number;
  from: number;
  to: number;
}

export interface Draft {
  row: Row;
  caret: Caret;
  notation: Notation;
}

const caretAt = (boxId: number, offset: number): Caret => ({ boxId, from: offset, to: offset });

function edgeOf(row: Row | undefined, edge: 'start' | 'end'): Caret {
  const box = row?.at(edge === 'start' ? 0 : -1);
  if (!box || !isBox(box)) throw new Error('A row must start and end with a box');
  return caretAt(box.id, edge === 'start' ? 0 : box.text.length);
}

export const draftOf = (row: Row, notation: Notation): Draft => ({ row, notation, caret: edgeOf(row, 'end') });

function placeOf({ row, caret }: Draft): Place {
  const place = placesIn(row).find(({ box }) => box.id === caret.boxId);
  if (!place) throw new Error('The caret is in no box');
  return place;
}

/** `change` alters a copy in place, and says where the caret goes. */
function edit(draft: Draft, change: (place: Place) => Caret): Draft {
  const copy = structuredClone(draft);
  return { ...copy, caret: change(placeOf(copy)) };
}

/** Puts `content` in place of a shape, and gives the caret at its start. */
function replaceShape(row: Row, shape: Shape, content: Row): Caret {
  const at = row.indexOf(shape);
  const caret = edgeOf(row.slice(0, at), 'end');
  row.splice(0, row.length, ...rowOf(row.toSpliced(at, 1, ...content)));
  return caret;
}

/** Words hold no shapes, so a shape that is asked for among them goes after them. */
function outsideWords(draft: Draft): Draft {
  const place = placeOf(draft);
  const [outer] = place.around;
  if (!outer || !holdsWords(place)) return draft;
  return { ...draft, caret: edgeOf(outer.row.slice(outer.row.indexOf(outer.shape) + 1), 'start') };
}

/** Selected text goes into the shape, or under it if it is a power or an index. */
export function insertShape(original: Draft, name: ShapeName, columns = 1): Draft {
  const draft = outsideWords(original);
  const { to } = draft.caret;
  const from = name === 'power' || name === 'index' ? to : draft.caret.from;
  return edit(draft, ({ box, row }) => {
    const shape = emptyShape(name, columns);
    shape.slots[name === 'nthRoot' ? 1 : 0] = [boxOf(box.text.slice(from, to))];
    row.splice(row.indexOf(box) + 1, 0, shape, boxOf(box.text.slice(to)));
    box.text = box.text.slice(0, from);
    return edgeOf(shape.slots.find(isEmptyRow) ?? shape.slots[0], 'end');
  });
}

export function insertText(draft: Draft, given: string): Draft {
  const { from, to } = draft.caret;
  return edit(draft, ({ box }) => {
    // Arabic letters that touch are drawn as one word.
    const text = /^[ء-ي]{2}/.test(box.text.charAt(from - 1) + given.charAt(0)) ? ` ${given}` : given;
    box.text = box.text.slice(0, from) + text + box.text.slice(to);
    return caretAt(box.id, from + text.length);
  });
}

/** Puts a whole formula, such as a pasted one, at the caret. */
export function insertRow(original: Draft, inserted: Row): Draft {
  const draft = outsideWords(original);
  const { from, to } = draft.caret;
  return edit(draft, ({ box, row }) => {
    const at = row.indexOf(box);
    const before = rowOf([...row.slice(0, at), { ...box, text: box.text.slice(0, from) }, ...inserted]);
    row.splice(0, row.length, ...rowOf([...before, boxOf(box.text.slice(to)), ...row.slice(at + 1)]));
    return edgeOf(before, 'end');
  });
}

const SHAPE_KEYS = new Map<string, ShapeName>([
  ['/', 'fraction'],
  ['^', 'power'],
  ['_', 'index'],
]);
const SHORTHANDS = Object.entries({ '*': '×', '<=': '≤', '>=': '≥', '+-': '±' });

/** The box now reads `text`, with the caret at `offset`. */
export function typeText(draft: Draft, text: string, offset: number): Draft {
  const place = placeOf(draft);
  const written = (before: string, after: string): Draft =>
    edit(draft, ({ box }) => {
      box.text = holdsWords(place) ? before + after : withDigitsOf(draft.notation, before + after);
      return caretAt(box.id, before.length);
    });
  const [before, after] = [text.slice(0, offset), text.slice(offset)];
  const isOneKey = text.length === place.box.text.length + 1 && !holdsWords(place);
  if (!isOneKey) return written(before, after);

  const name = SHAPE_KEYS.get(before.slice(-1));
  if (name) {
    const typed = written(before.slice(0, -1), after);
    // The term that was just typed becomes the numerator.
    const from = before.slice(0, -1).search(/[\p{L}\p{N}.٫]*$/u);
    return insertShape({ ...typed, caret: { ...typed.caret, from } }, name);
  }
  const [keys, sign] = SHORTHANDS.find(([shorthand]) => before.endsWith(shorthand)) ?? ['', ''];
  return written(before.slice(0, before.length - keys.length) + sign, after);
}

/** One step along the formula as it is read: through a box's text, and then into the next box. */
export function step(draft: Draft, by: 1 | -1): Draft {
  const { boxId, from, to } = draft.caret;
  const places = placesIn(draft.row);
  const at = places.findIndex(({ box }) => box.id === boxId);
  if (from !== to) return { ...draft, caret: caretAt(boxId, by > 0 ? to : from) };
  if (from + by >= 0 && from + by <= placeOf(draft).box.text.length)
    return { ...draft, caret: caretAt(boxId, from + by) };
  const next = places[at + by];
  return next ? { ...draft, caret: edgeOf([next.box], by > 0 ? 'start' : 'end') } : draft;
}

/** How far the slot below is, among a shape's slots. A sum is filled from the bottom. */
const SLOT_BELOW: Partial<Record<ShapeName, number>> = { fraction: 1, choose: 1, sum: -1, integral: -1 };

/** To the slot below (1) or above (-1), in the nearest shape that has one. */
export function climb(draft: Draft, by: 1 | -1): Draft {
  for (const { shape, slot } of placeOf(draft).around) {
    const distance = isGrid(shape.name) ? shape.columns : SLOT_BELOW[shape.name];
    const target = distance && shape.slots[slot + by * distance];
    if (target) return { ...draft, caret: edgeOf(target, 'end') };
  }
  return draft;
}

/** Backspace. It enters a shape that holds something, and takes a shape apart from its start, so no text is lost. */
export function erase(draft: Draft): Draft {
  const { from, to } = draft.caret;
  if (to > 0) return insertText({ ...draft, caret: { ...draft.caret, from: from === to ? from - 1 : from } }, '');
  return edit(draft, ({ box, row, around: [outer] }) => {
    const previous = row[row.indexOf(box) - 1];
    if (previous && !isBox(previous) && previous.slots.every(isEmptyRow)) return replaceShape(row, previous, []);
    if (!previous && outer?.slot === 0) return replaceShape(outer.row, outer.shape, outer.shape.slots.flat());
    return step(draft, -1).caret;
  });
}

/** The system or matrix that the caret is in. */
export const gridAround = (draft: Draft): Shape | undefined =>
  placeOf(draft).around.find(({ shape }) => isGrid(shape.name))?.shape;

/** Adds a row or a column after the caret's, or removes the caret's own. The last one stays. */
export function resizeGrid(draft: Draft, axis: 'row' | 'column', by: 1 | -1): Draft {
  return edit(draft, ({ around }) => {
    const found = around.find(({ shape }) => isGrid(shape.name));
    if (!found) return draft.caret;
    const { shape, slot } = found;
    const { slots, columns } = shape;
    const [line, column] = [Math.floor(slot / columns), slot % columns];
    const rows = Array.from({ length: slots.length / columns }, (_, at) => slots.slice(at * columns).slice(0, columns));
    if (by < 0 && (axis === 'row' ? rows.length : columns) === 1) return draft.caret;
    if (axis === 'column') {
      for (const cells of rows) cells.splice(column + Math.max(by, 0), by < 0 ? 1 : 0, ...(by > 0 ? [[boxOf()]] : []));
      shape.columns += by;
    } else if (by < 0) rows.splice(line, 1);
    else rows.splice(line + 1, 0, emptyShape(shape.name, columns).slots.slice(0, columns));
    shape.slots = rows.flat();
    const target = axis === 'row' ? rows[Math.max(line + by, 0)]?.[0] : rows[line]?.[Math.max(column + by, 0)];
    return edgeOf(target, 'end');
  });
}

export function changeNotation(draft: Draft, notation: Notation): Draft {
  const row = structuredClone(draft.row);
  for (const place of placesIn(row)) {
    if (!holdsWords(place)) place.box.text = inNotation(notation, place.box.text);
    const shape = place.around[0]?.shape;
    if (shape?.name === 'limit' || shape?.name === 'arabicLimit')
      shape.name = notation === 'arabic' ? 'arabicLimit' : 'limit';
  }
  return draftOf(row, notation);
}

/** Where the first slot that is still empty is. */
export function firstGap({ row }: Draft): Caret | null {
  const gap = placesIn(row).find((place) => isEmptyRow(place.row));
  return gap ? caretAt(gap.box.id, 0) : null;
}
