import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportAndExit, StartupError } from '@mirqat/runtime';
import { localEnvironment } from './local-environment';
import { API_COMMANDS, PACKAGE_DIR } from './paths';
import { start } from './start';

const HELP = `Usage: mirqat COMMAND

  start         Migrate, load the demo into an empty database, and serve the three apps and the API
  migrate       Apply pending migrations
  create-admin  --username NAME --email ADDRESS --first-name NAME --last-name NAME
                The password is taken from ADMIN_PASSWORD, or made up and printed
  --version     Print the version

Settings are environment variables: see docs/configuration.md.`;

function version(): string {
  return (JSON.parse(readFileSync(join(PACKAGE_DIR, 'package.json'), 'utf8')) as { version: string }).version;
}

async function main(args: string[]): Promise<void> {
  const [command = '--help'] = args;
  if (args.includes('--help') || command === '--help') console.log(HELP);
  else if (command === '--version') console.log(version());
  else if (command === 'start') await start();
  else if (command === 'migrate' || command === 'create-admin') {
    process.exitCode =
      spawnSync(process.execPath, [API_COMMANDS, ...args], { env: localEnvironment(), stdio: 'inherit' }).status ?? 1;
  } else throw new StartupError(`Unknown command "${command}". See mirqat --help.`);
}

main(process.argv.slice(2)).catch(reportAndExit);
