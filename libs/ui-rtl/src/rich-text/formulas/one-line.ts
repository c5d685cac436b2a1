import { textOf, type MathNode } from './markup';

const grouped = (part: string): string => (part.includes(' ') ? `(${part})` : part);

const raised = (sign: string, part: string): string => (/^[°′″]+$/.test(part) ? part : sign + grouped(part));

const FORMS: Partial<Record<string, (first: string, second: string, third: string) => string>> = {
  mfrac: (above, below) => `${grouped(above)} / ${grouped(below)}`,
  mroot: (base, index) => `${grouped(base)}^(1/${grouped(index)})`,
  msup: (base, power) => grouped(base) + raised('^', power),
  msub: (base, index) => grouped(base) + raised('_', index),
  msubsup: (base, index, power) => grouped(base) + raised('_', index) + raised('^', power),
};

/** A formula as it would be typed on one line. A browser leaves MathML out of the name of an option that holds it. */
export function oneLine(node: MathNode): string {
  const { type = '', children = [] } = node;
  if (type === 'mphantom') return '';
  // The parser puts unseen operators between a function and its argument.
  if (children.every(({ text }) => text !== undefined))
    return textOf(node)
      .replace(/[\u2061-\u2064]/g, '')
      .trim();
  const parts = children.map(oneLine);
  const [first = '', second = '', third = ''] = parts;
  const row = parts.filter(Boolean).join(' ');
  return FORMS[type]?.(first, second, third) ?? (type === 'msqrt' ? `√${grouped(row)}` : row);
}
