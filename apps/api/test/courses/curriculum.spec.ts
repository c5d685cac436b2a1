import fc from 'fast-check';
import {
  addLesson,
  atOnce,
  draftCourse,
  idsOf,
  listedCourse,
  refusal,
  signedIn,
  statusesOf,
} from '../support/fixtures';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
let teacher, rival, admin, course;

beforeAll(async () => {
  [teacher, rival] = [await signedIn(site, 'teacher'), await signedIn(site, 'teacher')];
  admin = await signedIn(site, 'admin');
});
beforeEach(async () => {
  course = await listedCourse(admin, teacher, { lessonCount: 0 });
});

const addSection = async (titleAr, owner = teacher, { id } = course) =>
  (await owner.post(`/api/teacher/courses/${id}/sections`, { titleAr }).expect(201)).body;
const add = (titleAr, fields = {}) => addLesson(teacher, course, { titleAr, ...fields });
const put = (lesson, fields) => teacher.put(`/api/teacher/lessons/${lesson.id}`, fields);

/** The public outline, each lesson as its number, its section and its title. */
async function outline() {
  const lessons = await site.visitor().read(`/api/courses/${course.id}/outline`);
  return lessons.map(({ order, section, titleAr }) => `${order}${section?.titleAr ?? '-'}${titleAr}`).join(' ');
}

describe('sections', () => {
  let first, second, lessons;

  beforeEach(async () => {
    const a = await add('a');
    [first, second] = [await addSection('X'), await addSection('Y')];
    lessons = {
      a,
      d: await add('d'),
      b: await add('b', { sectionId: first.id }),
      c: await add('c', { sectionId: first.id }),
    };
  });

  it('hold their lessons together, and a new lesson goes to the last unless it names one', async () => {
    expect(await outline()).toBe('1-a 2Xb 3Xc 4Yd');
  });

  it('take a lesson at a place, at their end, or because it was given a number among theirs', async () => {
    await put(lessons.d, { sectionId: first.id, order: 2 }).expect(200);
    expect(await outline()).toBe('1-a 2Xd 3Xb 4Xc');
    await put(lessons.a, { sectionId: second.id }).expect(200);
    expect(await outline()).toBe('1Xd 2Xb 3Xc 4Ya');
    await put(lessons.a, { order: 2 }).expect(200);
    expect(await outline()).toBe('1Xd 2Xa 3Xb 4Xc');
    await add('e', { order: 2 });
    expect(await outline()).toBe('1Xd 2Xe 3Xa 4Xb 5Xc');
  });

  it('move with their lessons, and are renamed', async () => {
    await teacher.put(`/api/teacher/sections/${second.id}`, { order: 1, titleAr: 'Z' }).expect(200);

    expect(await outline()).toBe('1-a 2Zd 3Xb 4Xc');
    await teacher.put(`/api/teacher/sections/${second.id}`, { titleAr: '' }).expect(400);
  });

  it('give their lessons to the one before when deleted', async () => {
    await teacher.delete(`/api/teacher/sections/${second.id}`).expect(204);
    expect(await outline()).toBe('1-a 2Xb 3Xc 4Xd');
    await teacher.delete(`/api/teacher/sections/${first.id}`).expect(204);
    expect(await outline()).toBe('1-a 2-b 3-c 4-d');
  });

  it('put a dragged lesson exactly where it was dropped, whatever came before', async () => {
    const groups = [null, first.id, second.id];
    const model = [['a'], ['b', 'c'], ['d']];
    const moves = fc.tuple(fc.constantFrom('a', 'b', 'c', 'd'), fc.nat(2), fc.nat(3));
    for (const [name, group, index] of fc.sample(moves, { seed: 1, numRuns: 30 })) {
      model.forEach((names, at) => (model[at] = names.filter((other) => other !== name)));
      model[group].splice(index, 0, name);
      await put(lessons[name], { sectionId: groups[group], order: model.flat().indexOf(name) + 1 }).expect(200);

      const expected = model.flatMap((names, at) => names.map((title) => '-XY'[at] + title));
      expect(await outline()).toBe(expected.map((entry, at) => at + 1 + entry).join(' '));
    }
  });

  it('look missing to another teacher, and take no lesson of another course', async () => {
    const foreign = await addSection('F', rival, await draftCourse(rival, { lessonCount: 0 }));

    await rival.get(`/api/teacher/courses/${course.id}/curriculum`).expect(404);
    await rival.post(`/api/teacher/courses/${course.id}/sections`, { titleAr: 'F' }).expect(404);
    await rival.put(`/api/teacher/sections/${first.id}`, { titleAr: 'F' }).expect(404);
    await rival.delete(`/api/teacher/sections/${first.id}`).expect(404);
    expect(await refusal(put(lessons.a, { sectionId: foreign.id }))).toEqual([400, 'SECTION_NOT_IN_COURSE']);
    expect(await outline()).toBe('1-a 2Xb 3Xc 4Yd');
  });
});

it('a teacher finds their own lessons across courses, by course and by title', async () => {
  const [lesson, other] = [await add('أساسيات البرمجة'), await add('الحلقات')];
  const find = async (query, visitor = teacher) =>
    idsOf(await visitor.read(encodeURI(`/api/teacher/lessons?${query}`)));

  expect(await find(`courseId=${course.id}`)).toEqual([lesson.id, other.id]);
  expect(await find('q=برمجه')).toEqual([lesson.id]);
  expect(await find(`courseId=${course.id}`, rival)).toEqual([]);
});

describe.each(['courses', 'lessons'])('a save of one of the %s', (kind) => {
  let path, revision;

  beforeEach(async () => {
    path = `/api/teacher/${kind}/${kind === 'courses' ? course.id : (await add('a')).id}`;
    ({ revision } = await teacher.read(path));
  });

  it('over a newer edit is refused, and the newer edit stays', async () => {
    await teacher.put(path, { description: 'الأحدث' }).expect(200);
    const { body } = await teacher.put(path, { description: 'الأقدم', expectedRevision: revision }).expect(409);

    expect(body).toMatchObject({ code: 'EDITED_ELSEWHERE', message: expect.stringContaining('تعديلاً أحدث') });
    expect((await teacher.read(path)).description).toBe('الأحدث');
  });

  it('is not refused because a lesson was added before it', async () => {
    await add('b', { order: 1 });

    await teacher.put(path, { description: 'وصف', expectedRevision: revision }).expect(200);
  });

  itOnPostgres('wins against four others from the same revision', async () => {
    const replies = await atOnce(5, (index) =>
      teacher.put(path, { description: `${index}`, expectedRevision: revision }),
    );

    expect(statusesOf(replies)).toEqual([200, 409, 409, 409, 409]);
  });
});
