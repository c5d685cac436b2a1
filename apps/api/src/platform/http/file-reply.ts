import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import disposition from 'content-disposition';
import type { Request, Response } from 'express';
import rangeParser from 'range-parser';
import { commonErrors } from '../errors/common-errors';
import type { ByteRange, Presentation } from '../storage/file-storage';

/**
 * Pictures, captions and playlists are small, or read by a page that must find them on its own origin. Bytes of no
 * stated type need `nosniff`, which a signed address cannot ask for.
 */
const ALWAYS_STREAMED = /^(image|text)\/|mpegurl$|octet-stream$/;

/** A file that the caller has been allowed to read. */
export interface ServedFile {
  /** Changes whenever the bytes do. */
  version: string;
  name: string;
  mimeType: string;
  size: number;
  isPublic: boolean;
  /** It is public only while some text is published, so caches may keep it for an hour and not for good. */
  mayClose?: boolean;
  /** Saved under its name even if the browser could show it. */
  isDownload?: boolean;
  open: (range?: ByteRange) => Promise<Readable>;
  /** Lets the store send the bytes itself, if it can. */
  signedUrl?: (presentation: Presentation) => Promise<string | null>;
}

function requestedRange(request: Request, { size }: ServedFile, etag: string): ByteRange | undefined {
  const { range, 'if-range': condition = etag } = request.headers;
  if (!range?.startsWith('bytes=') || condition !== etag) return undefined;
  // Asking for more final bytes than there are means all of them, but the parser would refuse it.
  const finalBytes = Number(/^bytes=-(\d+)$/.exec(range)?.[1]);
  const ranges = rangeParser(size, finalBytes > size ? 'bytes=0-' : range, { combine: true });
  if (ranges === -1) {
    const error = commonErrors.RANGE_NOT_SATISFIABLE();
    error.headers['Content-Range'] = `bytes */${size}`;
    throw error;
  }
  return ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
}

function cachingOf(request: Request, { isPublic, mayClose }: ServedFile): string {
  // The browser revalidates a private file, so lost access takes effect at once.
  if (!isPublic) return 'private, no-cache';
  // An answer to someone signed in may renew their cookie, which a shared cache must not hand to the next visitor.
  return `${request.actor ? 'private' : 'public'}, ${mayClose ? 'max-age=3600' : 'max-age=31536000, immutable'}`;
}

const isAttachment = ({ isDownload, mimeType }: ServedFile): boolean =>
  isDownload || !/^(image|video|audio)\//.test(mimeType);

async function addressInStore({ method }: Request, file: ServedFile): Promise<string | null | undefined> {
  // A signature covers the method, so a HEAD could not follow.
  if (method !== 'GET' || ALWAYS_STREAMED.test(file.mimeType)) return null;
  // A store would repeat a letter such as é in UTF-8, where a header is read as Latin-1. `filename*` has the true name.
  const fallback = file.name.replace(/[^ -~]/g, '_');
  const contentDisposition = isAttachment(file) ? disposition(file.name, { fallback }) : undefined;
  return file.signedUrl?.({ contentType: file.mimeType, contentDisposition });
}

/** Streams a file, whole or by range, or sends the caller to the store for it. */
export async function replyWithFile(response: Response, file: ServedFile): Promise<void> {
  const request = response.req;
  const etag = `"${file.version}"`;
  const range = requestedRange(request, file, etag);
  const address = await addressInStore(request, file);
  if (address) {
    response.redirect(address);
    return;
  }
  // Opened before the caching headers are set, so that a failure is never kept.
  const bytes = response.set('ETag', etag).req.fresh ? null : await file.open(range);
  if (isAttachment(file)) response.attachment(file.name);
  response.set({
    'Content-Type': file.mimeType,
    'Content-Security-Policy': "sandbox; default-src 'none'; media-src 'self'; img-src 'self'",
    'Cache-Control': cachingOf(request, file),
    'Accept-Ranges': 'bytes',
  });
  if (file.isPublic) response.set('Cross-Origin-Resource-Policy', 'cross-origin');
  if (!bytes) {
    response.status(304).end();
    return;
  }
  response.set('Content-Length', String(range ? range.end - range.start + 1 : file.size));
  if (range) response.status(206).set('Content-Range', `bytes ${range.start}-${range.end}/${file.size}`);
  await pipeline(bytes, response).catch((error: unknown) => {
    // Players drop the connection on every seek.
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}
