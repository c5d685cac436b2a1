import { createHash } from 'node:crypto';
import { askedTexts, type Question } from '@mirqat/domain';
import { markdownToHtml } from '@mirqat/domain/html';
import { decodeHTML, escapeText } from 'entities';
import { PLUGIN_FILE } from '../import/moodle/conventions';

/** Given an address in a question's Markdown. Null if it is not a picture that the export may hold. */
export type PictureReader = (address: string) => Promise<Buffer | null>;

export interface ExportedPicture {
  name: string;
  bytes: Buffer;
}

/** One question's texts as HTML, and the pictures that they show. */
export class QuestionHtml {
  /** By their addresses here. */
  readonly pictures = new Map<string, ExportedPicture>();

  constructor(private readonly question: Question) {}

  async loadPictures(readPicture: PictureReader): Promise<void> {
    if (this.question.format === 'plain') return;
    const addresses = new Set<string>();
    const picture = (address: string): string => (addresses.add(address), address);
    for (const text of [...askedTexts(this.question), this.question.explanation ?? ''])
      if (text.includes('![')) markdownToHtml(text, { picture });
    for (const address of addresses) {
      const bytes = await readPicture(address);
      if (!bytes) continue;
      const { fileTypeFromBuffer } = await import('file-type/core');
      const stem = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
      this.pictures.set(address, { name: `${stem}.${(await fileTypeFromBuffer(bytes))?.ext ?? 'png'}`, bytes });
    }
  }

  /** Most options are bare words or numbers, which need no parser. */
  private isPlain(text: string): boolean {
    return this.question.format === 'plain' || /^[\p{L}\p{M}\p{N} ،؟٫]+$/u.test(text);
  }

  of(text: string): string {
    if (text === '') return '';
    if (this.isPlain(text)) {
      const spaced = escapeText(text)
        .replaceAll('\t', '    ')
        .replace(/(?<=^| ) /gm, '&nbsp;');
      return `<p dir="auto">${spaced.replace(/\r\n?|\n/g, '<br>')}</p>`;
    }
    return markdownToHtml(text, {
      picture: (address) => {
        const name = this.pictures.get(address)?.name;
        if (name) return `${PLUGIN_FILE}/${name}`;
        return address.startsWith('https://') ? address : null;
      },
    });
  }

  /** For a place where Moodle shows no HTML. A picture gives its description, and a power its sign. */
  wordsOf(text: string): string {
    if (this.isPlain(text)) return text;
    const html = markdownToHtml(text, { picture: () => null });
    return decodeHTML(
      html
        .replaceAll('<sup>', '^')
        .replaceAll('<sub>', '_')
        .replace(/<[^<>]*>/g, ''),
    ).trim();
  }

  shownIn(html: string): ExportedPicture[] {
    const shown = [...this.pictures.values()].filter(({ name }) => html.includes(name));
    return shown.filter(({ name }, index) => shown.findIndex((other) => other.name === name) === index);
  }
}
