import { readFile } from 'node:fs/promises';
import { DataSource } from 'typeorm';
import {
  DatabaseService,
  inBatches,
  JobsService,
  JobType,
  paginate,
  paginateMatches,
  prepareQuery,
  snakeCase,
  totalsBetween,
} from '../../src/platform';
import { migrate, schemaDrift } from '../../src/platform/database/migrate';
import { entities } from '../../src/schema';
import { download } from '../support/files';
import { buyerOf, listedCourse, sampleFile, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
const transaction = (work) => site.get(DatabaseService).transaction(work);
let teacher, student, course;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 2, withVideo: true });
  student = await buyerOf(site, course);
});

it('the migrations build exactly what the entities describe, and running them again does nothing', async () => {
  expect(await schemaDrift(site.get(DataSource))).toEqual([]);
  expect(await migrate(site.get(DataSource))).toEqual([]);
});

describe('typed queries', () => {
  const kysely = () => site.get(DatabaseService).kysely;

  it('know every table and column of the database, and no other', async () => {
    const known = Object.entries(entities).flatMap(([table, entity]) =>
      site
        .get(DataSource)
        .getMetadata(entity)
        .columns.map(({ propertyName }) => snakeCase(`${table}.${propertyName}`)),
    );
    const real = await site.rows(
      `SELECT table_name || '.' || column_name AS name FROM information_schema.columns
       WHERE table_schema = 'public' AND table_name <> 'migrations'`,
    );

    expect(known.sort()).toEqual(real.map(({ name }) => name).sort());
  });

  it('share the transaction of an entity’s write, and its rollback', async () => {
    const { id, firstName } = teacher.user;
    const nameOf = prepareQuery((db, values) => db.selectFrom('users').select('firstName').where('id', '=', values.id));
    const database = site.get(DatabaseService);

    const work = transaction(async () => {
      await kysely().updateTable('users').set({ firstName: 'آخر' }).where('id', '=', id).execute();
      expect(await database.tx.findOneBy(entities.users, { id })).toMatchObject({ firstName: 'آخر' });
      expect(await database.run(nameOf, { id })).toEqual([{ firstName: 'آخر' }]);
      throw new Error('undone');
    });

    await expect(work).rejects.toThrow('undone');
    expect(await database.run(nameOf, { id })).toEqual([{ firstName }]);
    expect(await database.run(nameOf, { id: 0 })).toEqual([]);
  });

  it('give a day as text, a sum as a number, and the keys inside JSON unchanged', async () => {
    const values = (eb) => [
      eb.cast(eb.val('2027-01-31'), 'date').as('day'),
      eb.cast(eb.val('{"a_b":1}'), 'jsonb').as('json'),
    ];
    const year = totalsBetween('siteHours', new Date(0), new Date('2100-01-01')).as('year');
    const row = await kysely()
      .selectFrom(year)
      .select(values)
      .select((eb) => eb.fn.sum('courses').as('courses'))
      .execute();

    expect(row).toEqual([{ day: '2027-01-31', json: { a_b: 1 }, courses: 1 }]);
  });

  it('cut the same pages whether or not the matches are found first', async () => {
    const query = kysely().selectFrom('users').select('id').orderBy('id', 'desc');
    const all = await query.execute();
    const cut = [all.slice(0, 2), all.slice(2, 4), []];

    for (const [index, page] of [1, 2, 2 ** 31 - 1].entries()) {
      const expected = { items: cut[index], total: all.length };
      expect(await paginate(query, { page, limit: 2 })).toEqual(expected);
      expect(await paginateMatches(kysely(), query, { page, limit: 2 })).toEqual(expected);
    }
    for await (const batch of inBatches(query, 'id')) expect(batch).toEqual(all);
  });
});

describe.each(['ledger_postings', 'ledger_entries', 'audit_entries'])('%s', (table) => {
  it.each([`UPDATE ${table} SET id = id`, `DELETE FROM ${table}`, `TRUNCATE ${table} CASCADE`])(
    'refuses %s',
    async (sql) => {
      const before = await site.rows(`SELECT * FROM ${table} ORDER BY id`);

      await expect(site.rows(sql)).rejects.toThrow('append-only');
      expect(before).not.toEqual([]);
      expect(await site.rows(`SELECT * FROM ${table} ORDER BY id`)).toEqual(before);
    },
  );
});

describe('a ledger posting', () => {
  const addEntry = (postingId, amount) =>
    site.rows(`INSERT INTO ledger_entries (posting_id, account, amount) VALUES ($1, 'bank', $2)`, [postingId, amount]);
  const post = (reference, amounts) =>
    transaction(async () => {
      const [{ id }] = await site.rows(
        `INSERT INTO ledger_postings (kind, reference, currency, occurred_at, available_at)
         VALUES ('payout', $1, 'SAR', now(), now()) RETURNING id`,
        [reference],
      );
      for (const amount of amounts) await addEntry(id, amount);
      return id;
    });

  it('that does not sum to zero cannot be committed', async () => {
    await expect(post('lopsided', [100, -99])).rejects.toThrow('does not balance');

    expect(await site.rows(`SELECT 1 FROM ledger_postings WHERE reference = 'lopsided'`)).toEqual([]);
  });

  it('that balances is committed once, and cannot be unbalanced later', async () => {
    const id = await post('even', [100, -60, -40]);

    await expect(post('even', [1, -1])).rejects.toThrow('duplicate key');
    await expect(addEntry(id, 1)).rejects.toThrow('does not balance');
  });
});

it('a job runs if the transaction that enqueued it commits, and never if it rolls back', async () => {
  const [jobs, type, ran] = [site.get(JobsService), new JobType('test-job'), []];
  jobs.handle(type, async ({ name }) => void ran.push(name));
  await jobs.onApplicationBootstrap();

  const abandoned = transaction(async () => {
    await jobs.enqueue(type, { name: 'rolled back' });
    throw new Error('changed my mind');
  });
  await expect(abandoned).rejects.toThrow('changed my mind');
  await transaction(() => jobs.enqueue(type, { name: 'committed' }));
  await jobs.startWorking();

  await eventually(() => expect(ran).toEqual(['committed']));
  expect(await site.rows(`SELECT data FROM pgboss.job WHERE name = 'test-job'`)).toEqual([
    { data: { name: 'committed' } },
  ]);
});

it('a dead worker’s job goes back in the queue, and a long job of a living one does not', async () => {
  const { leases } = site.get(JobsService);
  const [dead, living, fresh] = await site.rows(
    `INSERT INTO pgboss.job (name, state, started_on, expire_in, retry_delay)
     SELECT 'test-job', 'active', now() - make_interval(secs => age), '1 hour', 3600 FROM unnest('{600, 600, 5}'::int[]) age RETURNING id`,
  );
  await leases.hold(living.id, () => leases.renewAndReclaim());
  // As another worker sees it.
  await leases.renewAndReclaim();

  const stateOf = async ({ id }) => (await site.rows('SELECT state FROM pgboss.job WHERE id = $1', [id]))[0].state;
  expect(await Promise.all([dead, living, fresh].map(stateOf))).toEqual(['retry', 'active', 'active']);
});

it('sign-ins, purchases, progress, earnings and files survive a restart', async () => {
  const lesson = `/api/lessons/${course.lessons[0].id}`;
  await student.post(`${lesson}/complete`).expect(200);

  await site.restart();

  expect(await student.read('/api/user/enrollments')).toMatchObject([{ courseId: course.id, progress: 50 }]);
  expect((await teacher.read('/api/teacher/earnings')).stats.totalEarnings).toBe(140);
  const { body } = await download(student, `${lesson}/video`).expect(200);
  expect(body.equals(await readFile(sampleFile('lesson.mp4')))).toBe(true);
});
