import { COMMAND_SIGNS, LATIN_FUNCTIONS } from './signs';
import { boxOf, GRIDS, isBox, rowOf, shapeOf, type Row, type Shape, type TemplateName, type TextBox } from './tree';

type Item = TextBox | Shape;

const TOKEN = /\\(?:begin|end)\{\w+\}|\\text\{(?:\\[a-z]+\{\}|\\[^a-z]|[^\\{}])*\}|\\[a-zA-Z]+ *|\\[^]|[^]/gu;

/** The commands whose slots are simply their arguments. */
const COMMANDS = new Map<string, [TemplateName, number]>([
  ['\\frac', ['fraction', 2]],
  ['\\binom', ['choose', 2]],
  ['\\overline', ['segment', 1]],
  ['\\overrightarrow', ['ray', 1]],
  ['\\overleftrightarrow', ['line', 1]],
  ['\\overparen', ['arc', 1]],
  ['^', ['power', 1]],
  ['_', ['index', 1]],
]);

const WORD_SIGNS = new Map(Object.entries({ backslash: '\\', dollar: '$', asciicircum: '^', asciitilde: '~' }));
const BARS = ['|', '\\vert', '\\lvert', '\\rvert'];

class BeyondSlots extends Error {}

function refuse(): never {
  throw new BeyondSlots();
}

const wordsOf = (tex: string): string =>
  tex.replace(/\\text([a-z]+)\{\}|\\([{}%#&_$ ])|\\/g, (_, name?: string, sign?: string) => {
    return sign ?? WORD_SIGNS.get(name ?? '') ?? refuse();
  });

class Reader {
  private readonly tokens: string[];

  constructor(tex: string) {
    const tokens = tex.replace(/\s+/g, ' ').replace(/\^(?:\\circ\b|\{\\circ\})/g, '°');
    this.tokens = (tokens.match(TOKEN) ?? []).map((token) => (/^\\[a-z]/i.test(token) ? token.trim() : token));
  }

  /** Reads up to one of `ends`, and leaves it unread. With none, it reads to the end. */
  row(...ends: string[]): Row {
    const items: Item[] = [];
    while (ends.length > 0 ? !ends.includes(this.tokens[0] ?? refuse()) : this.tokens.length > 0)
      items.push(...this.item());
    const row = rowOf(items);
    const [first, last] = [row[0], row.at(-1)];
    if (first && isBox(first)) first.text = first.text.replace(/^ +/, '');
    if (last && isBox(last)) last.text = last.text.replace(/ +$/, '');
    return row;
  }

  private next(): string {
    while (this.tokens[0] === ' ') this.tokens.shift();
    return this.tokens[0] ?? '';
  }

  private take(...expected: string[]): boolean {
    return expected.includes(this.next()) && this.tokens.shift() !== undefined;
  }

  private upTo(end: string): Row {
    const row = this.row(end);
    this.tokens.shift();
    return row;
  }

  private argument(): Row {
    if (this.take('{')) return this.upTo('}');
    // The renderer takes a whole Arabic number or word as one argument, as in س^١٢.
    const kind = [/^[٠-٩٫]$/, /^[ء-ي]$/].find((pattern) => pattern.test(this.next()));
    const items = this.item();
    while (kind?.test(this.tokens[0] ?? '')) items.push(...this.item());
    return rowOf(items);
  }

  private item(): Item[] {
    const token = this.tokens.shift() ?? refuse();
    if (token === '{') return this.upTo('}');
    const shape = this.shape(token);
    if (shape) return [shape];
    if (!token.startsWith('\\')) return /[}&#%~$]/.test(token) ? refuse() : [boxOf(token)];
    const name = token.slice(1);
    if (LATIN_FUNCTIONS.includes(name)) return [boxOf(` ${name} `)];
    return [boxOf(/^[{}%#&_$]$/.test(name) ? name : (COMMAND_SIGNS.get(name) ?? refuse()))];
  }

  private shape(token: string): Shape | null {
    const [name, count = 0] = COMMANDS.get(token) ?? [];
    if (name) {
      const slots = Array.from({ length: count }, () => this.argument());
      return shapeOf(name, slots);
    }
    if (token.startsWith('\\text{')) return shapeOf('words', [[boxOf(wordsOf(token.slice('\\text{'.length, -1)))]]);
    if (token.startsWith('\\begin')) return this.grid(token);
    switch (token) {
      case '\\sqrt':
        return this.take('[')
          ? shapeOf('nthRoot', [this.upTo(']'), this.argument()])
          : shapeOf('root', [this.argument()]);
      case '\\left':
        return this.fenced();
      case '\\sum':
      case '\\int':
        return this.take('_') ? this.bounded(token === '\\sum' ? 'sum' : 'integral') : null;
      case '\\lim':
        return this.take('_') ? shapeOf('limit', [this.argument()]) : null;
      case '\\underset':
        return this.arabicLimit();
      default:
        return null;
    }
  }

  private fenced(): Shape {
    const isRound = this.take('(');
    if (!isRound && !this.take(...BARS)) refuse();
    const inside = this.upTo('\\right');
    if (!this.take(...(isRound ? [')'] : BARS))) refuse();
    return shapeOf(isRound ? 'brackets' : 'absolute', [inside]);
  }

  private bounded(name: 'sum' | 'integral'): Shape {
    const from = this.argument();
    return this.take('^') ? shapeOf(name, [from, this.argument()]) : refuse();
  }

  private arabicLimit(): Shape {
    const [under, [name, ...rest]] = [this.argument(), this.argument()];
    return name && isBox(name) && name.text === 'نها' && rest.length === 0 ? shapeOf('arabicLimit', [under]) : refuse();
  }

  private grid(opening: string): Shape {
    const name = GRIDS.find((grid) => opening === `\\begin{${grid}}`) ?? refuse();
    const end = `\\end{${name}}`;
    const rows: Row[][] = [];
    do {
      const cells = [this.row('&', '\\\\', end)];
      while (this.take('&')) cells.push(this.row('&', '\\\\', end));
      rows.push(cells);
    } while (this.take('\\\\') && this.next() !== end);
    this.take(end);
    const columns = rows[0]?.length ?? 1;
    return rows.every(({ length }) => length === columns) ? shapeOf(name, rows.flat(), columns) : refuse();
  }
}

/** Null if the slots cannot hold all of it, so that nothing is dropped. */
export function readTex(tex: string): Row | null {
  try {
    return new Reader(tex).row();
  } catch (error) {
    if (error instanceof BeyondSlots) return null;
    throw error;
  }
}
