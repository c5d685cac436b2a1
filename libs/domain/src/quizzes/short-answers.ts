import { toAsciiDigits } from '../text/digits';
import { foldText, stripInvisible } from '../text/fold';
import { plainNumber } from '../text/numbers';

const SUPERSCRIPTS = /[²³¹\u2070-\u207f\u02b0-\u02b8\u02e1-\u02e3\u1d2c-\u1d61\u1d9c\u1da0\u1dbb]+/g;
const SUBSCRIPTS = /[\u2080-\u209c\u1d62-\u1d6a\u2c7c]+/g;

/** 2ⁿ⁺¹ is 2^(n+1), which 2^n+1 is not. */
const grouped = (script: string): string => (/.[⁺⁻₊₋]./.test(script) ? `(${script})` : script);

/** Folding alone would make 10² into 102, 1½ into 11/2, and a minus typed as a tatweel into nothing. */
export function foldAnswer(answer: string): string {
  const spelledOut = toAsciiDigits(stripInvisible(answer))
    .replace(SUPERSCRIPTS, (script) => `^${grouped(script)}`)
    .replace(SUBSCRIPTS, (script) => `_${grouped(script)}`)
    .replace(/(?<=\d)[¼-¾⅐-⅞]/g, ' $&')
    .replace(/(?<![\u0621-\u0652])ـ+(?= ?\d)|(?<= )ـ+(?= )/g, '-');
  return foldText(spelledOut)
    .replaceAll('\u2212', '-')
    .replace(/(?<=\d)٫(?=\d)/g, '.');
}

/** Each sign, and the other shapes that keyboards and autocorrection give it. */
const SHAPES: [RegExp, string][] = [
  [/[‘’ʼ′]|(?<=\p{L})[`´](?=\p{L})/gu, "'"],
  [/[“”″]/g, '"'],
  [/[‐‑‒–]|(?<=\p{N})—(?=\p{N})/gu, '-'],
  [/—/g, '--'],
  [/(?<=\p{N} ?)×|×(?= ?\p{N})/gu, '*'],
  [/(?<=\p{N})º/gu, '°'],
  [/٪/g, '%'],
  [/،/g, ','],
  [/؛/g, ';'],
  [/؟/g, '?'],
  [/(?:٫|(?<=^-?),)(?=\p{N})/gu, '.'],
  [/[«»]/g, ''],
];

/** Spellings that are both correct. A hamza's seat counts anywhere else, as in سأل and سئل. */
const SPELLINGS: [RegExp, string][] = [
  [/[ئء](?=\p{M}*و)|(?<=\p{L}\p{M}*\p{L}\p{M}*)أ(?=\p{M}*و[ان]\p{M}*(?!\p{L}))/gu, 'ؤ'],
  [/(?<=هي\p{M}*)أ(?=\p{M}*[ةه])/gu, 'ئ'],
  // Not the pronoun of «دمائه» or «علمائه».
  [/م\p{M}*ائ(?=\p{M}*(?:ة|ت\p{M}*[اي]))|(?<=(?:^| )(?:[وب]?ال|و)?|ث|بع|خمس|ست|ثماني?|تسع)مائ(?=ه(?!\p{L}))/gu, 'مئ'],
  [/(?<=دا|طا)وو(?=[دس])/g, 'و'],
  [/(?<=الرحم)ا(?=ن)/g, ''],
];

/** Spaces that change nothing. Any other counts, as in «إن شاء», `1 2` and `ls -l`. */
const SPACES: [RegExp, string][] = [
  [/(?<=[ء-ي]) (?=ال[ء-ي]{2})|(?<=[ء-ي]\.) (?=[ء-ي])/g, ''],
  [/(?<=(?:^|[^ء-ي])(?:و|[وفبلك]?(?:عبد|ابو|ابي|ابا))) (?=[ء-ي])/g, ''],
  [/(?<=ثلاث|اربع|خمس|ست|سبع|ثمان|ثماني|تسع) (?=ميه)/g, ''],
  [/(?<=[\p{L}\p{N})%]) ([-+*/^×÷<>:]) (?=[-\p{L}\p{N}(.])/gu, '$1'],
  // Between numbers and single letters, one space says no more than two. But `1 -2` may be two numbers.
  [/(?<=[\d)]|(?<!\p{L})\p{L})(?!(?<=\d) [-+]\d) ?([-+*/^÷<>]) ?(?=[\d(]|\p{L}(?!\p{L}))/gu, '$1'],
  [/(?<![=<>!+*/-]) ?([=≤≥≠]|[<>!=]=) ?(?![=<>])/g, '$1'],
  [/(?<=\d) (?=[\p{L}%°])|(?<=^-) (?=\d)|(?<=[([]) | (?=[)\]])/gu, ''],
];

const rewrite = (text: string, rules: [RegExp, string][]): string =>
  rules.reduce((rewritten, [found, replacement]) => rewritten.replace(found, replacement), text);

function tidy(typed: string): string {
  const folded = foldAnswer(rewrite(typed.normalize('NFC'), [...SHAPES, ...SPELLINGS])).replaceAll('\u2044', '/');
  // Arabic is also typed with the percent sign first, which puts it on the number's right.
  return rewrite(folded.replace(/(?<=^|[ء-ي]{2} )% ?([\d.,]*\d)(?![\d.,]*[a-z])/g, '$1%'), SPACES);
}

/** Not the signs of `5!`, `ن!`, `0.33...`, `int?` or `git add .`. */
const SENTENCE_END =
  /(?<=[ء-ي]{2}) ?[.!?,]+$|(?<=[\p{L}\p{N})\]%°"'+#])\.$|(?: \.|,)$(?<=^[^a-z]*[\d%ء-ي] ?.)|[!?]$(?<=^[\p{L} ,']*\p{L}{3}.)(?<!^[a-z]+\?)/u;
/** A key that is one Latin word keeps this sign, because it is part of names such as `println!`. */
const NAME_WITH_SIGN = /^[a-z]+!$/;

/** Digits with their separators, unless they are part of a name such as v1.10 or Python 3.10. */
const FIGURE =
  /(?<![a-z_\d.])(?!(?<=[a-z]{2}[ /]|(?:اصدار|نسخه|بايثون) )\d+\.\d)\.?\d+(?:[.,٬]\d+| 0\d\d(?: \d{3})*(?!\d))*/g;

/** Zeros before a number stay, since they count in a code or in binary. */
function valueOf(figure: string): string {
  const plain = plainNumber(figure.replace(/^\./, '0.'));
  return plain?.includes('.') ? plain.replace(/\.?0*$/, '') : (plain ?? figure);
}

/** A comma parts a list, or else is inside a number. Key and answer must agree under one reading. */
const READINGS = [
  (text: string): string => text.replace(/ ?, ?/g, ', ').replace(FIGURE, valueOf),
  (text: string): string =>
    text
      .replace(/[([{][^()[\]{}]*[)\]}]/g, (list) => list.replace(/ ?, ?/g, ', '))
      .replace(FIGURE, valueOf)
      .replace(/ ?, ?/g, ', '),
];

/** `3,0` and `2,10` may be two numbers each, which `3` and `2,1` are not. */
const ZERO_AFTER_COMMA = /(?<![\d.,])[1-9]\d*,\d?0(?!\d)/;

/** Whether a typed answer says what the key says, apart from how it was typed. */
export function isSameAnswer(key: string, answer: string): boolean {
  if (foldAnswer(key) === foldAnswer(answer)) return true;
  const [wanted, given] = [tidy(key), tidy(answer)];
  // «ما أجمل السماء!» exclaims, and «ما أجمل السماء؟» asks.
  if (['!?', '?!'].includes(wanted.slice(-1) + given.slice(-1))) return false;
  const said = NAME_WITH_SIGN.test(wanted) ? wanted : wanted.replace(SENTENCE_END, '');
  const forms = [given, given.replace(SENTENCE_END, '')];
  const mayBeList = /\d,\d/.test(said) && ZERO_AFTER_COMMA.test(`${said} ${given}`);
  const readings = mayBeList ? READINGS.slice(0, 1) : READINGS;
  return said !== '' && readings.some((read) => forms.some((form) => read(form) === read(said)));
}
