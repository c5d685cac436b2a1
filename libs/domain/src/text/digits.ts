export const DIGIT_SETS = ['latn', 'arab'] as const;
export type DigitSet = (typeof DIGIT_SETS)[number];

const ARABIC_INDIC_ZERO = 0x0660;
const PERSIAN_ZERO = 0x06f0;

/** Arabic-Indic and Persian digits become ASCII: neither `\d` nor `Number()` accepts them. */
export function toAsciiDigits(text: string): string {
  return text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => {
    const code = digit.charCodeAt(0);
    return String(code - (code >= PERSIAN_ZERO ? PERSIAN_ZERO : ARABIC_INDIC_ZERO));
  });
}

/** A Latin word or a number, or a mark that opens or closes an isolate. */
const WORD_OR_MARK = /[\u2066-\u2069]|\w+(?:[.,:/-]\w+)*/g;
/** Not a name such as MP4, nor an example of what to type, such as 08/29 or 0501234567. */
const QUANTITY = /^(?!0\d\d)[\d.,:-]+$/;
const ARABIC_SEPARATORS: Record<string, string> = { '.': '٫', ',': '٬' };

/**
 * Writes the quantities in the product's own words in the reader's digits. Whatever is isolated stays as it is,
 * which is how codes, addresses and people's text stand in a sentence.
 */
export function withDigits(text: string, digits: DigitSet): string {
  if (digits === 'latn') return text;
  let depth = 0;
  return text.replace(WORD_OR_MARK, (found) => {
    if (found === '\u2069') depth = Math.max(0, depth - 1);
    else if (/[\u2066-\u2068]/.test(found)) depth++;
    if (depth > 0 || !QUANTITY.test(found)) return found;
    return found.replace(
      /[\d.,]/g,
      (sign) => ARABIC_SEPARATORS[sign] ?? String.fromCharCode(ARABIC_INDIC_ZERO + Number(sign)),
    );
  });
}
