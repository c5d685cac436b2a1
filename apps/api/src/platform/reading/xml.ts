import { StringDecoder } from 'node:string_decoder';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { Parser } from 'htmlparser2';

/** The parser's work for each tag grows with the depth. No workbook comes near this. */
const MAX_DEPTH = 100;
const BYTES_BETWEEN_PAUSES = 64 * 1024;

export type Attributes = Record<string, string | undefined>;

export interface XmlVisitor {
  open?: (name: string, attributes: Attributes) => void;
  /** `text` is what stands since the last opening tag, so it is all of an element that has no children. */
  close?: (name: string, text: string) => void;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Visits a part's elements in order, by their names without a prefix. A missing part has none. */
export async function walkXml(part: Buffer | undefined, { open, close }: XmlVisitor): Promise<void> {
  let [depth, text] = [0, ''];
  const parser = new Parser(
    {
      onopentag(name, attributes): void {
        if (++depth > MAX_DEPTH) throw new Error('The XML is nested too deeply');
        text = '';
        open?.(withoutPrefix(name), attributes);
      },
      ontext(piece): void {
        text += piece;
      },
      onclosetag(name): void {
        depth--;
        close?.(withoutPrefix(name), text);
      },
    },
    { xmlMode: true },
  );
  const decoder = new StringDecoder();
  for (let start = 0; part && start < part.length; start += BYTES_BETWEEN_PAUSES) {
    parser.write(decoder.write(part.subarray(start, start + BYTES_BETWEEN_PAUSES)));
    await yieldToOthers();
  }
  parser.end();
}

/** The attributes of each element that has this name. */
export async function elementsOf(part: Buffer | undefined, wanted: string): Promise<Attributes[]> {
  const found: Attributes[] = [];
  await walkXml(part, { open: (name, attributes) => name === wanted && found.push(attributes) });
  return found;
}

/** An element's `r:id`, under whichever prefix the file chose. */
export const relationOf = (attributes: Attributes): string =>
  Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1] ?? '';
