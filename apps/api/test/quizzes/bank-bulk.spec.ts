import { pictureBy } from '../pictures/pictures';
import { addQuestion, BANK } from '../support/exams/bank';
import { draftCourse, idsOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { addQuiz, CHOICE, SHORT } from '../support/exams/quizzes';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher, course, other;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});

beforeEach(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
  other = await draftCourse(teacher, { lessonCount: 0 });
});

const add = (fields, to = course) => addQuestion(teacher, to, fields);
const list = (filter = {}) => teacher.read(`${BANK}/questions?${new URLSearchParams(filter)}`);
const count = (filter) => teacher.read(`${BANK}/selection?${new URLSearchParams(filter)}`);
const send = (action, body) => teacher.post(`${BANK}/selection/${action}`, body);
const ticked = (...questions) => ({ filter: { ids: idsOf(questions) } });
const matching = async (filter) => ({ filter, fingerprint: (await count(filter)).fingerprint });

describe('a selection', () => {
  it('changes the named fields of the ticked questions, with each course’s own spelling of a skill', async () => {
    const untouched = await add({ skill: 'الإحصاء' });
    const [first, second] = [await add({ difficulty: 'easy' }), await add({}, other)];

    const { body } = await send('edit', { ...ticked(first, second), skill: 'الاحصاء', use: 'both', points: 4 });

    expect(body.done).toBe(2);
    expect(await list()).toMatchObject([
      { skill: 'الاحصاء', use: 'both', points: 4, difficulty: null },
      { skill: 'الإحصاء', use: 'both', points: 4, difficulty: 'easy' },
      untouched,
    ]);
    await send('edit', { ...ticked(first), skill: null, difficulty: null }).expect(200);
    expect(await list({ noSkill: true })).toMatchObject([{ id: first.id, difficulty: null, points: 4 }]);
  });

  it('never reaches another teacher’s question or course', async () => {
    const rival = await signedIn(site, 'teacher');
    const theirs = await addQuestion(rival, await draftCourse(rival, { lessonCount: 0 }));
    const mine = await add();

    for (const action of ['move', 'copy'])
      await send(action, { ...ticked(mine), courseId: theirs.courseId }).expect(404);
    expect((await send('delete', ticked(mine, theirs))).body.done).toBe(1);
    expect(await rival.read(`${BANK}/questions`)).toEqual([theirs]);
  });

  it('is never the whole bank by omission', async () => {
    await add();

    for (const body of [{}, { filter: {} }, { filter: { courseId: course.id } }])
      expect(await refusal(send('delete', body))).toEqual([400, 'NOTHING_SELECTED']);
    await send('delete', { filter: { ids: [] } }).expect(404);
    expect(await list()).toHaveLength(1);
  });

  it('by a filter is refused once the filter matches other questions, even as many', async () => {
    const [leaving, joining] = [await add({ difficulty: 'easy' }), await add({ difficulty: 'hard' })];
    const counted = await matching({ difficulty: 'easy' });
    await send('edit', { ...ticked(leaving), difficulty: 'hard' }).expect(200);
    await send('edit', { ...ticked(joining), difficulty: 'easy' }).expect(200);

    expect(await refusal(send('delete', counted))).toEqual([409, 'SELECTION_CHANGED']);
    await send('delete', await matching({ difficulty: 'easy' })).expect(200);
    expect(idsOf(await list())).toEqual([leaving.id]);
  });

  it('counts the keys that opening it to practice would show', async () => {
    await addQuiz(teacher, course, [CHOICE]);
    for (const fields of [{}, { difficulty: 'easy' }, { difficulty: 'easy', use: 'both' }])
      await add({ skill: 'الجبر', ...fields });
    await addQuiz(teacher, course, [], { draws: [{ skill: 'الجبر', difficulty: 'easy', count: 1 }] });

    expect(await count({ courseId: course.id })).toMatchObject({ count: 4, reserved: 3, reservedInQuizzes: 2 });
  });
});

describe('what quizzes depend on', () => {
  it('stops the whole of a move or a deletion, naming the quiz', async () => {
    const quiz = await addQuiz(teacher, course, [CHOICE], { title: 'النهائي', isPublished: false });
    await add(SHORT);
    const all = { ...(await matching({})), courseId: other.id };

    for (const action of ['move', 'delete'])
      expect((await send(action, all).expect(409)).body.message).toContain('النهائي');
    expect(await list({ courseId: course.id })).toHaveLength(2);

    await teacher.delete(`/api/teacher/quizzes/${quiz.id}`).expect(204);
    expect((await send('move', all).expect(200)).body.done).toBe(2);
  });

  it('stops whatever would leave a draw short', async () => {
    const questions = [await add({ skill: 'الجبر' }), await add({ ...SHORT, skill: 'الجبر' })];
    await addQuiz(teacher, course, [], { draws: [{ skill: 'الجبر', count: 1 }] });
    const body = { ...ticked(...questions), use: 'practice', courseId: other.id };

    for (const action of ['edit', 'move', 'delete'])
      expect(await refusal(send(action, body))).toEqual([409, 'QUESTIONS_NEEDED_BY_DRAW']);
    expect(await list({ courseId: course.id, use: 'exam' })).toHaveLength(2);
    await send('delete', ticked(questions[0])).expect(200);
  });
});

describe('copying', () => {
  it('keeps all of a question, and adds nothing the second time', async () => {
    await add({ ...SHORT, skill: 'الإحصاء' }, other);
    await add(SHORT);
    const original = await add({ passage: 'قطعة', skill: 'الاحصاء', difficulty: 'hard', use: 'both', points: 3 });
    const body = { ...(await matching({ courseId: course.id })), courseId: other.id };

    expect((await send('copy', body).expect(200)).body).toEqual({ done: 1, skipped: 1 });
    expect((await send('copy', body).expect(200)).body).toEqual({ done: 0, skipped: 2 });

    const { passageKey, difficulty, use, points } = original;
    expect(await list({ courseId: other.id, q: 'قطعة' })).toMatchObject([
      { ...CHOICE, passageKey, difficulty, use, points, skill: 'الإحصاء' },
    ]);
  });

  it('gives the copy its own hold on a picture', async () => {
    const picture = await pictureBy(teacher);
    const original = await add({ format: 'markdown', options: ['لا شيء', picture.markdown] });
    await send('copy', { ...ticked(original), courseId: other.id }).expect(200);
    await send('delete', ticked(original)).expect(200);

    const uses = await site.rows('SELECT subject_id AS id FROM file_uses WHERE file_id = $1', [picture.id]);
    expect(idsOf(uses)).toEqual(idsOf(await list()));
  });
});

it('keeps a deleted course’s questions under no course, from where they can be moved', async () => {
  await addQuiz(teacher, other, [CHOICE]);
  await add(SHORT);
  await teacher.delete(`/api/teacher/courses/${other.id}`).expect(204);
  const kept = await list({ noCourse: true });
  expect(kept).toMatchObject([{ question: CHOICE.question, courseId: null, course: null }]);
  await teacher.put(`${BANK}/questions/${kept[0].id}`, { skill: 'المدن' }).expect(200);

  await send('move', { ...(await matching({ noCourse: true })), courseId: course.id }).expect(200);

  expect(await list({ noCourse: true })).toEqual([]);
  expect(await list({ courseId: course.id })).toHaveLength(2);
});
