import type { Nodes, Root, Text } from 'hast';
import { visit } from 'unist-util-visit';

/** The unseen joiner is not in our font, so WebKit would draw its letter in another. */
const TATWEEL = 'ـ';
const WITHIN_A_WORD = /^(?:a|del|em|strong)$/;
/** Every letter but those that, like ا and د and و, never join the next. */
const JOINS_NEXT = /[ئبت-خس-غـ-هىيپچکگی]\p{M}{0,4}$/u;
const JOINS_LAST = /^[آ-غـ-يٱپچژکگی]/u;
const LAM = /ل\p{M}{0,4}$/u;
const ALEF = /^[اأإآٱ]\p{M}*/u;

interface Piece {
  text: Text;
  depth: number;
}

/** Calls `meet` with each two pieces of text that only a change of style parts. */
function eachSeam(root: Root, meet: (before: Piece, after: Piece) => void): void {
  let last: Piece | null = null;
  function walk(node: Nodes, depth: number): void {
    if (node.type === 'text') {
      if (!node.value) return;
      const piece = { text: node, depth };
      if (last) meet(last, piece);
      if (node.value) last = piece;
      return;
    }
    const endsWord = node.type !== 'element' || !WITHIN_A_WORD.test(node.tagName);
    if (endsWord) last = null;
    if ('children' in node) for (const child of node.children) walk(child, depth + 1);
    if (endsWord) last = null;
  }
  walk(root, 0);
}

/** لا is one shape, so all of it takes the style that either letter was given. */
function keepLamAlef(before: Piece, after: Piece): void {
  const [lam, alef] = [LAM.exec(before.text.value)?.[0], ALEF.exec(after.text.value)?.[0]];
  if (!lam || !alef) return;
  if (before.depth > after.depth) {
    before.text.value += alef;
    after.text.value = after.text.value.slice(alef.length);
  } else {
    before.text.value = before.text.value.slice(0, -lam.length);
    after.text.value = lam + after.text.value;
  }
}

function join({ text: before }: Piece, { text: after }: Piece): void {
  if (!JOINS_LAST.test(after.value) || !JOINS_NEXT.test(before.value)) return;
  before.value += TATWEEL;
  after.value = TATWEEL + after.value;
}

/** A rehype plugin that keeps a word joined when one letter has its own colour. */
export const rehypeJoining =
  ({ browserJoins }: { browserJoins: boolean }) =>
  (root: Root) => {
    eachSeam(root, keepLamAlef);
    if (!browserJoins) eachSeam(root, join);
  };

/** A rehype plugin that keeps the stop or the comma after a formula from starting the next line. */
export const rehypeTrailingStops = () => (root: Root) => {
  visit(root, { type: 'element', tagName: 'data' }, (formula, index = 0, parent) => {
    const next = parent?.children[index + 1];
    const stop = next?.type === 'text' ? /^[.,:;!?،؛؟]/.exec(next.value)?.[0] : undefined;
    if (!parent || !stop || next?.type !== 'text') return;
    next.value = next.value.slice(1);
    parent.children[index] = {
      type: 'element',
      tagName: 'span',
      properties: { className: ['unbroken'] },
      children: [formula, { type: 'text', value: stop }],
    };
  });
};
