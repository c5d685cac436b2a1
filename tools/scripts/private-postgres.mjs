import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const NOBODY = 65_534;
const TUNING = `-F -N 200 -B ${process.env.TEST_POSTGRES_BUFFERS ?? '128MB'} -c jit=off -c random_page_cost=1.1`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/**
 * Makes a PostgreSQL on loopback that is not started yet. It does not flush to disk.
 * @param {string} programs
 * @param {{ user?: string, password?: string, port?: number }} [options]
 */
export async function createPostgres(programs, options = {}) {
  const { user = 'postgres', password = randomBytes(16).toString('hex'), port = await freePort() } = options;
  const folder = mkdtempSync(join(tmpdir(), 'mirqat-postgres-'));
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : null;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  /** @type {(name: string, args: string[]) => Promise<unknown>} */
  const call = (name, args) =>
    promisify(execFile)(join(programs, name), ['-D', join(folder, 'data'), ...args], { cwd: folder, ...owner });
  const postgres = {
    url: `postgres://${user}:${password}@127.0.0.1:${port}/postgres`,
    start: () => call('pg_ctl', ['-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k '' ${TUNING}`, '-w', 'start']),
    stop: (mode = 'immediate') => call('pg_ctl', ['-m', mode, 'stop']),
    /** The process that takes new connections. Each connection then has a process of its own. */
    pid: () => Number.parseInt(readFileSync(join(folder, 'data/postmaster.pid'), 'utf8')),
    async remove() {
      await postgres.stop().catch(() => undefined);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  writeFileSync(join(folder, 'password'), password);
  const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
  const settings = `-A scram-sha-256 --pwfile=password -E UTF8 --locale=${locale} --no-sync`.split(' ');
  await call('initdb', ['-U', user, ...settings]).catch(async (/** @type {unknown} */ error) => {
    await postgres.remove();
    throw error;
  });
  return postgres;
}
