import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import type { PluggableList } from 'unified';
import { remarkStrictDollars } from './dollars';

export const TEXT_COLOURS = ['red', 'green', 'blue', 'orange', 'purple'] as const;
export const TEXT_STYLES = [...TEXT_COLOURS, 'underline', 'sup', 'sub'] as const;
export type TextStyle = (typeof TEXT_STYLES)[number];

const STYLE_SCHEME = 'style:';

/** Styled text is written as a link, `[نص](style:red,underline)`, which works inside a word and needs no parser. */
export const styleAddress = (styles: readonly TextStyle[]): string => `${STYLE_SCHEME}${styles.join(',')}`;

/** Null for an ordinary link. */
export function stylesOf(address: string): TextStyle[] | null {
  if (!address.startsWith(STYLE_SCHEME)) return null;
  const names = address.slice(STYLE_SCHEME.length).split(',');
  return TEXT_STYLES.filter((style) => names.includes(style));
}

/** The remark plugins of our Markdown. The renderer, the editor and the importers all read and write with them. */
export const remarkSyntax: PluggableList = [remarkGfm, remarkMath, remarkStrictDollars];
