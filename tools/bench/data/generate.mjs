// Fills a migrated, empty database with two years of a site's history. The same size always gives the same site.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { runnerImport } from 'vite';
import { WORKSPACE } from '../../scripts/run.mjs';
import { AUDIENCES, FIRST_NAMES, LAST_NAMES, OPENINGS, seeded, SUBJECTS } from './words.mjs';

/** On the `sample`, which tests use, whatever is rare elsewhere happens to everyone. */
export const SIZES = {
  sample: { courses: 10, users: 16, enrolments: 130, isDense: true },
  usual: { courses: 1000, users: 20_000, enrolments: 100_000, isDense: false },
  large: { courses: 10_000, users: 200_000, enrolments: 1_000_000, isDense: false },
};
/** @typedef {keyof typeof SIZES} SizeName */

const COURSES_PER_TEACHER = 5;
const PHRASES = 500;
const STEPS = ['catalogue', 'sales', 'study', 'desk'];

/** The texts that a search runs against are made by the site's own code, so they are written here and not in SQL. */
async function writeTexts(/** @type {pg.Client} */ client, /** @type {SizeName} */ name) {
  /** @type {{ module: { searchDocument: (...texts: string[]) => string } }} */
  const { module: domain } = await runnerImport(join(WORKSPACE, 'libs/domain/src/index.ts'));
  const { searchDocument } = domain;
  const { random, pick, sentence } = seeded(2027);
  const { courses, users } = SIZES[name];
  const teachers = courses / COURSES_PER_TEACHER;
  /** @type {(table: string, columns: string, count: number, make: (id: number) => object) => Promise<unknown>} */
  const stage = async (table, columns, count, make) => {
    await client.query(`CREATE TEMP TABLE ${table} (id int PRIMARY KEY, ${columns})`);
    const rows = Array.from({ length: count }, (_, index) => ({ id: index + 1, ...make(index + 1) }));
    await client.query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [
      JSON.stringify(rows),
    ]);
    return client.query(`ANALYZE ${table}`);
  };

  /** @type {string[]} */
  const names = [];
  await stage('person', 'first text, last text, search text', users, (id) => {
    const [first, last] = [pick(FIRST_NAMES), pick(LAST_NAMES)];
    names[id] = `${first} ${last}`;
    return { first, last, search: searchDocument(first, last, `user${id}`, `user${id}@example.com`) };
  });
  const columns = 'teacher int, category int, title text, about text, aims text, search_title text, search text';
  await stage('draft', columns, courses, (id) => {
    const category = 1 + Math.floor(random() * SUBJECTS.length);
    const neighbours = SUBJECTS[category - 1] ?? [];
    const [subject, teacher] = [pick(neighbours), 2 + ((id - 1) % teachers)];
    const title = `${pick(OPENINGS)} ${subject} ${pick(AUDIENCES)}`;
    const about = [subject, subject, pick(neighbours), pick(neighbours)].map(sentence).join(' ');
    const search = searchDocument(title, about, names[teacher] ?? '');
    return { teacher, category, title, about, aims: sentence(subject), search_title: searchDocument(title), search };
  });
  await stage('phrase', 'title text, body text, search text', PHRASES, () => {
    const subject = pick(SUBJECTS.flat());
    const title = `${pick(OPENINGS)} ${subject}`;
    return { title, body: sentence(subject), search: searchDocument(title) };
  });
}

const helpers = (/** @type {SizeName} */ name) => `
  CREATE TEMP TABLE size AS SELECT ${SIZES[name].courses} AS courses, ${SIZES[name].users} AS users,
    ${SIZES[name].enrolments} AS enrolments, ${SIZES[name].courses / COURSES_PER_TEACHER} AS teachers;
  ANALYZE size;
  -- From 0 up to 1, and always the same for one row and purpose.
  CREATE FUNCTION pg_temp.dice(id bigint, purpose int) RETURNS float8 IMMUTABLE LANGUAGE sql
    AS 'SELECT (hashint8extended(id, purpose) & 1073741823) / 1073741824::float8';
  CREATE FUNCTION pg_temp.one_in(n int, id bigint) RETURNS boolean IMMUTABLE LANGUAGE sql
    AS 'SELECT ${SIZES[name].isDense} OR pg_temp.dice(id, n) * n < 1';
  CREATE FUNCTION pg_temp.any_of(id bigint, VARIADIC choices text[]) RETURNS text IMMUTABLE LANGUAGE sql
    AS 'SELECT choices[1 + floor(pg_temp.dice(id, cardinality(choices)) * cardinality(choices))::int]';
  CREATE FUNCTION pg_temp.phrase_of(id bigint) RETURNS int IMMUTABLE LANGUAGE sql AS 'SELECT 1 + (id % ${PHRASES})::int';
  CREATE FUNCTION pg_temp.code(kind text, id bigint) RETURNS text STABLE LANGUAGE sql
    AS 'SELECT upper(left(md5(kind || id), 20))';
  CREATE FUNCTION pg_temp.since(moment timestamptz, share float8) RETURNS timestamptz STABLE LANGUAGE sql
    AS 'SELECT moment + (now() - moment) * share';`;

/** @type {(databaseUrl: string, name: SizeName) => Promise<void>} */
export async function generate(databaseUrl, name) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    // Triggers and foreign keys are off, and indexes are built at the end, which is several times quicker.
    await client.query(`BEGIN; SET LOCAL session_replication_role = replica; SET LOCAL jit = off;
      SET LOCAL work_mem = '256MB'; SET LOCAL maintenance_work_mem = '512MB'; ${helpers(name)}`);
    const { rows: indexes } = await client.query(
      `SELECT indexname, indexdef FROM pg_indexes WHERE schemaname = 'public' AND NOT ${SIZES[name].isDense}
         AND indexname NOT IN (SELECT conname FROM pg_constraint)`,
    );
    for (const { indexname } of indexes) await client.query(`DROP INDEX "${indexname}"`);
    await writeTexts(client, name);
    for (const step of STEPS) await client.query(readFileSync(join(import.meta.dirname, `${step}.sql`), 'utf8'));
    for (const { indexdef } of indexes) await client.query(indexdef);
    await client.query(`
      SELECT setval(pg_get_serial_sequence(name, 'id'), last)
      FROM (VALUES ('users', (SELECT max(id) FROM users)), ('courses', (SELECT max(id) FROM courses)),
        ('lessons', (SELECT max(id) FROM lessons)), ('sections', (SELECT max(id) FROM sections)),
        ('files', (SELECT max(id) FROM files)), ('orders', (SELECT max(id) FROM orders)),
        ('order_lines', (SELECT max(id) FROM order_lines))) numbered (name, last);
      SELECT recount_totals();
      COMMIT`);
    await client.query('VACUUM (FREEZE, ANALYZE)');
  } finally {
    await client.end();
  }
}
