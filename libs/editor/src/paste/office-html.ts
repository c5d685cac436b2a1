// What Word and Google Docs put on the clipboard, as the ordinary HTML that `htmlToMarkdown` reads.
import { escapeHtml } from '@mirqat/domain';
import { ommlToTex } from './omml';

/** Word hides an equation in a comment, and follows it with a picture of it for other programs. */
const EQUATION =
  /<!--\[if gte msEquation 12\]>([^]*?)<!\[endif\]-->(?:\s*(<!\[if !msEquation\]>[^]*?<!\[endif\]>|<!--\[if !msEquation\]-->[^]*?<!--\[endif\]-->))?/gi;

const mathOf = (tex: string, isDisplay: boolean): string =>
  `<math display="${isDisplay ? 'block' : 'inline'}"><annotation encoding="application/x-tex">${escapeHtml(tex)}</annotation></math>`;

function withEquations(html: string): string {
  return html.replace(EQUATION, (_all, markup: string, picture: string | undefined) => {
    const equations = ommlToTex(markup).filter(Boolean);
    // The picture stays if the equation cannot be read, so that its loss is reported.
    return equations.map((tex) => mathOf(tex, /<m:oMathPara\b/i.test(markup))).join('') || (picture ?? '');
  });
}

/** Word's Symbol font draws these signs for ordinary letters. */
const [SYMBOL_KEYS, SYMBOL_SIGNS] = ['abgdqlmprswDW£³¹´¸»Ð^®¥ÎÇÈÖ@', 'αβγδθλμπρσωΔΩ≤≥≠×÷≈∠⊥→∞∈∩∪√≅'];

const withSymbols = (html: string): string =>
  html.replace(
    /(<span\b[^>]*font-family:\s*"?Symbol\b[^>]*>(?:<span\b[^>]*>)?)([^<&]+)/gi,
    (_all, tags: string, typed: string) => {
      const signs = typed.replace(/[^]/g, (key) => {
        // Some versions of Word copy them from a private block of Unicode.
        const plain = /[\uf020-\uf0ff]/.test(key) ? String.fromCharCode(key.charCodeAt(0) - 0xf000) : key;
        return SYMBOL_SIGNS[SYMBOL_KEYS.indexOf(plain)] ?? key;
      });
      return tags + signs;
    },
  );

/** A document's title is a paragraph with a class. */
const withTitles = (html: string): string =>
  html.replace(/<p\b[^>]*\bclass="?MsoTitle\b[^>]*>([^]*?)<\/p>/gi, '<h1>$1</h1>');

/** Google Docs parts its paragraphs with line breaks as well, and Safari ends a copy with one. */
const withoutSpareBreaks = (html: string): string =>
  html.replace(/<br\b[^>]*Apple-interchange-newline[^>]*>|(?<=<\/(?:p|h\d|ul|ol|div)>)(?:<br\s*\/?>)+/gi, '');

export const cleanOfficeHtml = (html: string): string =>
  withoutSpareBreaks(withTitles(withSymbols(withEquations(html))));
