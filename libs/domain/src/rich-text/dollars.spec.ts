import remarkParse from 'remark-parse';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { remarkSyntax } from './syntax';

const markdown = unified().use(remarkParse).use(remarkStringify).use(remarkSyntax);

function shape({ type, value, children }) {
  if (type === 'text') return value;
  const inside = value ?? children.map(shape).join('');
  return ['root', 'paragraph'].includes(type) ? inside : `‹${type} ${inside}›`;
}
const read = (typed) => shape(markdown.parse(typed));
const text = (value) => ({ type: 'text', value });
const formula = (value) => ({ type: 'inlineMath', value });
const paragraph = (...children) => ({ type: 'root', children: [{ type: 'paragraph', children }] });

it.each(['5$ أو 10$', '٥$أو١٠$', '$5-$10', '$5 و $10', '$ x$', '$x $', '$a\nb$', '$$ كثير\nجداً', '$$$x$$$', '$$x$'])(
  'reads %j as text',
  (typed) => expect(read(typed)).toBe(typed),
);

it.each([
  ['5$ **أو** 10$', '5$ ‹strong أو› 10$'],
  ['و$س^٢$، و$a*b*c$', 'و‹inlineMath س^٢›، و‹inlineMath a*b*c›'],
  ['$5 ثم $x$', '$5 ثم ‹inlineMath x›'],
  ['$5 و`a$b`', '$5 و‹inlineCode a$b›'],
  ['$a$$b$', '‹inlineMath a›‹inlineMath b›'],
  ['$$x$$', '‹inlineMath x›'],
  ['$5\\$$', '‹inlineMath 5\\$›'],
  ['\\$x$', '$x$'],
  ['قبل\n$$\nس\n$$\nبعد', 'قبل‹math س›بعد'],
  ['> $$\n> x\n> $$', '‹blockquote ‹math x››'],
])('reads %j', (typed, expected) => expect(read(typed)).toBe(expected));

it('writes any three neighbours so that they read back the same', () => {
  const pieces = [
    ...['5', '٥', '$', '$$', '5$', '$5', 'a b', '\\', 'و'].map(text),
    ...['x', '٢', '\\$', 'a\\\\'].map(formula),
    { type: 'inlineCode', value: '$' },
  ];
  const trees = pieces.flatMap((a) => pieces.flatMap((b) => pieces.map((c) => [a, b, c])));
  for (const nodes of trees.filter(([a, b, c]) => b.type === 'inlineMath' || (a.type !== b.type && b.type !== c.type)))
    expect(read(markdown.stringify(paragraph(...nodes)))).toBe(shape(paragraph(...nodes)));
});

it('leaves the digits of a price readable', () =>
  expect(markdown.stringify(paragraph(text('5$ أو $10')))).toBe('5\\$ أو \\$10\n'));

it.each([
  [' x\n+ y ', '‹inlineMath x + y›'],
  ['5$', '‹inlineMath 5\\$›'],
  ['x\\ ', '‹inlineMath x\\ {}›'],
  [' ', ''],
])('writes the formula %j as one that can be read', (tex, expected) =>
  expect(read(markdown.stringify(paragraph(formula(tex))))).toBe(expected),
);

it('keeps an absolute value within its cell', () => {
  const row = { type: 'tableRow', children: [{ type: 'tableCell', children: [formula('|س|')] }] };
  const table = { type: 'root', children: [{ type: 'table', children: [row] }] };

  expect(read(markdown.stringify(table))).toBe(shape(table));
});
