// Runs a command with TEST_DATABASE_URL naming a private PostgreSQL, which is removed afterwards.
// Where PostgreSQL is not installed, or TEST_DATABASE=embedded, the command runs without one.
import { createPostgres } from './private-postgres.mjs';
import { findPostgres } from './programs.mjs';
import { run } from './run.mjs';

const [program = '', ...args] = process.argv.slice(2);
const programs = process.env.TEST_DATABASE === 'embedded' ? null : findPostgres();
const postgres = programs ? await createPostgres(programs) : null;
try {
  await postgres?.start();
  process.exitCode = await run(program, args, postgres ? { TEST_DATABASE_URL: postgres.url } : {});
} finally {
  await postgres?.remove();
}
