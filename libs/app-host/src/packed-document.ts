import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Request, Response } from 'express';

/** Higher settings take many times as long, for a document that lives a few seconds. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

const ENCODERS = {
  br: (body: Buffer) => promisify(brotliCompress)(body, BROTLI),
  gzip: (body: Buffer) => promisify(gzip)(body),
};
type Encoding = keyof typeof ENCODERS;
const ENCODINGS: Encoding[] = ['br', 'gzip'];

/** A finished HTML document, compressed once however many times it is sent. */
export class PackedDocument {
  private readonly body: Buffer;
  private readonly etag: string;
  private readonly encoded: Partial<Record<Encoding, Promise<Buffer>>> = {};

  constructor(html: string) {
    this.body = Buffer.from(html);
    this.etag = `W/"${createHash('sha1').update(this.body).digest('base64url')}"`;
  }

  async send(request: Request, response: Response): Promise<void> {
    response
      .setHeader('Cache-Control', 'no-cache')
      .setHeader('Vary', 'Cookie, Accept-Encoding')
      .setHeader('ETag', this.etag);
    if (request.fresh) {
      response.status(304).end();
      return;
    }
    // One at a time, because browsers list gzip first.
    const encoding = ENCODINGS.find((name) => request.acceptsEncodings(name));
    const body = encoding ? await (this.encoded[encoding] ??= ENCODERS[encoding](this.body)) : this.body;
    if (encoding) response.setHeader('Content-Encoding', encoding);
    response.setHeader('Content-Type', 'text/html; charset=utf-8').setHeader('Content-Length', body.length).end(body);
  }
}
