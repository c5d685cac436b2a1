import rehypeStringify from 'rehype-stringify';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { markdownExcess } from '../../text/markdown-limits';
import { htmlToText } from './html-to-markdown';
import type { HtmlOptions } from './options';
import { splitFormulas } from './typed-formulas';

/** Its HTML is unsafe, and goes nowhere but into our own reader. */
const processor = unified()
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .use(remarkRehype, { allowDangerousHtml: true })
  .use(rehypeStringify, { allowDangerousHtml: true })
  .freeze();

const CODE = /(```[^]{0,10000}?```|`[^`\n]+`)/;

/** As character references, TeX passes through Markdown untouched. */
const shielded = (tex: string): string => tex.replace(/[!-/:-@[-`{-~]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** In Markdown, a formula opens with `\\(` or `\\[`, and `\[` is only a bracket. People also write `\(`, which is kept. */
const BRACKETS = /\\\\[()]|\\\\?[[\]](?!\d+(?:pt|em|ex|mm))/g;

const withShieldedFormulas = (text: string): string =>
  splitFormulas(
    text.replace(BRACKETS, (found) => (found.length === 2 ? shielded(found.slice(1)) : found.slice(1))),
    'all',
  )
    .map((piece) =>
      typeof piece === 'string' ? piece : shielded(piece.isDisplay ? `\\[${piece.tex}\\]` : `\\(${piece.tex}\\)`),
    )
    .join('');

/** Another program's Markdown, in which HTML counts and a single line end does not, as `htmlToText` gives it. */
export function markdownWithHtmlToText(markdown: string, options: HtmlOptions = {}): ReturnType<typeof htmlToText> {
  if (markdownExcess(markdown)) {
    options.onLoss?.('rest', '');
    return { text: '', format: 'plain' };
  }
  const source = markdown.split(CODE).map((piece, index) => (index % 2 ? piece : withShieldedFormulas(piece)));
  return htmlToText(String(processor.processSync(source.join(''))), { ...options, readsTex: true });
}
