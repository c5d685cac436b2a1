import { fork, type ChildProcess } from 'node:child_process';
import type { Environment } from '@mirqat/server-runtime';

export interface ServiceDetails {
  demoAccounts?: string[];
}

/** One server process. It prints its own errors, and stops by itself if the launcher is killed. */
export class Service {
  /** Null if it ended before it was ready. */
  readonly ready: Promise<ServiceDetails | null>;
  readonly ended: Promise<null>;
  private readonly child: ChildProcess;

  constructor(program: string, environment: Environment) {
    this.child = fork(program, { env: environment, execArgv: [] });
    this.ended = new Promise((resolve) =>
      this.child.once('exit', () => {
        resolve(null);
      }),
    );
    this.ready = Promise.race([
      new Promise<ServiceDetails>((resolve) => this.child.once('message', resolve)),
      this.ended,
    ]);
  }

  /** The signal that killed it, if one did. */
  get signal(): string | null {
    return this.child.signalCode;
  }

  async stop(): Promise<void> {
    this.child.kill('SIGTERM');
    await this.ended;
  }
}
