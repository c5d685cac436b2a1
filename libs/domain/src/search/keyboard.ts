import { foldText } from '../text/fold';

interface Layout {
  /** What each key gives on the Arabic layout, by what it gives on a Latin one. */
  arabic: Map<string, string>;
  latin: Map<string, string>;
}

const ROWS = ['`', 'qwertyuiop[]', "asdfghjkl;'", 'zxcvbnm,./', '~', 'QWERTYUIOP{}', 'ASDFGHJKL:"', 'ZXCVBNM<>?'];

/** Each row lists its keys from left to right, with spaces between them. `_` is a key that gives nothing of use. */
function layout(rows: string[]): Layout {
  const keys = ROWS.flatMap((row, index) =>
    (rows[index] ?? '').split(' ').map((arabic, place): [string, string] => [row.charAt(place), arabic]),
  ).filter(([, arabic]) => arabic !== '_');
  return { arabic: new Map(keys), latin: new Map(keys.map(([latin, arabic]) => [arabic, latin])) };
}

/** Arabic 101, which Windows and Linux use. */
const PC = layout([
  'ذ',
  'ض ص ث ق ف غ ع ه خ ح ج د',
  'ش س ي ب ل ا ت ن م ك ط',
  'ئ ء ؤ ر لا ى ة و ز ظ',
  '\u0651',
  '\u064e \u064b \u064f \u064c لإ إ ‘ ÷ × ؛ < >',
  '\u0650 \u064d ] [ لأ أ ـ ، / _ _',
  '~ \u0652 } { لآ آ ’ , . ؟',
]);

const MAC = layout([
  'ـ',
  'ض ص ث ق ف غ ع ه خ ح ج ة',
  'ش س ي ب ل ا ت ن م ك ؛',
  'ظ ط ذ د ز ر و ، _ _',
  '_',
  '\u064e \u064b \u0650 \u064d \u064f \u064c \u0652 \u0651 ] [ _ _',
  '» « ى _ _ آ _ _ _ _ _',
  '_ _ ئ ء أ إ ؤ _ _ ؟',
]);

const LAM_ALEF = /(ل[اأإآ])/;
const MOST_LAM_ALEFS = 2;

const swapCase = (text: string): string =>
  text.replace(/[a-z]/gi, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));

const keyByKey = (text: string, keys: Map<string, string>): string =>
  text.replace(/./gs, (typed) => keys.get(typed) ?? typed);

/** A capital is Shift, unless Caps Lock or the device made it. */
function toArabic(typed: string, { arabic }: Layout): string[] {
  const keys = typed.replace(/[‘’]/g, "'");
  const casings = /[a-z].*[a-z]/.test(keys)
    ? [keys.charAt(0).toLowerCase() + keys.slice(1), keys]
    : [swapCase(keys), keys.toLowerCase(), keys];
  return casings
    .map((cased) => keyByKey(cased, arabic))
    .filter((word) => /^[ء-ي\d]{2,}$/.test(foldText(word)) && !/^[ىة\p{M}]/u.test(word));
}

/** «لا» is one key, B, or two, G and H. */
function toLatin(typed: string, { latin }: Layout): string[] {
  const parts = typed.split(LAM_ALEF, 2 * MOST_LAM_ALEFS + 1);
  if (parts.join('') !== typed) return [];
  return parts
    .map((part) => [latin.get(part) ?? keyByKey(part, latin), keyByKey(part, latin)])
    .reduce((starts, ends) => starts.flatMap((start) => [...new Set(ends)].map((end) => start + end)))
    .filter((word) => /^\.?[a-z\d]+(?:[.-][a-z\d]+)*[+#]*$/.test(foldText(word)));
}

/** The words that the same keys give on the other layout, the likeliest first. */
export function onOtherLayout(word: string): string[] {
  const typed = word.normalize('NFKC');
  if (!/[^\d.,]/.test(foldText(typed))) return [];
  const convert = /[\u0600-\u06ff]/.test(typed) ? toLatin : toArabic;
  return [...new Set([PC, MAC].flatMap((keys) => convert(typed, keys)))];
}
