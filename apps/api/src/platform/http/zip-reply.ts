import { pipeline } from 'node:stream/promises';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { deflateRawSync } from 'node:zlib';
import type { Response } from 'express';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';

/** Each file's entry stays in memory to the end, and many programs read no zip of over 65,535. */
export const MOST_ZIPPED_FILES = 60_000;

/** `chunks` is for a few large files, and `text` for many small ones. */
export type ZippedFile = { path: string } & ({ text: string } | { chunks: AsyncIterable<Uint8Array> });

/** The zip keeps every entry, and fflate's own `ZipDeflate` would keep a compressor's tables with each. */
class DeflatedEntry extends ZipPassThrough {
  override compression = 8;

  protected override process(whole: Uint8Array): void {
    this.ondata(null, deflateRawSync(whole), true);
  }
}

async function* zipped(files: AsyncIterable<ZippedFile>): AsyncGenerator<Uint8Array> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(bytes);
  });
  for await (const file of files) {
    const entry = 'text' in file ? new DeflatedEntry(file.path) : new ZipDeflate(file.path, { level: 1 });
    zip.add(entry);
    for await (const chunk of 'text' in file ? [] : file.chunks) {
      entry.push(chunk);
      yield* written.splice(0);
    }
    entry.push(Buffer.from('text' in file ? file.text : ''), true);
    yield* written.splice(0);
    await yieldToOthers();
  }
  zip.end();
  yield* written;
}

/** Streams text files as one download. */
export const replyWithZip = (response: Response, name: string, files: AsyncIterable<ZippedFile>): Promise<void> =>
  replyWithBytes(response, `${name}.zip`, zipped(files));

/** Streams a download, whose type follows from its name. */
export async function replyWithBytes(
  response: Response,
  name: string,
  bytes: AsyncIterable<Uint8Array>,
): Promise<void> {
  await pipeline(bytes, response.attachment(name)).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}
