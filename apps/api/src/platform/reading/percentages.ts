import { strFromU8, strToU8, type Unzipped } from 'fflate';

/** `0%` and `0.00%`, which a workbook uses without defining them. */
const BUILT_IN_FORMATS = ['9', '10'];
/** A cell's attributes, its formula if it has one, and its value. */
const CELL = /<c(\s[^<>]*)>\s*(?:<f\b[^<>]*>[^<]*(?:<\/f>\s*)?)?<v>([^<]+)<\/v>/g;

const attribute = (tag: string, name: string): string | undefined => new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1];

/** By style number: whether it shows a hundred times the value. A quoted or escaped % is only a label. */
function percentStyles(xml: string): boolean[] {
  const formats = new Set<string | undefined>(BUILT_IN_FORMATS);
  for (const [tag] of xml.matchAll(/<numFmt\s[^<>]*>/g)) {
    const code = attribute(tag, 'formatCode') ?? '';
    if (code.replace(/&quot;.*?&quot;|\\./g, '').includes('%')) formats.add(attribute(tag, 'numFmtId'));
  }
  const cellStyles = xml.slice(xml.indexOf('<cellXfs'), xml.indexOf('</cellXfs>'));
  return Array.from(cellStyles.matchAll(/<xf\b[^<>]*>/g), ([tag]) => formats.has(attribute(tag, 'numFmtId') ?? '0'));
}

/**
 * Excel keeps a typed `50%` as 0.5 with a format, and the reader gives no formats. So this makes a copy of the workbook
 * in which those cells are text.
 */
export function withPercentagesAsText(parts: Unzipped): Unzipped {
  const isPercent = percentStyles(strFromU8(parts['xl/styles.xml'] ?? new Uint8Array()));
  if (!isPercent.includes(true)) return parts;

  function asText(cell: string, attributes: string, value: string): string {
    const isNumber = (attribute(attributes, 't') ?? 'n') === 'n';
    if (!isNumber || !isPercent[Number(attribute(attributes, 's') ?? 0)]) return cell;
    return `<c${attributes.replace(/\st="n"/, '')} t="str"><v>${Number((100 * Number(value)).toPrecision(15))}%</v>`;
  }

  const copy = { ...parts };
  for (const [name, part] of Object.entries(parts))
    if (name.startsWith('xl/worksheets/')) copy[name] = strToU8(strFromU8(part).replace(CELL, asText));
  return copy;
}
