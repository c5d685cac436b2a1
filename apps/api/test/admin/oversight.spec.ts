import { AuditService } from '../../src/modules/audit';
import { ClockService, FileStorage, JobsService, JobType } from '../../src/platform';
import { draftCourse, listedCourse, refusal, signedIn } from '../support/fixtures';
import { bought } from '../support/money';
import { newWork } from '../support/service-work';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
let admin;

const log = (query) => admin.read(`/api/admin/audit?${new URLSearchParams(query)}`);
const actions = async (query) => (await log(query)).map(({ action }) => action);

beforeAll(async () => {
  admin = await signedIn(site, 'admin', { firstName: 'أسامة' });
});

describe('the audit log', () => {
  beforeAll(async () => {
    const course = await draftCourse(await signedIn(site, 'teacher'), {
      titleAr: 'أساسيات البرمجة',
      lessonCount: 0,
      isPublished: true,
    });
    await admin.put(`/api/admin/courses/${course.id}/reject`, { reason: 'الصوت منخفض' }).expect(200);
  });

  it('says who did what to which record', async () => {
    expect((await log({}))[0]).toMatchObject({
      labelAr: 'طلب تعديلات على دورة',
      actor: { firstName: 'أسامة' },
      subjectName: 'أساسيات البرمجة',
      details: [{ name: 'reason', value: 'الصوت منخفض' }],
    });
    expect(await admin.read('/api/admin/audit/subjects')).toContainEqual({
      subjectType: 'course',
      label: 'Courses',
      labelAr: 'الدورات',
    });
  });

  it.each(['تعديلات دوره', 'changes_requested', 'اسامه', 'برمجة', 'منخفض'])('finds it by «%s»', async (q) => {
    expect(await actions({ q })).toContain('course.changes_requested');
    expect(await actions({ q, subjectType: 'user' })).not.toContain('course.changes_requested');
  });

  it.each(['%', '\\', 'لا شيء كهذا'])('takes «%s» as text', async (q) => {
    expect(await log({ q })).toEqual([]);
  });

  it('finds a payment by its buyer, its transaction and its number', async () => {
    const course = await listedCourse(admin, await signedIn(site, 'teacher'), { lessonCount: 1 });
    const order = await bought(await signedIn(site, 'student', { firstName: 'زمردة' }), course);

    for (const q of ['زمرده', order.transactionId.toLowerCase(), String(order.id)])
      expect(await log({ q, subjectType: 'order' })).toMatchObject([{ action: 'order.paid', subjectId: order.id }]);
  });

  it('finds a page by its title, however that is spelt', async () => {
    const { body } = await admin
      .post('/api/admin/content', { type: 'announcement', titleAr: 'إجازة الربيع', contentAr: 'نص' })
      .expect(201);

    expect(await log({ q: 'اجازه ربيع' })).toMatchObject([{ action: 'content.created', subjectId: body.id }]);
  });

  it('gives each kind of record the name that it has now', async () => {
    const work = await newWork(site, admin);
    const teacher = await signedIn(site, 'teacher', { firstName: 'ليلى', lastName: 'الحربي' });
    const [application] = await site.rows(
      `INSERT INTO teacher_applications (user_id, status, created_at) VALUES ($1, 'approved', now()) RETURNING id`,
      [teacher.user.id],
    );
    const coupon = await admin.post('/api/admin/coupons', { code: 'NAMED', percentOff: 10 }).expect(201);
    const page = await admin
      .post('/api/admin/content', { type: 'announcement', titleAr: 'إعلان مسمّى', contentAr: 'نص' })
      .expect(201);
    const nameOf = async (subjectType, subjectId) => {
      await site.get(AuditService).record(null, `${subjectType}.updated`, subjectId);
      return (await log({ subjectType, subjectId }))[0].subjectName;
    };

    expect(await nameOf('user', teacher.user.id)).toBe('ليلى الحربي');
    expect(await nameOf('application', application.id)).toBe('ليلى الحربي');
    expect(await nameOf('request', work.id)).toBe('بحث');
    expect(await nameOf('coupon', coupon.body.id)).toBe('NAMED');
    expect(await nameOf('content', page.body.id)).toBe('إعلان مسمّى');
    expect(await nameOf('course', 999_999)).toBeNull();
  });

  it('can be read from its first entry', async () => {
    expect(await actions({ sort: 'oldest' })).toEqual((await actions({})).reverse());
  });

  it('sorts, pages and counts what a search finds', async () => {
    const found = await log({ q: 'أسامة' });
    const second = await admin.get(encodeURI('/api/admin/audit?q=أسامة&sort=oldest&limit=1&page=2')).expect(200);

    expect(second.body).toEqual([found.at(-2)]);
    expect(second.headers['x-total-count']).toBe(String(found.length));
    expect(await log({ q: 'أسامة', to: '2020-01-01' })).toEqual([]);
  });

  it('records who exported the users, and not whom they searched for', async () => {
    await admin.get('/api/admin/users/export?role=student&q=sara').expect(200);

    expect((await log({}))[0]).toMatchObject({
      action: 'user.exported',
      actor: { id: admin.user.id },
      details: [{ name: 'role', value: 'student' }],
    });
  });

  it('names an action that it has no label for, and filters by Riyadh’s days', async () => {
    const record = (moment, action) =>
      site.get(ClockService).runAt(new Date(moment), () => site.get(AuditService).record(null, action, 1));
    await record('2020-01-31T23:59+03:00', 'coupon.imported');
    await record('2020-02-01T00:00+03:00', 'library.book_lent');

    expect(await log({ to: '2020-01-31' })).toMatchObject([{ labelAr: 'رموز الخصم: استيراد', actor: null }]);
    expect(await log({ from: '2020-02-01', to: '2020-02-01' })).toMatchObject([{ labelAr: 'library: book lent' }]);
  });
});

it('the outbox is searched by recipient, filtered and sorted', async () => {
  const { user } = await signedIn(site, 'student', { firstName: 'أروى' });
  await signedIn(site, 'student').then((other) =>
    admin.post(`/api/admin/users/${other.user.id}/reset-link`).expect(204),
  );
  await admin.post(`/api/admin/users/${user.id}/reset-link`).expect(204);
  await admin.post(`/api/admin/users/${user.id}/suspend`).expect(200);
  const outbox = (query) => admin.read(`/api/admin/emails?${new URLSearchParams(query)}`);
  const found = await outbox({ q: 'اروي' });

  expect(found).toMatchObject([{ recipient: user.email }, { recipient: user.email }]);
  expect(await outbox({ q: user.email, status: 'kept', sort: 'oldest' })).toEqual(found.reverse());
  expect(await outbox({ status: 'sent' })).toEqual([]);
});

it('the system page says which services are configured, and nothing of how', async () => {
  expect(await admin.read('/api/admin/system')).toEqual({
    database: site.config.databaseUrl ? 'postgres' : 'embedded',
    gateway: 'sandbox',
    hasSmtp: false,
    hasSms: false,
    hasFfmpeg: expect.any(Boolean),
    hasPandoc: expect.any(Boolean),
    hasJanus: false,
    hasTurn: false,
  });
});

it('a job that has used up its attempts is listed, and a retry runs it once more with its payload', async () => {
  const remove = jest.spyOn(site.get(FileStorage), 'remove').mockRejectedValueOnce(new Error('The disk is full'));
  await site
    .get(JobsService)
    .enqueue(new JobType('remove-file-bytes'), { storageKey: 'ab/gone' }, new Date('2099-01-01'));
  await site.rows(`UPDATE pgboss.job SET retry_limit = 0, start_after = now() WHERE name = 'remove-file-bytes'`);
  await site.get(JobsService).startWorking();
  const failed = () => admin.read('/api/admin/system/failed-jobs');
  await eventually(async () =>
    expect(await failed()).toMatchObject([{ name: 'remove-file-bytes', attempts: 1, error: 'The disk is full' }]),
  );
  const path = `/api/admin/system/failed-jobs/${(await failed())[0].id}/retry`;

  await admin.post(path).expect(204);

  await eventually(() => expect(remove.mock.calls).toEqual([['ab/gone'], ['ab/gone']]));
  expect(await failed()).toEqual([]);
  expect(await refusal(admin.post(path))).toEqual([404, 'JOB_NOT_FOUND']);
  expect(await actions({ subjectType: 'job' })).toEqual(['job.retried']);
});
