import { walkXml } from '../../../../../platform';
import { wordErrors } from '../word.errors';

/** Names have no prefix, since each program that writes the format picks its own. */
export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

/** Held at one time: one paragraph or row of the body, or all of another part. */
const MAX_ELEMENTS = 600_000;
/** Most of a file is these, and they say nothing of its questions. The last three hold what an edit replaced. */
const UNREAD =
  /^(sz|szCs|lang|noProof|spacing|ind|jc|tabs|proofErr|bookmark(Start|End)|tc(W|Borders|Mar)|tblPr|latentStyles|ctrlPr|extLst|Fallback|[rp]PrChange|tcPrChange)$/;

export const childOf = (parent: Element | undefined, name: string): Element | undefined =>
  parent?.children.find((child) => child.name === name);

export const childrenOf = (parent: Element | undefined, name: string): Element[] =>
  parent?.children.filter((child) => child.name === name) ?? [];

export const valueOf = (parent: Element | undefined, name: string): string | undefined =>
  childOf(parent, name)?.attributes.val;

export const descendantsOf = (parent: Element, name: string): Element[] =>
  parent.children.flatMap((child) => (child.name === name ? child : descendantsOf(child, name)));

/** A switch that is there with no value is on. Undefined if it is not there. */
export function switchOf(parent: Element | undefined, name: string): boolean | undefined {
  const found = childOf(parent, name);
  return found && !/^(0|false|off|none)$/.test(found.attributes.val ?? '');
}

/** Gives the part's root. The children of `body`, and those of its tables, go to `onBlock` as they end and are not kept. */
export async function readElements(
  part: Buffer | undefined,
  onBlock?: (block: Element, isInTable: boolean) => void,
): Promise<Element | undefined> {
  const top: Element = { name: '', attributes: {}, children: [], text: '' };
  const open = [top];
  let [held, unreadDepth] = [0, 0];
  const isInTable = (): boolean => open.at(-1)?.name === 'tbl' && open.at(-2)?.name === 'body';
  const isKept = (): boolean => open.at(-1)?.name !== 'body' && !isInTable();
  await walkXml(part, {
    open(name, prefixed) {
      if (unreadDepth > 0 || UNREAD.test(name)) {
        unreadDepth++;
        return;
      }
      if (++held > MAX_ELEMENTS) throw wordErrors.WORD_TOO_LARGE();
      const element: Element = { name, attributes: {}, children: [], text: '' };
      for (const [key, value] of Object.entries(prefixed)) element.attributes[key.slice(key.indexOf(':') + 1)] = value;
      if (isKept()) open.at(-1)?.children.push(element);
      open.push(element);
    },
    close(_name, text) {
      const element = unreadDepth > 0 ? undefined : open.pop();
      if (!element) {
        unreadDepth--;
        return;
      }
      if (element.children.length === 0) element.text = text;
      if (isKept()) return;
      held = 0;
      onBlock?.(element, isInTable());
    },
  });
  return top.children[0];
}
