import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** The smallest thing that reads as a PDF, padded to `size` bytes. */
export function pdfOf(size = 600) {
  const bytes = Buffer.alloc(size, ' ');
  bytes.write('%PDF-1.4\n');
  return bytes;
}

/** Every upload in the data folder, whether stored or still arriving. */
export async function filesOnDisk(site) {
  const listings = ['files', 'incoming', 'resumable'].map((folder) =>
    readdir(join(site.config.dataDir, folder), { recursive: true, withFileTypes: true }).catch(() => []),
  );
  return (await Promise.all(listings))
    .flat()
    .filter((entry) => entry.isFile())
    .map(({ name }) => name)
    .sort();
}

export const download = (visitor, url) => visitor.get(url).responseType('blob');

/** The name under which a browser saves a download. */
export function savedName({ headers }) {
  return decodeURIComponent(/filename\*=UTF-8''(.+)$/.exec(headers['content-disposition'])[1]);
}
