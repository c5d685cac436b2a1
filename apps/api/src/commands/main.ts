import 'reflect-metadata';
import { reportAndExit, StartupError } from '@mirqat/runtime';
import { createAdmin } from './create-admin';
import { checkMigrations, draftMigration, runMigrations } from './migrations';
import { writeOpenApi } from './openapi';

/** The first two are what `mirqat` offers an operator; the rest serve the npm scripts. */
const COMMANDS: Record<string, ((args: string[]) => Promise<void>) | undefined> = {
  migrate: runMigrations,
  'create-admin': createAdmin,
  'check-migrations': checkMigrations,
  'draft-migration': draftMigration,
  openapi: writeOpenApi,
};

async function run([name = '', ...args]: string[]): Promise<void> {
  const command = COMMANDS[name];
  if (!command) throw new StartupError(`Unknown command "${name}". Use one of: ${Object.keys(COMMANDS).join(', ')}.`);
  await command(args);
}

run(process.argv.slice(2)).then(() => process.exit(0), reportAndExit);
