// The built API and the storefront's host, each in a process of its own.
import { fork } from 'node:child_process';
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WORKSPACE } from '../../scripts/run.mjs';

/** @type {(program: string, env: NodeJS.ProcessEnv) => Promise<() => Promise<unknown>>} */
async function startProgram(program, env) {
  const child = fork(join(WORKSPACE, 'dist', program), { env, execArgv: [] });
  const ended = once(child, 'exit');
  if (await Promise.race([once(child, 'message').then(() => false), ended])) throw new Error(`${program} ended.`);
  return () => {
    child.kill();
    return ended;
  };
}

/** Without `DATA_DIR` it uses a temporary folder. */
export async function startStorefront(/** @type {NodeJS.ProcessEnv} */ settings) {
  const [secret, port] = [randomBytes(32).toString('hex'), randomInt(20_000, 30_000)];
  const folder = mkdtempSync(join(tmpdir(), 'mirqat-bench-'));
  const env = {
    ...settings,
    PORT: String(port),
    DATA_DIR: settings.DATA_DIR ?? folder,
    SESSION_SECRET: secret,
    PROXY_SECRET: secret,
    DEMO_PASSWORD: secret.slice(0, 12),
    LOG_LEVEL: 'warn',
    // Converting the demo's videos would compete for the cores.
    FFMPEG_PATH: join(folder, 'none'),
  };
  const stops = [await startProgram('api/main.js', env), await startProgram('storefront/server/main.js', env)];
  return {
    origin: `http://127.0.0.1:${port}`,
    async stop() {
      for (const stop of stops.reverse()) await stop();
      rmSync(folder, { recursive: true });
    },
  };
}
