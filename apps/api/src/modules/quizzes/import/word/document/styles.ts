import type { Line, Look } from '../pieces';
import { childOf, childrenOf, switchOf, valueOf, type Element } from './elements';

const MAX_ANCESTORS = 12;
/** Pasted text comes in many shades of black, whose channels differ by less than this. */
const LEAST_CHROMA = 48;

function colourOf(value = ''): string | undefined {
  if (!/^[\da-f]{6}$/i.test(value)) return undefined;
  const channels = [...Buffer.from(value, 'hex')];
  return Math.max(...channels) - Math.min(...channels) < LEAST_CHROMA ? undefined : value.toLowerCase();
}

/** The background that a run's, a paragraph's or a cell's properties give. Text from the web often has a near white one. */
export function shadingOf(properties: Element | undefined): string | undefined {
  const fill = childOf(properties, 'shd')?.attributes.fill?.toLowerCase();
  return fill === undefined || /^(auto|(f[5-9a-f]){3})$/.test(fill) ? undefined : fill;
}

/** What a paragraph or a run takes from its named style and that style's ancestors. */
export class Styles {
  private readonly byId: Map<string | undefined, Element>;

  constructor(root: Element | undefined) {
    this.byId = new Map(childrenOf(root, 'style').map((style) => [style.attributes.styleId ?? '', style]));
  }

  /** A paragraph's property, from itself or else from the nearest style that has it. */
  inherited(properties: Element | undefined, name: string): Element | undefined {
    const styled = this.lineage(valueOf(properties, 'pStyle')).map((style) => childOf(style, 'pPr'));
    return [properties, ...styled].map((one) => childOf(one, name)).find(Boolean);
  }

  /** Word keeps the English names of its own styles in every language. */
  kindOf(properties: Element | undefined): Line['style'] {
    const names = this.lineage(valueOf(properties, 'pStyle')).map((style) => valueOf(style, 'name') ?? '');
    if (names.some((name) => /^((sub)?title|toc .*)$/i.test(name))) return 'title';
    const level = Number(this.inherited(properties, 'outlineLvl')?.attributes.val ?? 9);
    return level < 9 || names.some((name) => /^heading \d$/i.test(name)) ? 'heading' : undefined;
  }

  lookOf(run: Element | undefined, paragraph: Element | undefined): Look {
    const styles = [...this.lineage(valueOf(run, 'rStyle')), ...this.lineage(valueOf(paragraph, 'pStyle'))];
    const layers = [run, ...styles.map((style) => childOf(style, 'rPr'))];
    const nearest = (name: string): Element | undefined => layers.find((layer) => childOf(layer, name));
    const isOn = (name: string): boolean | undefined => switchOf(nearest(name), name);
    // Arabic has a bold and an italic switch of its own.
    const isArabic = isOn('rtl') === true || isOn('cs') === true;
    const place = valueOf(nearest('vertAlign'), 'vertAlign');
    const pen = isOn('highlight') ? valueOf(nearest('highlight'), 'highlight') : undefined;
    return {
      bold: (isArabic ? isOn('bCs') : undefined) ?? isOn('b'),
      italic: (isArabic ? isOn('iCs') : undefined) ?? isOn('i'),
      underline: isOn('u'),
      strike: isOn('strike') ?? isOn('dstrike'),
      script: place === 'superscript' ? 'sup' : place === 'subscript' ? 'sub' : undefined,
      colour: colourOf(valueOf(nearest('color'), 'color')),
      highlight: (pen === 'white' ? undefined : pen) ?? shadingOf(nearest('shd')) ?? shadingOf(paragraph),
    };
  }

  private lineage(id: string | undefined): Element[] {
    const styles: Element[] = [];
    for (
      let style = this.byId.get(id);
      style && styles.length < MAX_ANCESTORS;
      style = this.byId.get(valueOf(style, 'basedOn'))
    )
      styles.push(style);
    return styles;
  }
}
