import type { Problem } from '@mirqat/domain';
import temml from 'temml';
import { markupOf, type MathNode } from './markup';
import { readNotation } from './notation';
import { oneLine } from './one-line';
import { FORMULA_LIMITS, problemAtSight, problemFrom, tooDeep, tooLong } from './problems';
import { refined } from './refinements';

export { FormulaBox } from './formula-box';

export type Typeset = { markup: string; isArabic: boolean } | { problem: Problem };

const sizeOf = ({ children = [] }: MathNode): number => children.reduce((sum, child) => sum + sizeOf(child), 1);
const depthOf = ({ children = [] }: MathNode): number => 1 + Math.max(0, ...children.map(depthOf));

/** Brackets and some commands nest without braces, so the result is measured too. */
const DEEPEST_ELEMENT = 4 * FORMULA_LIMITS.depth;

export function typeset(typed: string, isDisplay: boolean): Typeset {
  // Marks of direction come along unseen with pasted text.
  const seen = typed.replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, '');
  const problem = problemAtSight(seen);
  if (problem) return { problem };
  try {
    const { tex, isArabic } = readNotation(seen);
    const options = { displayMode: isDisplay, throwOnError: true, trust: false, maxExpand: 1000 };
    // Schoolbooks set a fraction at full size even within a line, and small Arabic digits are hard to tell apart.
    const size = isArabic || tex.includes('\\frac') ? { displaystyle: 'true' } : {};
    const tree = temml.__renderToMathMLTree(tex, options) as MathNode;
    if (sizeOf(tree) > FORMULA_LIMITS.elements) return { problem: tooLong };
    if (depthOf(tree) > DEEPEST_ELEMENT) return { problem: tooDeep };
    const whole = { ...tree, attributes: { ...tree.attributes, ...size }, spoken: oneLine(tree) };
    return { markup: markupOf(refined(whole)), isArabic };
  } catch (error) {
    return { problem: problemFrom(error) };
  }
}

/** Teaches `\ce` and `\pu`. The extension is a plain script that looks for temml among the globals. */
export async function addChemistry(): Promise<void> {
  Object.assign(globalThis, { temml });
  // @ts-expect-error The script has no types, and exports nothing.
  await import('temml/contrib/mhchem/mhchem.min.js');
}
