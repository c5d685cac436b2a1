import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const WORKSPACE = join(__dirname, '../../..');
export const PASSWORD = 'journey-pass-1';

export async function occupy(port) {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

/** The first of some free ports, below the range that the system hands out by itself. */
export async function freePorts(count = 4) {
  const first = randomInt(20_000, 30_000);
  const attempts = await Promise.allSettled(Array.from({ length: count }, (_port, offset) => occupy(first + offset)));
  await Promise.all(attempts.map(({ value: server }) => server && once(server.close(), 'close')));
  return attempts.every(({ status }) => status === 'fulfilled') ? first : freePorts(count);
}

/** Only what a program needs to run, so that the developer's own settings cannot point a test at their data. */
export async function freshEnvironment(settings = {}) {
  const { PATH, HOME, FFMPEG_PATH, PANDOC_PATH } = process.env;
  return {
    PATH,
    HOME,
    FFMPEG_PATH,
    PANDOC_PATH,
    PORT: String(await freePorts()),
    DATA_DIR: mkdtempSync(join(tmpdir(), 'mirqat-e2e-')),
    DEMO_PASSWORD: PASSWORD,
    ...settings,
  };
}

/** Runs a command of the product, as an operator would. */
export function launch(env, [program, ...args] = ['node', 'bin', 'start'], cwd = WORKSPACE) {
  const child = spawn(program, args, { cwd, env });
  const run = { child, stdout: '', stderr: '' };
  child.stderr.on('data', (chunk) => (run.stderr += chunk));
  const ended = once(child, 'close').then(([code]) => code);
  const greeted = new Promise((resolve) => {
    child.stdout.on('data', (chunk) => (run.stdout += chunk).includes('Admin console') && resolve(true));
  });
  return Object.assign(run, {
    ended,
    async ready() {
      if ((await Promise.race([greeted, ended])) !== true)
        throw new Error(`The site did not start:\n${run.stdout}${run.stderr}`);
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  });
}

export function addressesOf({ PORT }) {
  const [storefront, teacher, admin] = [0, 1, 2].map((offset) => `http://127.0.0.1:${Number(PORT) + offset}`);
  return { storefront, teacher, admin };
}

export const ADMIN_DETAILS = '--username admin --email admin@example.com --first-name منيرة --last-name المثال'.split(
  ' ',
);

export async function createAdmin(env, mirqat = ['node', 'bin']) {
  const command = launch({ ...env, ADMIN_PASSWORD: PASSWORD }, [...mirqat, 'create-admin', ...ADMIN_DETAILS]);
  if ((await command.ended) !== 0) throw new Error(`The admin was not created:\n${command.stderr}`);
}
