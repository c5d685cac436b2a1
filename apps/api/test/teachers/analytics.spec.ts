import { addQuiz, sit } from '../support/exams/quizzes';
import { buyerOf, hoursAfter, listedCourse, purchase, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
const NOW = '2027-03-10T09:00:00Z';
let teacher, idle, course;

const daysAgo = (days) => site.setTime(hoursAfter(NOW, -24 * days));

async function study(student, lessonNumbers) {
  for (const number of lessonNumbers)
    await student.post(`/api/lessons/${course.lessons[number - 1].id}/complete`).expect(200);
}

// Four buyers of a three-lesson course, and one who only tried it.
beforeAll(async () => {
  daysAgo(60);
  const admin = await signedIn(site, 'admin');
  [teacher, idle] = [await signedIn(site, 'teacher'), await signedIn(site, 'teacher')];
  course = await listedCourse(admin, teacher, { lessonCount: 3 });
  const finisher = await buyerOf(site, course);
  await study(finisher, [1, 2, 3]);
  await finisher.post(`/api/courses/${course.id}/reviews`, { rating: 3 }).expect(200);

  daysAgo(20);
  const [convert, trier] = [await signedIn(site, 'student'), await signedIn(site, 'student')];
  for (const student of [convert, trier]) await student.post(`/api/courses/${course.id}/start-trial`).expect(201);
  daysAgo(18.5);
  await convert.post(`/api/courses/${course.id}/trial-access-day`, { day: 2 }).expect(200);
  await study(trier, [1]);
  await purchase(convert, course).expect(200);
  await study(convert, [1]);

  daysAgo(2);
  const skipper = await buyerOf(site, course);
  await study(skipper, [1, 3]);
  await skipper.post(`/api/courses/${course.id}/reviews`, { rating: 5 }).expect(200);
  await buyerOf(site, course);
});

beforeEach(() => site.setTime(NOW));

it('each figure is what the scene works out to by hand', async () => {
  await teacher.put('/api/teacher/goals', { students: '٢٠', earnings: 5000 }).expect(200);
  expect(await teacher.read('/api/teacher/analytics')).toEqual({
    coursesCount: 1,
    studentsCount: 4,
    monthlyEarnings: 280,
    averageRating: 4,
    completionRate: 0.25,
    engagementRate: 0.5,
    satisfactionRate: 0.5,
    newStudentsThisMonth: 2,
    newCoursesThisMonth: 0,
    week: { enrollments: 2, lessonCompletions: 2, reviews: 1 },
    trials: { started: 2, returned: 1, bought: 1 },
    goals: { students: 20, courses: null, earnings: 5000, revision: expect.any(String) },
  });
});

it('a student stops at their first unfinished lesson', async () => {
  expect(await teacher.read(`/api/teacher/courses/${course.id}/reach`)).toMatchObject([
    { titleAr: 'الدرس 1', completed: 3, stopped: 1 },
    { completed: 1, stopped: 2 },
    { completed: 2, stopped: 0 },
  ]);
});

it('students are filtered by stage and course', async () => {
  const progressOf = async (query) =>
    (await teacher.read(`/api/teacher/students?${query}`)).map(({ progress }) => progress);
  expect(await progressOf(`courseId=${course.id}`)).toEqual([0, 66, 33, 100]);
  expect(await progressOf('stage=in-progress')).toEqual([66, 33]);
});

it('another teacher has no rates, and sees none of this', async () => {
  expect(await idle.read('/api/teacher/analytics')).toMatchObject({
    completionRate: null,
    engagementRate: null,
    satisfactionRate: null,
    averageRating: null,
    trials: { started: 0 },
  });
  expect(await idle.read(`/api/teacher/students?courseId=${course.id}`)).toEqual([]);
  expect((await idle.get(`/api/teacher/students/export?courseId=${course.id}`)).text.trim().split('\n')).toHaveLength(
    1,
  );
  await idle.get(`/api/teacher/courses/${course.id}/reach`).expect(404);
});

it('a student who only sits a quiz has studied', async () => {
  const examiner = await signedIn(site, 'teacher');
  const exams = await listedCourse(await signedIn(site, 'admin'), examiner, { lessonCount: 1 });
  const [sitter] = [await buyerOf(site, exams), await buyerOf(site, exams)];
  const quiz = await addQuiz(examiner, exams);
  for (const answer of [0, 1]) await sit(sitter, quiz, [answer]);
  expect((await examiner.read('/api/teacher/analytics')).engagementRate).toBe(0.5);
});
