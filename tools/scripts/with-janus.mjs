// Runs a command beside a private Janus, with JANUS_URL and JANUS_SECRET naming it. Janus will not use the loopback
// interface, so both run in a network namespace of their own, where 127.0.0.2 is on another one.
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { NAMESPACE_OPTIONS } from './programs.mjs';
import { run, WORKSPACE } from './run.mjs';

const INSIDE = '--inside-namespace';
const PORT = 8188;
const NETWORK = [
  'link set lo up',
  'link add media type veth peer name media-peer',
  'address add 127.0.0.2/32 dev media',
  'link set media up',
  'link set media-peer up',
];

async function waitForJanus() {
  for (let attempt = 0; attempt < 300; attempt++) {
    const socket = connect(PORT, '127.0.0.1');
    const [opening] = await Promise.allSettled([once(socket, 'connect')]);
    socket.destroy();
    if (opening?.status === 'fulfilled') return;
    await sleep(100);
  }
  throw new Error('Janus did not start');
}

async function runBesideJanus(/** @type {string[]} */ [program = '', ...args]) {
  for (const step of NETWORK) execFileSync('ip', step.split(' '));
  const secret = randomBytes(32).toString('hex');
  const options = ['-F', join(WORKSPACE, 'tools/janus'), '--apisecret', secret, '--ice-enforce-list', '127.0.0.'];
  const janus = spawn('janus', [...options, '--debug-level', process.env.JANUS_LOG_LEVEL ?? '1'], { stdio: 'inherit' });
  try {
    await waitForJanus();
    return await run(program, args, { JANUS_URL: `ws://127.0.0.1:${PORT}`, JANUS_SECRET: secret, TEST_JANUS: 'true' });
  } finally {
    janus.kill('SIGKILL');
  }
}

const command = process.argv.slice(2);
process.exitCode = await (command[0] === INSIDE
  ? runBesideJanus(command.slice(1))
  : run('unshare', [...NAMESPACE_OPTIONS, process.execPath, import.meta.filename, INSIDE, ...command]));
