import { Parser } from 'htmlparser2';

export interface HtmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: HtmlNode[];
}

export type HtmlNode = HtmlElement | string;

/** The parser's work for each tag grows with the depth, and the readers of the tree recurse. */
const MAX_DEPTH = 150;
const MAX_NODES = 100_000;

/** Reading stops at the first element that is too deep or one too many, and then `isWhole` is false. */
export function parseHtml(html: string): { root: HtmlElement; isWhole: boolean } {
  const root: HtmlElement = { name: 'body', attributes: {}, children: [] };
  const open = [root];
  let [nodes, isWhole] = [0, true];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes): void {
        const element = { name: name.replace(/^mml:/, ''), attributes, children: [] };
        open.at(-1)?.children.push(element);
        if (open.push(element) <= MAX_DEPTH && ++nodes <= MAX_NODES) return;
        isWhole = false;
        parser.pause();
      },
      ontext(text): void {
        const { children } = open.at(-1) ?? root;
        const last = children.at(-1);
        if (typeof last === 'string') children[children.length - 1] = last + text;
        else children.push(text);
      },
      onclosetag(): void {
        if (open.length > 1) open.pop();
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html.replace(/\r\n?/g, '\n'));
  return { root, isWhole };
}

export const elementsIn = ({ children }: HtmlElement): HtmlElement[] =>
  children.filter((child) => typeof child !== 'string');

/** The first that passes the test, among the element and all that is in it. */
export function findElement(element: HtmlElement, test: (one: HtmlElement) => boolean): HtmlElement | undefined {
  if (test(element)) return element;
  for (const child of elementsIn(element)) {
    const found = findElement(child, test);
    if (found) return found;
  }
  return undefined;
}

/** As it was typed, with a line end for each `<br>` and `<div>`. */
export function textIn(node: HtmlNode): string {
  if (typeof node === 'string') return node;
  if (node.name === 'script' || node.name === 'style') return '';
  const text = node.children.map(textIn).join('');
  return node.name === 'br' || (/^(div|p)$/.test(node.name) && !text.endsWith('\n')) ? `${text}\n` : text;
}

export const classesOf = ({ attributes }: HtmlElement): string[] => attributes.class?.split(/\s+/) ?? [];

/** The declarations of its `style` attribute, in small letters. */
export function cssOf({ attributes }: HtmlElement): Map<string, string> {
  const declarations = attributes.style?.toLowerCase().split(';') ?? [];
  return new Map(
    declarations.map((declaration) => {
      const [property = '', value = ''] = declaration.split(':');
      return [property.trim(), value.replace('!important', '').trim()];
    }),
  );
}
