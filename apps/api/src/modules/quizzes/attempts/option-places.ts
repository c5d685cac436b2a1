import { foldText, markdownAsLine, type Question } from '@mirqat/domain';

// The patterns are matched against folded words, so they are written with no hamza, ة or ى.
const LETTER = '(?:[ابجده]|[a-e])';
const ORDINAL = '(?:الاول|الثاني|الثالث|الرابع|الخامس|الاخير)[هي]?';
const OPTION = '(?:[وفب]?(?:ال|لل)?(?:خيار|اختيار|بديل|اجاب|جواب)(?:ه|ان|ين|تان|تين|ات)?|(?:option|choice|answer)s?)';
const AND = '(?: | و ?| او | and | or )';
const END = '(?: |$)';

const OTHERS = [
  '(?:كل|جميع|مما|ما) ?(?:سبق|ذكر|تقدم)',
  `(?:ال)?(?:خيارات|اختيارات|اجابات|بدايل)${END}`,
  `اعلاه${END}`,
  '(?:the above|all above|(?:all|none|both|neither) of (?:these|them|the (?:options|answers|others)))',
];
/** «كل ما سبق», «جميع الإجابات صحيحة», "None of these". */
const SUMS_UP = new RegExp(
  `(?:^| )(?:ما ?)?(?:${OTHERS.join('|')})|^(?:غير ذلك|كلاهما|كلتاهما|جميعها|كلها|both|neither)(?: صحيحه?| معا)?$`,
);

/** «أ وب معاً», "Both A and C". */
const JOINS_LETTERS = new RegExp(
  `^(?:(?:كل من|كلا|both|only|neither|either) )?${LETTER}(?:${AND}${LETTER})+(?: (?:معا|فقط|كلاهما|صحيح\\S*|only|are \\S+))*$`,
);

/** «الخيار ب», «الإجابة الصحيحة هي (أ)», «الخيار الثاني», "The answer is C". */
const NAMES_A_PLACE = new RegExp(
  `(?:^| )${OPTION}(?: (?:الصحيحه?|هي|هو|is))* (?:${ORDINAL}|[ابجدهb-e]|a(?= is | and |$)|[1-5](?= و ?[1-5]))${END}`,
);

/** An option that starts with its own letter, or is nothing else. */
const LETTERED = new RegExp(`^\\(?${LETTER} ?(?:[).:-]|$)`);

const wordsIn = (line: string): string => line.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();

/**
 * A choice's options as runs of indexes, each of which can be shuffled without changing what the question says. An
 * option that sums up those above it is a run of its own. Where a text names an option by its place, every option is.
 */
export function runsOfOptions({ options, explanation, format }: Question): number[][] {
  const lineOf = (text: string): string => foldText(format === 'markdown' ? markdownAsLine(text) : text);
  const lines = options.map(lineOf);
  const words = lines.map(wordsIn);
  const isFixed =
    lines.every((line) => LETTERED.test(line)) ||
    words.some((option) => JOINS_LETTERS.test(option)) ||
    [...words, wordsIn(lineOf(explanation ?? ''))].some((text) => NAMES_A_PLACE.test(text));
  const runs: number[][] = [[]];
  for (const [index, option] of words.entries())
    if (isFixed || SUMS_UP.test(option)) runs.push([index], []);
    else runs.at(-1)?.push(index);
  return runs;
}
