import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';

export const WORKSPACE = join(import.meta.dirname, '../..');

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];

/**
 * Runs a program in the workspace, with the packages' own programs on its PATH, and gives its exit code.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [variables]
 * @returns {Promise<number>}
 */
export async function run(program, args, variables = {}) {
  const PATH = [join(WORKSPACE, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, NX_DAEMON: 'false', NX_LOAD_DOT_ENV_FILES: 'false', ...variables };
  const child = spawn(program, args, { cwd: WORKSPACE, env, stdio: 'inherit', shell: process.platform === 'win32' });
  const forward = (/** @type {NodeJS.Signals} */ signal) => child.kill(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  await once(child, 'exit');
  for (const signal of STOP_SIGNALS) process.off(signal, forward);
  return child.exitCode ?? 1;
}

/** @type {(...call: Parameters<typeof run>) => Promise<void>} */
export const runOrExit = async (...call) => {
  const code = await run(...call);
  if (code !== 0) process.exit(code);
};
