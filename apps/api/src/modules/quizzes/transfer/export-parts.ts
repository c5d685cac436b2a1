import type { ExportedQuestion } from '../export/moodle-xml';

/** Room for the file's last tag, and for a category that ends up with no question after it. */
const CLOSING_BYTES = 4096;

export interface PartLimits {
  questions: number;
  bytes: number;
}

/** Cuts an export into Moodle XML files, each small enough to be imported. */
export class ExportParts<Saved extends ExportedQuestion> {
  private next?: IteratorResult<Saved, void>;

  constructor(
    private readonly questions: AsyncIterator<Saved, void>,
    private readonly readPicture: (question: Saved, address: string) => Promise<Buffer | null>,
    private readonly limits: PartLimits,
  ) {}

  async hasMore(): Promise<boolean> {
    return (await this.peek()) !== null;
  }

  async *nextPart(): AsyncGenerator<Buffer> {
    const part = { questions: 0, bytes: CLOSING_BYTES, isFull: false };
    const readPicture = async (address: string): Promise<Buffer | null> => {
      const question = await this.peek();
      return question && this.readPicture(question, address);
    };
    // Its Markdown parser takes memory, so it loads with the first export.
    const { writeMoodleXml } = await import('../export/moodle-xml');
    for await (const text of writeMoodleXml(this.until(part), readPicture)) {
      const bytes = Buffer.from(text);
      if (/^<question type="(?!category")/.test(text)) {
        // The question that does not fit stays next, and opens the following part.
        part.isFull = part.questions > 0 && part.bytes + bytes.length > this.limits.bytes;
        if (part.isFull) continue;
        this.next = undefined;
        part.isFull = ++part.questions === this.limits.questions;
      }
      part.bytes += bytes.length;
      yield bytes;
    }
  }

  private async *until(part: { isFull: boolean }): AsyncGenerator<Saved> {
    for (let question = await this.peek(); question && !part.isFull; question = await this.peek()) yield question;
  }

  private async peek(): Promise<Saved | null> {
    this.next ??= await this.questions.next();
    return this.next.done ? null : this.next.value;
  }
}
