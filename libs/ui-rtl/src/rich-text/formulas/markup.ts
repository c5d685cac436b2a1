import { escapeHtml } from '@mirqat/domain';

/** A node of temml's tree: an element, a text, or a fragment that has only children. */
export interface MathNode {
  type?: string;
  text?: string;
  attributes?: Record<string, unknown>;
  classes?: string[];
  style?: Record<string, unknown>;
  children?: MathNode[];
  /** A background of our own making. The parser never sets it. */
  drawing?: string;
  /** Its name for a screen reader. The parser never sets it. */
  spoken?: string;
}

const ELEMENT =
  /^(?:math|m(?:i|n|o|text|space|row|frac|sqrt|root|style|padded|phantom|su[bp]|subsup|under|over|underover|multiscripts|prescripts|table|tr|td|enclose)|none)$/;
const TOKEN = /^m(?:i|n|o|text)$/;
const ATTRIBUTE =
  /^(?:display(?:style)?|scriptlevel|mathvariant|mathsize|form|fence|separator|stretchy|symmetric|largeop|movablelimits|accent(?:under)?|[lr]space|m(?:in|ax)size|width|height|depth|voffset|linethickness|notation|columnalign|columnspan|rowspan)$/;
const STYLE =
  /^(?:(?:padding|margin|border|font|math)[\w-]*|width|height|display|text-?align|justify-?content|transform)$/i;
const PLAIN_VALUE = /^[\w .%+-]*$/;
const LONGEST = { em: 10, other: 100 };

/** Letters, digits and punctuation keep their shape in a mirrored formula. Every other sign turns with it. */
const KEEPS_SHAPE = /[\p{L}\p{N}%٪،؛؟?,;/∅$]/u;
const NUMBER = /^[\p{Nd}٫٬,.]+$/u;

export const textOf = (node: MathNode): string => node.text ?? (node.children ?? []).map(textOf).join('');

/** No length can push the page about. */
const bounded = (value: string): string =>
  value.replace(/(\d*\.?\d+(?:e\+?\d+)?)([a-z]{2,3})/g, (_all, size: string, unit: string) => {
    return `${String(Math.min(Number(size), /^p[tx]$/.test(unit) ? LONGEST.other : LONGEST.em))}${unit}`;
  });

function allowed(entries: Record<string, unknown> | undefined, names: RegExp): [string, string][] {
  return Object.entries(entries ?? {})
    .map(([name, value]): [string, string] => [name, String(value)])
    .filter(([name, value]) => names.test(name) && PLAIN_VALUE.test(value))
    .map(([name, value]) => [name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`), bounded(value)]);
}

/** The colours that the parser gives to our five names. Any other could vanish on a light or a dark page. */
const INKS: Partial<Record<string, string>> = {
  '#ff0000': 'red',
  '#00ff00': 'green',
  '#0000ff': 'blue',
  '#ff8000': 'orange',
  '#bf0040': 'purple',
};

/** One word, number or sign. The parser sometimes puts one within another, which must be turned back only once. */
const isToken = (node: MathNode): boolean =>
  TOKEN.test(node.type ?? '') && (node.children ?? []).every((child) => child.text !== undefined || isToken(child));

function tagOf(node: MathNode, type: string): string {
  if (isToken(node)) return type === 'mtext' && NUMBER.test(textOf(node)) ? 'mn' : type;
  // Only some browsers draw an enclosure, so our styles draw it in all of them.
  return TOKEN.test(type) || type === 'menclose' ? 'mrow' : type;
}

function attributesOf(node: MathNode, tag: string, words: string): [string, string | undefined][] {
  const isArabic = /[\p{Script=Arabic}،؛؟]/u.test(words);
  const isUpright = KEEPS_SHAPE.test(words) || (tag === 'mtext' && words.trim() !== '');
  const classes = [...(node.classes ?? []), isUpright ? 'upright' : '', isArabic ? 'arabic' : ''];
  const style = allowed(node.style, STYLE).map((declaration) => declaration.join(':'));
  // A side is set here, out of reach of the plugin that swaps left and right in our styles.
  const side = ['left', 'right'].find((name) => classes.includes(`tml-${name}`));
  if (side) style.push(`text-align:${side}`, `text-align:-webkit-${side}`);
  if (node.drawing) style.push(`background:${node.drawing}`);
  return [
    ...allowed(node.attributes, ATTRIBUTE),
    ['class', classes.filter((name) => name && PLAIN_VALUE.test(name)).join(' ')],
    ['style', style.join(';')],
    ['dir', tag === 'math' ? 'ltr' : undefined],
    ['dir', tag === 'mtext' && isArabic ? 'rtl' : undefined],
    ['aria-label', node.spoken && escapeHtml(node.spoken)],
    ['data-ink', INKS[String(node.style?.['color']).toLowerCase()]],
  ];
}

/** MathML made only of the elements, attributes and styles listed above, whatever the parser gave. */
export function markupOf(node: MathNode): string {
  const { type = '', text, children = [] } = node;
  if (!ELEMENT.test(type)) return escapeHtml(text ?? '') + children.map(markupOf).join('');
  const tag = tagOf(node, type);
  const words = isToken(node) ? textOf(node) : '';
  const attributes = attributesOf(node, tag, words).map(([name, value]) => (value ? ` ${name}="${value}"` : ''));
  return `<${tag}${attributes.join('')}>${words ? escapeHtml(words) : children.map(markupOf).join('')}</${tag}>`;
}
