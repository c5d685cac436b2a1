/** A box holds each sign as its character. These are the TeX commands that they are stored as. */
export const SIGN_COMMANDS: Record<string, string> = {
  '×': 'times',
  '÷': 'div',
  '±': 'pm',
  '⋅': 'cdot',
  '≠': 'ne',
  '≤': 'le',
  '≥': 'ge',
  '≈': 'approx',
  '≡': 'equiv',
  '∝': 'propto',
  '∞': 'infty',
  '∠': 'angle',
  '△': 'triangle',
  '⊥': 'perp',
  '∥': 'parallel',
  '≅': 'cong',
  '∼': 'sim',
  '∈': 'in',
  '∉': 'notin',
  '⊂': 'subset',
  '⊆': 'subseteq',
  '∪': 'cup',
  '∩': 'cap',
  '∅': 'emptyset',
  '→': 'to',
  '←': 'leftarrow',
  '⇒': 'Rightarrow',
  '⇐': 'Leftarrow',
  '⇔': 'Leftrightarrow',
  '⇌': 'rightleftharpoons',
  '∴': 'therefore',
  '∵': 'because',
  '∘': 'circ',
  '…': 'ldots',
  '∫': 'int',
  '∑': 'sum',
  '□': 'square',
  π: 'pi',
  θ: 'theta',
  α: 'alpha',
  β: 'beta',
  γ: 'gamma',
  λ: 'lambda',
  μ: 'mu',
  ρ: 'rho',
  σ: 'sigma',
  ω: 'omega',
  Δ: 'Delta',
  Ω: 'Omega',
  '\\': 'backslash',
  '^': 'wedge',
  '\u2003': 'quad',
};

const SYNONYMS: Record<string, string> = { leq: '≤', geq: '≥', neq: '≠', rightarrow: '→', dots: '…', vert: '|' };

/** The character of each command. */
export const COMMAND_SIGNS = new Map([
  ...Object.entries(SIGN_COMMANDS).map(([sign, command]) => [command, sign] as const),
  ...Object.entries(SYNONYMS),
]);

/** Each function's Latin name, with the Arabic one of Saudi schoolbooks. */
export const FUNCTIONS = { sin: 'جا', cos: 'جتا', tan: 'ظا', cot: 'ظتا', sec: 'قا', csc: 'قتا', log: 'لو' } as const;

export const LATIN_FUNCTIONS = [...Object.keys(FUNCTIONS), 'ln', 'lim'];
