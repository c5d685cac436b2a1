import { generate } from 'otplib';
import {
  applicant,
  APPLICATION,
  buyerOf,
  draftCourse,
  listedCourse,
  owns,
  PASSWORD,
  purchase,
  refusal,
  signedIn,
  statusesOf,
} from '../support/fixtures';
import { mailTo, tokenMailedTo } from '../support/mail';
import { bought, expectSoundBooks, refund, titlesInInbox } from '../support/money';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
let admin, teacher, course;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(admin, teacher);
});

const pathOf = ({ user }, rest = '') => `/api/admin/users/${user.id}${rest}`;
const edit = (person, changes) => admin.put(pathOf(person), changes);
const signIn = ({ user }, password = PASSWORD) =>
  site.visitor().post('/api/auth/login', { username: user.email, password });
const auditOf = ({ user }) =>
  site.rows(
    `SELECT action, details FROM audit_entries WHERE subject_type = 'user' AND subject_id = $1 AND actor_id = $2 ORDER BY id`,
    [user.id, admin.user.id],
  );
const actionsOn = async (person) => (await auditOf(person)).map(({ action }) => action);

describe('editing', () => {
  it('keeps the password and the sign-ins when the password is blank', async () => {
    const student = await signedIn(site, 'student');
    const { body } = await edit(student, { firstName: 'نورة', username: 'Noura.2', password: '' }).expect(200);

    expect(body).toMatchObject({ firstName: 'نورة', lastName: 'المثال', username: 'Noura.2', role: 'student' });
    await student.get('/api/auth/user').expect(200);
    await site.visitor().post('/api/auth/login', { username: 'noura.2', password: PASSWORD }).expect(200);
    expect(await auditOf(student)).toEqual([{ action: 'user.updated', details: { fields: 'firstName, username' } }]);
  });

  it('ends the sign-ins with a new password, which must be long enough', async () => {
    const student = await signedIn(site, 'student');
    expect((await edit(student, { password: 'short' }).expect(400)).body.fields).toHaveProperty('password');
    await edit(student, { password: 'another-password' }).expect(200);

    await student.get('/api/auth/user').expect(401);
    await signIn(student).expect(401);
    await signIn(student, 'another-password').expect(200);
  });

  it('keeps only the device in use when admins change their own password', async () => {
    const elsewhere = site.visitor('admin');
    await elsewhere.post('/api/auth/login', { username: admin.user.username, password: PASSWORD }).expect(200);
    await edit(admin, { password: PASSWORD }).expect(200);

    await admin.get('/api/auth/user').expect(200);
    await elsewhere.get('/api/auth/user').expect(401);
  });

  it('refuses a username or an address that is taken, and saves nothing', async () => {
    const student = await signedIn(site, 'student');
    const { username, email } = teacher.user;

    expect(await refusal(edit(student, { username: username.toUpperCase(), phone: '0501111111' }))).toEqual([
      409,
      'USERNAME_TAKEN',
    ]);
    expect(await refusal(edit(student, { email }))).toEqual([409, 'EMAIL_TAKEN']);
    expect(await admin.read(pathOf(student))).toMatchObject({ username: student.user.username, phone: null });
  });

  it('tells the old address of a new one, and an earlier address can no longer take the account back', async () => {
    const student = await signedIn(site, 'student');
    await student.put('/api/user/profile', { email: 'second@example.com' }).expect(200);
    const token = await tokenMailedTo(site, student.user.email, 'reset-password');
    expect((await edit(student, { email: 'third@example.com' }).expect(200)).body.isEmailVerified).toBe(true);
    await edit(student, { email: 'fourth@example.com' }).expect(200);

    await site.visitor().post('/api/auth/reset-password', { token, newPassword: PASSWORD }).expect(400);
    expect((await mailTo(site, 'third@example.com'))[0].text).toContain('fourth@example.com');
  });
});

describe('a role', () => {
  const teachersNamed = ({ user }) => admin.read(`/api/admin/teachers?q=${user.username}`);

  it('of teacher comes approved, and settles a pending application', async () => {
    const [plain, applying] = [await signedIn(site, 'student'), await applicant(site)];
    for (const person of [plain, applying]) {
      expect((await edit(person, { role: 'teacher' }).expect(200)).body).toMatchObject({
        isTeacherApproved: true,
        status: 'active',
      });
      await person.through('teacher').get('/api/teacher/courses').expect(200);
      await site.visitor().get(`/api/teachers/${person.user.id}`).expect(200);
    }

    expect(await teachersNamed(plain)).toMatchObject([{ isApproved: true }]);
    expect(await teachersNamed(applying)).toMatchObject([{ isApproved: true, ...APPLICATION }]);
  });

  it('of teacher is kept while there are courses, and afterwards can be applied for again', async () => {
    const leaving = await signedIn(site, 'teacher');
    const draft = await draftCourse(leaving, { lessonCount: 0 });
    expect(await refusal(edit(leaving, { role: 'student' }))).toEqual([409, 'TEACHER_HAS_COURSES']);
    await leaving.delete(`/api/teacher/courses/${draft.id}`).expect(204);
    await edit(leaving, { role: 'student' }).expect(200);

    await leaving.get('/api/teacher/courses').expect(403);
    expect(await teachersNamed(leaving)).toEqual([]);
    expect(await leaving.read('/api/teacher/application')).toBeNull();
    await leaving.post('/api/teacher/apply', APPLICATION).expect(201);
    expect((await admin.put(`/api/admin/teachers/${leaving.user.id}/approve`).expect(200)).body).toMatchObject(
      APPLICATION,
    );
  });
});

describe('the last admin', () => {
  it('cannot be demoted or deleted, and a suspended one does not count as another', async () => {
    await admin.post(pathOf(await signedIn(site, 'admin'), '/suspend')).expect(200);

    expect(await refusal(edit(admin, { role: 'student' }))).toEqual([409, 'LAST_ADMIN_STAYS']);
    expect(await refusal(admin.delete(pathOf(admin)))).toEqual([409, 'LAST_ADMIN']);
    expect(await refusal(admin.post(pathOf(admin, '/suspend')))).toEqual([409, 'NOT_ON_OWN_ACCOUNT']);
  });

  itOnPostgres('remains when two step down at once', async () => {
    const pair = [admin, await signedIn(site, 'admin')];
    const replies = await Promise.all(pair.map((one) => one.put(pathOf(one), { role: 'student' })));

    expect(statusesOf(replies)).toEqual([200, 409]);
    admin = pair[replies.findIndex(({ status }) => status === 409)];
  });
});

it('deleting ends the sign-ins, erases the person and keeps the books', async () => {
  const student = await buyerOf(site, course);
  await edit(student, { phone: '0502222222' }).expect(200);
  await admin.delete(pathOf(student)).expect(204);

  await student.get('/api/auth/user').expect(401);
  expect(await site.rows('SELECT phone FROM users WHERE id = $1', [student.user.id])).toEqual([{ phone: null }]);
  for (const call of [
    () => admin.delete(pathOf(student)),
    () => admin.post(pathOf(student, '/restore')),
    () => edit(student, {}),
  ])
    expect(await refusal(call())).toEqual([404, 'USER_NOT_FOUND']);
  await expectSoundBooks(admin);
});

it('suspending ends sign-ins and reset links for good, and restoring allows new ones', async () => {
  const student = await signedIn(site, 'student');
  await admin.post(pathOf(student, '/reset-link')).expect(204);
  const token = await tokenMailedTo(site, student.user.email, 'reset-password');
  await admin.post(pathOf(student, '/suspend')).expect(200);
  expect(await refusal(signIn(student))).toEqual([403, 'ACCOUNT_SUSPENDED']);
  expect(await refusal(admin.post(pathOf(student, '/reset-link')))).toEqual([409, 'RESTORE_FIRST']);
  await admin.post(pathOf(student, '/restore')).expect(200);

  await student.get('/api/auth/user').expect(401);
  await site.visitor().post('/api/auth/reset-password', { token, newPassword: PASSWORD }).expect(400);
  await signIn(student).expect(200);
  expect(await actionsOn(student)).toEqual(['user.reset_link_sent', 'user.suspended', 'user.restored']);
});

it('a reset link from an admin sets a new password', async () => {
  const student = await signedIn(site, 'student');
  await admin.post(pathOf(student, '/reset-link')).expect(204);
  const token = await tokenMailedTo(site, student.user.email, 'reset-password');
  await site.visitor().post('/api/auth/reset-password', { token, newPassword: 'chosen-afresh' }).expect(204);

  await signIn(student, 'chosen-afresh').expect(200);
});

it('resetting the second factor signs the lost phone out, and the password is enough again', async () => {
  const student = await signedIn(site, 'student');
  const { secret } = (await student.post('/api/user/second-factor', { currentPassword: PASSWORD })).body;
  await student.post('/api/user/second-factor/confirm', { code: await generate({ secret }) }).expect(200);
  expect((await admin.read(pathOf(student))).hasSecondFactor).toBe(true);
  await admin.delete(pathOf(student, '/second-factor')).expect(204);

  await student.get('/api/auth/user').expect(401);
  await signIn(student).expect(200);
  expect(await refusal(admin.delete(pathOf(student, '/second-factor')))).toEqual([409, 'NO_SECOND_FACTOR']);
});

describe('a course', () => {
  const grant = (person, { id }) => admin.post(pathOf(person, '/enrollments'), { courseId: id });
  const revoke = (person, { id }) => admin.delete(pathOf(person, `/enrollments/${id}`));

  it('that is given moves no money, and can be taken away and then bought', async () => {
    const student = await signedIn(site, 'student');
    const { totalRevenue } = await admin.read('/api/admin/stats');
    await grant(student, course).expect(204);
    expect(await owns(student, course)).toBe(true);
    expect(await refusal(grant(student, course))).toEqual([409, 'ALREADY_HAS_COURSE']);
    expect((await admin.read('/api/admin/stats')).totalRevenue).toBe(totalRevenue);

    await revoke(student, course).expect(204);
    expect(await owns(student, course)).toBe(false);
    expect(await titlesInInbox(student)).toEqual(['أُلغي تسجيلك في دورة', 'أُضيفت دورة إلى حسابك']);
    expect(await actionsOn(student)).toEqual(['user.course_granted', 'user.course_revoked']);
    await bought(student, course);
  });

  it('is not given as a draft, or to its own teacher', async () => {
    const draft = await draftCourse(teacher, { lessonCount: 0 });

    expect(await refusal(grant(await signedIn(site, 'student'), draft))).toEqual([409, 'COURSE_NOT_GRANTABLE']);
    expect(await refusal(grant(teacher, course))).toEqual([409, 'ALREADY_HAS_COURSE']);
  });

  it('that was paid for goes only by refund', async () => {
    const student = await signedIn(site, 'student');
    const order = await bought(student, course);

    expect(await refusal(revoke(student, course))).toEqual([409, 'COURSE_WAS_PAID_FOR']);
    expect(await admin.read(pathOf(student, '/enrollments'))).toMatchObject([{ paidOrderId: order.id }]);
    await refund(admin, order).expect(200);
    expect(await refusal(revoke(student, course))).toEqual([404, 'ENROLLMENT_NOT_FOUND']);
  });

  it('that was free can be taken away and joined again', async () => {
    const free = await listedCourse(admin, teacher, { price: 0, lessonCount: 1 });
    const student = await buyerOf(site, free);
    await revoke(student, free).expect(204);

    expect((await purchase(student, free)).body.success).toBe(true);
    await expectSoundBooks(admin);
  });
});

it('a user’s page lists their own progress, purchases, trials and requests', async () => {
  const student = await buyerOf(site, course);
  const tried = await listedCourse(admin, teacher, { titleAr: 'دورة مجرّبة' });
  await student.post(`/api/lessons/${course.lessons[0].id}/complete`).expect(200);
  await student.post(`/api/courses/${tried.id}/start-trial`);
  const request = {
    serviceTypeId: 1,
    title: 'مراجعة بحث',
    description: 'عشر دراسات',
    budget: 50,
    deadline: '2099-01-15',
  };
  await student.post('/api/services/request', request).expect(201);

  expect(await admin.read(pathOf(student, '/enrollments'))).toMatchObject([{ courseId: course.id, progress: 25 }]);
  expect(await admin.read(pathOf(student, '/orders'))).toMatchObject([{ amount: 200, status: 'paid' }]);
  expect(await admin.read(pathOf(student, '/trials'))).toMatchObject([{ course: { id: tried.id }, isActive: true }]);
  expect(await admin.read(pathOf(student, '/service-requests'))).toMatchObject([{ title: 'مراجعة بحث' }]);
  for (const list of ['/enrollments', '/orders', '/trials', '/service-requests'])
    expect(await admin.read(pathOf(teacher, list))).toEqual([]);
});
