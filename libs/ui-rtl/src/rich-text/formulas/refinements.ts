import { textOf, type MathNode } from './markup';

const head = (from: number, side: string): string =>
  `conic-gradient(from ${String(from)}deg at ${side} 50%,currentColor 50deg,transparent 0) ${side} 0/0.4em 0.4em no-repeat`;
const SHAFT = 'linear-gradient(currentColor,currentColor) 50% 0.17em/calc(100% - 0.2em) 0.065em no-repeat';
const [FORWARD, BACK] = [head(245, '100%'), head(65, '0')];
const ARROWS = new Map([
  ['→', [SHAFT, FORWARD]],
  ['←', [SHAFT, BACK]],
  ['↔', [SHAFT, FORWARD, BACK]],
]);

const SPACE: MathNode = { type: 'mspace', attributes: { width: '0.3em' } };

/** The font cannot lengthen an arrow or a hat in every browser, so styles do. The sign stays for screen readers. */
function withDrawnAccent(node: MathNode): MathNode {
  const [base, sign] = node.children ?? [];
  if (!base || sign?.type !== 'mo' || sign.attributes?.['stretchy'] !== 'true') return node;
  const children = [base, { ...sign, attributes: { stretchy: 'false' } }];
  const layers = ARROWS.get(textOf(sign));
  if (layers) return { ...node, children, classes: ['drawn-arrow'], drawing: layers.join(',') };
  return textOf(sign) === 'ˆ' ? { ...node, children } : node;
}

/** Spaces at the ends of words would change sides when the words run against the formula. */
function withSpacesOutside(node: MathNode): MathNode {
  const text = textOf(node);
  const words = text.trim();
  if (!words || words === text) return node;
  const [before, after] = [text.startsWith(words) ? [] : [SPACE], text.endsWith(words) ? [] : [SPACE]];
  return { type: 'mrow', children: [...before, { ...node, children: [{ text: words }] }, ...after] };
}

/** In an operator, Firefox does not join the letters of نها, and WebKit turns a comma back together with its space. */
function withArabicAsText(node: MathNode): MathNode {
  const text = textOf(node);
  const words = { ...node, type: 'mtext', attributes: {} };
  if (/^[،؛]$/.test(text)) return { type: 'mrow', children: [words, SPACE] };
  return /\p{Script=Arabic}/u.test(text) ? words : node;
}

/** Mirrored at its own size, the sign of an angle looks like the letter د. */
const withLargeAngle = (node: MathNode): MathNode => (textOf(node) === '∠' ? { ...node, classes: ['angle'] } : node);

const REFINEMENTS = new Map([
  ['mover', withDrawnAccent],
  ['mtext', withSpacesOutside],
  ['mo', withArabicAsText],
  ['mi', withLargeAngle],
]);

/** Brings the parser's tree closer to a schoolbook. */
export function refined(node: MathNode): MathNode {
  const whole = { ...node, children: node.children?.map(refined) };
  return REFINEMENTS.get(node.type ?? '')?.(whole) ?? whole;
}
