import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { StartupError, type Environment } from '@mirqat/runtime';

function readOrMakeSecrets(dataDir: string): Environment {
  const path = join(dataDir, 'secrets.json');
  if (!existsSync(path)) {
    const random = (bytes: number): string => randomBytes(bytes).toString('hex');
    const secrets = { SESSION_SECRET: random(32), PROXY_SECRET: random(32), DEMO_PASSWORD: random(6) };
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(`${path}.new`, JSON.stringify(secrets, null, 2), { mode: 0o600 });
    renameSync(`${path}.new`, path);
  }
  return JSON.parse(readFileSync(path, 'utf8')) as Environment;
}

/** The operator's variables over the defaults for one machine: generated secrets, the demo, and a quiet log. */
export function localEnvironment(): Environment {
  const given = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
  const dataDir = resolve(given.DATA_DIR ?? '.data');
  try {
    return { DEMO: 'true', LOG_LEVEL: 'warn', ...readOrMakeSecrets(dataDir), ...given, DATA_DIR: dataDir };
  } catch (error) {
    throw new StartupError(`Cannot use ${dataDir} as DATA_DIR: ${(error as Error).message}.`);
  }
}
