import { isolate, Problem } from '@mirqat/domain';
import {
  embed,
  isEmpty,
  OBJECT,
  textPiece,
  type Cell,
  type Equation,
  type Line,
  type Look,
  type Picture,
  type Piece,
} from '../pieces';
import { wordProblems, wordWarnings } from '../word.errors';
import { readDrawing } from './drawings';
import { childOf, childrenOf, readElements, switchOf, valueOf, type Element } from './elements';
import { Numbering } from './numbering';
import { ommlOf, runsIn, textIn } from './omml';
import { shadingOf, Styles } from './styles';
import { isSymbolFont, symbolOf } from './symbols';
import { partOfType, type WordPackage } from './word-package';

const CHANGE = /^(ins|del|moveTo|moveFrom)$/;
const REMOVED = /^(del|moveFrom)$/;
/** Marks of direction, which Word scatters through mixed text, and what our own code uses as a stand-in. */
const UNSEEN = new RegExp(`[\\u061c\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u2069\\ufeff\\u00ad${OBJECT}]`, 'g');
const PRIVATE = /\p{Co}/u;
const SIGNS = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);

/** The paragraph that is being read. */
interface Paragraph {
  properties?: Element;
  pieces: Piece[];
  /** They float, so they go after its text, wherever their anchors are. */
  floating: Piece[];
  warnings: Problem[];
}

/** Reads a document's body as lines, as Word would show it with every tracked change accepted. */
export class BodyReader {
  readonly lines: Line[] = [];
  readonly equations = new Map<string, Equation>();
  readonly pictures: Picture[] = [];
  hasChanges = false;
  private paragraph: Paragraph = { pieces: [], floating: [], warnings: [] };
  private cellShading?: string;

  private constructor(
    private readonly relations: WordPackage['relations'],
    private readonly styles: Styles,
    private readonly numbering: Numbering,
  ) {}

  static async read({ body, relations }: WordPackage): Promise<BodyReader> {
    const part = (type: string): Promise<Element | undefined> => readElements(partOfType(relations, type)?.bytes);
    const reader = new BodyReader(relations, new Styles(await part('styles')), new Numbering(await part('numbering')));
    const rows: Cell[][] = [];
    await readElements(body, (block, isInTable) => {
      if (isInTable) for (const row of reader.readRows([block])) rows.push(row);
      else if (block.name === 'tbl') reader.lines.push({ pieces: [embed({ kind: 'table', rows: rows.splice(0) })] });
      else reader.readBlock(block, reader.lines);
    });
    return reader;
  }

  private isRemoved(properties: Element | undefined): boolean {
    const change = properties?.children.filter(({ name }) => CHANGE.test(name)) ?? [];
    this.hasChanges ||= change.length > 0;
    return change.some(({ name }) => REMOVED.test(name));
  }

  private readBlock(block: Element, lines: Line[]): void {
    if (block.name === 'p') this.readParagraph(block, lines);
    else if (block.name === 'tbl')
      lines.push({ pieces: [embed({ kind: 'table', rows: this.readRows(block.children) })] });
    else if (block.name === 'altChunk')
      lines.push({ pieces: [embed({ kind: 'loss', problem: new Problem(wordProblems.shape) })] });
    else if (!REMOVED.test(block.name)) for (const child of block.children) this.readBlock(child, lines);
  }

  private readRows(content: Element[]): Cell[][] {
    const within = (children: Element[], name: string): Element[] =>
      children.flatMap((child) =>
        child.name === name ? child : /^(sdt|customXml)/.test(child.name) ? within(child.children, name) : [],
      );
    return within(content, 'tr').flatMap((row) => {
      if (this.isRemoved(childOf(row, 'trPr'))) return [];
      const skipped = Number(valueOf(childOf(row, 'trPr'), 'gridBefore') ?? 0);
      const gap: Cell[] = skipped > 0 ? [{ lines: [], columns: skipped, isCovered: true }] : [];
      return [[...gap, ...within(row.children, 'tc').map((cell) => this.readCell(cell))]];
    });
  }

  private readCell(cell: Element): Cell {
    const [properties, outer] = [childOf(cell, 'tcPr'), this.cellShading];
    const lines: Line[] = [];
    this.cellShading = shadingOf(properties);
    this.readBlock(cell, lines);
    this.cellShading = outer;
    const isCovered = childOf(properties, 'vMerge') !== undefined && valueOf(properties, 'vMerge') !== 'restart';
    return { lines: isCovered ? [] : lines, columns: Number(valueOf(properties, 'gridSpan') ?? 1), isCovered };
  }

  private readParagraph(element: Element, lines: Line[]): void {
    const properties = childOf(element, 'pPr');
    this.paragraph.properties = properties;
    this.readInline(element);
    // With its end deleted, it runs on into the next.
    if (this.isRemoved(childOf(properties, 'rPr'))) return;
    const { pieces, floating, warnings } = this.paragraph;
    const listed = this.numbering.next(this.styles.inherited(properties, 'numPr'));
    const label = listed ? [textPiece(`${listed.label} `, this.lookOf(childOf(properties, 'rPr')))] : [];
    const style = this.styles.kindOf(properties);
    let line: Line = { pieces: label, style, list: listed?.list, warnings };
    for (const piece of pieces) {
      if (piece.text !== '\n') line.pieces.push(piece);
      else if (!isEmpty(line.pieces)) {
        lines.push(line);
        line = { pieces: [], style, continues: true };
      }
    }
    line.pieces.push(...floating);
    lines.push(line);
    this.paragraph = { pieces: [], floating: [], warnings: [] };
  }

  private lookOf(run: Element | undefined): Look {
    const look = this.styles.lookOf(run, this.paragraph.properties);
    return { ...look, highlight: look.highlight ?? this.cellShading };
  }

  private readInline(parent: Element, link?: string): void {
    for (const child of parent.children) {
      const { name, attributes } = child;
      this.hasChanges ||= CHANGE.test(name);
      if (name === 'r') this.readRun(child, link);
      else if (name === 'oMath') this.readEquation(child, parent.name === 'oMathPara');
      else if (name === 'hyperlink') this.readInline(child, this.relations.get(attributes.id)?.target);
      else if (name === 'fldSimple' && /^\s*EQ\b/i.test(attributes.instr ?? ''))
        this.lose(new Problem(wordProblems.oldEquation));
      else if (!REMOVED.test(name) && !name.endsWith('Pr')) this.readInline(child, link);
    }
  }

  private readRun(run: Element, link?: string): void {
    const properties = childOf(run, 'rPr');
    if (switchOf(properties, 'vanish')) {
      if (textIn(run).trim()) this.paragraph.warnings.push(new Problem(wordWarnings.note));
      return;
    }
    const look = link ? { link } : this.lookOf(properties);
    const fonts = childOf(properties, 'rFonts')?.attributes;
    const font = (switchOf(properties, 'rtl') ? fonts?.cs : fonts?.ascii) ?? '';
    const content = run.children.flatMap((child) =>
      child.name === 'AlternateContent' ? (childOf(child, 'Choice')?.children ?? []) : child,
    );
    for (const child of content) {
      const { name, attributes, text } = child;
      if (name === 't') this.addText(text, font, look);
      else if (name === 'sym')
        this.addText(String.fromCharCode(parseInt(attributes.char ?? '', 16)), attributes.font ?? '', look);
      // Word writes an emoji, such as a tick, in this way.
      else if (name === 'symEx') this.addText(String.fromCodePoint(parseInt(attributes.char ?? '', 16)), '', look);
      else if (SIGNS.has(name)) this.paragraph.pieces.push(textPiece(SIGNS.get(name) ?? '', look));
      else if (/^(drawing|pict|object|contentPart)$/.test(name)) this.addDrawing(child, look);
      else if (name === 'instrText' && /^\s*EQ\b/i.test(text)) this.lose(new Problem(wordProblems.oldEquation));
      else if (/^(footnote|endnote|comment)Reference$/.test(name))
        this.paragraph.warnings.push(new Problem(wordWarnings.note));
    }
  }

  private addText(typed: string, font: string, look: Look): void {
    const text = typed.replace(UNSEEN, '').replace(/[\n\r]/g, ' ');
    const signs = isSymbolFont(font) ? Array.from(text, (one) => (one.trim() ? symbolOf(font, one) : one)) : [text];
    const shown = signs.join('');
    if (signs.includes(undefined) || PRIVATE.test(shown))
      this.lose(new Problem(wordProblems.symbol, { font: isolate(font.slice(0, 60)) }));
    else if (shown !== '') this.paragraph.pieces.push(textPiece(shown, look));
  }

  private addDrawing(drawing: Element, look: Look): void {
    const embedded = readDrawing(drawing, this.relations);
    if (embedded?.kind === 'picture') this.pictures.push(embedded.picture);
    const isInLine = embedded?.kind === 'picture' && !embedded.isFloating;
    if (embedded) this.paragraph[isInLine ? 'pieces' : 'floating'].push(embed(embedded, look));
  }

  /** It goes to the end of the line, where it hides no label. */
  private lose(problem: Problem): void {
    this.paragraph.floating.push(embed({ kind: 'loss', problem }));
  }

  private readEquation(element: Element, isDisplay: boolean): void {
    const runs = runsIn(element).filter((run) => textIn(run).trim() !== '');
    const omml = ommlOf(element) ?? '';
    if (runs.length === 0 && omml !== '') return;
    const equation = this.equations.get(omml) ?? { omml };
    this.equations.set(omml, equation);
    // A run here has two sets of properties: the equation's, and then the text's.
    const looks = runs.map((run): Look => {
      const properties = childrenOf(run, 'rPr');
      return { ...this.lookOf(properties.at(-1)), bold: valueOf(properties[0], 'sty')?.startsWith('b') };
    });
    const shared = <Name extends keyof Look>(name: Name): Look[Name] =>
      looks.every((look) => look[name]) ? looks[0]?.[name] : undefined;
    const highlight = looks.find((look) => look.highlight)?.highlight;
    const look = { bold: shared('bold'), underline: shared('underline'), colour: shared('colour'), highlight };
    this.paragraph.pieces.push(embed({ kind: 'equation', equation, isDisplay }, look));
  }
}
