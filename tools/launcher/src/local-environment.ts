import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { flushNow, isProduction, StartupError, type Environment } from '@mirqat/server-runtime';

interface Purpose {
  /** Only a command that serves the site loads the demo. */
  serves: boolean;
  /** False for a command that must leave an empty data folder as it found it. */
  keepsSecrets: boolean;
}

function readOrMakeSecrets(dataDir: string, keepsSecrets: boolean): Environment {
  const path = join(dataDir, 'secrets.json');
  if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8')) as Environment;
  const random = (bytes: number): string => randomBytes(bytes).toString('hex');
  const secrets = { SESSION_SECRET: random(32), PROXY_SECRET: random(32), DEMO_PASSWORD: random(6) };
  if (keepsSecrets) {
    if (mkdirSync(dataDir, { recursive: true, mode: 0o700 })) flushNow(dirname(dataDir));
    writeFileSync(`${path}.new`, JSON.stringify(secrets, null, 2), { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
    // Sign-ins and authenticators are sealed with them from now on.
    flushNow(dataDir);
  }
  return secrets;
}

/**
 * The operator's variables over the defaults for one machine: generated secrets, the demo, and a quiet log.
 * Production gets none of them, so that it never runs on a secret that nobody knows they must keep.
 */
export function localEnvironment(
  { serves, keepsSecrets }: Purpose = { serves: true, keepsSecrets: true },
): Environment {
  const given = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
  const dataDir = resolve(given.DATA_DIR ?? '.data');
  if (isProduction(given)) return { ...given, DATA_DIR: dataDir };
  try {
    const defaults = { DEMO: String(serves), LOG_LEVEL: 'warn', ...readOrMakeSecrets(dataDir, keepsSecrets) };
    return { ...defaults, ...given, DATA_DIR: dataDir };
  } catch (error) {
    throw new StartupError(`Cannot use ${dataDir} as DATA_DIR: ${(error as Error).message}.`);
  }
}
