import type { Phrase } from '@mirqat/domain';
import { insertShape, insertText, type Draft } from './edits';
import { inNotation, type Notation } from './notation';
import { FUNCTIONS } from './signs';
import { shapeNames, signNames, type groupNames } from './text';
import type { ShapeName } from './tree';
import { texOfText } from './write-tex';

export type GroupName = keyof typeof groupNames;

export interface PaletteKey {
  /** The TeX that is drawn on the key. */
  face: string;
  /** A letter or a function is named by itself. */
  name: Phrase | string;
  press: (draft: Draft) => Draft;
}

type Sign = Exclude<keyof typeof signNames, 'piecewise'>;

export function paletteFor(notation: Notation): Record<GroupName, PaletteKey[]> {
  const isArabic = notation === 'arabic';
  const [x, y, n, a, b] = isArabic ? ['س', 'ص', 'ن', 'أ', 'ب'] : ['x', 'y', 'n', 'a', 'b'];
  const points = isArabic ? 'أ ب' : 'AB';
  const square = (name: string): string => `\\begin{${name}} ${a} & ${b} \\\\ ${x} & ${y} \\end{${name}}`;

  const shape = (name: ShapeName, face: string, columns = 1): PaletteKey => ({
    face,
    name: shapeNames[name],
    press: (draft) => insertShape(draft, name, columns),
  });
  const typed = (text: string): PaletteKey => ({
    face: texOfText(text),
    name: text.trim(),
    press: (draft) => insertText(draft, text),
  });
  // The empty word makes a lone sign Arabic, so that it faces the way that it will in the formula.
  const signs = (...list: Sign[]): PaletteKey[] =>
    list.map((sign) => ({
      ...typed(sign),
      face: texOfText(sign) + (isArabic ? '\\hspace{-0.2em}\\phantom{ا}' : ''),
      name: signNames[sign],
    }));

  return {
    basics: [
      shape('fraction', `\\frac{${a}}{${b}}`),
      shape('root', `\\sqrt{${x}}`),
      shape('nthRoot', `\\sqrt[${n}]{${x}}`),
      shape('power', `${x}^{${n}}`),
      shape('index', `${x}_{${n}}`),
      shape('brackets', `(${x})`),
      shape('absolute', `|${x}|`),
      ...signs('+', '-', '×', '÷', '=', '≠', '<', '>', '≤', '≥', '±'),
      ...[x, y].map(typed),
    ],
    geometry: [
      ...signs('∠', '°', '△'),
      shape('segment', `\\overline{${points}}`),
      shape('ray', `\\overrightarrow{${points}}`),
      shape('line', `\\overleftrightarrow{${points}}`),
      shape('arc', `\\overparen{${points}}`),
      ...signs('⊥', '∥', '≅', '∼'),
      ...(isArabic ? ['ط', 'π', 'θ'] : ['π', 'θ']).map(typed),
      shape('words', isArabic ? '\\text{سم}' : '\\text{cm}'),
    ],
    functions: [
      ...[...Object.keys(FUNCTIONS), ...(isArabic ? [] : ['ln'])].map((name) =>
        typed(` ${inNotation(notation, name)} `),
      ),
      isArabic ? shape('arabicLimit', 'نها') : shape('limit', '\\lim'),
      shape('sum', `\\sum_{${a}}^{${b}}`),
      shape('integral', `\\int_{${a}}^{${b}}`),
      shape('choose', `\\binom{${n}}{${x}}`),
      ...signs('∫', '→', '∞'),
    ],
    grids: [
      shape('cases', `\\begin{cases} ${x} \\\\ ${y} \\end{cases}`),
      { ...shape('cases', square('cases'), 2), name: signNames.piecewise },
      ...(['bmatrix', 'pmatrix', 'vmatrix'] as const).map((name) => shape(name, square(name), 2)),
    ],
    signs: [
      ...signs('≈', '∝', '⋅', '…', '∈', '∉', '⊂', '∪', '∩', '∅', '∴', '∵', '⇒', '⇌'),
      ...['α', 'β', 'γ', 'λ', 'μ', 'ρ', 'σ', 'ω', 'Δ', 'Ω'].map(typed),
    ],
  };
}
