import { createReadStream } from 'node:fs';
import { decodeTextFile } from '../text-file';
import { readingErrors } from './reading.errors';

/** Old Windows programs end a file with Ctrl+Z, and files that were joined have a byte order mark each. */
const tidied = (text: string): string =>
  text
    .replace(/[\cZ\ufeff]/g, '')
    .replace(/\r+\n?|[\f\v]/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));

/** The text, with lines that end in `\n`. A file that is empty, damaged or not text is refused. */
export function readImportedText(bytes: Buffer): string {
  const text = tidied(decodeTextFile(bytes, readingErrors.NOT_TEXT_OR_SPREADSHEET));
  if (text.trim() === '') throw readingErrors.NOTHING_TO_IMPORT();
  return text;
}

/** The same for a UTF-8 file, a piece at a time. A damaged character is given as U+FFFD. */
export async function* textChunksOf(path: string): AsyncGenerator<string> {
  let held = '';
  for await (const chunk of createReadStream(path, { encoding: 'utf8' }) as AsyncIterable<string>) {
    const text = held + chunk;
    // The rest of this line end may open the next piece.
    held = text.endsWith('\r') ? '\r' : '';
    yield tidied(text.slice(0, text.length - held.length));
  }
}
