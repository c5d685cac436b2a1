import { join } from 'node:path';
import { prepareDemo } from '../../src/demo';
import { PASSWORD } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite({ DEMO: 'true', DEMO_PASSWORD: PASSWORD });
const start = () => prepareDemo(site.api.app, join(__dirname, '../../assets/demo'));
let usernames;

beforeAll(async () => {
  usernames = await start();
}, 180_000);

async function signIn(username, app) {
  const visitor = site.visitor(app);
  await visitor.post('/api/auth/login', { username, password: PASSWORD }).expect(200);
  return visitor;
}

it('the student owns some courses and not all, and can watch them', async () => {
  const student = await signIn('student', 'storefront');
  const [owned, catalogue] = [await student.read('/api/user/enrollments'), await student.read('/api/courses')];
  const [lesson] = await student.read(`/api/courses/${owned[0].courseId}/lessons`);

  expect(owned.length).toBeLessThan(catalogue.length);
  await student.get(`/api/lessons/${lesson.id}/video`).expect(200);
  await site.visitor().get(catalogue[0].thumbnailUrl).expect(200);
});

it('the teacher has earnings, and the admin’s revenue is what the orders paid', async () => {
  const [teacher, admin] = [await signIn('teacher', 'teacher'), await signIn('admin', 'admin')];
  const [{ paid }] = await site.rows(`SELECT sum(amount)::bigint AS paid FROM orders WHERE status = 'paid'`);

  expect((await teacher.read('/api/teacher/earnings')).stats.totalEarnings).toBeGreaterThan(0);
  expect((await admin.read('/api/admin/stats')).totalRevenue).toBe(paid / 100);
});

it('leaves the teacher and the admin something to do, and the student a certificate and messages', async () => {
  const [teacher, admin] = [await signIn('teacher', 'teacher'), await signIn('admin', 'admin')];
  const student = await signIn('student', 'storefront');

  for (const list of ['essays', 'questions?status=unanswered', 'messages?unread=true', 'announcements'])
    expect(await teacher.read(`/api/teacher/${list}`)).not.toEqual([]);
  expect(await admin.read('/api/admin/content-reports?status=open')).toHaveLength(1);
  expect(await admin.read('/api/admin/service-requests?sort=queue&status=pending')).toMatchObject([
    { priority: 'high', isOverdue: false },
    { isOverdue: true },
  ]);
  expect(await student.read('/api/user/certificates')).toMatchObject([{ hours: 8 }]);
  expect(await student.read('/api/user/messages?unread=true')).toHaveLength(2);
});

it('a second start names the same accounts and loads nothing more', async () => {
  const orders = await site.rows('SELECT count(*) FROM orders');

  expect([...usernames].sort()).toEqual(['admin', 'student', 'teacher']);
  expect(await start()).toEqual(usernames);
  expect(await site.rows('SELECT count(*) FROM orders')).toEqual(orders);
});

it('has an aptitude course in which the student has a weakest skill, with its lesson, and mistakes to review', async () => {
  const student = await signIn('student', 'storefront');
  const [{ id }] = await student.read(`/api/courses?q=${encodeURIComponent('اختبار القدرات')}`);
  const [exam] = await student.read(`/api/courses/${id}/quizzes`);
  const report = await student.read(`/api/courses/${id}/skills`);

  expect(await student.read(`/api/quiz-attempts/${exam.standing.lastAttemptId}`)).toMatchObject({
    sections: { length: 2 },
    skills: { length: 5 },
  });
  expect(report.skills[0]).toMatchObject({
    skill: report.weakestSkill,
    canPractise: true,
    lesson: { id: expect.any(Number) },
  });
  expect(report.dueCount).toBeGreaterThan(0);
});

async function courseOf(student, title) {
  const { course } = (await student.read('/api/user/enrollments')).find((one) => one.course.title === title);
  return { ...course, path: await student.read(`/api/courses/${course.id}/path`) };
}

it('has the student in the third week of an intake, with a register, and seats for sale in the next', async () => {
  const [student, teacher] = [await signIn('student', 'storefront'), await signIn('teacher', 'teacher')];
  const { id, path } = await courseOf(student, 'Building REST APIs with Node.js');
  const register = await teacher.read(`/api/teacher/live-sessions/${path.items[1].subjectId}/register`);

  expect(path.items.map(({ kind, state, lock }) => [kind, lock?.reason ?? state])).toEqual([
    ['lesson', 'done'],
    ['live', 'done'],
    ['lesson', 'done'],
    ['assignment', 'done'],
    ['lesson', 'new'],
    ['live', 'new'],
    ['lesson', 'date'],
    ['quiz', 'previous'],
  ]);
  expect(path.attendance).toMatchObject({ attended: 1, classes: 2 });
  expect(register.items.map(({ isPresent }) => isPresent).sort()).toEqual([false, true, true, true]);
  expect((await site.visitor().read(`/api/courses/${id}/intakes`)).intakes).toMatchObject([{ state: 'open' }]);
  expect(await teacher.read(`/api/teacher/courses/${id}/staff`)).toMatchObject(
    ['owner', 'co_teacher', 'assistant'].map((role) => ({ role })),
  );
});

it('has a course for a term in which the student’s recording is corrected, and another waits for the teacher', async () => {
  const [student, teacher] = [await signIn('student', 'storefront'), await signIn('teacher', 'teacher')];
  const { id, accessTerm, path } = await courseOf(student, 'Everyday English Conversation');
  const [sound, pdf, assignment] = path.items.slice(-3);

  expect(accessTerm).toBe('P6M');
  expect([sound.lesson.type, pdf.lesson.type]).toEqual(['audio', 'pdf']);
  await student.get(`/api/lessons/${sound.subjectId}/video`).expect(200);
  expect((await student.read(`/api/assignments/${assignment.subjectId}`)).submissions).toMatchObject([
    { status: 'returned', comments: [{ second: 5 }, { second: 8 }] },
  ]);
  expect(await teacher.read(`/api/teacher/marking?courseId=${id}`)).toHaveLength(1);
});
