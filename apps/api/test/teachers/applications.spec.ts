import { MEGABYTE } from '@mirqat/domain';
import { UsersService } from '../../src/modules/users';
import { JobsService } from '../../src/platform';
import { download, filesOnDisk, pdfOf, savedName } from '../support/files';
import { atOnce, listedCourse, refusal, sampleFile, signedIn, statusesOf } from '../support/fixtures';
import { itOnPostgres, useSite } from '../support/site';
import { eventually, holdAfter, startBehind } from '../support/waiting';

const site = useSite();
const FORM = { specialization: 'programming', experience: '3-5', bio: 'أدرّس البرمجة منذ سنوات' };
let admin, applicant;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});
beforeEach(async () => {
  applicant = await signedIn(site, 'student');
});

const apply = (fields = {}) => applicant.post('/api/teacher/apply').field({ ...FORM, ...fields });
const decide = (decision, body = undefined) => admin.put(`/api/admin/teachers/${applicant.user.id}/${decision}`, body);
const listed = (query = '') => admin.read(`/api/admin/teachers?q=${applicant.user.username}&${query}`);

it('an application waits for an admin, and gives no role until then', async () => {
  const { pendingApplications } = await admin.read('/api/admin/stats');
  const { body } = await apply().expect(201);

  expect(body).toMatchObject({ ...FORM, status: 'pending', isApproved: false, cvName: null, qualifications: null });
  expect(await applicant.read('/api/teacher/application')).toEqual(body);
  expect(await listed('status=pending')).toEqual([body]);
  expect((await admin.read('/api/admin/stats')).pendingApplications).toBe(pendingApplications + 1);
  await applicant.get('/api/teacher/courses').expect(403);
});

it('the admins are told of an application, without the applicant’s name', async () => {
  await apply().expect(201);
  const [notice] = await admin.read('/api/user/notifications');
  expect(notice.title).toBe('طلب انضمام جديد');
  expect(JSON.stringify(notice)).toContain('/admin/teachers?status=pending');
  expect(JSON.stringify(notice)).not.toContain(applicant.user.firstName);
});

it('an application may be sent as JSON, and cannot approve itself', async () => {
  const { body } = await applicant.post('/api/teacher/apply', { ...FORM, status: 'approved' }).expect(201);

  expect(body.status).toBe('pending');
});

it('approval opens the portal with no new sign-in, and puts the bio on the teacher’s courses', async () => {
  await apply({ qualifications: 'ماجستير' }).expect(201);
  expect((await decide('approve').expect(200)).body).toMatchObject({ status: 'approved', isApproved: true });

  expect(await applicant.read('/api/auth/user')).toMatchObject({ role: 'teacher', isTeacherApproved: true });
  const course = await listedCourse(admin, applicant.through('teacher'), { lessonCount: 0 });
  expect((await site.visitor().read(`/api/courses/${course.id}`)).teacherProfile).toEqual(FORM);
  expect(await refusal(apply())).toEqual([409, 'ONLY_STUDENTS_APPLY']);
});

it('rejection tells the applicant why, keeps the record and allows a new application', async () => {
  await apply().expect(201);
  await decide('reject', { reason: 'أضف نماذج من عملك' }).expect(200);
  expect(await applicant.read('/api/teacher/application')).toMatchObject({
    status: 'rejected',
    rejectionReason: 'أضف نماذج من عملك',
  });

  await apply({ bio: 'مع نماذج' }).expect(201);

  expect(await listed()).toMatchObject([{ status: 'pending', bio: 'مع نماذج', rejectionReason: null }]);
  expect(await listed('status=rejected')).toEqual([]);
  expect(await site.rows('SELECT 1 FROM teacher_applications WHERE user_id = $1', [applicant.user.id])).toHaveLength(2);
});

it('a decision needs an application, and is made once', async () => {
  expect(await refusal(decide('approve'))).toEqual([404, 'APPLICATION_NOT_FOUND']);
  await apply().expect(201);
  await decide('reject').expect(200);

  expect(await refusal(decide('approve'))).toEqual([409, 'APPLICATION_DECIDED']);
  expect((await applicant.read('/api/auth/user')).role).toBe('student');
});

describe('a CV', () => {
  it('goes with the next application, until it is replaced or taken off', async () => {
    const reject = () => decide('reject').expect(200);
    const applyWithoutFile = (fields) => applicant.post('/api/teacher/apply', { ...FORM, ...fields }).expect(201);
    await apply().attach('cv', pdfOf(), 'first.pdf').expect(201);
    await reject();

    expect((await applyWithoutFile({})).body.cvName).toBe('first.pdf');
    await download(admin, `/api/admin/teachers/${applicant.user.id}/cv`).expect(200);
    await reject();
    expect((await apply().attach('cv', pdfOf(), 'second.pdf').expect(201)).body.cvName).toBe('second.pdf');
    await reject();
    expect((await applyWithoutFile({ keepCv: false })).body.cvName).toBeNull();
  });

  it('reaches the admin with its Arabic name and its bytes', async () => {
    const { body } = await apply().attach('cv', pdfOf(), 'سيرتي الذاتية ١.pdf').expect(201);
    const reply = await download(admin, `/api/admin/teachers/${applicant.user.id}/cv`).expect(200);

    expect([body.cvName, savedName(reply)]).toEqual(['سيرتي الذاتية ١.pdf', 'سيرتي الذاتية ١.pdf']);
    expect(reply.body.equals(pdfOf())).toBe(true);
  });

  it('may be RTF under a Word document’s name', async () => {
    await apply().attach('cv', Buffer.from('{\\rtf1 text}'), 'cv.doc').expect(201);
  });

  it('that was never attached is 404', async () => {
    await apply().expect(201);

    await admin.get(`/api/admin/teachers/${applicant.user.id}/cv`).expect(404);
  });

  it.each([
    ['an image named as a PDF', {}, sampleFile('cover.png'), 'cv'],
    ['over 5 MB', {}, pdfOf(5 * MEGABYTE + 1), 'cv'],
    ['sent with a bad form', { experience: 'ages' }, pdfOf(), 'experience'],
  ])('that is %s leaves no application and no file', async (_, fields, file, badField) => {
    const before = await filesOnDisk(site);
    const { body } = await apply(fields).attach('cv', file, 'cv.pdf').expect(400);

    expect(Object.keys(body.fields)).toEqual([badField]);
    expect(await applicant.read('/api/teacher/application')).toBeNull();
    expect(await filesOnDisk(site)).toEqual(before);
  });

  it('sent while another application is pending is discarded', async () => {
    await apply().expect(201);
    const before = await filesOnDisk(site);

    expect(await refusal(apply().attach('cv', pdfOf(), 'cv.pdf'))).toEqual([409, 'APPLICATION_PENDING']);

    expect(await site.rows('SELECT 1 FROM files WHERE owner_id = $1', [applicant.user.id])).toEqual([]);
    await site.get(JobsService).startWorking();
    await eventually(async () => expect(await filesOnDisk(site)).toEqual(before));
  });
});

itOnPostgres('five applications at once make one', async () => {
  expect(statusesOf(await atOnce(5, () => apply()))).toEqual([201, 409, 409, 409, 409]);
});

itOnPostgres('when two admins disagree at once, one decision stands and the role follows it', async () => {
  await apply().expect(201);
  const [approval, rejection] = await Promise.all([decide('approve'), decide('reject')]);

  expect(statusesOf([approval, rejection])).toEqual([200, 409]);
  expect((await applicant.read('/api/auth/user')).role).toBe(approval.ok ? 'teacher' : 'student');
});

itOnPostgres(
  'an application sent during the approval of the first does not make the teacher pending again',
  async () => {
    await apply().expect(201);
    const hold = holdAfter(site.get(UsersService), 'makeTeacher');
    const approval = Promise.resolve(decide('approve'));
    await hold.reached;

    const { reply } = await startBehind(site, apply());
    hold.release();

    expect(statusesOf([await approval, await reply])).toEqual([200, 409]);
    expect((await applicant.read('/api/teacher/application')).status).toBe('approved');
  },
);
