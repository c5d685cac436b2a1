import type { BlockContent, PhrasingContent } from 'mdast';
import { styleAddress } from '../syntax';
import { nearestColour, type TextColour } from './colours';
import { classesOf, cssOf, type HtmlElement } from './html-tree';
import type { HtmlOptions } from './options';
import { splitFormulas, type Formula } from './typed-formulas';

/** How a piece of text looks. HTML may nest these in any order, and Markdown may not, so they are kept flat. */
export interface Marks {
  strong?: boolean;
  emphasis?: boolean;
  delete?: boolean;
  isCode?: boolean;
  isUnderlined?: boolean;
  script?: 'sup' | 'sub' | null;
  colour?: TextColour | null;
  link?: string;
}

export interface Run {
  content: string | Formula | { url: string; alt: string };
  marks: Marks;
}

/** Those of the element's content: what it inherits, changed by its name and its style. */
export function marksIn(element: HtmlElement, inherited: Marks): Marks {
  const { name, attributes } = element;
  const css = cssOf(element);
  const marks = { ...inherited };
  const [weight, slant, place] = ['font-weight', 'font-style', 'vertical-align'].map((property) => css.get(property));
  const lines = css.get('text-decoration') ?? css.get('text-decoration-line') ?? '';
  const colour = css.get('color') ?? (name === 'font' ? attributes.color : undefined);
  // Google Docs wraps all that is copied in a <b> whose weight is normal.
  if (weight && weight !== 'inherit') marks.strong = weight.startsWith('bold') || Number(weight) >= 600;
  else if (/^(b|strong|mark|dt)$/.test(name)) marks.strong = true;
  if (slant && slant !== 'inherit') marks.emphasis = slant !== 'normal';
  else if (/^(i|em|cite|var)$/.test(name)) marks.emphasis = true;
  if (/^(s|strike|del)$/.test(name) || lines.includes('line-through')) marks.delete = true;
  if (/^(u|ins)$/.test(name) || lines.includes('underline') || classesOf(element).includes('underline'))
    marks.isUnderlined = true;
  if (/^(code|kbd|samp|tt)$/.test(name)) marks.isCode = true;
  if (name === 'sup' || place === 'super') marks.script = 'sup';
  if (name === 'sub' || place === 'sub') marks.script = 'sub';
  if (colour && colour !== 'inherit') marks.colour = nearestColour(colour);
  return marks;
}

/** A link cannot hold another, so a real link's text has no style. */
function addressOf({ link, colour, isUnderlined, script }: Marks): string {
  const styles = [colour, isUnderlined && ('underline' as const), script].filter((style) => typeof style === 'string');
  return link ?? (styles.length > 0 ? styleAddress(styles) : '');
}

const WRAPPERS = ['strong', 'emphasis', 'delete'] as const;

const lookOf = (marks: Marks): string =>
  [...WRAPPERS.map((mark) => marks[mark] ?? false), marks.isCode ?? false, addressOf(marks)].join();

/** Neighbours that look the same become one, and white space collapses as it does in a browser. */
function joined(runs: Run[]): Run[] {
  const result: Run[] = [];
  let isAfterSpace = true;
  for (const { content, marks } of runs) {
    const last = result.at(-1);
    if (typeof content !== 'string') {
      result.push({ content, marks });
      isAfterSpace = false;
      continue;
    }
    const text: string = isAfterSpace ? content.replace(/^ /, '') : content;
    if (text === '') continue;
    isAfterSpace = /[ \n]/.test(text.slice(-1));
    if (typeof last?.content === 'string' && lookOf(last.marks) === lookOf(marks)) last.content += text;
    else result.push({ content: text, marks });
  }
  return result;
}

function withFormulas({ content, marks }: Run, { readsDollars }: HtmlOptions): Run[] {
  if (typeof content !== 'string' || marks.isCode) return [{ content, marks }];
  return splitFormulas(content, readsDollars ? 'all' : 'moodle').flatMap((piece) =>
    piece === '' ? [] : { content: piece, marks },
  );
}

function groupBy<Key>(runs: Run[], keyOf: (run: Run) => Key): [Key, Run[]][] {
  const groups: [Key, Run[]][] = [];
  for (const run of runs) {
    const last = groups.at(-1);
    if (last?.[0] === keyOf(run)) last[1].push(run);
    else groups.push([keyOf(run), [run]]);
  }
  return groups;
}

function leafOf({ content, marks }: Run): PhrasingContent {
  if (typeof content !== 'string')
    return 'tex' in content ? { type: 'inlineMath', value: content.tex } : { type: 'image', ...content };
  return marks.isCode && content.trim()
    ? { type: 'inlineCode', value: content.replaceAll('\n', ' ') }
    : { type: 'text', value: content };
}

/** Takes the white space off one end, and returns it. */
function takeSpace(nodes: PhrasingContent[], end: 'start' | 'end'): string {
  let taken = '';
  for (;;) {
    const node = nodes.at(end === 'start' ? 0 : -1);
    if (node?.type !== 'text') return taken;
    const kept = end === 'start' ? node.value.trimStart() : node.value.trimEnd();
    if (end === 'start') taken += node.value.slice(0, node.value.length - kept.length);
    else taken = node.value.slice(kept.length) + taken;
    node.value = kept;
    if (kept !== '') return taken;
    nodes.splice(end === 'start' ? 0 : -1, 1);
  }
}

/** Markdown's marks cannot start or end at a space, so spaces go outside. */
function wrapped(children: PhrasingContent[], wrapper: PhrasingContent): PhrasingContent[] {
  const [before, after] = [takeSpace(children, 'start'), takeSpace(children, 'end')];
  return [{ type: 'text', value: before }, ...(children.length > 0 ? [wrapper] : []), { type: 'text', value: after }];
}

function tidy(nodes: PhrasingContent[]): PhrasingContent[] {
  const result: PhrasingContent[] = [];
  for (const node of nodes) {
    const last = result.at(-1);
    if (node.type === 'text' && node.value === '') continue;
    // Two formulas that touch would put `$$` between them.
    if (last?.type === 'inlineMath' && node.type === 'inlineMath') result.push({ type: 'text', value: ' ' });
    if (last?.type === 'text' && node.type === 'text') last.value += node.value;
    else result.push(node);
  }
  for (const node of result) if (node.type === 'text') node.value = node.value.replace(/ ?\n ?/g, '\n');
  return result;
}

function nested(runs: Run[], level = 0): PhrasingContent[] {
  const type = WRAPPERS[level];
  if (type === undefined)
    return tidy(
      groupBy(runs, ({ marks }) => addressOf(marks)).flatMap(([url, group]): PhrasingContent[] => {
        const children = tidy(group.map(leafOf));
        // Underlined spaces are a blank to fill in.
        if (
          url.includes('underline') &&
          group.every(({ content }) => typeof content === 'string' && /^\s{3,}$/.test(content))
        )
          return [{ type: 'text', value: ' _____ ' }];
        return url ? wrapped(children, { type: 'link', url, children }) : children;
      }),
    );
  return tidy(
    groupBy(runs, ({ marks }) => marks[type] ?? false).flatMap(([isOn, group]) => {
      const children = nested(group, level + 1);
      return isOn ? wrapped(children, { type, children }) : children;
    }),
  );
}

function trimmed(nodes: PhrasingContent[]): PhrasingContent[] {
  takeSpace(nodes, 'start');
  takeSpace(nodes, 'end');
  return nodes;
}

const prepared = (runs: Run[], options: HtmlOptions): Run[] =>
  options.readsTex ? joined(runs).flatMap((run) => withFormulas(run, options)) : joined(runs);

/** For a heading or a table's cell, which has one line. */
export function lineOf(runs: Run[], options: HtmlOptions): PhrasingContent[] {
  const flat = runs.map((run) => (run.content === '\n' ? { ...run, content: ' ' } : run));
  return trimmed(nested(prepared(flat, options)));
}

/** A paragraph, or several where displayed formulas part it. */
export function paragraphsOf(runs: Run[], options: HtmlOptions): BlockContent[] {
  const displayed = ({ content }: Run): Formula | null =>
    typeof content !== 'string' && 'tex' in content && content.isDisplay ? content : null;
  return groupBy(prepared(runs, options), displayed).flatMap(([formula, group]): BlockContent[] => {
    if (formula) return [{ type: 'math', value: formula.tex }];
    const children = trimmed(nested(group));
    return children.length > 0 ? [{ type: 'paragraph', children }] : [];
  });
}
