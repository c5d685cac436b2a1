import { buyerOf, listedCourse, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
let teacher, course, lesson;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1, withVideo: true });
  lesson = `/api/lessons/${course.lessons[0].id}`;
});

it('a report that arrives late does not move the place back, while a rewind or another device does', async () => {
  const student = await buyerOf(site, course);
  async function placeAfter(viewing, sequence, positionSeconds) {
    await student.put(`${lesson}/progress`, { viewing, sequence, positionSeconds, watched: [] }).expect(200);
    return (await student.read(lesson)).positionSeconds;
  }

  expect(await placeAfter(7, 2, 8)).toBe(8);
  expect(await placeAfter(7, 1, 4)).toBe(8);
  expect(await placeAfter(7, 3, 2)).toBe(2);
  expect(await placeAfter(7, 2, 8)).toBe(2);
  expect(await placeAfter(9, 1, 5)).toBe(5);
  expect(await placeAfter(undefined, undefined, 1)).toBe(1);
});

it('an old tab’s report yields to the place that a phone saved since, and what it watched still counts', async () => {
  const student = await buyerOf(site, course);
  const report = (body) => student.put(`${lesson}/progress`, { watched: [], ...body }).expect(200);
  const studied = async () => (await student.read(`/api/courses/${course.id}/lessons`))[0];
  await report({ viewing: 2, sequence: 1, positionSeconds: 8, watched: [[3, 60]], idleSeconds: 60 });
  const { lastStudiedAt } = await studied();

  await report({ viewing: 1, sequence: 4, positionSeconds: 3, watched: [[0, 3]], idleSeconds: 3600 });
  expect(await student.read(lesson)).toMatchObject({ positionSeconds: 8, isCompleted: true });
  expect(await studied()).toMatchObject({ lastStudiedAt });

  await report({ viewing: 1, sequence: 5, positionSeconds: 4, idleSeconds: 0 });
  await report({ viewing: 2, sequence: 2, positionSeconds: 8, idleSeconds: 1e300 });
  expect((await student.read(lesson)).positionSeconds).toBe(4);
});

it('a lesson that completed at nine tenths has video left until it is played out; one marked done has none', async () => {
  const [watcher, skipper] = [await buyerOf(site, course), await buyerOf(site, course)];
  const studied = async (student) => (await student.read(`/api/courses/${course.id}/lessons`))[0];
  const watch = (student, end) => student.put(`${lesson}/progress`, { positionSeconds: end, watched: [[0, end]] });
  await site.rows(`UPDATE files SET duration_seconds = 600 WHERE kind = 'video'`);

  await watch(watcher, 545);
  expect(await studied(watcher)).toMatchObject({ isCompleted: true, hasVideoLeft: true });
  await watch(watcher, 600);
  expect(await studied(watcher)).toMatchObject({ isCompleted: true, hasVideoLeft: false });
  await watch(skipper, 100);
  await skipper.post(`${lesson}/complete`).expect(200);
  expect(await studied(skipper)).toMatchObject({ isCompleted: true, hasVideoLeft: false });
});

describe('notes', () => {
  const add = async (student, note) => (await student.post(`${lesson}/notes`, note).expect(201)).body;

  it('stand in the order of the video, and can be rewritten and deleted', async () => {
    const student = await buyerOf(site, course);
    const late = await add(student, { content: 'لاحقاً', seconds: 8 });
    const early = await add(student, { content: 'أولاً', seconds: 0 });
    await student.delete(`/api/lesson-notes/${(await add(student, { content: 'زائدة' })).id}`).expect(204);
    const { revision } = (await student.put(`/api/lesson-notes/${late.id}`, { content: 'معدّلة' }).expect(200)).body;

    expect(await student.read(`${lesson}/notes`)).toEqual([early, { ...late, content: 'معدّلة', revision }]);
  });

  it('are their writer’s alone, and need the lesson', async () => {
    const student = await buyerOf(site, course);
    const note = await add(student, { content: 'خاصة', seconds: 1 });

    for (const other of [teacher, await buyerOf(site, course)]) {
      expect(await other.read(`${lesson}/notes`)).toEqual([]);
      await other.put(`/api/lesson-notes/${note.id}`, { content: 'لي' }).expect(404);
      await other.delete(`/api/lesson-notes/${note.id}`).expect(404);
    }
    await (await signedIn(site, 'student')).post(`${lesson}/notes`, { content: 'س' }).expect(403);
    expect(await student.read(`${lesson}/notes`)).toEqual([note]);
  });
});
