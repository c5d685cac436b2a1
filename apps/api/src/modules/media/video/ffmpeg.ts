import { spawn } from 'node:child_process';
import { setPriority } from 'node:os';
import { createInterface } from 'node:readline';
import { isDiskFull } from '../../../platform';

/** Only local files, and only containers that cannot name another file or an address, as a playlist can. */
export function inputOptions(path: string, containers = 'mov,matroska,avi'): string[] {
  return ['-protocol_whitelist', 'file', '-format_whitelist', containers, '-i', `file:${path}`];
}

/** The program ran to its end and refused its input. */
export class ProgramRefusal extends Error {}

export interface RunOptions {
  signal: AbortSignal;
  cwd?: string;
  /** Takes the output line by line, instead of having it returned. */
  onLine?: (line: string) => void;
}

const KEPT_ERROR_LENGTH = 2000;
const LOW_PRIORITY = 10;

/** Runs ffmpeg or ffprobe with no shell, below the priority of requests, and waits for it to be gone. */
export function runProgram(program: string, options: string[], { signal, cwd, onLine }: RunOptions): Promise<string> {
  const child = spawn(program, ['-hide_banner', '-loglevel', 'error', ...options], {
    cwd,
    signal,
    killSignal: 'SIGKILL',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const lines: string[] = [];
  let errors = '';
  let failure: Error | undefined;
  createInterface(child.stdout).on('line', onLine ?? ((line) => lines.push(line)));
  child.stderr.on('data', (chunk: Buffer) => (errors = (errors + chunk.toString()).slice(-KEPT_ERROR_LENGTH)));
  child.on('error', (error) => (failure = error));
  try {
    if (child.pid) setPriority(child.pid, LOW_PRIORITY);
  } catch {
    // It has already ended, or this process is lower still.
  }
  return new Promise((resolve, reject) => {
    child.on('close', (code) => {
      // 255 is ffmpeg's answer to a signal, such as the Ctrl-C that stops the whole site.
      const isOurFault = code === null || code === 255 || errors.includes('Cannot allocate memory');
      const stopped = new Error(`${program} was stopped: ${errors}`);
      if (failure) reject(failure);
      // It can end with 0 after failing to write the end of a file.
      else if (isDiskFull(stopped)) reject(stopped);
      else if (code === 0) resolve(lines.join('\n'));
      else reject(isOurFault ? stopped : new ProgramRefusal(errors));
    });
  });
}
