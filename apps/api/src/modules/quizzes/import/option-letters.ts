import { foldText } from '@mirqat/domain';

/** Folded. Arabic papers letter their options in abjad order, and now and then in dictionary order. */
const ALPHABETS = ['abcdefghijkl', 'ابجدهوزحطيكل', 'ابتثجحخدذرزس'];

/** The places that a letter stands for, likeliest first. Empty for anything but an option's letter. */
export function placesOf(letter: string): number[] {
  const folded = foldText(letter);
  return folded.length === 1 ? ALPHABETS.map((letters) => letters.indexOf(folded)).filter((place) => place >= 0) : [];
}

/** Whether folded letters run from an alphabet's first, with none missing. */
export const startsAlphabet = (letters: string[]): boolean =>
  ALPHABETS.some((alphabet) => alphabet.startsWith(letters.join('')));

/** The word before the letter in «الخيار ب». */
export const OPTION_WORD =
  /^(?:الخيار|ال[اإ]ختيار|البديل|الفقر[ةه]|فقر[ةه]|option|choice) +(?=\(? ?\p{L}ـ?(?!\p{L}))/iu;

/** `text` if the answer, which is the text of the option at `chosen`, would name another if it counted them from 1. */
export function numberMeaning(answer: string, chosen: number, total: number): 'text' | undefined {
  const number = Number(/^\d+$/.exec(foldText(answer))?.[0]);
  return number >= 1 && number <= total && number !== chosen + 1 ? 'text' : undefined;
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
