import { foldText } from '@mirqat/domain';

/** These words are folded. None of them ends a first name, and neither does an initial or a title such as «د.». */
const LEADS = /^(عبد|ابو|ام|ابن|بن|بنت|امه|ذو|ذي|abd|abd[eou]l|abo?u|abo|umm|bint?|ibn|al|el|ال|\p{L}|.+\.)$/u;
/** These words are folded. None of them begins a family name. */
const FOLLOWS = /^(الله|بالله|الدين|الرحمن|الاسلام|العابدين|الهدي|الزهراء|allah|(al|el|ad|ud)-?d?(in|een))$/;
/** What follows the comma in "John Smith, Jr." is no first name. */
const SUFFIX = /^(jr|sr|ii|iii|phd|md)\.?$/i;

/** The first name and the rest, which is empty for a person who has one name. «عبد الله» and «نور الدين» are one. */
export function splitName(fullName: string): [string, string] {
  const [family = '', given = '', ...more] = fullName.split(/[,،]/).map((part) => part.trim());
  if (family && given && more.length === 0 && !SUFFIX.test(given)) return [given, family];

  const words = fullName.split(' ');
  const folded = words.map(foldText);
  let length = 1;
  while (length < words.length && (LEADS.test(folded[length - 1] ?? '') || FOLLOWS.test(folded[length] ?? '')))
    length++;
  const rest = words.slice(length).join(' ');
  // A last name needs two letters, so a lone initial stays with the first.
  return /^\p{L}$/u.test(rest) ? [fullName, ''] : [words.slice(0, length).join(' '), rest];
}
