import { addLesson, buyerOf, hoursAfter, listedCourse, purchase, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});

const newCourse = (fields = {}) => listedCourse(admin, teacher, { lessonCount: 2, ...fields });
const complete = (student, lesson) => student.post(`/api/lessons/${lesson.id}/complete`).expect(200);
const statsOf = (student) => student.read('/api/user/stats');

it('someone with nothing has zeros, and no average, goal or plan', async () => {
  const student = await signedIn(site, 'student');
  expect(await statsOf(student)).toEqual({
    revision: expect.any(String),
    totalCourses: 0,
    completedCourses: 0,
    inProgressCourses: 0,
    averageProgress: null,
    totalHours: 0,
    points: 0,
    coursesThisMonth: 0,
    hoursThisMonth: 0,
    coursesGoal: null,
    hoursGoal: null,
  });
  expect(await student.read('/api/user/subscription')).toBeNull();
});

it('points come once for each lesson and course, and stay when a lesson is added', async () => {
  const [done, begun, waiting] = [
    await newCourse(),
    await newCourse({ titleAr: 'أساسيات البرمجة' }),
    await newCourse(),
  ];
  const student = await buyerOf(site, done);
  for (const course of [begun, waiting]) await purchase(student, course).expect(200);
  for (const lesson of [...done.lessons, ...done.lessons, begun.lessons[0]]) await complete(student, lesson);
  const listed = async (query) =>
    (await student.read(`/api/user/enrollments?${query}`)).map(({ courseId }) => courseId);

  expect(await statsOf(student)).toMatchObject({
    totalCourses: 3,
    completedCourses: 1,
    inProgressCourses: 1,
    averageProgress: 50,
    points: 230,
    coursesThisMonth: 1,
  });
  expect([
    await listed('stage=completed'),
    await listed('stage=in-progress'),
    await listed(`q=${encodeURIComponent('برمجه')}`),
  ]).toEqual([[done.id], [begun.id], [begun.id]]);
  const added = await addLesson(teacher, done);
  expect(await statsOf(student)).toMatchObject({ completedCourses: 0, points: 230 });
  await complete(student, added);
  expect(await statsOf(student)).toMatchObject({ completedCourses: 1, points: 240 });
});

it('hours are what was played, never twice and never more than the time that passed, in Riyadh’s months', async () => {
  const course = await newCourse();
  const lesson = await addLesson(teacher, course, { videoUrl: 'https://videos.example/lesson.mp4' });
  const start = '2027-01-31T19:00:00Z';
  site.setTime(start);
  const student = await buyerOf(site, course);
  const report = (hours, seconds) => {
    site.setTime(hoursAfter(start, hours));
    return student
      .put(`/api/lessons/${lesson.id}/progress`, { positionSeconds: seconds, watched: [[0, seconds]] })
      .expect(200);
  };

  await report(1, 1800);
  await report(1.5, 1800);
  expect(await statsOf(student)).toMatchObject({ totalHours: 0.5, hoursThisMonth: 0.5 });
  await report(2.25, 36_000);
  expect(await statsOf(student)).toMatchObject({ totalHours: 1.75, hoursThisMonth: 1.25 });
});

it('goals merge, and null clears one', async () => {
  const student = await signedIn(site, 'student');
  await student.put('/api/user/goals', { courses: '٣', hours: 20 }).expect(200);
  await student.put('/api/user/goals', { hours: 0 }).expect(400);
  expect((await student.put('/api/user/goals', { hours: null }).expect(200)).body).toMatchObject({
    coursesGoal: 3,
    hoursGoal: null,
  });
});

it('the plan is the active trial that ends soonest, and lifetime once none is left', async () => {
  const [first, second] = [await newCourse(), await newCourse()];
  const student = await signedIn(site, 'student');
  const { endsAt, startedAt } = (await student.post(`/api/courses/${first.id}/start-trial`).expect(201)).body;
  await student.post(`/api/courses/${second.id}/start-trial`).expect(201);
  const plan = () => student.read('/api/user/subscription');
  const trials = () => student.read('/api/user/subscription/trials');

  expect(await trials()).toMatchObject([{ course: { id: first.id }, endsAt }, { course: { id: second.id } }]);
  expect(await plan()).toMatchObject({ status: 'trial', endDate: endsAt, course: { id: first.id } });
  await purchase(student, first).expect(200);
  expect(await plan()).toMatchObject({ status: 'trial', course: { id: second.id } });
  expect(await trials()).toMatchObject([{ course: { id: second.id } }]);
  site.setTime(hoursAfter(startedAt, 73));
  expect(await trials()).toEqual([]);
  expect(await plan()).toEqual({ status: 'active', planType: 'lifetime', endDate: null, course: null });
});
