import { childOf, childrenOf, valueOf, type Element } from './elements';
import { symbolOf, TICKS } from './symbols';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x'];
const LABELS = new Map<string | undefined, string[]>([
  ['arabicAbjad', Array.from('أبجدهوزحطيكلمنسعفصقرشتثخذضظغ')],
  ['arabicAlpha', Array.from('أبتثجحخدذرزسشصضطظعغفقكلمنهوي')],
  ['lowerLetter', Array.from(LATIN)],
  ['upperLetter', Array.from(LATIN.toUpperCase())],
  ['lowerRoman', ROMAN],
  ['upperRoman', ROMAN.map((numeral) => numeral.toUpperCase())],
]);
const MAX_LEVEL = 8;

const levelIn = (parent: Element | undefined, name: string, level: number): Element | undefined =>
  childrenOf(parent, name).find(({ attributes }) => Number(attributes.ilvl) === level);

/** A file does not hold the numbers and letters of its lists. This counts them as Word does when it draws the page. */
export class Numbering {
  private readonly lists: Map<string | undefined, Element>;
  private readonly definitions: Map<string | undefined, Element>;
  /** Lists of one definition share a count, until one of them restarts it. */
  private readonly counts = new Map<Element, (number | undefined)[]>();
  private readonly restarted = new Set<Element>();

  constructor(root: Element | undefined) {
    this.lists = new Map(childrenOf(root, 'num').map((list) => [list.attributes.numId, list]));
    const all = childrenOf(root, 'abstractNum');
    const ofStyles = new Map(all.map((one) => [valueOf(one, 'styleLink'), one]));
    ofStyles.delete(undefined);
    this.definitions = new Map(
      all.map((one) => [one.attributes.abstractNumId, ofStyles.get(valueOf(one, 'numStyleLink')) ?? one]),
    );
  }

  /** Counts one more paragraph of a list. Null if its properties put it in none. */
  next(properties: Element | undefined): { label: string; list: string } | null {
    const list = this.lists.get(valueOf(properties, 'numId'));
    const definition = this.definitions.get(valueOf(list, 'abstractNumId'));
    const level = Math.max(0, Math.min(MAX_LEVEL, Math.trunc(Number(valueOf(properties, 'ilvl'))) || 0));
    const formatAt = (depth: number): Element | undefined =>
      childOf(levelIn(list, 'lvlOverride', depth), 'lvl') ?? levelIn(definition, 'lvl', depth);
    const startAt = (depth: number): number => Number(valueOf(formatAt(depth), 'start') ?? 1);
    const format = formatAt(level);
    if (!definition || !format) return null;

    const counts = (this.counts.get(definition) ?? []).slice(0, level + 1);
    counts[level] = (counts[level] ?? startAt(level) - 1) + 1;
    const restart = childOf(levelIn(list, 'lvlOverride', level), 'startOverride');
    if (restart && !this.restarted.has(restart)) counts[level] = Number(restart.attributes.val);
    if (restart) this.restarted.add(restart);
    this.counts.set(definition, counts);

    const pattern = valueOf(format, 'lvlText')?.slice(0, 100) ?? '';
    const name = `${definition.attributes.abstractNumId ?? ''}:${level}`;
    // A list with no label only indents.
    if (pattern.trim() === '') return null;
    if (valueOf(format, 'numFmt') === 'bullet') {
      const sign = symbolOf(childOf(childOf(format, 'rPr'), 'rFonts')?.attributes.ascii ?? '', pattern) ?? pattern;
      return { label: sign !== '' && TICKS.includes(sign) ? `• ${sign}` : '•', list: name };
    }
    const label = pattern.replace(/%([1-9])/g, (_mark, digit: string) => {
      const depth = Number(digit) - 1;
      const count = counts[depth] ?? startAt(depth);
      return LABELS.get(valueOf(formatAt(depth), 'numFmt'))?.[count - 1] ?? String(count);
    });
    // A bare number or letter would not be told from the words after it.
    return { label: /%\d$/.test(pattern) ? `${label})` : label, list: name };
  }
}
