export const EXCERPT_LENGTH = 150;

/** The start of some Markdown as one line of plain text. */
export function excerptOf(markdown: string): string {
  const plain = markdown
    // No more can be needed, and the patterns below are slow on a long text.
    .slice(0, 20 * EXCERPT_LENGTH)
    .replace(/!\[[^\]]*\]\([^)]*\)/g, '')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/^ *(?:#{1,6}|[->*]) +|\*\*|`/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
  const characters = Array.from(plain);
  return characters.length > EXCERPT_LENGTH ? `${characters.slice(0, EXCERPT_LENGTH).join('')}…` : plain;
}
