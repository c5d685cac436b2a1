import { atOnce, idsOf, listedCourse, newPerson, PASSWORD, refusal, signedIn, statusesOf } from '../support/fixtures';
import { mailTo } from '../support/mail';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Mobile/15E148 Safari/604.1';
let student;

beforeEach(async () => {
  student = await signedIn(site, 'student');
});

async function onPhone({ user }) {
  const phone = site.visitor();
  await phone
    .post('/api/auth/login', { username: user.username, password: PASSWORD })
    .set('user-agent', IPHONE)
    .expect(200);
  return phone;
}

describe('the profile', () => {
  it('merges, ignores a role, and refuses an emptied name', async () => {
    const { body } = await student.put('/api/user/profile', { firstName: 'نورة', role: 'admin' }).expect(200);
    expect(body).toMatchObject({ firstName: 'نورة', lastName: 'المثال', role: 'student', isEmailVerified: true });

    const { body: refused } = await student
      .put('/api/user/profile', { firstName: '', lastName: ' ', email: 'x' })
      .expect(400);
    expect(refused.fields).toEqual({
      firstName: 'الاسم الأول مطلوب',
      lastName: 'الاسم الأخير مطلوب',
      email: 'البريد الإلكتروني غير صحيح',
    });
  });

  it('has a new address verified afresh, and tells the old one', async () => {
    const { email } = newPerson();
    expect((await student.put('/api/user/profile', { email }).expect(200)).body.isEmailVerified).toBe(false);

    expect(await mailTo(site, email)).toMatchObject([{ subject: 'أكّد بريدك الإلكتروني' }]);
    expect(await mailTo(site, student.user.email)).toMatchObject([{ text: expect.stringContaining(email) }]);
  });

  it('cannot take another account’s address', async () => {
    const { user } = await signedIn(site, 'student');
    expect(await refusal(student.put('/api/user/profile', { email: user.email.toUpperCase() }))).toEqual([
      409,
      'EMAIL_TAKEN',
    ]);
  });

  itOnPostgres('gives an address to one of those who ask at once', async () => {
    const [people, { email }] = [await atOnce(4, () => signedIn(site, 'student')), newPerson()];
    expect(statusesOf(await atOnce(4, (index) => people[index].put('/api/user/profile', { email })))).toEqual([
      200, 409, 409, 409,
    ]);
  });

  it('lets a teacher’s courses be found by their new name only', async () => {
    const teacher = await signedIn(site, 'teacher', { lastName: 'القديم' });
    const course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 0 });
    await teacher.put('/api/user/profile', { lastName: 'الجديد' }).expect(200);
    const found = async (q) => idsOf(await student.read(`/api/courses?q=${encodeURIComponent(q)}`));

    expect([await found('الجديد'), await found('القديم')]).toEqual([[course.id], []]);
  });
});

it('preferences are merged and kept', async () => {
  await student.put('/api/user/preferences', { calendar: 'islamic-umalqura' }).expect(200);
  await student.put('/api/user/preferences', { digits: 'arab' }).expect(200);
  await student.put('/api/user/preferences', {}).expect(200);

  expect((await student.read('/api/auth/user')).preferences).toEqual({
    appearance: 'system',
    newCourses: false,
    specialOffers: true,
    calendar: 'islamic-umalqura',
    digits: 'arab',
    language: 'ar',
    emailNotifications: true,
  });
});

describe('changing the password', () => {
  const change = (currentPassword) =>
    student.put('/api/user/password', { currentPassword, newPassword: 'another-password-2' });

  it('ends the other sign-ins and keeps this one', async () => {
    const phone = await onPhone(student);
    await change(PASSWORD).expect(204);

    await phone.get('/api/auth/user').expect(401);
    await student.get('/api/auth/user').expect(200);
    await site
      .visitor()
      .post('/api/auth/login', { username: student.user.username, password: 'another-password-2' })
      .expect(200);
  });

  it('is 400, not 401, with a wrong current password, and changes nothing', async () => {
    const phone = await onPhone(student);
    expect(await refusal(change('a guess'))).toEqual([400, 'WRONG_PASSWORD']);
    await phone.get('/api/auth/user').expect(200);
  });
});

describe('devices', () => {
  it('are listed, and one can be ended by its owner alone', async () => {
    const phone = await onPhone(student);
    const [other, current] = await student.read('/api/user/sign-ins');
    expect([other, current]).toMatchObject([
      { browser: 'Safari', system: 'iOS', isCurrent: false },
      { isCurrent: true },
    ]);

    await (await signedIn(site, 'student')).delete(`/api/user/sign-ins/${other.id}`).expect(404);
    await phone.get('/api/auth/user').expect(200);
    await student.delete(`/api/user/sign-ins/${other.id}`).expect(204);
    await phone.get('/api/auth/user').expect(401);
  });

  it('stay signed out even if a request that was still running saves its session again', async () => {
    const { cookie } = student;
    const sessions = await site.rows('SELECT sid, sess, expire FROM sessions');
    await student.get('/api/logout').expect(302);
    await site.rows(
      'INSERT INTO sessions SELECT * FROM jsonb_populate_recordset(null::sessions, $1) ON CONFLICT DO NOTHING',
      [JSON.stringify(sessions)],
    );

    await student.get('/api/auth/user').set({ cookie }).expect(401);
  });
});
