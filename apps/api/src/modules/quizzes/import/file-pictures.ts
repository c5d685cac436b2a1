import { createHash } from 'node:crypto';
import { askedTexts, type Question } from '@mirqat/domain';

/** What stands for a picture in an imported question's Markdown, until the picture is stored. */
export const PICTURE_PLACEHOLDER = /picture:[\da-f]{32}/g;

export const placeholderOf = (bytes: Buffer): string =>
  `picture:${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}`;

/** The pictures of one file. Equal bytes get one address, so a figure that many questions repeat is stored once. */
export class FilePictures {
  private readonly byAddress = new Map<string, Buffer>();

  /** Gives the address to write in Markdown. */
  add(bytes: Buffer): string {
    const address = placeholderOf(bytes);
    if (!this.byAddress.has(address)) this.byAddress.set(address, bytes);
    return address;
  }

  shownIn(question: Question): [address: string, bytes: Buffer][] {
    const texts = [...askedTexts(question), question.explanation ?? ''].join('\n');
    return [...new Set(texts.match(PICTURE_PLACEHOLDER))].flatMap((address): [string, Buffer][] => {
      const bytes = this.byAddress.get(address);
      return bytes ? [[address, bytes]] : [];
    });
  }
}
