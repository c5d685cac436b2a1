import { TEXT_COLOURS } from '@mirqat/domain/rich-text';
import { Schema, type Attrs, type DOMOutputSpec, type MarkSpec, type NodeSpec } from '@milkdown/kit/prose/model';
import { tableNodes } from '@milkdown/kit/prose/tables';

// The rules for reading the DOM serve only what is copied from an editor. Other HTML is read as Markdown first.

/** Attributes travel through the clipboard as `data-` ones, so a stored address is never a live one. */
function carried(tag: string, kind: string, names: string[]): Pick<NodeSpec, 'attrs'> & { parseDOM: [Rule] } {
  return {
    attrs: Object.fromEntries(names.map((name) => [name, { default: '' }])),
    parseDOM: [
      {
        tag: `${tag}[data-kind=${kind}]`,
        getAttrs: ({ dataset }) => Object.fromEntries(names.map((name) => [name, dataset[name] ?? ''])),
      },
    ],
  };
}

interface Rule {
  tag: string;
  getAttrs: (element: HTMLElement) => Attrs;
}

const dataOf = (kind: string, attrs: Attrs): Attrs => ({
  'data-kind': kind,
  ...Object.fromEntries(Object.entries(attrs).map(([name, value]) => [`data-${name}`, value])),
});

/** ProseMirror gives attributes no types. */
export function textAttribute({ attrs }: { attrs: Attrs }, name: string): string {
  const value: unknown = attrs[name];
  return typeof value === 'string' ? value : '';
}

const element = (tag: string): { parseDOM: [{ tag: string }]; toDOM: () => DOMOutputSpec } => ({
  parseDOM: [{ tag }],
  toDOM: () => [tag, 0],
});

const tables = tableNodes({
  tableGroup: 'block',
  // Markdown's cell is one paragraph.
  cellContent: 'paragraph',
  cellAttributes: {
    align: {
      default: '',
      getFromDOM: ({ style }) => style.textAlign,
      setDOMAttr(align, attrs) {
        if (typeof align === 'string' && align) attrs['style'] = `text-align: ${align}`;
      },
    },
  },
});

const nodes = {
  /** `definitions` are the targets of reference links, which are never shown. */
  doc: { content: 'block+', attrs: { definitions: { default: [] } } },
  paragraph: { group: 'block', content: 'inline*', ...element('p') },
  heading: {
    group: 'block',
    content: 'inline*',
    defining: true,
    attrs: { level: { default: 2 } },
    parseDOM: [2, 3, 4, 5, 6].map((level) => ({ tag: `h${String(level)}`, attrs: { level } })),
    toDOM: ({ attrs }) => [`h${String(Math.max(2, Number(attrs['level'])))}`, 0],
  },
  quote: { group: 'block', content: 'block+', defining: true, ...element('blockquote') },
  bullets: {
    group: 'block list',
    content: 'item+',
    attrs: { isLoose: { default: false } },
    parseDOM: [{ tag: 'ul' }],
    toDOM: ({ attrs }) => ['ul', { 'data-loose': attrs['isLoose'] === true }, 0],
  },
  numbers: {
    group: 'block list',
    content: 'item+',
    attrs: { isLoose: { default: false }, start: { default: 1 } },
    parseDOM: [{ tag: 'ol', getAttrs: (list) => ({ start: Number(list.getAttribute('start') ?? 1) || 0 }) }],
    toDOM: ({ attrs }) => ['ol', { start: Number(attrs['start']), 'data-loose': attrs['isLoose'] === true }, 0],
  },
  /** `task` is `open` or `done` in a list of tasks. */
  item: {
    content: 'block+',
    defining: true,
    attrs: { task: { default: '' } },
    parseDOM: [{ tag: 'li', getAttrs: ({ dataset }) => ({ task: dataset['task'] ?? '' }) }],
    toDOM: (node) => ['li', { 'data-task': textAttribute(node, 'task') || null }, 0],
  },
  codeBlock: {
    group: 'block',
    content: 'text*',
    marks: '',
    code: true,
    defining: true,
    ...carried('pre', 'code', ['language', 'meta']),
    toDOM: ({ attrs }) => ['pre', { ...dataOf('code', attrs), dir: 'ltr', spellcheck: 'false' }, ['code', 0]],
  },
  displayFormula: {
    group: 'block',
    atom: true,
    ...carried('div', 'formula', ['tex']),
    toDOM: (node) => ['div', dataOf('formula', node.attrs), textAttribute(node, 'tex')],
    leafText: (node) => `$$${textAttribute(node, 'tex')}$$`,
  },
  rule: { group: 'block', parseDOM: [{ tag: 'hr' }], toDOM: () => ['hr'] },
  footnote: {
    group: 'block',
    content: 'block+',
    defining: true,
    ...carried('div', 'footnote', ['label']),
    toDOM: ({ attrs }) => ['div', dataOf('footnote', attrs), 0],
  },
  ...tables,
  text: { group: 'inline' },
  lineBreak: {
    group: 'inline',
    inline: true,
    selectable: false,
    linebreakReplacement: true,
    parseDOM: [{ tag: 'br' }],
    toDOM: () => ['br'],
    leafText: () => '\n',
  },
  formula: {
    group: 'inline',
    inline: true,
    atom: true,
    ...carried('span', 'formula', ['tex']),
    toDOM: (node) => ['span', dataOf('formula', node.attrs), textAttribute(node, 'tex')],
    leafText: (node) => `$${textAttribute(node, 'tex')}$`,
  },
  /** While a picture is on its way, `upload` names its upload and it has no `src`. */
  picture: {
    group: 'inline',
    inline: true,
    atom: true,
    draggable: true,
    ...carried('span', 'picture', ['src', 'alt', 'title', 'upload']),
    toDOM: ({ attrs }) => ['span', dataOf('picture', attrs)],
  },
  footnoteMark: {
    group: 'inline',
    inline: true,
    atom: true,
    ...carried('span', 'footnoteMark', ['label']),
    toDOM: (node) => ['span', dataOf('footnoteMark', node.attrs), textAttribute(node, 'label')],
  },
} satisfies Record<string, NodeSpec>;

const marks = {
  // A style is stored as a link, and links do not nest, so text has one or the other.
  link: {
    inclusive: false,
    excludes: 'link style',
    ...carried('a', 'link', ['href', 'title']),
    toDOM: (mark) => {
      const href = textAttribute(mark, 'href');
      return ['a', { ...dataOf('link', mark.attrs), href: /^(?:https?:|mailto:|\/)/i.test(href) ? href : null }, 0];
    },
  },
  bold: element('strong'),
  emphasis: element('em'),
  strike: element('del'),
  colour: {
    group: 'style',
    attrs: { name: {} },
    parseDOM: TEXT_COLOURS.map((name) => ({ tag: `span[data-ink=${name}]`, attrs: { name } })),
    toDOM: (mark) => ['span', { 'data-ink': textAttribute(mark, 'name') }, 0],
  },
  underline: { group: 'style', ...element('u') },
  sup: { group: 'style', excludes: 'sup sub', ...element('sup') },
  sub: { group: 'style', excludes: 'sup sub', ...element('sub') },
  code: { code: true, parseDOM: [{ tag: 'code' }], toDOM: () => ['code', { dir: 'ltr' }, 0] },
} satisfies Record<string, MarkSpec>;

export const schema = new Schema({ nodes, marks });
