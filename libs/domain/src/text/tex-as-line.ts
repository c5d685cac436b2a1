const pairs = (list: string): Map<string, string> =>
  new Map(list.split(/\s+/).map((pair) => [pair.slice(0, -1), pair.slice(-1)]));

/** Each command's name, followed by its sign. */
const SIGNS =
  pairs(`times× div÷ cdot· pm± mp∓ le≤ leq≤ leqslant≤ ge≥ geq≥ geqslant≥ ne≠ neq≠ lt< gt> approx≈ equiv≡ cong≅
  sim∼ propto∝ infty∞ to→ rightarrow→ leftarrow← Rightarrow⇒ implies⇒ Leftrightarrow⇔ iff⇔ in∈ notin∉ subset⊂ subseteq⊆ cup∪
  cap∩ emptyset∅ varnothing∅ angle∠ triangle△ perp⊥ parallel∥ circ° degree° sum∑ prod∏ int∫ partial∂ therefore∴ because∵
  dots… ldots… cdots… vert| lvert| rvert| mid| || Vert‖ prime′ alphaα betaβ gammaγ deltaδ DeltaΔ thetaθ lambdaλ muμ piπ rhoρ
  sigmaσ phiφ omegaω OmegaΩ`);
const POWERS = pairs('0⁰ 1¹ 2² 3³ 4⁴ 5⁵ 6⁶ 7⁷ 8⁸ 9⁹ °° ′′');
const ROOTS = pairs('3∛ ٣∛ 4∜ ٤∜');

/** Commands that only change how something looks. */
const UNSAID =
  /^(?:left|right|[bB]igg?[lr]?|(?:no)?limits|\w+style|text\w*|math\w+|operatorname|over\w+|underline|wide\w+|vec|hat|bar|boxed|cancel|hline|ce|pu|!)$/;
/** Commands whose first group is a setting. */
const WITH_SETTING = /^(?:begin|end|color|textcolor|hspace|phantom)$/;
const DEEPEST = 30;

const bracketed = (part: string): string => (/^(?:[\p{L}\p{M}\p{N}.٫]*|\(.*\))$/u.test(part) ? part : `(${part})`);

/** A formula as one would type it in a message: `\frac{س+١}{٢}` is (س+١)/٢. */
export function texAsLine(tex: string): string {
  const tokens = (tex.match(/\\(?:[a-zA-Z]+|[^])|[^]/gu) ?? []).reverse();

  function until(end: string, depth: number): string {
    let line = '';
    while (tokens.length > 0 && tokens.at(-1) !== end) line += next(depth + 1);
    tokens.pop();
    return line.trim();
  }

  function argument(depth: number): string {
    while (tokens.at(-1) === ' ') tokens.pop();
    return next(depth + 1);
  }

  function command(name: string, depth: number): string {
    if (/^[dtc]?frac$/.test(name)) {
      // The space keeps a mixed number's two parts apart.
      return ` ${bracketed(argument(depth))}/${bracketed(argument(depth))} `;
    }
    if (name === 'sqrt') {
      const index = tokens.at(-1) === '[' && tokens.pop() ? until(']', depth) : '';
      return `${ROOTS.get(index) ?? `${index}√`}${bracketed(argument(depth))}`;
    }
    if (WITH_SETTING.test(name)) return argument(depth) && ' ';
    if (name === '\\') return '; ';
    if (/^(?:q?quad|[,:; ])$/.test(name)) return ' ';
    return SIGNS.get(name) ?? (UNSAID.test(name) ? '' : name);
  }

  function next(depth: number): string {
    const token = tokens.pop() ?? '';
    if (depth > DEEPEST) return token;
    if (token === '{') return until('}', depth);
    if (token === '&' || token === '~') return ' ';
    if (token !== '^' && token !== '_') return token.startsWith('\\') ? command(token.slice(1), depth) : token;
    const script = argument(depth);
    return (token === '^' ? POWERS.get(script) : null) ?? `${token}${bracketed(script)}`;
  }

  return until('', 0).replace(/\s+/g, ' ');
}
