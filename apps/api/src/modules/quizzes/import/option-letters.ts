import { foldText } from '@mirqat/domain';

/** Folded. Arabic papers letter their options in abjad order, and now and then in dictionary order. */
const ALPHABETS = ['abcdefghijkl', 'ابجدهوزحطيكل', 'ابتثجحخدذرزس'];

/** The places that a letter stands for, likeliest first. Empty for anything but an option's letter. */
export function placesOf(letter: string): number[] {
  const folded = foldText(letter);
  return folded.length === 1 ? ALPHABETS.map((letters) => letters.indexOf(folded)).filter((place) => place >= 0) : [];
}

/** Puts lettered or numbered things in the order of their labels. With any other labels they stay as they are. */
export function inLabelOrder<Item extends { label: string }>(items: Item[]): Item[] {
  const order = [...ALPHABETS, '123456789'].find((letters) =>
    items.every(({ label }) => label.length === 1 && letters.includes(label)),
  );
  return order ? items.toSorted((a, b) => order.indexOf(a.label) - order.indexOf(b.label)) : items;
}

/** The labels of an answer such as «أ، ج», «أ وج» or "A and C". */
export const labelsIn = (answer: string): string[] =>
  answer
    .replace(/\s+/g, ' ')
    .trim()
    .split(/ ?[,،;؛|+&] ?| (?:و|and) | و(?=\p{L})| /u)
    .filter(Boolean);
