import 'reflect-metadata';
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StartupError } from '@mirqat/server-runtime';
import { createApi } from '../../src/create-api';
import { SandboxGateway } from '../../src/modules/payments/sandbox/sandbox.gateway';
import { Config } from '../../src/platform';
import { lockFolder } from '../../src/platform/database/folder-lock';

const SECRETS = { SESSION_SECRET: randomBytes(32).toString('hex'), PROXY_SECRET: randomBytes(32).toString('hex') };

async function expectOneLine(start, words) {
  const error = await (async () => start())().catch((thrown) => thrown);

  expect(error).toBeInstanceOf(StartupError);
  expect(error.message).toContain(words);
  expect(error.message).not.toContain('\n');
  return error.message;
}

describe('settings', () => {
  it.each([
    ['SESSION_SECRET', undefined],
    ['PROXY_SECRET', 'short'],
    ['DATABASE_URL', 'mysql://database.example/site'],
    ['COOKIE_DOMAIN', 'https://academy.example/'],
    ['LOG_LEVEL', 'loud'],
    ['DEMO', 'perhaps'],
    ['PORT', 'http'],
  ])('%s=%s is refused in one line that names it', async (name, value) => {
    await expectOneLine(() => new Config({ ...SECRETS, [name]: value }), name);
  });

  it('several bad ones are still one line, which repeats none of their values', async () => {
    const environment = { DATABASE_URL: 'mysql://user:hunter2@database.example', SESSION_SECRET: 'hunter2' };

    expect(await expectOneLine(() => new Config(environment), 'DATABASE_URL')).not.toContain('hunter2');
  });

  it('the sandbox gateway runs in production only when asked for', async () => {
    const gateway = (extra) =>
      new SandboxGateway(null, null, new Config({ ...SECRETS, NODE_ENV: 'production', ...extra }));

    await expectOneLine(gateway, 'ALLOW_SANDBOX_PAYMENTS');
    expect(gateway({ ALLOW_SANDBOX_PAYMENTS: 'true' }).isTest).toBe(true);
  });
});

describe('the data folder', () => {
  let folder, lock, holder;

  beforeEach(async () => {
    folder = await mkdtemp(join(tmpdir(), 'mirqat-test-'));
    lock = join(folder, 'database.lock');
    holder = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
    await writeFile(lock, String(holder.pid));
  });

  afterEach(async () => {
    holder.kill();
    await rm(folder, { recursive: true });
  });

  it('that a running process holds is left untouched, and the refusal names the process', async () => {
    await expectOneLine(
      () => createApi(new Config({ ...SECRETS, DATA_DIR: folder })),
      `locked by process ${holder.pid}`,
    );

    expect(await readFile(lock, 'utf8')).toBe(String(holder.pid));
    expect(existsSync(join(folder, 'database'))).toBe(false);
  });

  it('is taken over from a process that died, and freed on unlock', async () => {
    holder.kill('SIGKILL');
    await once(holder, 'exit');

    const unlock = await lockFolder(folder);
    expect(await readFile(lock, 'utf8')).toBe(String(process.pid));
    await unlock();
    expect(existsSync(lock)).toBe(false);
  });
});
