import { foldText } from '@mirqat/domain';

/** Folded. Arabic papers letter their options in abjad order, and now and then in dictionary order. */
const ALPHABETS = ['abcdefghijkl', 'ابجدهوزحطيكل', 'ابتثجحخدذرزس'];

/** The places that a letter stands for, likeliest first. Empty for anything but an option's letter. */
export function placesOf(letter: string): number[] {
  const folded = foldText(letter);
  return folded.length === 1 ? ALPHABETS.map((letters) => letters.indexOf(folded)).filter((place) => place >= 0) : [];
}
