const LETTER = '(?:(?=\\p{L})[\\p{Script=Arabic}ـ]\\p{M}*)';
const DIGIT = '[0-9٠-٩۰-۹]';

/** A word, a number, a command, a run of spaces or any one character. */
const TOKEN = new RegExp(`${LETTER}+|${DIGIT}+(?:(?:[.٫٬]|\\{,\\})${DIGIT}+)*|\\\\(?:[a-zA-Z]+|[^])|\\s+|[^]`, 'uy');
const WORD = new RegExp(`^${LETTER}`, 'u');
const ARABIC_LETTER = new RegExp(LETTER, 'u');
const ARABIC_NUMBER = /[٠-٩۰-۹٫٬]/;

/** The first group after one of these is words or a setting, not mathematics. */
const TAKES_WORDS =
  /^\\(?:text(?:rm|bf|it|sf|tt|normal|up|color)?|[hm]box|color|begin|end|hspace|tag|ce|pu|operatorname)$/;

const FUNCTIONS = new Set('جا جتا ظا ظتا قا قتا حا حتا طا طتا جاز جتاز ظاز لو لوغ لط'.split(' '));
/** What these range over is written beneath them. */
const WITH_LIMITS = new Set(['نها', 'نهـا', 'نهــا', 'مجـ']);

/** Signs that an Arabic keyboard types and TeX does not know. A bare `%` would hide the rest of the line. */
const SIGNS: Partial<Record<string, string>> = {
  '%': '\\%',
  '٪': '{\\text{٪}}',
  '،': '\\mathpunct{\\text{،}}',
  '؛': '\\mathpunct{\\text{؛}}',
  '؟': '{\\text{؟}}',
  '٫': '{\\text{٫}}',
};
const ARABIC_SIGNS: typeof SIGNS = { ...SIGNS, ',': SIGNS['،'], ';': SIGNS['؛'], '?': SIGNS['؟'] };

interface Token {
  kind: 'word' | 'number' | 'space' | 'verbatim' | 'other';
  tex: string;
}

function endOfGroup(tex: string, from: number): number {
  const opening = /^\s*\{/.exec(tex.slice(from));
  if (!opening) return from;
  let depth = 0;
  for (const { 0: sign, index } of tex.slice(from).matchAll(/\\[^]|[{}]/g)) {
    if (sign === '{') depth++;
    if (sign === '}' && --depth === 0) return from + index + 1;
  }
  return tex.length;
}

function kindOf(tex: string): Token['kind'] {
  if (WORD.test(tex)) return 'word';
  if (/^[0-9٠-٩۰-۹]/.test(tex)) return 'number';
  return tex.trim() ? 'other' : 'space';
}

function tokensOf(tex: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < tex.length;) {
    TOKEN.lastIndex = at;
    const found = TOKEN.exec(tex)?.[0] ?? tex.charAt(at);
    const isVerbatim = TAKES_WORDS.test(found);
    let end = isVerbatim ? endOfGroup(tex, at + found.length) : at + found.length;
    // The columns of an array, and the space after a row.
    if (/^\\begin\s*\{d?array\}$/.test(tex.slice(at, end))) end = endOfGroup(tex, end);
    if (found === '\\\\') end += /^\[[\d. ]+[a-z]{2}\]/.exec(tex.slice(end))?.[0].length ?? 0;
    tokens.push({ kind: isVerbatim ? 'verbatim' : kindOf(found), tex: tex.slice(at, end) });
    at = end;
  }
  return tokens;
}

/** Arabic letters decide first, then Latin letters, then the digits. Words in `\text{}` decide only when alone. */
function isArabicNotation(tokens: Token[]): boolean {
  const has = (kind: Token['kind'], pattern: RegExp): boolean =>
    tokens.some((token) => token.kind === kind && pattern.test(token.tex));
  if (has('word', WORD)) return true;
  if (has('other', /^[a-z]$/i) || has('verbatim', /^\\(?:ce|pu)/)) return false;
  if (has('number', ARABIC_NUMBER) || has('verbatim', ARABIC_NUMBER)) return true;
  return !has('number', /\d/) && has('verbatim', ARABIC_LETTER);
}

/** TeX drops spaces, but «٥ سم», «أ ب جـ» and «جا ٣٠» need theirs. */
function isWordSpace(before: Token, after: Token, isArabic: boolean): boolean {
  const endsTerm = before.kind === 'word' || before.kind === 'number' || /^(?:[})a-z]|\\pi)$/i.test(before.tex);
  if (after.kind === 'word' || (isArabic && after.kind === 'number')) return endsTerm;
  return FUNCTIONS.has(before.tex.replaceAll('ـ', '')) && /^(?:[a-z]|\\(?!left|limits))/i.test(after.tex);
}

/** In `\frac ١ ٢` and `\frac{١} ٢`, the space only parts the two arguments. */
function isFirstOfTwo(tokens: Token[], last: number): boolean {
  let [at, depth] = [last, 0];
  do {
    const tex = tokens[at--]?.tex;
    depth += Number(tex === '}') - Number(tex === '{');
  } while (depth > 0 && at >= 0);
  if (tokens[at]?.kind === 'space') at--;
  return /^\\[dtc]?(?:frac|binom)$/.test(tokens[at]?.tex ?? '');
}

function spell({ kind, tex }: Token, isArabic: boolean): string {
  if (kind === 'verbatim') return tex.replace(/\\[^]|%/g, (sign) => SIGNS[sign] ?? sign);
  if (kind === 'word') return WITH_LIMITS.has(tex) ? `\\mathop{\\text{${tex}}}\\limits ` : `{\\text{${tex}}}`;
  if (kind !== 'number') return (isArabic ? ARABIC_SIGNS : SIGNS)[tex] ?? tex;
  if (ARABIC_NUMBER.test(tex)) return `{\\text{${tex.replace('.', '٫').replaceAll('{,}', '٬')}}}`;
  return isArabic && tex.includes('{,}') ? `{\\text{${tex.replaceAll('{,}', ',')}}}` : tex;
}

/** TeX takes each character for a symbol of its own, which would split جتا and turn ١٢٥ around. This keeps them whole. */
export function readNotation(typed: string): { tex: string; isArabic: boolean } {
  const tokens = tokensOf(typed.replace(/\^(?:\\circ(?![a-z])|\{\\circ\})/g, '°'));
  const isArabic = isArabicNotation(tokens);
  const spelled = tokens.map((token, index) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const isKept =
      token.kind === 'space' &&
      before &&
      after &&
      !isFirstOfTwo(tokens, index - 1) &&
      isWordSpace(before, after, isArabic);
    return isKept ? '\\;' : spell(token, isArabic);
  });
  return { tex: spelled.join(''), isArabic };
}
