import { execFile } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { WORKSPACE } from './launch';

/** Not the variables of the `npm test` that started this, which would point npm back at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|NX_)/.test(name)),
);
const npm = (cwd, ...args) => promisify(execFile)('npm', [...args, '--loglevel=error'], { cwd, env });

async function pack(folder) {
  const { stdout } = await npm(WORKSPACE, 'pack', '--pack-destination', folder);
  return join(folder, stdout.trim().split('\n').at(-1));
}

/** Installs the package outside the checkout, from its tarball or, with INSTALL_FROM=git, from the last commit. */
export async function installPackage() {
  const folder = mkdtempSync(join(tmpdir(), 'mirqat-installed-'));
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  const source = process.env.INSTALL_FROM === 'git' ? `git+${pathToFileURL(WORKSPACE).href}` : await pack(folder);
  await npm(folder, 'install', source, '--prefer-offline', '--no-audit', '--no-fund');
  return { folder, program: join(folder, 'node_modules/.bin/mirqat') };
}
