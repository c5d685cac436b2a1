import { foldText } from '../text/fold';

/**
 * Latin letters, and the folded Arabic ones that are written for them, each with how unusual that is. `-` is nothing.
 * Every rule that fits is tried, but only the first alternative within a rule.
 */
const SPELLINGS: [latin: RegExp, arabic: string][] = [
  [/[bp]?b/, 'ب'],
  [/pp?/, 'ب پ'],
  [/ph|ff?/, 'ف'],
  [/v/, 'ف ڤ'],
  [/c(?=[eiy])/, 'س ش:4 تش:4'],
  [/sc(?=[eiy])/, 'س'],
  [/cc|ck|c(?![eiy])|kk?/, 'ك ق:4'],
  [/ch/, 'ش تش چ ك:1'],
  [/tch/, 'تش ش'],
  [/sh|sch|ti(?=on|al)|ss?i(?=on)|ci(?=a)/, 'ش شي:1'],
  [/si(?=on)|[sz](?=u[ra])/, 'ج ش ز'],
  [/t(?=ure)/, 'تش ش'],
  [/dd?/, 'د'],
  [/gh|gg?/, 'ج غ ق:2 گ چ ك:3'],
  [/gu(?=[aei])/, 'ج غ ق:2'],
  [/d?j|dg/, 'ج چ'],
  [/(?<=[iu])gh|(?<=i)g(?=n)/, '-'],
  [/(?<![cps])h/, 'ه'],
  [/(?<=[aeiourw])h/, '-:1'],
  [/kh/, 'خ'],
  [/ll?/, 'ل'],
  [/mm?/, 'م'],
  [/nn?/, 'ن'],
  [/que$|q/, 'ك ق'],
  [/rr?/, 'ر'],
  [/ss?/, 'س ص:4'],
  [/(?<=.)s/, 'ز:1'],
  [/(?<=[^aeiousy])s$/, '-:3'],
  [/tt?/, 'ت ط:3'],
  [/th/, 'ث ذ ت:2'],
  [/w/, 'و'],
  [/[xc]c(?=[eiy])|x/, 'كس كز'],
  [/^x|zz?/, 'ز'],
  [/a/, 'ا'],
  [/a(?=.)/, '-:4 ي:3 اي:3'],
  [/a(?=[^aeiou][aeiouy])/, 'ي:1'],
  [/a(?=l[lkt])|(?<=w)a/, 'و:1'],
  [/a$/, 'ه:3'],
  [/e(?=.)/, 'ي -:3 ا:6'],
  [/(?<=[aeiouy].+)e(?=[lnrtsd]s?$|r)|(?<=[aeiou][^aeiou])e(?=[^aeiou])/, '-:1'],
  [/(?<=..)e$/, '- ي:3 ا:5 يه:4'],
  [/[iy]/, 'ي اي:1'],
  [/[iy](?=.)/, '-:3'],
  [/o/, 'و'],
  [/o(?=.)/, '-:4 ا:4'],
  [/(?<=[aeiouy].+)o(?=[nr]s?$)|(?<=w)o/, '-:1'],
  [/u/, 'و يو'],
  [/u(?=[^aeiou])/, 'ا:1 -:3 ي:5'],
  [/ee|ea|ie|ei|ey|ai|ay/, 'ي'],
  [/ea|ai/, '-:3'],
  [/oo|ou|oa|ow|ew|ue|ui|au|aw|eau|eu/, 'و'],
  [/oo|ou|ow/, 'او:1 وو:1'],
  [/ew|ue|eu|iew/, 'يو'],
  [/ou(?=[^aeiou])/, 'ا:3 -:3'],
  [/ure/, 'ر:1'],
  [/(?<=[^aeiou])le$/, 'يل:1'],
];

const LETTER_NAMES: Record<string, string> = {
  a: 'اي ايه',
  b: 'بي',
  c: 'سي',
  d: 'دي',
  e: 'اي',
  f: 'اف',
  g: 'جي',
  h: 'اتش ايتش',
  i: 'اي',
  j: 'جي جيه',
  k: 'كي كيه',
  l: 'ال',
  m: 'ام',
  n: 'ان',
  o: 'او',
  p: 'بي',
  q: 'كيو',
  r: 'ار',
  s: 'اس',
  t: 'تي',
  u: 'يو',
  v: 'في',
  w: 'دبليو',
  x: 'اكس',
  y: 'واي',
  z: 'زد زي',
  '+': 'بلس بلاس',
  '#': 'شارب',
};

interface Step {
  arabic: string;
  cost: number;
}

const RULES = SPELLINGS.map(([latin, arabic]) => ({
  latin: new RegExp(latin, 'y'),
  steps: arabic.split(' ').map((spelling): Step => {
    const [letters = '', cost = 0] = spelling.split(':');
    return { arabic: letters.replace('-', ''), cost: Number(cost) };
  }),
}));

const ADDED_VOWEL = 6;
const SHORTEST_NAME = 3;
const LONGEST_NAME = 24;

/** By its first letter. */
export const isLatin = (word: string): boolean => /^[^\u0600-\u06ff]/.test(word);

/** ح, ع, ض and ظ are sounds of Arabic alone. */
const isForeignArabic = (word: string): boolean => /^[ء-يپچڤگ]+$/.test(word) && !/[حعضظ]/.test(word);

/** Whether a folded word could be a name that is also written in the other script. */
export const mayBeForeign = (word: string): boolean =>
  word.length >= SHORTEST_NAME && word.length <= LONGEST_NAME && (/^[a-z]+$/.test(word) || isForeignArabic(word));

/** A Latin letter that a folded word is the name of. Letters that share a name also sound alike. */
export const letterNamed = (word: string): string | undefined =>
  Object.keys(LETTER_NAMES).find((letter) => LETTER_NAMES[letter]?.split(' ').includes(word));

/** The least that it costs to write the Latin word with these Arabic letters. It gives up past `most`. */
function spellingCost(written: string, arabic: string, most: number): number {
  const latin = written.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const hasVowel = /[aeiouy]/.test(latin);
  // For each number of Latin letters read, the cost of each number of Arabic ones.
  const reached = Array.from({ length: latin.length + 1 }, () => new Map<number, number>());
  const reach = (read: number, place: number, cost: number): void => {
    if (cost <= most && cost < (reached[read]?.get(place) ?? Infinity)) reached[read]?.set(place, cost);
  };
  // An Arabic word opens with an alef where a Latin one opens with a vowel, and may before two consonants.
  const opensWithVowel = /^[aeiou]/.test(latin);
  reach(0, 0, 0);
  if (arabic.startsWith('ا')) {
    if (opensWithVowel || /^s[^aeiouy]/.test(latin)) reach(0, 1, opensWithVowel ? 0 : 2);
    if (opensWithVowel) reach(1, 1, 0);
  } else if (opensWithVowel && !/^e?u/.test(latin)) return Infinity;

  for (const [read, places] of reached.slice(0, -1).entries()) {
    if (places.size === 0) continue;
    if (read > 0)
      for (const [place, cost] of [...places])
        if (/[اوي]/.test(arabic.charAt(place))) reach(read, place + 1, cost + ADDED_VOWEL);
    const take = (length: number, steps: Step[]): void => {
      for (const [place, cost] of places)
        for (const step of steps)
          if (arabic.startsWith(step.arabic, place)) reach(read + length, place + step.arabic.length, cost + step.cost);
    };
    for (const rule of hasVowel ? RULES : []) {
      rule.latin.lastIndex = read;
      if (rule.latin.test(latin)) take(rule.latin.lastIndex - read, rule.steps);
    }
    // A capital opens a new word, as in LinkedIn.
    if (/[a-z][AEIOU]/.test(written.slice(read - 1, read + 1))) take(1, [{ arabic: 'ا', cost: 0 }]);
    // Capitals side by side, as in SQL and ChatGPT, are read by their names. So is a word with no vowel.
    if (!hasVowel || /[A-Z]{2}/.test(written.slice(Math.max(0, read - 1), read + 2))) {
      const names = LETTER_NAMES[latin.charAt(read)]?.split(' ') ?? [];
      take(
        1,
        names.map((name) => ({ arabic: name, cost: 0 })),
      );
    }
  }
  return reached.at(-1)?.get(arabic.length) ?? Infinity;
}

/**
 * How far two words, one in each script, are from sounding the same: 0 for the usual spelling, and null if they are not
 * the same name. A longer word may stray further. `isStrict` is for a word that has a meaning as it stands.
 */
export function soundDistance(one: string, other: string, isStrict = false): number | null {
  const [latin, arabic] = isLatin(one) ? [one, foldText(other)] : [other, foldText(one)];
  if (!isForeignArabic(arabic) || !mayBeForeign(arabic)) return null;
  const cost = spellingCost(latin, arabic, isStrict ? 1.5 * (arabic.length - 3) : 2.2 * (arabic.length - 2));
  return cost < Infinity ? cost : null;
}
