import { definePhrases, Problem } from '@mirqat/domain';

export const FORMULA_LIMITS = { characters: 2000, depth: 20, elements: 5000, multiplying: 2 };

const text = definePhrases('formulaProblems', {
  tooLong: {
    ar: 'المعادلة أطول من أن تُعرض. قسّمها إلى أكثر من معادلة.',
    en: 'The formula is too long to show. Split it into several.',
  },
  tooDeep: {
    ar: 'أجزاء المعادلة متداخلة أكثر مما يمكن عرضه. بسّطها أو قسّمها.',
    en: 'The formula is nested too deeply to show. Simplify it or split it.',
  },
  refused: { ar: 'الأمر {{command}} غير مسموح به في المعادلات.', en: '{{command}} is not allowed in a formula.' },
  unknown: {
    ar: 'الأمر {{command}} غير معروف. راجع كتابته.',
    en: '{{command}} is not a known command. Check its spelling.',
  },
  braces: {
    ar: 'في المعادلة قوس معقوف فُتح ولم يُغلق، أو أُغلق ولم يُفتح.',
    en: 'A curly brace is opened and never closed, or closed and never opened.',
  },
  missingPart: {
    ar: 'ينقص المعادلة جزء، مثل الأس أو مقام الكسر أو ما تحت الجذر.',
    en: 'A part is missing, such as a power, a denominator or what is under a root.',
  },
  doubleScript: {
    ar: 'للرمز الواحد أسّان أو دليلان. اجمعهما بين قوسين معقوفين.',
    en: 'One symbol has two powers or two indices. Group them in curly braces.',
  },
  unpaired: {
    ar: 'في المعادلة قوس كبير أو مصفوفة لها بداية بلا نهاية، أو نهاية بلا بداية.',
    en: 'A large bracket or a matrix has a start with no end, or an end with no start.',
  },
  unreadable: { ar: 'تعذّرت قراءة المعادلة. راجع رموزها.', en: 'The formula cannot be read. Check its symbols.' },
});

/** Commands that define others, link, load or name an element of the page, and the parser's own, which have an @. */
const REFUSED =
  /^\\(?:[gex]?def|let|futurelet|global|long|(?:re)?newcommand|providecommand|expandafter|definecolor|href|url|includegraphics|class|id|style|data|label|ref|eqref|.*@.*)$/;

/** Any environment but these. `alignat`, for one, makes as many columns as its number asks for. */
const OTHER_ENVIRONMENT =
  /\\begin(?![a-zA-Z])(?!\s*\{(?:(?:[pbBvV]|small)?matrix|d?r?cases|d?array|subarray|align(?:ed)?|gather(?:ed)?|split|equation)\*?\})\s*(\{[^{}]{0,30}\})?/;

/** The parser builds what is inside these more than once, so nesting them multiplies its work. */
const MULTIPLYING = /\\(?:equilibrium(?:Right|Left)|bordermatrix|cancelto|(?:math)?llap)|<=>>|<<=>/g;
const CHEMISTRY = /^\\(?:ce|pu)$/;

const named = (command: string): { command: string } => ({ command: `\u2066${command}\u2069` });

export const tooLong = new Problem(text.tooLong);
export const tooDeep = new Problem(text.tooDeep);

/** What can be told before parsing, which bounds the parser's work. */
export function problemAtSight(tex: string): Problem | null {
  if (tex.length > FORMULA_LIMITS.characters) return tooLong;
  const environment = OTHER_ENVIRONMENT.exec(tex);
  if (environment) return new Problem(text.refused, named(environment[0]));
  if ((tex.match(MULTIPLYING)?.length ?? 0) > FORMULA_LIMITS.multiplying) return tooDeep;
  let depth = 0;
  let chemistryDepth = Infinity;
  for (const [sign] of tex.matchAll(/\\(?:[a-zA-Z@]+|[^])|[{}]/g)) {
    if (REFUSED.test(sign)) return new Problem(text.refused, named(sign));
    if (sign === '{' && ++depth > FORMULA_LIMITS.depth) return tooDeep;
    if (sign === '}' && --depth < 0) break;
    if (sign === '}' && depth <= chemistryDepth) chemistryDepth = Infinity;
    if (!CHEMISTRY.test(sign)) continue;
    // Chemistry within chemistry multiplies too.
    if (depth > chemistryDepth) return tooDeep;
    chemistryDepth = depth;
  }
  if (depth !== 0) return new Problem(text.braces);
  return /(?<!\\)[_^]\s*$/.test(tex) ? new Problem(text.missingPart) : null;
}

/** The parser explains itself only in English, and only in its message. */
export function problemFrom(error: unknown): Problem {
  const [message = ''] = (error instanceof Error ? error.message : '').split(/ at (?:position|end of input)/);
  const command = /(?:Unsupported function name|Undefined control sequence): (\S+)/.exec(message);
  if (command?.[1]) return new Problem(text.unknown, named(command[1]));
  if (/Double su/.test(message)) return new Problem(text.doubleScript);
  if (/\\right|\\end|\\begin|delimiter/.test(message)) return new Problem(text.unpaired);
  if (/Expected group|end of input|argument/.test(message)) return new Problem(text.missingPart);
  return /Too many expansions|call stack|recursion/.test(message) ? tooLong : new Problem(text.unreadable);
}
