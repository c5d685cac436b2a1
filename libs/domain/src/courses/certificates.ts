import { foldText } from '../text/fold';

/** A code as it is printed, in groups of five. */
export const groupedCode = (code: string): string => code.replace(/.{5}(?!$)/g, '$&-');

/** The code in what someone typed from paper or pasted: any case, digits and separators, or a whole address. */
export function readCertificateCode(typed: string): string {
  const folded = foldText(typed);
  const code = /certificates?[/-]([^/?#.]+)/.exec(folded)?.[1] ?? folded;
  return code
    .toUpperCase()
    .replace(/%20|[^\p{L}\p{N}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}

/** «عبد الله» is one word however it is spaced, and a family's name is the same with or without «ال». */
const wordsOf = (name: string): string[] =>
  foldText(name)
    .replace(/(?<=^| )(عبد|ابو) /g, '$1')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .map((word) => word.replace(/^(ال|al)(?=..)/, ''));

/**
 * Whether `name` only respells `original` or fills it out, as with a father's name. It must start with the same word,
 * because «فهد خالد الحربي» holds all of «خالد الحربي» and is his son.
 */
export function isFullerName(name: string, original: string): boolean {
  const [words, originals] = [wordsOf(name), wordsOf(original)];
  return words[0] === originals[0] && originals.every((word) => words.includes(word));
}
