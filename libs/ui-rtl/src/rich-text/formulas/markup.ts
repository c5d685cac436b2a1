import { escapeHtml } from '@mirqat/domain';

/** A node of temml's tree: an element, a text, or a fragment that has only children. */
export interface MathNode {
  type?: string;
  text?: string;
  attributes?: Record<string, unknown>;
  classes?: string[];
  style?: Record<string, unknown>;
  children?: MathNode[];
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

const textOf = (node: MathNode): string => node.text ?? (node.children ?? []).map(textOf).join('');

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

/** MathML made only of the elements, attributes and styles listed above, whatever the parser gave. */
export function markupOf(node: MathNode): string {
  if (node.text !== undefined) return escapeHtml(node.text);
  const inside = (node.children ?? []).map(markupOf).join('');
  if (!node.type || !ELEMENT.test(node.type)) return inside;

  const words = TOKEN.test(node.type) ? textOf(node) : '';
  const tag = node.type === 'mtext' && NUMBER.test(words) ? 'mn' : node.type;
  const classes = [
    ...(node.classes ?? []).filter((name) => PLAIN_VALUE.test(name)),
    ...(KEEPS_SHAPE.test(words) || (tag === 'mtext' && words.trim()) ? ['upright'] : []),
    ...(/[\p{Script=Arabic}،؛؟]/u.test(words) ? ['arabic'] : []),
  ];
  const style = allowed(node.style, STYLE).map((declaration) => declaration.join(':'));
  const direction = tag === 'math' ? 'ltr' : tag === 'mtext' && classes.includes('arabic') ? 'rtl' : '';
  const attributes = [
    ...allowed(node.attributes, ATTRIBUTE),
    ['dir', direction],
    ['class', classes.join(' ')],
    ['style', style.join(';')],
  ]
    .filter(([, value]) => value)
    .map(([name = '', value = '']) => ` ${name}="${value}"`);
  return `<${tag}${attributes.join('')}>${inside}</${tag}>`;
}
