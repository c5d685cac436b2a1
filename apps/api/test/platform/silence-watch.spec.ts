import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Pool } from 'pg';
import { watchForSilence } from '../../src/platform/database/silence-watch';
import { outageBehind } from '../../src/platform/errors/outage';
import { itOnPostgres } from '../support/site';

let cleanUp;
afterEach(() => cleanUp());

/** Reaches PostgreSQL through a relay, which hands every connection after the first to `onLater`. */
async function watchedPool(onLater, answerWithinMs) {
  const url = new URL(process.env.TEST_DATABASE_URL);
  const [sockets, { port, hostname }] = [[], url];
  const pass = (socket) => {
    const server = connect(Number(port), hostname).on('error', () => socket.destroy());
    socket.on('close', () => server.destroy());
    socket.pipe(server).pipe(socket);
  };
  const relay = createServer((socket) => {
    socket.on('error', () => undefined);
    if (sockets.push(socket) === 1) pass(socket);
    else onLater(socket, pass);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${relay.address().port}`;
  const pool = new Pool({ connectionString: url.href, max: 1 });
  // Ending the relay may reach a connection that is still closing.
  pool.on('error', () => undefined);
  const stop = watchForSilence(pool, { checkEveryMs: 20, answerWithinMs });
  cleanUp = async () => {
    stop();
    await pool.end();
    relay.close();
    for (const socket of sockets) socket.destroy();
  };
  await pool.query('SELECT 1');
  return { pool, sockets };
}

for (const [server, onLater] of [
  ['takes', (socket, pass) => pass(socket)],
  ['refuses', (socket) => socket.destroy()],
])
  itOnPostgres(`a long query finishes on a server that ${server} new connections`, async () => {
    const { pool, sockets } = await watchedPool(onLater, 30_000);

    expect((await pool.query('SELECT 1 AS done FROM pg_sleep(1)')).rows).toEqual([{ done: 1 }]);
    expect(sockets.length).toBeGreaterThan(1);
  });

itOnPostgres('a query to a server that has gone silent fails as an outage', async () => {
  const { pool, sockets } = await watchedPool((socket) => socket.resume(), 50);
  sockets[0].unpipe().resume();

  const error = await pool.query('SELECT 1').catch((failure) => failure);

  expect(outageBehind(error)).toMatchObject({ dependency: 'database' });
});
