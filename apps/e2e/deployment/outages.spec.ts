import { expect } from '@playwright/test';
import { test } from '../support/test';
import { openAcademy, Person } from './support/people';

const ARABIC = expect.stringMatching(/غير متاح/);
let academy, one, other, starts;

test.beforeAll(async ({ cluster }) => {
  academy = await openAcademy(cluster);
  [one, other] = cluster.apis;
  starts = cluster.ours.map((server) => server.starts);
});

test.afterEach(({ cluster }) => {
  expect(cluster.ours.map((server) => server.isRunning && server.starts)).toEqual(starts);
});

const statusOf = async ({ url }, path) => (await fetch(url + path)).status;
const metricsOf = async (...servers) =>
  (await Promise.all(servers.map(async ({ url }) => (await fetch(`${url}/metrics`)).text()))).join();

async function askForMail(cluster, { user }) {
  await new Person(cluster, 'storefront').call(one, 'POST', '/api/auth/forgot-password', { email: user.email });
  return () => cluster.mail.recipients.filter((address) => address === user.email).length;
}

test('without PostgreSQL the API answers 503 and the hosts their shell, and then all goes on', async ({ cluster }) => {
  const [student, reader] = [await academy.newPerson(), await academy.newPerson()];
  const [storefront] = cluster.hosts;
  const [writer, statuses] = [await academy.newBuyer(), []];
  // Transactions and queries are in flight when it goes.
  const traffic = [one, other, one, other].map(async (api) => {
    for (let status = 0; status < 500; statuses.push(status))
      ({ status } = await writer.send(api, 'POST', `/api/lessons/${academy.lesson.id}/notes`, { content: 'ملاحظة' }));
  });
  await expect.poll(() => statuses.length, { intervals: [10] }).toBeGreaterThan(10);
  await cluster.postgres.stop('fast');
  try {
    await Promise.all(traffic);
    expect(statuses.filter((status) => status >= 500)).toEqual([503, 503, 503, 503]);
    const refusal = await student.buy(storefront, academy.course);
    expect(refusal).toMatchObject({ status: 503, body: { code: 'DATABASE_UNAVAILABLE', message: ARABIC } });
    expect(refusal.headers.get('retry-after')).toBe('5');
    for (const server of [one, ...cluster.workers])
      expect([await statusOf(server, '/livez'), await statusOf(server, '/readyz')]).toEqual([200, 503]);
    for (const { url } of cluster.hosts) expect(await (await fetch(`${url}/courses`)).text()).toContain('id="boot"');
    expect(await metricsOf(one)).toContain('mirqat_dependency_up{dependency="database"} 0');
  } finally {
    await cluster.postgres.start();
  }

  expect((await student.buy(other, academy.course)).body).toMatchObject({ success: true });
  await expect.poll(await askForMail(cluster, reader), { timeout: 30_000 }).toBe(1);
});

test('a PostgreSQL that freezes is given up on with a 503, and then all goes on', async ({ cluster }) => {
  const [student, reader] = [await academy.newPerson(), await academy.newPerson()];
  // So that the purchase is sent on a connection that is already open.
  await Promise.all(Array.from({ length: 10 }, () => student.call(one, 'GET', '/api/user/enrollments')));
  const thaw = await cluster.freezePostgres();
  try {
    expect(await student.buy(one, academy.course)).toMatchObject({
      status: 503,
      body: { code: 'DATABASE_UNAVAILABLE', message: ARABIC },
    });
  } finally {
    thaw();
  }

  expect((await student.buy(one, academy.course)).body).toMatchObject({ success: true });
  await expect.poll(await askForMail(cluster, reader), { timeout: 30_000 }).toBe(1);
});

test('without Redis a room cannot open, signing in and buying go on, and then rooms do too', async ({ cluster }) => {
  const [running, next] = [await academy.newClass(), await academy.newClass()];
  const student = await academy.newBuyer();
  const [host, relayed] = [await academy.teacher.enter(one, running), await student.enter(other, running)];
  await cluster.valkey.stop('SIGKILL');
  try {
    expect(await relayed.closed).toBe(1012);
    expect(await student.knock(other, next).closed).toContain('503');
    await academy.newBuyer();
    host.send({ type: 'chat_message', message: 'ما زلت هنا' });
    await expect.poll(() => host.chat).toEqual(['ما زلت هنا']);
    expect(await statusOf(other, '/readyz')).toBe(200);
  } finally {
    await cluster.valkey.start();
  }

  await expect.poll(() => metricsOf(one, other)).not.toContain('{dependency="redis"} 0');
  const seats = [await academy.teacher.enter(other, next), await student.enter(one, next)];
  seats[1].send({ type: 'chat_message', message: 'عدنا' });
  await expect.poll(() => seats[0].chat).toEqual(['عدنا']);
  for (const seat of [host, ...seats]) seat.leave();
});

test('without the store an upload answers 503, the rest goes on, and then it resumes', async ({ cluster }) => {
  const { teacher } = academy;
  const url = await teacher.announceUpload(one);
  await teacher.sendPiece(one, url, 0, 5000);
  await cluster.store.stop('SIGKILL');
  try {
    expect(await teacher.sendPiece(other, url, 5000)).toMatchObject({
      status: 503,
      body: { code: 'STORAGE_UNAVAILABLE', message: ARABIC },
    });
    await (await academy.newBuyer()).call(other, 'GET', `/api/lessons/${academy.lesson.id}`);
    expect(await metricsOf(one)).toContain('mirqat_dependency_up{dependency="storage"} 0');
  } finally {
    await cluster.store.start();
  }

  expect((await teacher.sendPiece(other, url, 5000)).status).toBe(204);
  await expect.poll(async () => (await teacher.call(one, 'GET', url)).state, { timeout: 60_000 }).toBe('ready');
});

test('a Redis and a store that go silent are reported, and hold up neither the backups’ list nor a sale', async ({
  cluster,
}) => {
  const student = await academy.newPerson();
  const signal = (name) => [cluster.valkey, cluster.store].forEach(({ child }) => child.kill(name));
  signal('SIGSTOP');
  try {
    const startedAt = Date.now();
    const [metrics, sale] = await Promise.all([
      metricsOf(one),
      student.buy(one, academy.course),
      academy.admin.call(one, 'GET', '/api/admin/backups'),
    ]);
    expect(Date.now() - startedAt).toBeLessThan(15_000);
    expect(sale.body).toMatchObject({ success: true });
    for (const name of ['redis', 'storage']) expect(metrics).toContain(`{dependency="${name}"} 0`);
  } finally {
    signal('SIGCONT');
  }

  await expect.poll(() => metricsOf(one, other)).not.toMatch(/dependency="\w+"} 0/);
});

test('without SMTP mail waits, using up no attempt, and then goes out once', async ({ cluster }) => {
  const reader = await academy.newPerson();
  await cluster.mail.stop();
  let delivered;
  try {
    delivered = await askForMail(cluster, reader);
    await expect
      .poll(() => metricsOf(...cluster.workers), { timeout: 30_000 })
      .toContain('job="send-account-email",outcome="postponed"');
    expect(delivered()).toBe(0);
  } finally {
    await cluster.mail.start();
  }

  await expect.poll(delivered, { timeout: 30_000 }).toBe(1);
  const attempts = `SELECT DISTINCT retry_count, state = 'retry' AS is_retried FROM pgboss.job
                    JOIN emails ON emails.id::text = data ->> 'id' WHERE name = 'send-account-email' AND user_id = $1`;
  expect(await cluster.rows(attempts, [reader.user.id])).toEqual([{ retry_count: 0, is_retried: false }]);
});
