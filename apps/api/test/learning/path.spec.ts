import { addQuiz, CHOICE, ESSAY, sit } from '../support/exams/quizzes';
import {
  addLesson,
  atOnce,
  buyerOf,
  hoursAfter,
  listedCourse,
  refusal,
  sampleFile,
  signedIn,
  uploadVideo,
} from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
const [RIGHT, WRONG] = [[1], [0]];
let admin, teacher;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});

const newCourse = (lessonCount = 1) => listedCourse(admin, teacher, { lessonCount });
const exam = (course, fields = {}) => addQuiz(teacher, course, [CHOICE], { isRequired: true, ...fields });
const curriculum = (course) => teacher.read(`/api/teacher/courses/${course.id}/curriculum`);
const path = (student, course) => student.read(`/api/courses/${course.id}/path`);
const finish = (student, lesson) => student.post(`/api/lessons/${lesson.id}/complete`);
const isCertified = async (student) => (await student.read('/api/user/certificates')).length > 0;
const titles = (rows) => rows.map(({ titleAr }) => titleAr);
const locks = async (student, course) => (await path(student, course)).items.map(({ lock }) => lock?.reason ?? null);

async function change(course, titleAr, changes) {
  const item = (await curriculum(course)).items.find((candidate) => candidate.titleAr === titleAr);
  return teacher.put(`/api/teacher/items/${item.id}`, changes);
}

describe('the order', () => {
  it('is one for all kinds, whether an item, a lesson or a section is moved', async () => {
    const course = await newCourse(3);
    const [one, , three] = course.lessons;
    await exam(course);
    const order = async () => {
      const { items, lessons } = await curriculum(course);
      expect(items.map((item) => item.order)).toEqual(items.map((_, index) => index + 1));
      expect(items.filter(({ kind }) => kind === 'lesson').map((item) => [item.subjectId, item.sectionId])).toEqual(
        lessons.map(({ id, section }) => [id, section?.id ?? null]),
      );
      return titles(items).join('').replaceAll('الدرس ', '').replace('اختبار', 'Q');
    };

    await change(course, 'اختبار', { order: 2 });
    expect(await order()).toBe('1Q23');
    await change(course, 'الدرس 3', { order: 2 });
    expect(await order()).toBe('13Q2');
    await teacher.put(`/api/teacher/lessons/${one.id}`, { order: 3 }).expect(200);
    expect(await order()).toBe('3Q21');

    const section = async (titleAr) =>
      (await teacher.post(`/api/teacher/courses/${course.id}/sections`, { titleAr }).expect(201)).body;
    const [first, second] = [await section('أ'), await section('ب')];
    await change(course, 'اختبار', { sectionId: second.id });
    await teacher.put(`/api/teacher/lessons/${three.id}`, { sectionId: first.id }).expect(200);
    await addLesson(teacher, course, { titleAr: 'الدرس 4' });
    expect(await order()).toBe('213Q4');
    await teacher.put(`/api/teacher/sections/${second.id}`, { order: 1 }).expect(200);
    expect(await order()).toBe('21Q43');
    await teacher.delete(`/api/teacher/sections/${second.id}`).expect(204);
    await teacher.delete(`/api/teacher/lessons/${one.id}`).expect(204);
    expect(await order()).toBe('2Q43');
    expect(titles(await admin.read(`/api/courses/${course.id}/items`))).toHaveLength(4);
  });

  it('takes a quiz along to another course, and refuses that course’s sections', async () => {
    const [from, to] = [await newCourse(), await newCourse()];
    const quiz = await exam(from, { opensAfterDays: 5 });
    const { body: section } = await teacher.post(`/api/teacher/courses/${to.id}/sections`, { titleAr: 'أ' });
    expect(await refusal(change(from, 'اختبار', { sectionId: section.id }))).toEqual([400, 'SECTION_NOT_IN_COURSE']);
    await teacher.put(`/api/teacher/quizzes/${quiz.id}`, { courseId: to.id }).expect(200);
    expect([(await curriculum(from)).items.length, (await curriculum(to)).items.length]).toEqual([1, 2]);
    expect((await curriculum(to)).items[1]).toMatchObject({ isRequired: true, opensAfterDays: 5 });
  });

  it('a form opened before a rule was changed does not undo it', async () => {
    const course = await newCourse();
    const [lesson] = course.lessons;
    await change(course, 'الدرس 1', { opensAfterDays: 3 });
    const stale = { opensAfterDays: null, expectedRevision: lesson.revision };
    expect(await refusal(teacher.put(`/api/teacher/lessons/${lesson.id}`, stale))).toEqual([409, 'EDITED_ELSEWHERE']);
  });
});

describe('the certificate', () => {
  it('waits for a required exam to be passed, and not for an optional one', async () => {
    const course = await newCourse();
    const quiz = await exam(course);
    await addQuiz(teacher, course);
    const student = await buyerOf(site, course);
    expect((await finish(student, course.lessons[0])).body.progress).toBe(50);
    await sit(student, quiz, WRONG);
    expect((await path(student, course)).items[1]).toMatchObject({ state: 'failed', score: 0, passMark: 70 });
    expect(await isCertified(student)).toBe(false);

    await sit(student, quiz, RIGHT);
    await sit(student, quiz, WRONG);
    expect(await path(student, course)).toMatchObject({
      progress: 100,
      isCompleted: true,
      items: [{ state: 'done' }, { state: 'done', score: 100 }, { state: 'new', isRequired: false }],
    });
    expect(await isCertified(student)).toBe(true);
  });

  it('comes once the teacher has marked the exam’s essay', async () => {
    const course = await newCourse();
    const quiz = await addQuiz(teacher, course, [ESSAY], { isRequired: true });
    const student = await buyerOf(site, course);
    await finish(student, course.lessons[0]);
    await sit(student, quiz, ['جواب']);
    expect((await path(student, course)).items[1].state).toBe('waiting');
    const [essay] = await teacher.read(`/api/teacher/essays?courseId=${course.id}`);
    await teacher.put(`/api/teacher/essays/${essay.id}`, { points: 2 }).expect(200);
    expect(await isCertified(student)).toBe(true);
  });

  it('comes when the last lesson and the exam are finished at once', async () => {
    const course = await newCourse();
    const quiz = await exam(course);
    for (const student of await atOnce(4, () => buyerOf(site, course))) {
      await Promise.all([finish(student, course.lessons[0]).expect(200), sit(student, quiz, RIGHT)]);
      expect(await isCertified(student)).toBe(true);
    }
  });

  it.each([
    ['hidden', (quiz) => teacher.put(`/api/teacher/quizzes/${quiz.id}`, { isPublished: false }), false],
    ['made optional', (quiz) => teacher.put(`/api/teacher/quizzes/${quiz.id}`, { isRequired: false }), true],
    ['deleted', (quiz) => teacher.delete(`/api/teacher/quizzes/${quiz.id}`), true],
  ])('of someone who failed an exam that is then %s', async (_, edit, isEarned) => {
    const course = await newCourse();
    const quiz = await exam(course);
    const student = await buyerOf(site, course);
    await finish(student, course.lessons[0]);
    await sit(student, quiz, WRONG);
    expect((await edit(quiz)).ok).toBe(true);
    expect(await isCertified(student)).toBe(isEarned);
    expect((await path(student, course)).waitsForHidden).toBe(!isEarned);
  });

  it('waits for a required exam that is still a draft, until the course is deleted', async () => {
    const course = await newCourse();
    await exam(course, { isPublished: false });
    await addLesson(teacher, course, { isPublished: false });
    const student = await buyerOf(site, course);
    await finish(student, course.lessons[0]);
    expect(await path(student, course)).toMatchObject({ isCompleted: false, waitsForHidden: true });
    expect((await curriculum(course)).items.map((item) => item.holdsCertificates)).toEqual([false, true, false]);

    await teacher.delete(`/api/teacher/courses/${course.id}`).expect(204);
    expect(await isCertified(student)).toBe(true);
  });

  it('does not wait for the watching of a video whose length is unknown', async () => {
    const course = await newCourse(0);
    const lesson = await addLesson(teacher, course, { videoUrl: await uploadVideo(teacher) });
    await site.rows('UPDATE files SET duration_seconds = NULL WHERE id = $1', [lesson.video.id]);
    await teacher.put(`/api/teacher/courses/${course.id}/completion`, { mustWatch: true }).expect(200);
    await finish(await buyerOf(site, course), lesson).expect(200);
  });

  it('stays when an exam is added, and is not given for a course that requires nothing', async () => {
    const [course, free] = [await newCourse(), await newCourse()];
    const [student, idler] = [await buyerOf(site, course), await buyerOf(site, free)];
    await finish(student, course.lessons[0]);
    await exam(course);
    await change(free, 'الدرس 1', { isRequired: false });
    expect(await path(student, course)).toMatchObject({ progress: 50, isCompleted: true });
    expect([await isCertified(student), await isCertified(idler)]).toEqual([true, false]);
  });

  it('can need a video to be really watched, in the time that it takes', async () => {
    const course = await newCourse();
    const lesson = await addLesson(teacher, course, { videoUrl: await uploadVideo(teacher) });
    await site.rows('UPDATE files SET duration_seconds = 1000 WHERE id = $1', [lesson.video.id]);
    await teacher.put(`/api/teacher/courses/${course.id}/completion`, { mustWatch: true }).expect(200);
    const student = await buyerOf(site, course);
    const report = async (end) =>
      (await student.put(`/api/lessons/${lesson.id}/progress`, { positionSeconds: end, watched: [[0, end]] })).body;
    const start = new Date();
    site.setTime(start);

    await finish(student, course.lessons[0]).expect(200);
    expect(await refusal(finish(student, lesson))).toEqual([409, 'LESSON_MUST_BE_PLAYED']);
    expect((await report(405)).watchedPercent).toBe(40);
    expect(await student.read(`/api/lessons/${lesson.id}`)).toMatchObject({ mustBePlayed: true, watchedPercent: 40 });
    expect((await report(1000)).isCompleted).toBe(false);
    site.setTime(hoursAfter(start, 0, 419_000));
    expect(await refusal(finish(student, lesson))).toEqual([409, 'LESSON_MUST_BE_PLAYED']);
    site.setTime(hoursAfter(start, 0, 420_000));
    expect(await report(1000)).toEqual({ isCompleted: true, progress: 100, watchedPercent: 100 });
    await report(950);
    expect((await path(student, course)).items).toMatchObject([
      { lesson: { type: 'text' }, hasVideoLeft: false },
      { lesson: { type: 'video' }, hasVideoLeft: true, lastStudiedAt: hoursAfter(start, 0, 420_000).toISOString() },
    ]);
  });
});

describe('a lock', () => {
  async function richLesson(course, rules) {
    const upload = async (route, name) =>
      (await teacher.post(route).attach('file', sampleFile(name)).expect(201)).body.url;
    const picture = await upload('/api/pictures', 'cover.png');
    const lesson = await addLesson(teacher, course, {
      videoUrl: await uploadVideo(teacher),
      content: `![](${picture})`,
      materials: await upload('/api/teacher/upload/image', 'cover.png'),
      ...rules,
    });
    const { videoUrl, materialList } = await admin.read(`/api/lessons/${lesson.id}`);
    const base = `/api/lessons/${lesson.id}`;
    const opens = async (student) => {
      const replies = [
        ...[base, videoUrl, materialList[0].url, picture, `${base}/questions`].map((url) => student.get(url)),
        student.post(`${base}/notes`, { content: 'ملاحظة' }),
        student.post(`${base}/questions`, { content: 'سؤال عن الدرس' }),
        student.put(`${base}/progress`, { positionSeconds: 0, watched: [] }),
      ];
      return [...new Set((await Promise.all(replies)).map(({ ok }) => ok))];
    };
    return { ...lesson, opens };
  }

  it('by days holds on every route and file, until each student’s own day', async () => {
    const course = await newCourse();
    const lesson = await richLesson(course, { opensAfterDays: 2 });
    const start = new Date();
    site.setTime(start);
    const early = await buyerOf(site, course);
    site.setTime(hoursAfter(start, 24));
    const late = await buyerOf(site, course);

    site.setTime(hoursAfter(start, 48, -1));
    expect(await lesson.opens(early)).toEqual([false]);
    expect(await refusal(finish(early, lesson))).toEqual([403, 'ITEM_NOT_OPEN_YET']);
    expect((await path(early, course)).items[1].lock.opensAt).toBe(hoursAfter(start, 48).toISOString());
    await teacher.get(`/api/lessons/${lesson.id}`).expect(200);
    site.setTime(hoursAfter(start, 48));
    expect([await lesson.opens(early), await lesson.opens(late)]).toEqual([[true], [false]]);
  });

  it('holds in a trial, whose days count from its start', async () => {
    const course = await newCourse(0);
    const lesson = await richLesson(course, { opensAfterDays: 1 });
    const student = await signedIn(site, 'student');
    const start = new Date();
    site.setTime(start);
    await student.post(`/api/courses/${course.id}/start-trial`).expect(201);
    expect(await student.read(`/api/courses/${course.id}/trial-lessons`)).toMatchObject([{ lock: { reason: 'date' } }]);
    expect(await lesson.opens(student)).toEqual([false]);
    site.setTime(hoursAfter(start, 24));
    expect(await lesson.opens(student)).toEqual([true]);
  });

  it('by date opens at the start of that day in the site’s zone', async () => {
    const course = await newCourse();
    const quiz = await exam(course, { opensAt: '2099-01-15' });
    expect(quiz.opensAt).toBe('2099-01-14T21:00:00.000Z');
    const student = await buyerOf(site, course);
    for (const call of [student.get(`/api/quizzes/${quiz.id}`), student.post(`/api/quizzes/${quiz.id}/attempts`)])
      expect(await refusal(call)).toEqual([403, 'ITEM_NOT_OPEN_YET']);
  });

  it('on the item before opens when that is passed, skips what is hidden, and never closes what is done', async () => {
    const course = await newCourse();
    const quiz = await exam(course, { waitsForPrevious: true });
    await addLesson(teacher, course, { isPublished: false });
    const last = await addLesson(teacher, course, { titleAr: 'الأخير', waitsForPrevious: true });
    const student = await buyerOf(site, course);
    expect(await locks(student, course)).toEqual([null, 'previous', 'previous']);
    await finish(student, course.lessons[0]);
    await sit(student, quiz, WRONG);
    expect(await refusal(finish(student, last))).toEqual([403, 'ITEM_WAITS_FOR_PREVIOUS']);
    await sit(student, quiz, RIGHT);
    await finish(student, last).expect(200);

    await change(course, 'الأخير', { opensAt: '2099-01-01' });
    await student.get(`/api/lessons/${last.id}`).expect(200);
  });

  it('cannot be put on a free preview, which anyone could open', async () => {
    const course = await newCourse(0);
    await addLesson(teacher, course, { titleAr: 'معاينة', isPreview: true });
    const locked = await addLesson(teacher, course, { opensAfterDays: 1 });
    for (const call of [
      change(course, 'معاينة', { waitsForPrevious: true }),
      teacher.put(`/api/teacher/lessons/${locked.id}`, { isPreview: true }),
    ])
      expect(await refusal(call)).toEqual([400, 'PREVIEW_CANNOT_LOCK']);
  });
});

it('a duplicate is a draft with the same path and files, which lives on without its original', async () => {
  const course = await listedCourse(admin, teacher, { lessonCount: 2, withVideo: true, price: 150 });
  const { body: section } = await teacher.post(`/api/teacher/courses/${course.id}/sections`, { titleAr: 'الختام' });
  const quiz = await exam(course, { waitsForPrevious: true });
  await addLesson(teacher, course, { opensAfterDays: 7, sectionId: section.id });
  await teacher.delete(`/api/teacher/lessons/${course.lessons[1].id}`).expect(204);
  await buyerOf(site, course);
  const { body: copy } = await teacher.post(`/api/teacher/courses/${course.id}/duplicate`).expect(201);
  expect(copy).toMatchObject({
    titleAr: 'دورة (نسخة)',
    status: 'draft',
    price: 150,
    enrollmentCount: 0,
    totalLessons: 2,
  });

  const shape = async (of) => {
    const { items, sections } = await curriculum(of);
    return items.map(({ sectionId, ...rest }) => [
      { ...rest, id: 0, subjectId: 0 },
      sections.findIndex((one) => one.id === sectionId),
    ]);
  };
  expect(await shape(copy)).toEqual(await shape(course));
  const [lesson, copiedQuiz] = (await curriculum(copy)).items;
  await teacher
    .put(`/api/teacher/quizzes/${quiz.id}`, { questions: [{ ...quiz.questions[0], correctAnswer: 0 }] })
    .expect(200);
  await teacher.delete(`/api/teacher/lessons/${course.lessons[0].id}`).expect(204);
  await teacher.delete(`/api/teacher/uploads/${course.lessons[0].video.id}`).expect(409);

  await teacher.put(`/api/teacher/courses/${copy.id}`, { isPublished: true }).expect(200);
  await admin.put(`/api/admin/courses/${copy.id}/approve`).expect(200);
  const student = await buyerOf(site, copy);
  await student.get(`/api/lessons/${lesson.subjectId}/video`).expect(200);
  await finish(student, { id: lesson.subjectId }).expect(200);
  expect(await sit(student, { id: copiedQuiz.subjectId }, RIGHT)).toMatchObject({ passed: true });
});

it('a duplicate hides the answers of a quiz whose day for showing them has passed', async () => {
  const course = await newCourse(0);
  for (const keysOn of ['2020-01-01', '2099-01-01']) await exam(course, { keysShown: 'date', keysOn });
  const { body: copy } = await teacher.post(`/api/teacher/courses/${course.id}/duplicate`).expect(201);
  expect(await teacher.read(`/api/teacher/quizzes?courseId=${copy.id}`)).toMatchObject([
    { keysShown: 'date', keysOn: '2099-01-01' },
    { keysShown: 'never', keysOn: null },
  ]);
});

it('nobody has stopped at a lesson that is optional, or that they are excused from', async () => {
  const course = await newCourse(3);
  await change(course, 'الدرس 1', { isRequired: false });
  const [excused] = await atOnce(2, () => buyerOf(site, course));
  const { items } = await curriculum(course);
  await site.rows('INSERT INTO item_exemptions (user_id, item_id, created_at) VALUES ($1, $2, now())', [
    excused.user.id,
    items[1].id,
  ]);
  const reach = await teacher.read(`/api/teacher/courses/${course.id}/reach`);
  expect(reach.map(({ stopped }) => stopped)).toEqual([0, 1, 1]);
});
