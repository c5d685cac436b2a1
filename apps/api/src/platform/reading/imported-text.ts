import { decodeTextFile, encodingOf } from '../text-file';
import { readingErrors } from './reading.errors';

/** A stray one spoils only its own line, which the importer reports. Many mean that the file is not text. */
const CONTROL_CHARACTERS = /(?![\t\n\r\f\v])[^\P{Cc}\u0080-\u009f]/gu;
const BINARY_SHARE = 0.05;
/** Old Windows programs end a file with it. */
const CTRL_Z = '\u001a';

/** Windows-1256 accepts any bytes, so UTF-8 with one bad byte would otherwise turn into nonsense without a word. */
function refuseDamagedUtf8(bytes: Buffer): void {
  const text = bytes.toString('utf8');
  if (!/^\ufeff|[\u0621-\u064a]{4}/.test(text)) return;
  throw readingErrors.MIXED_ENCODINGS({ line: text.slice(0, text.indexOf('\ufffd')).split('\n').length });
}

/** The text, with lines that end in `\n`. A file that is empty, damaged or not text is refused. */
export function readImportedText(bytes: Buffer): string {
  const text = decodeTextFile(bytes).replaceAll(CTRL_Z, '').replaceAll('\ufeff', '');
  const isBinary = (text.match(CONTROL_CHARACTERS)?.length ?? 0) > BINARY_SHARE * text.length;
  if (isBinary || /^(%PDF-|\{\\rtf)/.test(text)) throw readingErrors.NOT_TEXT_OR_SPREADSHEET();
  if (encodingOf(bytes) === 'windows-1256') refuseDamagedUtf8(bytes);
  if (text.trim() === '') throw readingErrors.NOTHING_TO_IMPORT();
  return text.replace(/\r+\n|[\r\f\v]/g, '\n');
}
