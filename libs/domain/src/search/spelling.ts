import { distance } from 'fastest-levenshtein';
import { foldText } from '../text/fold';
import { stemWord } from './search';

const SHORTEST_CORRECTED = 3;
const LONGEST_WITH_ONE_SLIP = 5;

const bare = (word: string): string => word.replace(/^ال/, '');

/** The word of `text`, as it is written there, that `foldedWord` is most likely a slip for. */
export function nearestWord(foldedWord: string, text: string): string | null {
  if (foldedWord.length < SHORTEST_CORRECTED) return null;
  const stem = stemWord(foldedWord);
  let nearest: string | null = null;
  let leastCost = Infinity;
  for (const word of new Set(text.match(/[\p{L}\p{M}\p{N}]+/gu))) {
    const folded = foldText(word);
    const wordSlips = distance(foldedWord, folded);
    // Stems are short, so they are allowed one slip and lose a tie. Other endings would be a second difference.
    const isStemNear =
      stem.length >= SHORTEST_CORRECTED &&
      distance(stem, stemWord(folded)) <= 1 &&
      distance(bare(foldedWord), bare(folded)) <= 1;
    const isWordNear = wordSlips <= (bare(foldedWord).length > LONGEST_WITH_ONE_SLIP ? 2 : 1);
    const cost = Math.min(isWordNear ? wordSlips : Infinity, isStemNear ? 1.5 : Infinity);
    if (cost < leastCost) [nearest, leastCost] = [word, cost];
  }
  return nearest;
}
