// Word's equations (Office Math) as TeX.
import { LATIN_FUNCTIONS } from '../formula/signs';
import { texOfText, texOfWords } from '../formula/write-tex';

const nameOf = ({ localName }: Element): string => localName.replace(/^m:/, '');
const partsOf = (parent: Element | undefined, name: string): Element[] =>
  [...(parent?.children ?? [])].filter((child) => nameOf(child) === name);

/** A setting such as a bracket's character. Undefined if the equation leaves it to Word's default. */
function settingOf(element: Element, name: string): string | undefined {
  const [setting] = partsOf(partsOf(element, `${nameOf(element)}pr`)[0], name);
  return setting && (setting.getAttribute('m:val') ?? '');
}

const FENCES: Record<string, string> = {
  '': '.',
  '{': '\\{',
  '}': '\\}',
  '‖': '\\Vert ',
  '⟨': '\\langle ',
  '⟩': '\\rangle ',
};
const ACCENTS: Record<string, string> = {
  '\u0302': 'hat',
  '\u0303': 'tilde',
  '\u0304': 'overline',
  '\u0305': 'overline',
  '\u0307': 'dot',
  '\u0308': 'ddot',
  '\u0311': 'overparen',
  '\u20d7': 'overrightarrow',
  '\u20e1': 'overleftrightarrow',
};
const MATRICES: Record<string, string> = { '()': 'pmatrix', '[]': 'bmatrix', '||': 'vmatrix', '{': 'cases' };

function texOfRun(run: Element): string {
  // Word copies a Latin letter in its mathematical italic form.
  const typed = run.textContent.replace(/[\u{1d400}-\u{1d7ff}ℎ]/gu, (letter) => letter.normalize('NFKC'));
  const plain = typed.replace(/\s+/g, ' ');
  const isWords = settingOf(run, 'nor') !== undefined && !LATIN_FUNCTIONS.includes(plain.trim());
  if (isWords) return `\\text{${texOfWords(plain)}}`;
  // In a column of equations, an ampersand only marks where they line up.
  return texOfText(plain.replaceAll('−', '-').replaceAll('&', ''));
}

const inside = (element: Element | undefined): string => [...(element?.children ?? [])].map(texOf).join('').trim();

const rowsOf = (grid: Element): string =>
  (nameOf(grid) === 'm'
    ? partsOf(grid, 'mr').map((row) => partsOf(row, 'e').map(inside).join(' & '))
    : partsOf(grid, 'e').map(inside)
  ).join(' \\\\ ');

function fenced(element: Element): string {
  const [open, close] = [settingOf(element, 'begchr') ?? '(', settingOf(element, 'endchr') ?? ')'];
  const parts = partsOf(element, 'e');
  const [only, other] = parts.flatMap((part) => [...part.children]).filter((child) => nameOf(child) !== 'ctrlpr');
  const matrix = MATRICES[open + close];
  if (matrix && only && !other && /^(?:m|eqarr)$/.test(nameOf(only)))
    return `\\begin{${matrix}} ${rowsOf(only)} \\end{${matrix}}`;
  const content = parts.map(inside).join(texOfText(settingOf(element, 'sepchr') ?? '|'));
  return `\\left${FENCES[open] ?? open}${content}\\right${FENCES[close] ?? close}`;
}

function texOf(element: Element): string {
  const part = (name: string): string => inside(partsOf(element, name)[0]);
  const script = (sign: string, name: string): string => part(name) && `${sign}{${part(name)}}`;
  const scripts = (): string => script('_', 'sub') + script('^', 'sup');
  const name = nameOf(element);
  if (name.endsWith('pr')) return '';
  switch (name) {
    case 'r':
      return texOfRun(element);
    case 'f': {
      const [top, bottom, type] = [part('num'), part('den'), settingOf(element, 'type')];
      if (type === 'lin') return `${top}/${bottom}`;
      return type === 'noBar' ? `{${top} \\atop ${bottom}}` : `\\frac{${top}}{${bottom}}`;
    }
    case 'rad':
      return `\\sqrt${part('deg') && `[${part('deg')}]`}{${part('e')}}`;
    case 'ssup':
    case 'ssub':
    case 'ssubsup':
      return `{${part('e')}}${scripts()}`.replace(/^\{([\p{L}\p{N}]+)\}/u, '$1');
    case 'spre':
      return `{}${scripts()}${part('e')}`;
    case 'nary':
      return `${texOfText(settingOf(element, 'chr') ?? '∫').trim()}${scripts()} ${part('e')}`;
    case 'd':
      return fenced(element);
    case 'm':
    case 'eqarr':
      return `\\begin{matrix} ${rowsOf(element)} \\end{matrix}`;
    case 'func':
      return ` ${part('fname')} ${part('e')}`;
    case 'limlow':
      return part('e') === '\\lim' ? `\\lim_{${part('lim')}}` : `\\underset{${part('lim')}}{${part('e')}}`;
    case 'limupp':
      return `\\overset{${part('lim')}}{${part('e')}}`;
    case 'acc':
      return `\\${ACCENTS[settingOf(element, 'chr') ?? ''] ?? 'hat'}{${part('e')}}`;
    case 'bar':
      return `\\${settingOf(element, 'pos') === 'top' ? 'overline' : 'underline'}{${part('e')}}`;
    case 'groupchr':
      return `\\${settingOf(element, 'pos') === 'top' ? 'overbrace' : 'underbrace'}{${part('e')}}`;
    case 'borderbox':
      return `\\boxed{${part('e')}}`;
    default:
      return [...element.children].map(texOf).join('');
  }
}

/** The TeX of each equation in a piece of Word's clipboard, where the HTML that styles them is mixed in. */
export function ommlToTex(markup: string): string[] {
  const bare = markup.replace(/<\/?(?!m:)[a-z][^>]*>/gi, '').replace(/<(m:\w+)([^>]*)\/>/g, '<$1$2></$1>');
  // A parsed document is inert: it runs nothing and loads nothing.
  const { body } = new DOMParser().parseFromString(bare, 'text/html');
  return [...body.querySelectorAll('m\\:omath')].map((equation) => inside(equation).replace(/ +/g, ' '));
}
