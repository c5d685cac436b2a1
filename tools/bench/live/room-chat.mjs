// How long a chat message takes to reach a full room, beside a bare broadcast in the same run.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { MACHINE, setUpClass, startApi } from '../api.mjs';

const STUDENTS = 200;
const MESSAGES = 1000;
const WARM_UP = 200;
const PAUSE_MS = 25;
const GOAL = 2;

/** Sockets to one server, and how long each message took to reach each of them. */
async function audience(/** @type {string} */ url, /** @type {Record<string, string>[]} */ people) {
  const [sentAt, sockets, delays] = [new Map(), /** @type {WebSocket[]} */ ([]), /** @type {number[]} */ ([])];
  for (const headers of people) {
    const socket = new WebSocket(url, { headers }).on('message', (data) => {
      const { type, message } = JSON.parse(String(data));
      if (type === 'message' && sentAt.has(message.key)) delays.push(performance.now() - sentAt.get(message.key));
    });
    await once(socket, 'open');
    sockets.push(socket);
  }
  return {
    async send(/** @type {number} */ number, /** @type {object} */ frame) {
      if (number >= WARM_UP) sentAt.set(String(number), performance.now());
      sockets[number % sockets.length]?.send(JSON.stringify(frame));
      await sleep(PAUSE_MS);
    },
    finish() {
      for (const socket of sockets) socket.terminate();
      delays.sort((one, other) => one - other);
      const at = (/** @type {number} */ share) => Number(delays[Math.floor(delays.length * share)]?.toFixed(2));
      return { p50: at(0.5), p95: at(0.95), p99: at(0.99), lost: MESSAGES * sockets.length - delays.length };
    },
  };
}

const { TEST_DATABASE_URL: DATABASE_URL } = process.env;
const api = await startApi({ DATABASE_URL });
const bareServer = fork(new URL('bare-broadcast.mjs', import.meta.url));
try {
  const [{ port }] = await once(bareServer, 'message');
  const { url, people } = await setUpClass(api, STUDENTS);
  const [room, bare] = [await audience(url, people), await audience(`ws://127.0.0.1:${port}`, people)];
  await sleep(2000);
  for (let number = 0; number < WARM_UP + MESSAGES; number++) {
    const said = { message: 'هل يمكن إعادة شرح النقطة الأخيرة؟', key: String(number) };
    await room.send(number, { type: 'chat_message', ...said });
    // As large as the frame that the room sends.
    const author = { id: number, userId: 100, username: 'student00000000', name: 'Bench Person' };
    await bare.send(number, { type: 'message', message: { ...author, ...said, timestamp: new Date(), type: 'text' } });
  }
  await sleep(2000);
  const results = { room: room.finish(), 'bare ws': bare.finish() };
  const ratio = results.room.p95 / results['bare ws'].p95;
  const database = DATABASE_URL ? 'PostgreSQL' : 'the embedded database';
  console.log(`Milliseconds for ${MESSAGES} messages to reach ${people.length} sockets, on ${database}. ${MACHINE}`);
  console.table(results);
  console.log(`The room's p95 is ${ratio.toFixed(2)} times the bare one. The goal is ${GOAL}.`);
  if (results.room.lost !== 0 || ratio > GOAL) process.exitCode = 1;
} finally {
  bareServer.kill();
  await api.stop();
}
