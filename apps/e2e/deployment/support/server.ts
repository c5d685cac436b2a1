import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const START_LIMIT_MS = 120_000;

async function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  const [{ status }] = await Promise.allSettled([once(socket, 'connect')]);
  socket.destroy();
  return status === 'fulfilled';
}

/** One process of the cluster, which a test may stop and start again. It keeps all that it prints. */
export class Server {
  log = '';
  starts = 0;

  constructor(
    readonly port,
    readonly command,
    readonly options,
  ) {}

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  get isRunning() {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  async start() {
    if (this.isRunning) return;
    const [program, ...args] = this.command;
    this.starts++;
    this.child = spawn(program, args, { ...this.options, env: { PATH: process.env.PATH, ...this.options.env } });
    for (const output of [this.child.stdout, this.child.stderr]) output.on('data', (chunk) => (this.log += chunk));
    this.ended = once(this.child, 'close').then(([code]) => code);
    for (const deadline = Date.now() + START_LIMIT_MS; !(await isListening(this.port)); await sleep(100))
      if (!this.isRunning || Date.now() > deadline)
        throw new Error(`${program} did not start:\n${this.log.slice(-4000)}`);
  }

  /** Gives its exit code. */
  stop(signal = 'SIGTERM') {
    this.child?.kill(signal);
    return this.ended;
  }
}
