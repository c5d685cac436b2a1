import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportAndExit, StartupError } from '@mirqat/server-runtime';
import { localEnvironment } from './local-environment';
import { API_COMMANDS, PACKAGE_DIR } from './paths';
import { start } from './start';

const HELP = `Usage: mirqat COMMAND

  start         Migrate, load the demo into an empty database, and serve the three apps and the API
  migrate       Apply pending migrations
  create-admin  --username NAME --email ADDRESS --first-name NAME --last-name NAME
                The password is taken from ADMIN_PASSWORD, or made up and printed
  backup FILE   Write the database and the uploads to one file
  restore FILE  Verify a backup, keep a copy of the present site, and replace it
                --check only verifies; --no-copy keeps no copy
  list-backups  Name the backups that the site's own store holds
  fetch-backup NAME FILE
                Copy one of them to a file
  doctor        Check the settings and each configured service
  --help        Print this
  --version     Print the version

Settings are environment variables: see docs/operator/configuration.md.`;

const SETTING_UP = ['migrate', 'create-admin'];
const MAINTAINING = ['backup', 'restore', 'list-backups', 'fetch-backup', 'doctor'];

function version(): string {
  return (JSON.parse(readFileSync(join(PACKAGE_DIR, 'package.json'), 'utf8')) as { version: string }).version;
}

async function runApiCommand(args: string[], keepsSecrets: boolean): Promise<void> {
  const env = localEnvironment({ serves: false, keepsSecrets });
  const child = spawn(process.execPath, [API_COMMANDS, ...args], { env, stdio: 'inherit' });
  // Otherwise stopping this process would leave a restore running unseen.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  await once(child, 'exit');
  process.exitCode = child.exitCode ?? 1;
}

async function main(args: string[]): Promise<void> {
  const [command = '--help'] = args;
  if (command === '--help' || args.includes('--help') || args.includes('-h')) console.log(HELP);
  else if (command === '--version') console.log(version());
  else if (command === 'start' && args.length > 1)
    throw new StartupError('Usage: mirqat start. Settings such as PORT are environment variables.');
  else if (command === 'start') await start();
  else if ([...SETTING_UP, ...MAINTAINING].includes(command)) await runApiCommand(args, SETTING_UP.includes(command));
  else throw new StartupError(`Unknown command "${command}". See mirqat --help.`);
}

main(process.argv.slice(2)).catch(reportAndExit);
