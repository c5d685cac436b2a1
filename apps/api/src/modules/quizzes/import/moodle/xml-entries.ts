import { Parser } from 'htmlparser2';
import { paced } from '../../../../platform';
import { quizErrors } from '../../quizzes.errors';

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
  /** Where its opening tag starts in the file. */
  start: number;
}

/** One `<question>` of the file. */
export interface XmlEntry {
  element: XmlElement;
  line: number;
  /** The file from its opening tag on, as far as its end at least. */
  source: string;
  /** Something in it was never closed, so what was read may not be what was written. */
  isBroken: boolean;
}

/** The parser's work for each tag grows with the depth. No question comes near these. */
const MAX_DEPTH = 100;
const MAX_ELEMENTS = 20_000;
const CHARACTERS_BETWEEN_PAUSES = 32 * 1024;

export const isMoodleXml = (text: string): boolean => /^\s*(?:<[?!][^]{0,10000}?)?<quiz[\s>/]/.test(text);

export const childOf = (element: XmlElement | undefined, name: string): XmlElement | undefined =>
  element?.children.find((child) => child.name === name);

export const childrenOf = (element: XmlElement | undefined, name: string): XmlElement[] =>
  element?.children.filter((child) => child.name === name) ?? [];

/** Moodle puts most values in a `<text>` inside their element, and some in the element itself. */
export const valueOf = (element: XmlElement | undefined): string =>
  (childOf(element, 'text') ?? element)?.text.trim() ?? '';

function* chunksOf(xml: string): Generator<string> {
  for (let start = 0; start < xml.length; start += CHARACTERS_BETWEEN_PAUSES)
    yield xml.slice(start, start + CHARACTERS_BETWEEN_PAUSES);
}

/** The file's entries in turn. The parser knows only XML's own five entities, and opens nothing. */
export async function* entriesOf(file: string | AsyncIterable<string>): AsyncGenerator<XmlEntry> {
  // Only the text since the last question opened is held. It starts at `offset` in the file.
  let [xml, offset] = ['', 0];
  const ready: XmlEntry[] = [];
  const open: (XmlElement & { contentStart: number })[] = [];
  let entry: XmlEntry | null = null;
  let [line, elements] = [1, 0];
  const lineAt = (place: number): number => line + (xml.slice(0, place - offset).match(/\n/g)?.length ?? 0);
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes): void {
        const element = {
          name,
          attributes,
          children: [],
          text: '',
          start: parser.startIndex,
          contentStart: parser.endIndex + 1,
        };
        if (name === 'quiz' && xml.slice(0, element.start - offset).includes('<!ENTITY'))
          throw quizErrors.XML_ENTITIES();
        if (name === 'question') {
          // The one before it was never closed.
          if (entry) ready.push({ ...entry, isBroken: true });
          [line, xml, offset] = [lineAt(element.start), xml.slice(element.start - offset), element.start];
          [entry, elements] = [{ element, line, source: '', isBroken: false }, 0];
        } else if (entry) open.at(-1)?.children.push(element);
        if (open.push(element) > MAX_DEPTH || ++elements > MAX_ELEMENTS)
          throw quizErrors.XML_DAMAGED({ line: lineAt(element.start) });
      },
      ontext(text): void {
        const element = open.at(-1);
        if (entry && element) element.text += text;
      },
      onclosetag(_name, isImplied): void {
        const element = open.pop();
        if (!entry || !element) return;
        if (isImplied && !xml.startsWith('/>', element.contentStart - offset - 2)) entry.isBroken = true;
        // Files that are written by hand have HTML here with no CDATA around it.
        if (element.name === 'text' && element.children.length > 0)
          element.text = xml.slice(element.contentStart - offset, parser.startIndex - offset);
        if (element !== entry.element) return;
        ready.push({ ...entry, source: xml });
        entry = null;
      },
    },
    { xmlMode: true },
  );
  for await (const chunk of typeof file === 'string' ? paced(chunksOf(file)) : file) {
    xml += chunk;
    parser.write(chunk);
    yield* paced(ready.splice(0));
  }
  const isCutBetweenQuestions = open.length === 1;
  parser.end();
  yield* ready;
  if (isCutBetweenQuestions) {
    const element = { name: 'question', attributes: {}, children: [], text: '', start: offset + xml.length };
    yield { element, line: lineAt(element.start), source: '', isBroken: true };
  }
}
