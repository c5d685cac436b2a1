import {
  addLesson,
  atOnce,
  buyerOf,
  draftCourse,
  hoursAfter,
  idsOf,
  listedCourse,
  owns,
  purchase,
  refusal,
  signedIn,
  statusesOf,
} from '../support/fixtures';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
const START = '2027-03-01T20:30:00.000Z';
let admin, teacher, student, course;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  course = await listedCourse(admin, teacher, { withVideo: true });
});
beforeEach(async () => {
  student = await signedIn(site, 'student');
  site.setTime(START);
});

const after = (hours, milliseconds = 0) => site.setTime(hoursAfter(START, hours, milliseconds));
const start = ({ id } = course) => student.post(`/api/courses/${id}/start-trial`);
const openDay = (day, { id } = course) => student.post(`/api/courses/${id}/trial-access-day`, { day });
const status = () => student.read(`/api/courses/${course.id}/trial-status`);
const trialLessons = ({ id } = course) => student.read(`/api/courses/${id}/trial-lessons`);

/** The numbers of the lessons that the student can read. Each one's video must agree with its text. */
async function openLessons({ lessons } = course) {
  const open = [];
  for (const [index, { id, videoUrl }] of lessons.entries()) {
    const text = await student.get(`/api/lessons/${id}`);
    if (videoUrl) await student.get(`/api/lessons/${id}/video`).expect(text.status);
    if (text.ok) open.push(index + 1);
  }
  return open;
}

it('before it starts, nothing is open', async () => {
  expect(await status()).toEqual({
    isActive: false,
    dayAccessed: 0,
    daysRemaining: 3,
    startedAt: null,
    endsAt: null,
    serverTime: START,
  });
  expect([await trialLessons(), await openLessons()]).toEqual([[], []]);
  expect(await refusal(openDay(1))).toEqual([409, 'TRIAL_NOT_STARTED']);
});

it('opens one lesson every 24 hours and closes them all at 72', async () => {
  const endsAt = hoursAfter(START, 72).toISOString();
  await start().expect(201, {
    isActive: true,
    dayAccessed: 1,
    daysRemaining: 3,
    startedAt: START,
    endsAt,
    serverTime: START,
  });
  expect(await openLessons()).toEqual([1]);

  after(24, -1);
  expect(await refusal(openDay(2))).toEqual([409, 'TRIAL_DAY_TOO_EARLY']);
  expect((await status()).daysRemaining).toBe(3);

  after(24);
  expect(await openLessons()).toEqual([1]);
  expect((await openDay(2).expect(200)).body).toMatchObject({ dayAccessed: 2, daysRemaining: 2 });
  expect(await openLessons()).toEqual([1, 2]);

  after(48, -1);
  expect(await refusal(openDay(3))).toEqual([409, 'TRIAL_DAY_TOO_EARLY']);
  after(48);
  await openDay(3).expect(200);

  after(72, -1);
  expect(await status()).toMatchObject({ isActive: true, dayAccessed: 3, daysRemaining: 1 });
  expect(await openLessons()).toEqual([1, 2, 3]);

  after(72);
  expect(await status()).toMatchObject({ isActive: false, dayAccessed: 3, daysRemaining: 0 });
  expect([await trialLessons(), await openLessons()]).toEqual([[], []]);
  expect(await refusal(openDay(1))).toEqual([409, 'TRIAL_ENDED']);
  expect(await refusal(student.get(`/api/lessons/${course.lessons[0].id}`))).toEqual([403, 'LESSON_TRIAL_ENDED']);
});

it('says how long the wait is, in the right plural', async () => {
  await start().expect(201);

  for (const [hours, words] of [
    [0, '24 ساعة'],
    [21, '3 ساعات'],
    [22, 'ساعتين'],
    [23.5, 'خلال ساعة'],
  ]) {
    after(hours);
    expect((await openDay(2).expect(409)).body.message).toContain(words);
  }
});

it('opens days only in turn, and never goes back', async () => {
  await start().expect(201);
  after(60);

  expect(await refusal(openDay(3))).toEqual([409, 'TRIAL_DAY_OUT_OF_TURN']);
  for (const day of [2, 3]) await openDay(day).expect(200);
  expect((await openDay(1).expect(200)).body.dayAccessed).toBe(3);
  for (const day of [0, 4, 1.5, 'two']) await openDay(day).expect(400);
});

it('lists its three lessons with when each opens, and none of their content', async () => {
  await start().expect(201);
  const lessons = await trialLessons();

  expect(lessons).toMatchObject(
    [0, 1, 2].map((index) => ({
      id: course.lessons[index].id,
      day: index + 1,
      isOpen: index === 0,
      opensAt: hoursAfter(START, 24 * index).toISOString(),
    })),
  );
  expect(JSON.stringify(lessons)).not.toMatch(/نص مدفوع|\/api\//);
});

it('is no enrolment', async () => {
  await start().expect(201);

  expect(await owns(student, course)).toBe(false);
  expect(await student.read('/api/user/enrollments')).toEqual([]);
  expect(await student.read(`/api/courses/${course.id}/enrollment`)).toBeNull();
  expect(await refusal(student.get(`/api/courses/${course.id}/lessons`))).toEqual([403, 'NOT_ENROLLED']);
});

it('is one for each account and course, ever, and buying afterwards opens everything', async () => {
  await start().expect(201);
  after(24 * 400);

  expect(await refusal(start())).toEqual([409, 'TRIAL_ALREADY_USED']);
  await start(await listedCourse(admin, teacher, { lessonCount: 1 })).expect(201);
  await purchase(student, course).expect(200);
  expect(await openLessons()).toEqual([1, 2, 3, 4]);
});

it('keeps its lessons when the course is reordered, unlisted or stops offering trials', async () => {
  const changing = await listedCourse(admin, teacher);
  await start(changing).expect(201);

  await teacher.put(`/api/teacher/lessons/${changing.lessons[0].id}`, { order: 9 }).expect(200);
  await teacher.put(`/api/teacher/courses/${changing.id}`, { isPublished: false, trialEnabled: false }).expect(200);

  expect(idsOf(await trialLessons(changing))).toEqual(idsOf(changing.lessons.slice(0, 3)));
  expect(await openLessons(changing)).toEqual([1]);
  await student.get(`/api/courses/${changing.id}`).expect(200);
});

it('skips hidden lessons, and has no day beyond the course’s last lesson', async () => {
  const short = await listedCourse(admin, teacher, { lessonCount: 0 });
  await addLesson(teacher, short, { isPublished: false });
  const only = await addLesson(teacher, short);
  await start(short).expect(201);
  after(24);

  expect(idsOf(await trialLessons(short))).toEqual([only.id]);
  expect(await refusal(openDay(2, short))).toEqual([409, 'TRIAL_DAY_EMPTY']);
});

describe('when the teacher takes one of its lessons away', () => {
  const setPublished = ({ id }, isPublished) => teacher.put(`/api/teacher/lessons/${id}`, { isPublished }).expect(200);
  const remove = ({ id }) => teacher.delete(`/api/teacher/lessons/${id}`).expect(204);
  const opens = async ({ id }) => (await student.get(`/api/lessons/${id}`)).status;

  it.each([
    ['deleting', remove],
    ['hiding', (lesson) => setPublished(lesson, false)],
  ])('by %s it, the others move up and the course’s next lesson joins', async (_, takeAway) => {
    const edited = await listedCourse(admin, teacher, { lessonCount: 5 });
    const [first, second, third, fourth, fifth] = edited.lessons;
    await start(edited).expect(201);

    await takeAway(first);

    expect(await trialLessons(edited)).toMatchObject([
      { day: 1, id: second.id, isOpen: true },
      { day: 2, id: third.id, isOpen: false },
      { day: 3, id: fourth.id, isOpen: false },
    ]);
    expect([await opens(first), await opens(second), await opens(third)]).toEqual([404, 200, 403]);
    after(48);
    for (const day of [2, 3]) await openDay(day, edited).expect(200);
    expect([await opens(fourth), await opens(fifth)]).toEqual([200, 403]);
  });

  it('it is a day shorter if the course has no other, until the lesson is shown again', async () => {
    const edited = await listedCourse(admin, teacher, { lessonCount: 3 });
    const [first, second, third] = edited.lessons;
    await start(edited).expect(201);
    await setPublished(second, false);
    after(48);
    await openDay(2, edited).expect(200);

    expect(idsOf(await trialLessons(edited))).toEqual([first.id, third.id]);
    expect(await refusal(openDay(3, edited))).toEqual([409, 'TRIAL_DAY_EMPTY']);
    await setPublished(second, true);
    expect(idsOf(await trialLessons(edited))).toEqual(idsOf(edited.lessons));
  });
});

it('a day is complete when its lesson is, not when the next day is opened', async () => {
  await start().expect(201);
  after(24);
  await openDay(2).expect(200);
  await student.post(`/api/lessons/${course.lessons[1].id}/complete`).expect(200);

  expect((await trialLessons()).map(({ isCompleted }) => isCompleted)).toEqual([false, true, false]);
});

it('is not offered when switched off, for an empty course, for a draft, or to someone who has the course', async () => {
  for (const options of [{ trialEnabled: false, lessonCount: 1 }, { lessonCount: 0 }])
    expect(await refusal(start(await listedCourse(admin, teacher, options)))).toEqual([409, 'TRIAL_NOT_OFFERED']);
  await start(await draftCourse(teacher, { lessonCount: 1 })).expect(404);

  for (const holder of [teacher, await buyerOf(site, course)])
    expect(await refusal(holder.post(`/api/courses/${course.id}/start-trial`))).toEqual([409, 'TRIAL_NOT_NEEDED']);
});

itOnPostgres('five starts at once make one trial', async () => {
  expect(statusesOf(await atOnce(5, () => start()))).toEqual([201, 409, 409, 409, 409]);
});
