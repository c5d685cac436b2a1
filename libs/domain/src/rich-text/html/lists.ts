import { cssOf, elementsIn, findElement, textIn, type HtmlElement, type HtmlNode } from './html-tree';

const LABELS: [RegExp, string[]][] = [
  [/^a$|-(alpha|latin)/i, Array.from('abcdefghijklmnopqrstuvwxyz')],
  [/^i$|-roman/i, 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx'.split(' ')],
];

export function startOf({ attributes }: HtmlElement): number {
  const start = parseInt(attributes.start ?? '');
  return start >= 0 && start < 1e6 ? start : 1;
}

/** Markdown lists have only numbers, and a text may refer to "I and III". So lettered items become labelled lines. */
export function asLabelledLines(list: HtmlElement): HtmlElement | null {
  const css = cssOf(list);
  const type = css.get('list-style-type') ?? css.get('list-style') ?? list.attributes.type ?? '';
  const labels = list.name === 'ol' && LABELS.find(([pattern]) => pattern.test(type))?.[1];
  if (!labels) return null;
  const children = elementsIn(list).flatMap((item, index): HtmlNode[] => {
    const place = startOf(list) + index;
    const label = labels[place - 1] ?? String(place);
    const content = item.children.flatMap((child) =>
      typeof child !== 'string' && child.name === 'p' ? [...child.children, ' '] : child,
    );
    return [
      `${/^[AI]$|upper-/.test(type) ? label.toUpperCase() : label}. `,
      ...content,
      { name: 'br', attributes: {}, children: [] },
    ];
  });
  return { name: 'p', attributes: {}, children };
}

const MAX_LEVEL = 9;

/** Word copies a list as paragraphs, each with its level in its style and its bullet or number in a span. */
export function withWordLists(nodes: HtmlNode[]): HtmlNode[] {
  const result: HtmlNode[] = [];
  let open: HtmlElement[] = [];
  for (const node of nodes) {
    if (typeof node === 'string') {
      if (node.trim()) open = [];
      if (open.length === 0) result.push(node);
      continue;
    }
    const level = node.name === 'p' && Number(/level(\d)/.exec(cssOf(node).get('mso-list') ?? '')?.[1]);
    const marker = level && findElement(node, (one) => cssOf(one).get('mso-list') === 'ignore');
    const label = marker ? textIn(marker).trim() : '';
    // A letter stays as it is typed, since the text may refer to it.
    if (!level || !marker || /\p{L}\u0640?[.)-]/u.test(label)) {
      open = [];
      result.push(node);
      continue;
    }
    marker.children = [];
    const name = /\p{Nd}/u.test(label) ? 'ol' : 'ul';
    open = open.slice(0, Math.min(level, MAX_LEVEL));
    if (open.length === level && open.at(-1)?.name !== name) open.pop();
    if (open.length < level) {
      const list: HtmlElement = { name, attributes: { start: label.replace(/^\(/, '') }, children: [] };
      (open.at(-1)?.children ?? result).push(list);
      open.push(list);
    }
    open.at(-1)?.children.push({ ...node, name: 'li' });
  }
  return result;
}
