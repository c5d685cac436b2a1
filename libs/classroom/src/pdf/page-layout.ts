export const PAGE_GAP = 8;

/** Where each page starts, and last where the whole ends. `shapes` has each page's height over its width. */
export function pageTops(shapes: number[], width: number): number[] {
  let top = 0;
  return [0, ...shapes.map((shape) => (top += Math.round(shape * width) + PAGE_GAP))];
}

/** A place counts pages from 0, so 2.5 is the middle of the third. It stays true when the pages change size. */
export function placeAt(tops: number[], offset: number): number {
  const index = Math.max(
    0,
    Math.min(
      tops.findLastIndex((top) => top <= offset),
      tops.length - 2,
    ),
  );
  const [top = 0, next = 1] = tops.slice(index, index + 2);
  return index + Math.max(0, Math.min((offset - top) / (next - top), 1));
}

export function offsetOf(tops: number[], place: number): number {
  const [top = 0, next = top] = tops.slice(Math.floor(place), Math.floor(place) + 2);
  return top + (place % 1) * (next - top);
}
