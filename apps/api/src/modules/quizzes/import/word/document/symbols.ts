export const TICKS = '✓✔☑✅☒🗸';
export const CROSSES = '✗✘❌✕✖';

function pairs(keys: string, signs: string): Map<string, string> {
  const shown = Array.from(signs);
  return new Map(Array.from(keys, (key, index) => [key, shown[index] ?? '']));
}

const SAME_IN_SYMBOL = ' !#%&()+,./0123456789:;<=>?[]_{|}°±';

/** These fonts draw a sign in the place of a letter. */
const FONTS = new Map([
  [
    'symbol',
    new Map([
      ...pairs(SAME_IN_SYMBOL, SAME_IN_SYMBOL),
      ...pairs('abcdefghiklmnopqrstuwxyz', 'αβχδεφγηικλμνοπθρστυωξψζ'),
      ...pairs('DFGLPQSWXY', 'ΔΦΓΛΠΘΣΩΞΨ'),
      ...pairs('"$*-@\\^¢£¥«¬®²³´µ·¸¹º»', '∀∃*−≅∴⊥′≤∞↔←→″≥×∝•÷≠≡≈'),
      ...pairs('ÆÇÈÉÊËÌÍÎÏÐÕÖ×ÙÚÛÜÞåò', '∅∩∪⊃⊇⊄⊂⊆∈∉∠∏√⋅∧∨⇔⇐⇒∑∫'),
    ]),
  ],
  ['wingdings', pairs(' üþûýoqr¨¡mln§ßàçèïð', ' ✓☑✗☒☐☐☐☐○○●■■←→←→⇦⇨')],
  ['wingdings 2', pairs(' PROÍÎ£', ' ✓☑✗✗✗☐')],
]);

/** Besides those above: ornaments, and the fonts of the Quran's pages, whose every word is one shape. */
export const isSymbolFont = (font: string): boolean =>
  /^(symbol$|wingdings|webdings|aga arabesque|mt extra|qcf|hqpb|kfgqpc arabic symbols)/i.test(font);

/** Word stores such a sign as its letter, or as that letter moved to Unicode's private area. */
export function symbolOf(font: string, character: string): string | undefined {
  const code = character.charCodeAt(0);
  return FONTS.get(font.toLowerCase())?.get(String.fromCharCode(code >= 0xf000 ? code - 0xf000 : code));
}
