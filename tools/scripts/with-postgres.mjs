// Runs a command with TEST_DATABASE_URL naming a private PostgreSQL, which is removed afterwards.
// Where PostgreSQL is not installed, or TEST_DATABASE=embedded, the command runs without one.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres } from './programs.mjs';
import { run } from './run.mjs';

const NOBODY = 65_534;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return String(port);
}

/**
 * @param {string} programs
 * @param {(url: string) => Promise<number>} use
 */
async function withPostgres(programs, use) {
  const folder = mkdtempSync(join(tmpdir(), 'mirqat-postgres-'));
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : null;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  /** @type {(name: string, args: string[]) => unknown} */
  const call = (name, args) =>
    execFileSync(join(programs, name), ['-D', join(folder, 'data'), ...args], { cwd: folder, ...owner });
  const [port, password] = [await freePort(), randomBytes(16).toString('hex')];
  try {
    writeFileSync(join(folder, 'password'), password);
    const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
    call('initdb', [
      '-U',
      'postgres',
      '-A',
      'scram-sha-256',
      '--pwfile=password',
      '-E',
      'UTF8',
      `--locale=${locale}`,
      '--no-sync',
    ]);
    call('pg_ctl', ['-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k '' -F -N 200 -c jit=off`, '-w', 'start']);
    return await use(`postgres://postgres:${password}@127.0.0.1:${port}/postgres`).finally(() =>
      call('pg_ctl', ['-m', 'immediate', 'stop']),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const [program = '', ...args] = process.argv.slice(2);
const programs = process.env.TEST_DATABASE === 'embedded' ? null : findPostgres();
process.exitCode = await (programs
  ? withPostgres(programs, (url) => run(program, args, { TEST_DATABASE_URL: url }))
  : run(program, args));
