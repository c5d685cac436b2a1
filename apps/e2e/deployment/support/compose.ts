import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '@mirqat/scripts/programs.mjs';
import { WORKSPACE } from '../../support/launch';

export const EXAMPLE = readFileSync(join(WORKSPACE, '.env.example'), 'utf8');

/** The variables that the example tells an operator to make with openssl. */
export const SECRET_NAMES = /openssl rand[^\n]*\n((?:\w+=\n)+)/.exec(EXAMPLE)[1].match(/\w+/g);

export const makeSecrets = () =>
  Object.fromEntries(SECRET_NAMES.map((name) => [name, randomBytes(32).toString('hex')]));

/** `docker-compose config` on the example, with these variables filled in. It needs no Docker engine. */
export function readCompose(variables) {
  const args = ['--env-file', '.env.example', 'config', '--format', 'json'];
  const env = { PATH: process.env.PATH, JANUS_PUBLIC_IP: '127.0.0.1', ...variables };
  const { status, stdout, stderr } = spawnSync(findProgram('docker-compose'), args, {
    cwd: WORKSPACE,
    env,
    encoding: 'utf8',
  });
  if (status !== 0 || stderr) throw new Error(stderr);
  return JSON.parse(stdout).services;
}
