import { htmlToText, markdownWithHtmlToText, type HtmlLoss, type HtmlOptions } from '@mirqat/domain/html';
import type { FilePictures } from '../file-pictures';
import { MAX_TEXT_LENGTH, plain, typed, type Text } from '../question-texts';
import { PLUGIN_FILE } from './conventions';

/** Moodle's four, and `typed` for a text that names none. Moodle's own is HTML in which line breaks count. */
export type MoodleFormat = 'html' | 'moodle' | 'markdown' | 'plain' | 'typed';

const EMBEDDED = 'img|picture|video|audio|source|track|iframe|object|embed|svg|math|canvas';
const TAGS =
  'p|div|h[1-6]|pre|blockquote|ul|ol|dl|dt|dd|table|caption|tr|hr|figure|figcaption|section|article|address|center|' +
  'a|b|i|u|s|em|strong|span|font|br|li|td|th|thead|tbody|tfoot|col|colgroup|sub|sup|code|kbd|samp|var|tt|small|big|' +
  'mark|ins|del|strike|abbr|cite|q|bdi|bdo|wbr|label|nolink|style|script|meta|[a-z]+:[a-z]+|' +
  'm(?:[inos]|row|frac|sqrt|root|text|space|style|padded|phantom|fenced|enclose|su[bp]|subsup|under|over|underover|' +
  'multiscripts|prescripts|table|t[rd])|none|semantics|annotation';
/** Any other `<` is the writer's own, as in `a<b` and `List<String>`. */
const STRAY_BRACKET = new RegExp(
  `<(?!!--|!\\[|/?(?:${EMBEDDED})[\\s/>]|/?(?:${TAGS})(?:\\s[^<>=]*=[^<>]*|\\s*/?)>)`,
  'gi',
);
const LINE_END = /(?<!<\/?(?:p|div|li|[ou]l|t[dhr]|table|tbody|thead|br ?\/?)>)\n/g;
const DATA_ADDRESS = /data:image\/[\w+.-]+;base64,([A-Za-z\d+/=%\r\n]+)/g;
/** Text that was pasted from Word has many times its length in markup. */
const MAX_MARKUP = { length: 200_000, tags: 5000 };

function isTooLong(text: string): boolean {
  if (text.length > MAX_MARKUP.length) return true;
  const pieces = text.split(/<[^<>]*>/);
  return pieces.length > MAX_MARKUP.tags || pieces.join('').length > MAX_TEXT_LENGTH;
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Reads texts in Moodle's formats, and remembers what they had that a question cannot. */
export class TextReader {
  readonly losses = new Set<HtmlLoss>();

  constructor(private readonly pictures: FilePictures) {}

  /** `files` holds the base64 of the files that came with the text, by their paths. Nothing is ever fetched. */
  read(source: string, format: MoodleFormat, files = new Map<string, string>()): Text {
    if (format === 'plain' || source.trim() === '') return plain(source);
    if (format === 'typed') return typed(source);
    const inline: string[] = [];
    const text = source.replace(DATA_ADDRESS, (whole, base64: string, at: number) =>
      /["'(=]/.test(source.charAt(at - 1)) ? `data:${inline.push(decoded(base64)) - 1}` : whole,
    );
    if (isTooLong(text)) {
      this.losses.add('rest');
      return plain('');
    }
    const options: HtmlOptions = {
      readsTex: true,
      picture: (address) => {
        const path =
          address.startsWith(PLUGIN_FILE) && decoded(address.slice(PLUGIN_FILE.length).replace(/[?#].*/s, ''));
        const base64 = path ? files.get(path) : inline[Number(/^data:(\d+)$/.exec(address)?.[1])];
        return base64 ? this.pictures.add(Buffer.from(base64, 'base64')) : null;
      },
      onLoss: (loss, detail) => this.losses.add(loss === 'link' && detail.includes(PLUGIN_FILE) ? 'media' : loss),
    };
    if (format === 'markdown') return markdownWithHtmlToText(text, options);
    const html = format === 'moodle' ? text.trim().replace(LINE_END, '<br>') : text;
    return htmlToText(html.replace(STRAY_BRACKET, '&lt;'), options);
  }
}
