import { scriptAsText } from './as-text';
import type { TextRun } from './table';
import { walkXml, type XmlVisitor } from './xml';

export interface RichText {
  /** With its superscripts and subscripts written out. */
  text: string;
  runs: TextRun[];
}

const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_escape, code: string) => String.fromCharCode(parseInt(code, 16)));

const LINES = ['u', 's'] as const;

function textOf({ text, marks }: TextRun): string {
  if (marks.includes('sup')) return scriptAsText('superscript', text);
  return marks.includes('sub') ? scriptAsText('subscript', text) : text;
}

function joinRuns(all: TextRun[]): RichText | null {
  // A line under the whole cell is its style, and singles out no word.
  const everywhere = LINES.filter((line) => all.every(({ marks }) => marks.includes(line)));
  const runs = all.map(({ text, marks }) => ({
    text,
    marks: [...new Set(marks)].filter((mark) => !everywhere.some((line) => line === mark)),
  }));
  return runs.some(({ marks }) => marks.length > 0) ? { text: runs.map(textOf).join(''), runs } : null;
}

/** Calls back at the end of each shared or inline string: with null, unless its formatting carries a meaning. */
export function richTextVisitor(onString: (rich: RichText | null) => void): Required<XmlVisitor> {
  let runs: TextRun[] = [];
  let run: TextRun | null = null;
  return {
    open(name, { val }): void {
      if (name === 'r') runs.push((run = { text: '', marks: [] }));
      else if (['none', 'false', '0', 'baseline'].includes(val ?? '')) return;
      else if (name === 'vertAlign') run?.marks.push(val === 'subscript' ? 'sub' : 'sup');
      else if (name === 'u' || name === 'strike') run?.marks.push(name === 'u' ? 'u' : 's');
    },
    close(name, text): void {
      if (run && name === 't') run.text = unescaped(text);
      else if (name === 'r') run = null;
      else if (name === 'si' || name === 'is') {
        onString(joinRuns(runs));
        runs = [];
      }
    },
  };
}

/** By the string's number. Most workbooks have none, and are not parsed for them. */
export async function readRichStrings(part: Buffer | undefined): Promise<(RichText | null)[]> {
  const strings: (RichText | null)[] = [];
  const visitor = richTextVisitor((rich) => strings.push(rich));
  if (part?.includes('rPr')) await walkXml(part, visitor);
  return strings;
}
