import { randomBytes } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { moveIntoPlace, StartupError } from '@mirqat/server-runtime';
import { MEGABYTE } from '@mirqat/domain';
import { Config } from '../platform';
import { BackupError } from '../platform/backups/format';

/**
 * These commands sign nothing, so none needs secrets to be made in a data folder that it may leave untouched.
 * The site's own `SESSION_SECRET`, if it has one, lets a restore say whose authenticators it cannot open.
 */
export function readConfig(): Config {
  const unused = (): string => randomBytes(32).toString('hex');
  const { SESSION_SECRET: given = '' } = process.env;
  return new Config({ ...process.env, SESSION_SECRET: given || unused(), PROXY_SECRET: unused(), DEMO: 'false' });
}

export const inMegabytes = (bytes: number): string => `${(bytes / MEGABYTE).toFixed(1)} MB`;

/** The path of the one file that a command is to write. */
export function readDestination([file, ...rest]: string[], usage: string): string {
  if (!file || rest.length > 0 || file.startsWith('-')) throw new StartupError(`Usage: mirqat ${usage}`);
  const path = resolve(file);
  if (!existsSync(dirname(path))) throw new StartupError(`The folder ${dirname(path)} does not exist.`);
  if (existsSync(path) && !statSync(path).isFile()) throw new StartupError(`${path} is not a plain file.`);
  return path;
}

/** An earlier file of the same name stays until this one is whole. `write` gives its size. */
export async function writeWhole(path: string, write: (draft: string) => Promise<number>): Promise<void> {
  const draft = `${path}.${process.pid}.partial`;
  try {
    await rm(draft, { force: true });
    const size = await write(draft);
    await moveIntoPlace(draft, path);
    console.log(`Wrote ${path} (${inMegabytes(size)}).`);
  } finally {
    await rm(draft, { force: true });
  }
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Lets `work` tidy up after Ctrl-C, which arrives twice under the launcher, and turns whatever fails into one line. */
export async function runToTheEnd(name: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort(new BackupError(`The ${name} was interrupted.`));
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    await work(stopping.signal);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const message = String((error as Error).message || error).replace(/\p{Cc}+/gu, ' ');
    throw new StartupError(error instanceof BackupError ? message : `The ${name} failed: ${message}.`);
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
