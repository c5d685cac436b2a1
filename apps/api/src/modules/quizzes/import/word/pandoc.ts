import { execFile } from 'node:child_process';
import { MEGABYTE } from '@mirqat/domain';
import { SECOND_MS } from '../../../../platform';

const MOST_MEMORY_MB = 512;
const MOST_OUTPUT_BYTES = 32 * MEGABYTE;
/** Its exit status when it reaches the limit on its memory. */
const OUT_OF_MEMORY = 251;

/** Pandoc was stopped at its limit of time, memory or output. */
export class PandocLimit extends Error {}

/** Runs with no shell, none of the site's variables, and no way to read a file or the network. */
export function runPandoc(program: string, options: string[], input: Uint8Array, timeout: number): Promise<string> {
  const confined = ['+RTS', `-M${MOST_MEMORY_MB}m`, '-RTS', '--sandbox', ...options];
  // eslint-disable-next-line no-restricted-properties -- These only let the system find and start a program.
  const env = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot };
  return new Promise((resolve, reject) => {
    const child = execFile(
      program,
      confined,
      { env, timeout, killSignal: 'SIGKILL', maxBuffer: MOST_OUTPUT_BYTES },
      (error, output) => {
        if (!error) resolve(output);
        else if (error.killed === true || error.code === OUT_OF_MEMORY || error instanceof RangeError)
          reject(new PandocLimit());
        else reject(new Error(`${program} failed`, { cause: error }));
      },
    );
    // A program that ends early closes the pipe, and its exit tells why.
    child.stdin?.on('error', () => undefined).end(input);
  });
}

/** One older than 2.15 has no sandbox, and counts as missing. */
export const hasPandoc = (program: string): Promise<boolean> =>
  runPandoc(program, ['--version'], new Uint8Array(), 10 * SECOND_MS).then(
    () => true,
    () => false,
  );
