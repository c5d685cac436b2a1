import { PersonalDataService } from '../../src/modules/users';
import { JobsService } from '../../src/platform';
import {
  buyerOf,
  draftCourse,
  hoursAfter,
  listedCourse,
  PASSWORD,
  purchase,
  refusal,
  sampleFile,
  signedIn,
} from '../support/fixtures';
import { payOut } from '../support/money';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
let admin, teacher, course;

beforeAll(async () => {
  await site.get(JobsService).startWorking();
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  course = await listedCourse(admin, teacher, { titleAr: 'دورة الخصوصية' });
});

const leave = (visitor, currentPassword = PASSWORD) => visitor.post('/api/user/delete', { currentPassword });
const setAvatar = (visitor, file = sampleFile('cover.png')) =>
  visitor.post('/api/user/avatar').attach('file', file, 'me.png');

async function busyStudent() {
  const student = await signedIn(site, 'student', { firstName: 'زمردة', lastName: 'الفريدة' });
  await purchase(student, course, { customerInfo: { email: student.user.email, phone: '0501234567' } }).expect(200);
  await student.post(`/api/lessons/${course.lessons[0].id}/complete`).expect(200);
  await student.post(`/api/courses/${course.id}/reviews`, { rating: 1, comment: 'رأي زمردة' }).expect(200);
  await student
    .post('/api/services/request', {
      serviceTypeId: 1,
      title: 'طلب',
      description: 'وصف زمردة',
      budget: 50,
      deadline: '2099-01-01',
    })
    .expect(201);
  student.avatarUrl = (await setAvatar(student).expect(200)).body.profileImageUrl;
  return student;
}

it('every foreign key to users is registered as personal data', async () => {
  const keys = await site.rows(
    `SELECT conrelid::regclass || '.' || attname AS key FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey)
     WHERE confrelid = 'users'::regclass`,
  );
  expect(keys.length).toBeGreaterThan(10);
  expect(keys.map(({ key }) => key).filter((key) => !site.get(PersonalDataService).keys.includes(key))).toEqual([]);
});

it('the export holds the person’s own records, and no secret or other person', async () => {
  const student = await busyStudent();
  const { body, text, headers } = await student.get('/api/user/export').expect(200);

  expect(headers['content-disposition']).toContain('attachment');
  expect(body).toMatchObject({
    users: [{ email: student.user.email, first_name: 'زمردة' }],
    orders: [{ amount: 200, contact_phone: '+966501234567' }],
    enrollments: [{ course: 'دورة الخصوصية', progress: 25 }],
    reviews: [{ comment: 'رأي زمردة' }],
    service_requests: [{ budget: 50, deadline: '2099-01-01' }],
  });
  expect(text).not.toMatch(/argon2|password|token=/);
  expect(text).not.toContain(teacher.user.email);
  await leave(student).expect(204);
});

it('deleting an account leaves its name, address and phone in no table, and the books as they were', async () => {
  const student = await busyStudent();
  const otherDevice = site.visitor();
  await otherDevice.post('/api/auth/login', { username: student.user.username, password: PASSWORD }).expect(200);
  const { totalRevenue } = await admin.read('/api/admin/stats');

  expect(await refusal(leave(student, 'a guess'))).toEqual([400, 'WRONG_PASSWORD']);
  await leave(student).expect(204);

  const traces = [];
  for (const { name } of await site.rows(`SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`)) {
    const rows = await site.rows(`SELECT 1 FROM ${name} AS "row" WHERE "row"::text ~ $1`, [
      `زمرد|501234567|${student.user.username}`,
    ]);
    if (rows.length > 0) traces.push(name);
  }
  expect(traces).toEqual([]);
  expect(await admin.read('/api/admin/stats')).toMatchObject({ totalRevenue });
  expect(await teacher.read(`/api/courses/${course.id}`)).toMatchObject({ rating: null, totalReviews: 0 });
  await otherDevice.get('/api/auth/user').expect(401);
  await site.visitor().get(student.avatarUrl).expect(404);
  await eventually(async () =>
    expect(await site.rows('SELECT 1 FROM files WHERE owner_id = $1', [student.user.id])).toEqual([]),
  );
  await site
    .visitor()
    .post('/api/auth/register', { ...student.user, password: PASSWORD })
    .expect(201);
});

it('when a teacher leaves, their course stops being sold and its buyer keeps watching', async () => {
  const leaver = await signedIn(site, 'teacher');
  const sold = await listedCourse(admin, leaver, { withVideo: true, lessonCount: 1 });
  const draft = await draftCourse(leaver, { withVideo: true, lessonCount: 1 });
  const buyer = await buyerOf(site, sold);
  expect(await refusal(leave(leaver))).toEqual([409, 'BALANCE_UNPAID']);
  site.setTime(hoursAfter(new Date(), 7 * 24));
  await payOut(admin, leaver);
  jest.restoreAllMocks();
  await leave(leaver).expect(204);

  await eventually(async () =>
    expect(await site.rows('SELECT 1 FROM files WHERE owner_id = $1', [leaver.user.id])).toHaveLength(1),
  );
  await buyer.get(`/api/lessons/${sold.lessons[0].id}/video`).expect(200);
  await site.visitor().get(`/api/courses/${sold.id}`).expect(404);
  await site.visitor().get(`/api/teachers/${leaver.user.id}`).expect(404);
  await admin.get(`/api/admin/courses/${draft.id}`).expect(404);
});

it('an admin can leave, unless they are the last', async () => {
  await leave(await signedIn(site, 'admin')).expect(204);
  expect(await refusal(leave(admin))).toEqual([409, 'LAST_ADMIN']);
});

it('an avatar is public, and goes when it is replaced or removed; a page named .png is refused', async () => {
  const student = await signedIn(site, 'student');
  const first = (await setAvatar(student).expect(200)).body.profileImageUrl;
  const second = (await setAvatar(student).expect(200)).body.profileImageUrl;
  expect(await refusal(setAvatar(student, Buffer.from('<html></html>')))).toEqual([400, 'NOT_AN_IMAGE']);

  await student.get(first).expect(404);
  await site
    .visitor()
    .get(second)
    .expect(200)
    .expect('content-type', /^image/);
  expect((await student.delete('/api/user/avatar').expect(200)).body.profileImageUrl).toBeNull();
  await student.get(second).expect(404);
});
