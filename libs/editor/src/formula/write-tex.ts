import { LATIN_FUNCTIONS, SIGN_COMMANDS } from './signs';
import { isBox, isEmptyRow, isGrid, TEMPLATES, type Row, type Shape, type ShapeName } from './tree';

const PIECE = new RegExp(`(?<![a-z])(?:${LATIN_FUNCTIONS.join('|')}) ?|[^]`, 'gu');
const WORD_ESCAPES: Record<string, string> = {
  '\\': '\\textbackslash{}',
  $: '\\textdollar{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
};

export const texOfWords = (words: string): string =>
  words.replace(/[\\$^~{}%#&_]/g, (sign) => WORD_ESCAPES[sign] ?? `\\${sign}`);

/** The TeX of plain text in a formula, such as `sin x ≤ 50%`. */
export function texOfText(text: string): string {
  return text.replace(PIECE, (piece) => {
    const command = LATIN_FUNCTIONS.includes(piece.trim()) ? piece.trim() : SIGN_COMMANDS[piece.replace('~', '∼')];
    if (command) return `\\${command} `;
    return /[{}%#&_$]/.test(piece) ? `\\${piece}` : piece;
  });
}

function texOfSlot(name: ShapeName, slot: Row): string {
  if (isEmptyRow(slot)) return name === 'words' ? '…' : '\\square';
  if (name === 'words') return texOfWords(slot.map((item) => (isBox(item) ? item.text : '')).join(''));
  return writeTex(slot);
}

function texOfShape({ name, slots, columns }: Shape): string {
  const filled = slots.map((slot) => texOfSlot(name, slot));
  if (isGrid(name)) {
    const cells = filled.map((cell, at) => (at === 0 ? '' : at % columns === 0 ? ' \\\\ ' : ' & ') + cell);
    return `\\begin{${name}} ${cells.join('')} \\end{${name}}`;
  }
  // A bracket would end the root's index early.
  if (name === 'nthRoot' && filled[0]?.includes(']')) filled[0] = `{${filled[0]}}`;
  return TEMPLATES[name].replace(/#/g, () => filled.shift() ?? '');
}

const SCRIPTS: Partial<Record<ShapeName, string>> = {
  power: '^',
  index: '_',
  sum: '^_',
  integral: '^_',
  limit: '_',
};

/** An empty slot is written as a square, which is how the preview shows it. */
export function writeTex(row: Row): string {
  let [tex, scripts] = ['', ''];
  for (const item of row) {
    if (isBox(item)) {
      if (item.text.trim()) scripts = '';
      tex += texOfText(item.text);
      continue;
    }
    const own = SCRIPTS[item.name] ?? '';
    const isScript = item.name === 'power' || item.name === 'index';
    // TeX refuses two powers on one base, so the second gets an empty base of its own.
    const needsBase = isScript && scripts.includes(own);
    tex += (needsBase ? '{}' : '') + texOfShape(item);
    scripts = isScript && !needsBase ? scripts + own : own;
  }
  return tex.replace(/ +/g, ' ').trim();
}
