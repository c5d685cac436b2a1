import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '@mirqat/server-runtime';

/** Long enough for a previous process to finish stopping. */
const ATTEMPTS = 10;
const PAUSE_MS = 300;

function isRunning(pid: number): boolean {
  try {
    // A container gives each start the same id, so our own id in the file is a leftover.
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

async function tryToCreate(path: string): Promise<boolean> {
  // Linking a finished file means that nobody can read the lock while it is still empty.
  const draft = `${path}.${process.pid}`;
  await writeFile(draft, String(process.pid));
  try {
    await link(draft, path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  } finally {
    await rm(draft);
  }
}

/** The embedded database takes no lock of its own, and a second process would corrupt it. Gives the unlock. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const path = join(folder, 'database.lock');
  let holder = 0;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (await tryToCreate(path)) return () => rm(path, { force: true });
    holder = Number(await readFile(path, 'utf8').catch(() => ''));
    await (isRunning(holder) ? sleep(PAUSE_MS) : rm(path, { force: true }));
  }
  throw new StartupError(
    `The data folder ${folder} is locked by process ${holder}. Stop that site, or set another DATA_DIR.`,
  );
}
