import {
  changeNotation,
  climb,
  draftOf,
  erase,
  firstGap,
  insertShape,
  insertText,
  resizeGrid,
  step,
  typeText,
} from './edits';
import { notationOf } from './notation';
import { readTex } from './read-tex';
import { placesIn } from './tree';
import { writeTex } from './write-tex';

const opened = (tex, notation = notationOf(tex)) => draftOf(readTex(tex), notation);
const KEYS = {
  '⌫': erase,
  '⏵': (draft) => step(draft, 1),
  '⏴': (draft) => step(draft, -1),
  '⏷': (draft) => climb(draft, 1),
};

function typed(start, keys) {
  return [...keys].reduce((draft, key) => {
    if (KEYS[key]) return KEYS[key](draft);
    const { boxId, from, to } = draft.caret;
    const { text } = placesIn(draft.row).find(({ box }) => box.id === boxId).box;
    return typeText(draft, text.slice(0, from) + key + text.slice(to), from + 1);
  }, start);
}

it.each([
  ['arabic', 'س^2⏵+3.5', 'س^{٢}+٣٫٥'],
  ['latin', 'x^٢⏵<=٥٠٪', 'x^{2}\\le 50\\%'],
  ['arabic', '1+2س/3⏵*4', '١+\\frac{٢س}{٣}\\times ٤'],
  ['latin', '/1⏷x^2', '\\frac{1}{x^{2}}'],
  ['latin', 'sin x', '\\sin x'],
  ['latin', 'x^2⏵^3', 'x^{2}{}^{3}'],
  ['latin', '{a}#$&', '\\{a\\}\\#\\$\\&'],
  ['latin', 'x^⌫y', 'xy'],
  ['latin', '1/2⏵⌫⌫3', '\\frac{1}{3}'],
  ['latin', '1/2⏴⏴⏴⌫', '12'],
])('in %s notation, the keys %s make %s', (notation, keys, tex) => {
  expect(writeTex(typed(opened('', notation), keys).row)).toBe(tex);
});

it.each([
  '\\frac{\\sqrt[٣]{س^{٢}+١}}{جا س}',
  '\\angle أ ب ج = ٩٠°',
  '\\overline{AB}\\parallel \\overleftrightarrow{CD}',
  '\\left|x-\\left(y\\right)\\right|\\ge 2\\text{ m/s \\& 5\\%}',
  '\\begin{cases} س+ص=٥ \\\\ س-ص=١ \\end{cases}',
  '\\begin{bmatrix} 1 & \\frac{1}{2} \\\\ 3 & 4 \\end{bmatrix}',
  '\\sum_{i=1}^{n}x_{i}+\\int_{0}^{1}x+\\lim_{x\\to 0}x',
  '\\underset{س\\to ٠}{نها}س',
])('opens %s in slots and writes it back', (tex) => {
  expect(writeTex(readTex(tex))).toBe(tex);
});

it.each([
  ['x^23', 'x^{2}3'],
  ['س^١٢', 'س^{١٢}'],
  ['\\frac12 \\leq 30^\\circ', '\\frac{1}{2} \\le 30°'],
])('reads %s as it is shown', (tex, written) => {
  expect(writeTex(readTex(tex))).toBe(written);
});

it.each([
  '\\ce{H2O}',
  '\\color{red}x',
  '\\frac{1}',
  '{x',
  'x}',
  'a & b',
  '\\left[x\\right)',
  '\\begin{cases} a & b \\\\ c \\end{cases}',
])('leaves %s to be edited as TeX', (tex) => {
  expect(readTex(tex)).toBeNull();
});

it('keeps an unknown from the palette apart from the letter before it', () => {
  expect(writeTex(insertText(insertText(opened('٢'), 'س'), 'ص').row)).toBe('٢س ص');
});

it('changes notation, except in ordinary words', () => {
  const arabic = changeNotation(opened('\\sin x+\\frac{1.5}{y}\\text{ 2 m}'), 'arabic');

  expect(writeTex(arabic.row)).toBe('جا س+\\frac{١٫٥}{ص}\\text{ 2 m}');
});

it('grows and shrinks a matrix, and finds the slot that is still empty', () => {
  const square = typed(insertShape(opened('', 'latin'), 'bmatrix', 2), '1⏵2⏵3⏵4');
  const wider = resizeGrid(square, 'column', 1);

  expect(firstGap(square)).toBeNull();
  expect(writeTex(typed({ ...wider, caret: firstGap(wider) }, '5').row)).toContain('1 & 2 & 5 \\\\ 3 & 4 & \\square');
  expect(writeTex(resizeGrid(resizeGrid(square, 'row', -1), 'row', -1).row)).toContain('{bmatrix} 1 & 2 \\end');
});
