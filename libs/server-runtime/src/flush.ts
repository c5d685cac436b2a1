import { closeSync, fstatSync, fsyncSync, openSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';

// What is written stays in memory for a while, where a power cut loses it. A file's name is part of its folder, so a
// new file is safe only once both have been flushed.

/** Windows flushes only what is open for writing. */
const MODE = process.platform === 'win32' ? 'r+' : 'r';

/** Windows, and some network file systems, cannot flush a folder. They keep its names safe by themselves. */
const isUnsupported = (error: unknown): boolean =>
  ['EINVAL', 'ENOTSUP', 'EPERM', 'EBADF', 'EISDIR'].includes((error as NodeJS.ErrnoException).code ?? '');

export function flushDescriptor(descriptor: number): void {
  try {
    fsyncSync(descriptor);
  } catch (error) {
    if (!isUnsupported(error) || !fstatSync(descriptor).isDirectory()) throw error;
  }
}

/** Returns when a file's bytes, or a folder's names, are on the disk. */
export function flushNow(path: string): void {
  const descriptor = openSync(path, MODE);
  try {
    flushDescriptor(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** `flushNow` for a process that has others to serve meanwhile. */
export async function flush(path: string): Promise<void> {
  const handle = await open(path, MODE);
  try {
    await handle.sync();
  } catch (error) {
    if (!isUnsupported(error) || !(await handle.stat()).isDirectory()) throw error;
  } finally {
    await handle.close();
  }
}

/** Gives a finished file its name. After a power cut the name has the old bytes or the new, and never a part of them. */
export async function moveIntoPlace(draft: string, path: string): Promise<void> {
  await flush(draft);
  await rename(draft, path);
  await flush(dirname(path));
}
