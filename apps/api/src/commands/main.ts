import 'reflect-metadata';
import { reportAndExit, StartupError } from '@mirqat/server-runtime';
import { backup } from './backup';
import { createAdmin } from './create-admin';
import { doctor } from './doctor/doctor';
import { checkMigrations, draftMigration, runMigrations } from './migrations';
import { checkCompatibility, writeOpenApi } from './openapi';
import { restore } from './restore';
import { fetchBackup, listBackups } from './stored-backups';

type Command = (args: string[]) => Promise<void>;

/** Otherwise `migrate --dry-run` would migrate. */
const takingNothing =
  (name: string, command: () => Promise<void>): Command =>
  (args) =>
    args.length > 0 ? Promise.reject(new StartupError(`Usage: mirqat ${name}`)) : command();

const FOR_OPERATORS: Record<string, Command> = {
  doctor: takingNothing('doctor', doctor),
  migrate: takingNothing('migrate', runMigrations),
  'create-admin': createAdmin,
  backup,
  restore,
  'list-backups': listBackups,
  'fetch-backup': fetchBackup,
};

const FOR_SCRIPTS: Record<string, Command> = {
  'check-compatibility': checkCompatibility,
  'check-migrations': checkMigrations,
  'draft-migration': draftMigration,
  openapi: writeOpenApi,
};

async function run([name = '', ...args]: string[]): Promise<void> {
  const command = new Map(Object.entries({ ...FOR_OPERATORS, ...FOR_SCRIPTS })).get(name);
  if (!command)
    throw new StartupError(`Unknown command "${name}". Use one of: ${Object.keys(FOR_OPERATORS).join(', ')}.`);
  await command(args);
}

run(process.argv.slice(2)).then(() => process.exit(0), reportAndExit);
