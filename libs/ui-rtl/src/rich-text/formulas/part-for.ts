export const formulaPartFor = (tex: string): 'chemistry' | 'formulas' =>
  /\\(?:ce|pu)\b/.test(tex) ? 'chemistry' : 'formulas';
