import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StartupError } from '@mirqat/server-runtime';
import { Config } from '../platform';
import { connect } from '../platform/database/connection';
import { migrate, schemaDrift } from '../platform/database/migrate';
import { schema } from '../schema';
import { moveFilesToStore } from './move-files';

export async function runMigrations(): Promise<void> {
  const config = new Config(process.env);
  const { dataSource, close } = await connect(config, schema);
  const applied = await migrate(dataSource).finally(close);
  console.log(applied.length > 0 ? `Applied ${applied.join(', ')}.` : 'The database is up to date.');
  await moveFilesToStore(config);
}

/** Builds a throwaway database from the migrations and compares it with the entities. */
async function findDrift(): Promise<string[]> {
  const dataDir = await mkdtemp(join(tmpdir(), 'mirqat-drift-'));
  const { dataSource, close } = await connect({ databaseUrl: null, dataDir }, schema);
  try {
    await dataSource.runMigrations();
    return await schemaDrift(dataSource);
  } finally {
    await close();
    await rm(dataDir, { recursive: true });
  }
}

export async function checkMigrations(): Promise<void> {
  const drift = await findDrift();
  if (drift.length > 0) throw new StartupError(`The entities need a migration:\n${drift.join(';\n')}`);
  console.log('The migrations match the entities.');
}

/** TypeORM writes a statement on one line; a reviewer wants one column to a line. */
function layOut(statement: string): string {
  const sql = statement.replace(/ +/g, ' ').trim().replace(' ON UPDATE NO ACTION', '');
  const [, head, body] = /^(CREATE TABLE "\w+") \((.*)\)$/.exec(sql) ?? [];
  if (!head || !body) return `    ${sql.replace(' FOREIGN KEY', '\n      FOREIGN KEY')};`;
  return `    ${head} (\n      ${body.split(/, (?="\w+" \w|CONSTRAINT)/).join(',\n      ')}\n    );`;
}

export async function draftMigration([name = '']: string[]): Promise<void> {
  if (!/^[a-z]+(-[a-z]+)*$/.test(name)) throw new StartupError('Give the migration a name such as add-coupons.');
  const stamp = String(Date.now());
  const className = name.replace(/(?:^|-)([a-z])/g, (_match, letter: string) => letter.toUpperCase()) + stamp;
  const statements = (await findDrift()).map(layOut).join('\n');
  const path = join('apps/api/src/migrations', `${stamp}-${name}.ts`);
  await writeFile(
    path,
    `import { ForwardMigration } from '../platform/database/forward-migration';

export class ${className} extends ForwardMigration {
  readonly sql = \`
${statements}
  \`;
}
`,
  );
  console.log(`Wrote ${path}. Read it, then list it in that folder's index.ts.`);
}
