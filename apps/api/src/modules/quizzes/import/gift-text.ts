import { decodeHTML } from 'entities';

/** Escaped characters hide as noncharacters, which Unicode keeps for this, while the text is split at the real ones. */
const ESCAPABLE = '\\~=#{}:*n';
const FIRST_STAND_IN = 0xfdd0;
const STAND_INS = /[\ufdd0-\ufdd8]/g;

const FORMAT = /^\s*\[(html|markdown|plain|moodle)\]/;

export function hideEscapes(text: string): string {
  return text
    .replace(STAND_INS, '')
    .replace(/\\([\\~=#{}:*n])/g, (_escape, character: string) =>
      String.fromCharCode(FIRST_STAND_IN + ESCAPABLE.indexOf(character)),
    );
}

export const formatOf = (text: string): string | undefined => FORMAT.exec(text)?.[1];

export const hasRichContent = (html: string): boolean =>
  /<(img|video|audio|iframe|object|svg|math|table)\b/i.test(html);

function htmlToText(html: string): string {
  const text = html
    .replace(/<(br|\/p|\/div|\/li|\/h\d|\/pre)\b[^<>]*>/gi, '\n')
    // Without these, 10<sup>2</sup> would read as 102.
    .replace(/<sup>/gi, '^')
    .replace(/<sub>/gi, '_')
    .replace(/<\/?[a-z][^<>]*>/gi, '');
  return decodeHTML(text);
}

/** A piece of GIFT as a student should read it. An answer with no format of its own takes its question's. */
export function plainText(piece: string, inheritedFormat?: string): string {
  const text = piece.replace(FORMAT, '').replace(STAND_INS, (standIn) => {
    const character = ESCAPABLE.charAt(standIn.charCodeAt(0) - FIRST_STAND_IN);
    return character === 'n' ? '\n' : character;
  });
  return ((formatOf(piece) ?? inheritedFormat) === 'html' ? htmlToText(text) : text).trim();
}
