import type { BlockContent, List, ListItem, PhrasingContent } from 'mdast';
import { formulaOf, isMathJaxDrawing, isTexScript } from './drawn-formulas';
import { classesOf, cssOf, elementsIn, findElement, textIn, type HtmlElement, type HtmlNode } from './html-tree';
import { asLabelledLines, startOf, withWordLists } from './lists';
import { isSafeLink, type HtmlOptions } from './options';
import { lineOf, marksIn, paragraphsOf, type Marks, type Run } from './runs';
import { rowsIn, tableOf } from './tables';

const UNSEEN = /^(script|style|head|title|template|noscript|select|textarea|xml|rp)$/;
const MEDIA = /^(video|audio|iframe|object|embed|svg|canvas)$/;
const BLOCK =
  /^(p|div|h[1-6]|pre|blockquote|[uod]l|li|d[td]|table|caption|t[rdh]|hr|figure|figcaption|section|article|aside|header|footer|main|nav|address|center|details|summary|form|fieldset)$/;
const HEADING_DEPTHS = [1, 2, 3, 4, 5, 6] as const;
/** Deeper quotes and lists are read as paragraphs, since each level indents every line within it again. */
const MAX_NESTING = 10;

const isUnseen = (element: HtmlElement): boolean =>
  UNSEEN.test(element.name) || 'hidden' in element.attributes || cssOf(element).get('display') === 'none';

/** Gathers the blocks of one container: the whole text, a quote, a list's item or a table's cell. */
export class HtmlReader {
  private readonly blocks: BlockContent[] = [];
  private runs: Run[] = [];

  constructor(
    private readonly options: HtmlOptions,
    private readonly nesting = 0,
    /** In a heading or a cell, blocks run on in one line. */
    private readonly isOneLine = false,
  ) {}

  readBlocks(nodes: HtmlNode[], marks: Marks): BlockContent[] {
    this.readAll(nodes, marks);
    this.endParagraph();
    return this.blocks;
  }

  private inner(nodes: HtmlNode[], marks: Marks): BlockContent[] {
    return new HtmlReader(this.options, this.nesting + 1).readBlocks(nodes, marks);
  }

  /** Headings are bold already, so `isHeading` drops that mark. */
  private line(element: HtmlElement, marks: Marks, isHeading: boolean): PhrasingContent[] {
    const reader = new HtmlReader(this.options, this.nesting, true);
    reader.readAll(element.children, marks);
    const runs = reader.runs.map((run) => (isHeading ? { ...run, marks: { ...run.marks, strong: false } } : run));
    return lineOf(runs, this.options);
  }

  private endParagraph(): void {
    if (this.isOneLine) this.runs.push({ content: ' ', marks: {} });
    else {
      for (const block of paragraphsOf(this.runs, this.options)) this.blocks.push(block);
      this.runs = [];
    }
  }

  private readAll(nodes: HtmlNode[], marks: Marks): void {
    const hasTexScripts = nodes.some((node) => typeof node !== 'string' && isTexScript(node));
    for (const node of withWordLists(nodes)) {
      if (typeof node === 'string') this.runs.push({ content: node.replace(/[ \t\n]+/g, ' '), marks });
      else if (!hasTexScripts || !isMathJaxDrawing(node)) this.readElement(node, marksIn(node, marks));
    }
  }

  private readElement(element: HtmlElement, marks: Marks): void {
    const { name, attributes, children } = element;
    const formula = formulaOf(element);
    if (formula?.tex) this.runs.push({ content: formula, marks });
    else if (formula) this.options.onLoss?.('formula', name);
    else if (isUnseen(element)) return;
    else if (MEDIA.test(name)) this.options.onLoss?.('media', name);
    else if (name === 'br') this.runs.push({ content: '\n', marks: { ...marks, isCode: false } });
    else if (name === 'img') this.readPicture(element, marks);
    else if (name === 'a') this.readAll(children, { ...marks, link: this.linkTo(attributes.href?.trim() ?? '') });
    else if (BLOCK.test(name)) {
      this.endParagraph();
      if (this.isOneLine) this.readAll(children, name === 'pre' ? { ...marks, isCode: true } : marks);
      else this.readBlock(element, marks);
      this.endParagraph();
    } else this.readAll(children, marks);
  }

  private linkTo(address: string): string | undefined {
    if (isSafeLink(address)) return address;
    if (address !== '' && !address.startsWith('#')) this.options.onLoss?.('link', address);
    return undefined;
  }

  private readPicture({ attributes: { src = '', alt = '' } }: HtmlElement, { link }: Marks): void {
    const url = this.options.picture?.(src.trim());
    if (url) this.runs.push({ content: { url, alt: alt.replace(/\s+/g, ' ').trim() }, marks: { link } });
    else this.options.onLoss?.('picture', src);
  }

  private readBlock(element: HtmlElement, marks: Marks): void {
    const { name } = element;
    const depth = HEADING_DEPTHS.find((one) => name === `h${one}`);
    const mayNest = this.nesting < MAX_NESTING;
    if (depth) {
      const children = this.line(element, marks, true);
      if (children.length > 0) this.blocks.push({ type: 'heading', depth, children });
    } else if (name === 'hr') this.blocks.push({ type: 'thematicBreak' });
    else if (name === 'pre') this.readCode(element);
    else if (name === 'table') this.readTable(element, marks);
    else if (mayNest && (name === 'ul' || name === 'ol')) this.readList(element, marks);
    else if (mayNest && name === 'blockquote') {
      const children = this.inner(element.children, marks);
      if (children.length > 0) this.blocks.push({ type: 'blockquote', children });
    } else this.readAll(element.children, marks);
  }

  private readCode(pre: HtmlElement): void {
    const languageOf = (element: HtmlElement): string | undefined =>
      classesOf(element).flatMap((name) => /^lang(?:uage)?-([\w+#-]+)$/.exec(name)?.[1] ?? [])[0];
    const named = findElement(pre, (element) => languageOf(element) !== undefined);
    const value = textIn(pre).replaceAll('\u00a0', ' ').replace(/^\n/, '').trimEnd();
    if (value) this.blocks.push({ type: 'code', lang: named && languageOf(named), value });
  }

  private readTable(element: HtmlElement, marks: Marks): void {
    const rows = rowsIn(element).filter((cells) => cells.length > 0);
    // A table of one cell is only a frame.
    const table =
      rows.flat().length > 1 && tableOf(rows, (cell, isHeader) => this.line(cell, marksIn(cell, marks), isHeader));
    if (table) {
      this.readAll(
        elementsIn(element).filter(({ name }) => name === 'caption'),
        marks,
      );
      this.blocks.push(table);
    } else this.readAll(element.children, marks);
  }

  private readList(element: HtmlElement, marks: Marks): void {
    const lines = asLabelledLines(element);
    if (lines) {
      this.readAll(lines.children, marks);
      return;
    }
    const items: ListItem[] = [];
    for (const node of element.children) {
      const isItem = typeof node !== 'string' && node.name === 'li';
      const children = this.inner([node], marks);
      const last = items.at(-1);
      if (children.length === 0) continue;
      // Many editors put an inner list beside its item, and not inside it.
      if (last && !isItem) for (const child of children) last.children.push(child);
      else items.push({ type: 'listItem', children });
    }
    for (const item of items) item.spread = item.children.slice(1).some(({ type }) => type !== 'list');
    const ordered = element.name === 'ol';
    const list: List = {
      type: 'list',
      ordered,
      start: ordered ? startOf(element) : null,
      spread: false,
      children: items,
    };
    if (items.length > 0) this.blocks.push(list);
  }
}
