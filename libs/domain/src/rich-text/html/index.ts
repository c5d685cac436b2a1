// Imported as `@mirqat/domain/html`, so that a page which only shows rich text loads no HTML or MathML parser.
export * from './foreign-markdown';
export * from './html-to-markdown';
export * from './markdown-to-html';
export { formulasToMarkdown } from './typed-formulas';
export type { HtmlLoss, HtmlOptions } from './options';
