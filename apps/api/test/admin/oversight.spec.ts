import { AuditService } from '../../src/modules/audit';
import { Clock, FileStorage, Jobs, JobType } from '../../src/platform';
import { draftCourse, refusal, signedIn } from '../support/fixtures';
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

  it('names an action that it has no label for, and filters by Riyadh’s days', async () => {
    const record = (moment, action) =>
      site.get(Clock).runAt(new Date(moment), () => site.get(AuditService).record(null, action, 1));
    await record('2020-01-31T23:59+03:00', 'coupon.imported');
    await record('2020-02-01T00:00+03:00', 'library.book_lent');

    expect(await log({ to: '2020-01-31' })).toMatchObject([{ labelAr: 'رموز الخصم: استيراد', actor: null }]);
    expect(await log({ from: '2020-02-01', to: '2020-02-01' })).toMatchObject([{ labelAr: 'library: book lent' }]);
  });
});

it('the system page says which services are configured, and nothing of how', async () => {
  expect(await admin.read('/api/admin/system')).toEqual({
    database: site.config.databaseUrl ? 'postgres' : 'embedded',
    gateway: 'sandbox',
    hasSmtp: false,
    hasSms: false,
    hasFfmpeg: expect.any(Boolean),
    hasJanus: false,
    hasTurn: false,
  });
});

it('a job that has used up its attempts is listed, and a retry runs it once more with its payload', async () => {
  const remove = jest.spyOn(site.get(FileStorage), 'remove').mockRejectedValueOnce(new Error('The disk is full'));
  await site.get(Jobs).enqueue(new JobType('remove-file-bytes'), { storageKey: 'ab/gone' }, new Date('2099-01-01'));
  await site.rows(`UPDATE pgboss.job SET retry_limit = 0, start_after = now() WHERE name = 'remove-file-bytes'`);
  await site.get(Jobs).startWorking();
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
