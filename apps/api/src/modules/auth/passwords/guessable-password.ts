import { foldText } from '@mirqat/domain';
import { dictionary } from '@zxcvbn-ts/language-common';

/** The 49,000 most used of Mark Burnett's ten million passwords (public domain), as zxcvbn-ts keeps them. */
const COMMON_PASSWORDS = new Set(dictionary['passwords-common']);
/** A few letters within a long random password may spell one of the list by chance. */
const SHORTEST_LISTED_CORE = 5;

/** What is tried first anywhere, and what this product suggests. The site's own names join them. */
const WORDS = `password passw0rd p@ssword p@ssw0rd pass secret welcome letmein iloveyou changeme default test demo user
  admin administrator root student teacher academy course mirqat saudi riyadh
  كلمةالمرور كلمةالسر مرقاة مدير مدرس طالب السعودية الرياض`;

/** The alphabets and the keyboards, as a finger runs along them. */
const RUNS = [
  '01234567890123456789',
  'abcdefghijklmnopqrstuvwxyz',
  'qwertyuiopasdfghjklzxcvbnm',
  '1q2w3e4r5t6y7u8i9o0p',
  'q1w2e3r4t5y6u7i8o9p0',
  '1qaz2wsx3edc4rfv',
  'ابتثجحخدذرزسشصضطظعغفقكلمنهوي',
  'ضصثقفغعهخحجدشسيبلاتنمكط',
].flatMap((run) => [run, Array.from(run).reverse().join('')]);

const SHORT_UNIT_REPEATED = /^(.{1,4})\1+$/u;
const DIGITS_AND_SIGNS_AT_THE_ENDS = /^\P{L}+|\P{L}+$/gu;

const squeezed = (text: string): string => foldText(text).replaceAll(' ', '');
const COMMON_WORDS = WORDS.split(/\s+/).map(squeezed);

const isPattern = (text: string): boolean => SHORT_UNIT_REPEATED.test(text) || RUNS.some((run) => run.includes(text));

/** A pattern, a common password or word, or one of `siteNames`, whatever digits and signs stand around it. */
export function isGuessable(password: string, siteNames: string[]): boolean {
  const whole = squeezed(password);
  const core = whole.replace(DIGITS_AND_SIGNS_AT_THE_ENDS, '');
  if (isPattern(whole) || COMMON_PASSWORDS.has(whole)) return true;
  if (core.length >= SHORTEST_LISTED_CORE && COMMON_PASSWORDS.has(core)) return true;
  return core !== '' && (isPattern(core) || [...COMMON_WORDS, ...siteNames.map(squeezed)].includes(core));
}
