import { AccessService, EntitlementsService } from '../../src/modules/access';
import { addLesson, atOnce, buyerOf, listedCourse, purchase, signedIn, uploadVideo } from '../support/fixtures';
import { itOnPostgres, useSite } from '../support/site';
import { holdAfter, startBehind } from '../support/waiting';

const site = useSite();
let admin, teacher, videoUrl, course, student;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  videoUrl = await uploadVideo(teacher);
});

async function buyCourseOf(lessonCount) {
  course = await listedCourse(admin, teacher, { lessonCount });
  student = await buyerOf(site, course);
  return course.lessons;
}

async function tryCourseOf(lessonCount) {
  course = await listedCourse(admin, teacher, { lessonCount });
  student = await signedIn(site, 'student');
  await student.post(`/api/courses/${course.id}/start-trial`).expect(201);
  return course.lessons;
}

const markDone = ({ id }) => student.post(`/api/lessons/${id}/complete`);
const complete = async (lesson) => (await markDone(lesson).expect(200)).body.progress;
const enrollment = () => student.read(`/api/courses/${course.id}/enrollment`);
const remove = ({ id }) => teacher.delete(`/api/teacher/lessons/${id}`).expect(204);

describe('a course’s progress', () => {
  it('is rounded down, counts a lesson once, and is each student’s own', async () => {
    const [first, second] = await buyCourseOf(3);
    const classmate = await buyerOf(site, course);

    expect([await complete(first), await complete(first), await complete(second)]).toEqual([33, 33, 66]);
    expect(await enrollment()).toMatchObject({ progress: 66, completedAt: null });
    expect((await student.read(`/api/courses/${course.id}/lessons`)).map(({ isCompleted }) => isCompleted)).toEqual([
      true,
      true,
      false,
    ]);
    expect((await classmate.read(`/api/courses/${course.id}/enrollment`)).progress).toBe(0);
  });

  it('falls to 80 when a fifth lesson joins four finished ones, and keeps the day it was first completed', async () => {
    for (const lesson of await buyCourseOf(4)) await complete(lesson);
    const { progress, completedAt } = await enrollment();
    expect([progress, completedAt]).toEqual([100, expect.any(String)]);

    const fifth = await addLesson(teacher, course);

    expect(await enrollment()).toMatchObject({ progress: 80, completedAt });
    expect([await complete(fifth), await complete(fifth)]).toEqual([100, 100]);
    expect(await enrollment()).toMatchObject({ progress: 100, completedAt });
  });

  it.each([
    ['deleted', remove, expect.any(String)],
    ['hidden', ({ id }) => teacher.put(`/api/teacher/lessons/${id}`, { isPublished: false }).expect(200), null],
  ])('is 100 at once when the one unfinished lesson is %s', async (_, takeAway, completedAt) => {
    const [first, second, third] = await buyCourseOf(3);
    await complete(first);
    await complete(second);

    await takeAway(third);

    expect(await enrollment()).toMatchObject({ progress: 100, completedAt });
  });

  it('forgets a finished lesson that is deleted, and is 0 with no lessons', async () => {
    const [first, second] = await buyCourseOf(2);
    await complete(first);

    await remove(first);
    expect((await enrollment()).progress).toBe(0);
    await remove(second);
    expect(await enrollment()).toMatchObject({ progress: 0, completedAt: null });
  });

  it('stays with a buyer when the last lesson goes and takes the course off sale', async () => {
    await remove((await buyCourseOf(1))[0]);

    expect((await teacher.read(`/api/teacher/courses/${course.id}`)).status).toBe('unlisted');
    expect((await enrollment()).progress).toBe(0);
  });

  it('carries over from the trial on purchase', async () => {
    const [first] = await tryCourseOf(4);
    expect(await complete(first)).toBe(25);
    expect(await enrollment()).toBeNull();

    await purchase(student, course).expect(200);

    expect((await enrollment()).progress).toBe(25);
  });
});

describe('watching a ten-second video', () => {
  let lesson;

  beforeEach(async () => {
    await buyCourseOf(1);
    lesson = await addLesson(teacher, course, { videoUrl });
  });

  const send = (positionSeconds, watched) =>
    student.put(`/api/lessons/${lesson.id}/progress`, { positionSeconds, watched });
  const report = async (...values) => (await send(...values).expect(200)).body;

  it('completes the lesson at 90%, over several sittings, and it stays complete', async () => {
    expect(await report(5, [[0, 5]])).toEqual({ isCompleted: false, progress: 0, watchedPercent: 50 });
    expect(await report(8.9, [[4, 8.9]])).toEqual({ isCompleted: false, progress: 0, watchedPercent: 89 });
    expect(await report(9, [[8.9, 9]])).toEqual({ isCompleted: true, progress: 50, watchedPercent: 90 });
    expect(await report(1, [[0, 1]])).toEqual({ isCompleted: true, progress: 50, watchedPercent: 90 });
  });

  it.each([
    [
      'seeking to the end',
      [
        [0, 1],
        [9, 10],
      ],
    ],
    [
      'replaying one part',
      [
        [0, 5],
        [0, 5],
        [1, 5],
      ],
    ],
    ['time beyond its end', [[5, 500]]],
    ['a backward range', [[10, 0]]],
  ])('is not completed by %s', async (_, watched) => {
    expect((await report(10, watched)).isCompleted).toBe(false);
  });

  it('starts afresh when the video is replaced', async () => {
    await report(8, [[0, 8]]);
    await teacher.put(`/api/teacher/lessons/${lesson.id}`, { videoUrl: await uploadVideo(teacher) }).expect(200);

    expect((await student.read(`/api/lessons/${lesson.id}`)).positionSeconds).toBe(0);
    expect((await report(10, [[8, 10]])).isCompleted).toBe(false);
    expect((await report(8, [[0, 8]])).isCompleted).toBe(true);
  });

  it('resumes where the student stopped, never past the end', async () => {
    const position = async () => (await student.read(`/api/lessons/${lesson.id}`)).positionSeconds;
    expect(await position()).toBe(0);

    await report(4.25, [[0, 4.25]]);
    expect(await position()).toBe(4.25);
    await report(500, []);
    expect(await position()).toBe(10);
  });

  it('refuses a report that is not made of seconds', async () => {
    for (const watched of [[[0]], [[-1, 5]], [['0', '5']], [0, 5], Array(501).fill([0, 1])])
      await send(1, watched).expect(400);
    await send(-1, []).expect(400);
  });

  itOnPostgres('loses nothing when ten reports arrive at once', async () => {
    await atOnce(10, (second) => report(second, [[second, second + 0.95]]));

    expect((await enrollment()).progress).toBe(50);
  });
});

describe('races', () => {
  itOnPostgres('eight lessons finished at once make 100', async () => {
    await Promise.all((await buyCourseOf(8)).map(complete));

    expect((await enrollment()).progress).toBe(100);
  });

  itOnPostgres('lessons finished while others are added are all counted', async () => {
    const lessons = await buyCourseOf(5);
    await Promise.all(lessons.flatMap((lesson) => [complete(lesson), addLesson(teacher, course)]));

    expect((await enrollment()).progress).toBe(50);
  });

  itOnPostgres('a trial lesson finished while the purchase is being settled is counted', async () => {
    const [first] = await tryCourseOf(2);
    const hold = holdAfter(site.get(EntitlementsService), 'grant');
    const buying = Promise.resolve(purchase(student, course).expect(200));
    await hold.reached;

    const { reply } = await startBehind(site, markDone(first).expect(200));
    hold.release();
    await Promise.all([buying, reply]);

    expect((await enrollment()).progress).toBe(50);
  });

  itOnPostgres('a lesson deleted while it is being finished is no server error, and is not counted', async () => {
    const [first] = await buyCourseOf(2);
    const hold = holdAfter(site.get(AccessService), 'requireLesson');
    const finishing = Promise.resolve(markDone(first));
    await hold.reached;

    const { reply } = await startBehind(site, remove(first));
    hold.release();
    await reply;

    expect([200, 404]).toContain((await finishing).status);
    expect((await enrollment()).progress).toBe(0);
  });
});
