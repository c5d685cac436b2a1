import { readFile } from 'node:fs/promises';
import { DataSource } from 'typeorm';
import { Database, Jobs, JobType } from '../../src/platform';
import { migrate, schemaDrift } from '../../src/platform/database/migrate';
import { download } from '../support/files';
import { buyerOf, listedCourse, sampleFile, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
const transaction = (work) => site.get(Database).transaction(work);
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
  const [jobs, type, ran] = [site.get(Jobs), new JobType('test-job'), []];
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
  const { leases } = site.get(Jobs);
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
