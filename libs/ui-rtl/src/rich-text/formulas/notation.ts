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

const isFunction = ({ tex }: Token): boolean => FUNCTIONS.has(tex.replaceAll('ـ', '')) || WITH_LIMITS.has(tex);

function spell(token: Token, isArabic: boolean, before?: Token, after?: Token): string {
  const { kind, tex } = token;
  if (kind === 'verbatim') return tex.replace(/\\[^]|%/g, (sign) => SIGNS[sign] ?? sign);
  if (kind === 'other') return (isArabic ? ARABIC_SIGNS : SIGNS)[tex] ?? tex;
  if (kind === 'space') {
    // TeX drops spaces, but «٥ سم» and «أ ب جـ» need theirs. A function brings its own.
    if (!before || !after || isFunction(before) || isFunction(after)) return tex;
    const endsTerm = before.kind === 'word' || before.kind === 'number' || /^(?:[})a-z]|\\pi)$/i.test(before.tex);
    return endsTerm && (after.kind === 'word' || (after.kind === 'number' && before.kind === 'word')) ? '\\:' : tex;
  }
  if (kind === 'number' && ARABIC_NUMBER.test(tex)) return `{\\text{${tex.replace('.', '٫').replaceAll('{,}', '٬')}}}`;
  if (kind === 'number') return isArabic && tex.includes('{,}') ? `{\\text{${tex.replaceAll('{,}', ',')}}}` : tex;
  if (!isFunction(token)) return `{\\text{${tex}}}`;
  return `\\mathop{\\text{${tex}}}\\${WITH_LIMITS.has(tex) ? 'limits' : 'nolimits'} `;
}

/** TeX takes each character for a symbol of its own, which would split جتا and turn ١٢٥ around. This keeps them whole. */
export function readNotation(typed: string): { tex: string; isArabic: boolean } {
  // Marks of direction come along unseen with pasted text.
  const tokens = tokensOf(typed.replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, ''));
  const isArabic = isArabicNotation(tokens);
  return {
    tex: tokens.map((token, index) => spell(token, isArabic, tokens[index - 1], tokens[index + 1])).join(''),
    isArabic,
  };
}
