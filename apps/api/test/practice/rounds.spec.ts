import { CopiesService } from '../../src/modules/practice/rounds/copies.service';
import { PersonalDataService } from '../../src/modules/users';
import { atOnce, hoursAfter, idsOf, listedCourse, sampleFile, signedIn } from '../support/fixtures';
import { bought, refund } from '../support/money';
import {
  addToBank,
  askForRound,
  choices,
  editInBank,
  practise,
  removeFromBank,
  reply,
  reportOf,
  SKILL,
  startRound,
} from '../support/exams/practice';
import { addQuiz, begin, ESSAY, sit, submit } from '../support/exams/quizzes';
import { useSite } from '../support/site';

const site = useSite();
const [RIGHT, WRONG] = [() => 1, () => 0];
let admin, teacher, student, course, order;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});
beforeEach(async () => {
  [student, course] = [await signedIn(site, 'student'), await listedCourse(admin, teacher, { lessonCount: 1 })];
  order = await bought(student, course);
});

const add = (questions) => addToBank(site, teacher, course, questions);
const edit = (id, changes) => editInBank(site, teacher, id, changes);
const read = (round) => student.read(`/api/practice-rounds/${round.id}`);
const dueCount = async () => (await reportOf(student, course)).dueCount;
const daysOn = (days) => site.setTime(hoursAfter(new Date(), 24 * days));
const drawing = (count, fields) => addQuiz(teacher, course, [], { draws: [{ skill: SKILL, count }], ...fields });
const copiedAnswers = async () =>
  (await student.read('/api/user/export')).practice_rounds.flatMap((one) => one.answers);

describe('a round', () => {
  it('sends no key before the answer, and the mark, key and explanation with it', async () => {
    const [id] = await add(choices(2));
    const round = await startRound(student, course);
    expect(JSON.stringify(round)).not.toMatch(/correctAnswer|شرح-سري/);

    const { body } = await reply(student, round, id, 2).expect(200);
    expect(body).toMatchObject({ answer: 2, review: { earnedPoints: 0, correctAnswer: 1, explanation: 'شرح-سري' } });
    expect((await read(round)).questions.filter(({ review }) => review)).toEqual([body]);
  });

  it('takes only the skill’s questions that are open to practice, and no essay', async () => {
    const open = await add([...choices(1), ...choices(1, { use: 'both' })]);
    await add([...choices(3, { use: 'exam' }), ...choices(2, { skill: 'الهندسة' }), { ...ESSAY, skill: SKILL }]);

    expect(idsOf((await startRound(student, course)).questions).sort()).toEqual(open.sort());
    expect((await askForRound(student, course, 'أخرى').expect(409)).body.code).toBe('NOTHING_TO_PRACTISE');
  });

  it('asks unseen questions first', async () => {
    const ids = await add(choices(14));
    const seen = idsOf((await practise(student, course, RIGHT)).questions);
    const next = idsOf((await startRound(student, course)).questions);

    expect([seen.length, next.length]).toEqual([10, 10]);
    expect(next.slice(0, 4).sort()).toEqual(ids.filter((id) => !seen.includes(id)).sort());
  });

  it('keeps a passage’s questions together, and runs over to finish one', async () => {
    await add([1, 2, 3, 4].flatMap(() => ['أ', 'ب', 'ج', 'د'].flatMap((passage) => choices(1, { passage }))));

    const passages = (await startRound(student, course)).questions.map(({ passage }) => passage);
    expect(passages.join('')).toMatch(/^(?:(.)\1{3}){3}$/);
  });

  it('is one round in two tabs, and counts the first answer once', async () => {
    const [id] = await add(choices(2));
    const [round, twin] = await atOnce(2, () => startRound(student, course));
    const replies = await atOnce(3, (index) => reply(student, round, id, index).expect(200));

    expect(twin.id).toBe(round.id);
    expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
    expect((await reportOf(student, course)).skills).toMatchObject([{ answerCount: 1 }]);
    expect((await startRound(student, course)).id).toBe(round.id);
  });

  it('refuses what is no option without using up the question, and takes a blank as a mistake', async () => {
    const [id] = await add(choices(1));
    const round = await startRound(student, course);

    await reply(student, round, id, 9).expect(400);
    expect((await reply(student, round, id, null)).body).toMatchObject({ answer: null, review: { earnedPoints: 0 } });
  });

  it('marks an ordering against what was shown, though the teacher has replaced its items', async () => {
    const options = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10'];
    const [id] = await add([{ question: 'رتّب', type: 'ordering', options, skill: SKILL }]);
    const round = await startRound(student, course);
    const shown = round.questions[0].options;
    await edit(id, { options: ['س', 'ص'], correctAnswer: [0, 1] });

    expect(shown).not.toEqual(options);
    const inOrder = options.map((option) => shown.indexOf(option));
    expect((await reply(student, round, id, inOrder)).body.review.earnedPoints).toBe(1);
  });

  it('never marks by the key of a question that has been rewritten since it was shown', async () => {
    const [id] = await add([{ question: '2+2', type: 'numeric', correctAnswer: 4, skill: SKILL }]);
    const round = await startRound(student, course);
    await edit(id, { question: '3+3', correctAnswer: 6 });

    expect((await reply(student, round, id, '٤')).body.review).toMatchObject({ earnedPoints: 1, correctAnswer: 4 });
  });

  it('closes with a refund', async () => {
    const [first, second] = await add(choices(2));
    const round = await startRound(student, course);
    await reply(student, round, first, 0);
    await refund(admin, order).expect(200);
    daysOn(2);

    await reply(student, round, second, 1).expect(403);
    await student.get(`/api/practice-rounds/${round.id}`).expect(403);
    await askForRound(student, course).expect(403);
    expect(await student.read('/api/user/due-reviews')).toEqual([]);
  });
});

describe('the key of an exam’s question', () => {
  it('is not given for answering its id', async () => {
    const [, reserved] = await add([...choices(1), ...choices(1, { use: 'exam' })]);
    const round = await startRound(student, course);

    expect((await reply(student, round, reserved, 1).expect(409)).body.code).toBe('QUESTION_LEFT_ROUND');
  });

  it('is not given for one that was dealt, missed or scheduled before it was reserved', async () => {
    const [missed, dealt] = await add(choices(2));
    const round = await startRound(student, course);
    await reply(student, round, missed, 0);
    daysOn(2);
    const review = await startRound(student, course, null);
    expect(await copiedAnswers()).toMatchObject([{ answer: 'أ', earned_points: 0 }]);
    for (const id of [missed, dealt]) await edit(id, { use: 'exam' });

    for (const id of [missed, dealt]) await reply(student, round, id, 1).expect(409);
    await reply(student, review, missed, 1).expect(409);
    expect([(await read(round)).questions, (await read(review)).questions, await dueCount()]).toEqual([[], [], 0]);
    await askForRound(student, course, null).expect(409);
    expect(await copiedAnswers()).toMatchObject([{ answer: 'أ', earned_points: null }]);
    expect(JSON.stringify(await student.read('/api/user/export'))).not.toMatch(/correctAnswer|شرح-سري/);
  });

  it('is held while the question is in the student’s open attempt', async () => {
    const [answered, waiting] = await add(choices(2, { use: 'both' }));
    const round = await startRound(student, course);
    await reply(student, round, answered, 1);
    const attempt = await begin(student, await drawing(2));

    await reply(student, round, waiting, 1).expect(409);
    expect((await read(round)).questions).toEqual([]);
    expect(await copiedAnswers()).toMatchObject([{ earned_points: null }]);
    await askForRound(student, course).expect(409);
    await submit(student, attempt);
    await reply(student, round, waiting, 1).expect(200);
  });

  it('is not given through its pictures', async () => {
    const upload = async () =>
      (await teacher.post('/api/pictures').attach('file', sampleFile('cover.png'), 'شكل.png')).body.url;
    const [figure, solution] = [await upload(), await upload()];
    const texts = { format: 'markdown', question: `![شكل](${figure})`, explanation: `![حل](${solution})` };
    const [id] = await add(choices(1, texts));
    const opens = async () => [(await student.get(figure)).ok, (await student.get(solution)).ok];

    expect(await opens()).toEqual([false, false]);
    const round = await startRound(student, course);
    expect(await opens()).toEqual([true, false]);
    await reply(student, round, id, 1);
    expect(await opens()).toEqual([true, true]);
    await edit(id, { use: 'exam' });
    expect(await opens()).toEqual([false, false]);

    await site.get(PersonalDataService).erase(student.user.id);
    expect(await site.rows(`SELECT * FROM file_uses WHERE purpose LIKE 'practice%'`)).toEqual([]);
    expect(await site.rows('SELECT * FROM practice_rounds WHERE id = $1', [round.id])).toEqual([]);
  });
});

describe('a mistake', () => {
  it('returns the next day, then at longer gaps, until it is learnt', async () => {
    await add(choices(3));
    const { questions } = await practise(student, course, (_question, index) => (index === 0 ? 0 : 1));
    expect(await dueCount()).toBe(0);
    daysOn(1);
    expect(await student.read('/api/user/due-reviews')).toMatchObject([{ course: { id: course.id }, count: 1 }]);

    const days = [];
    for (let next = true; next;) {
      expect(idsOf((await practise(student, course, RIGHT, null)).questions)).toEqual([questions[0].id]);
      next = (await reportOf(student, course)).nextReviewOn;
      if (!next) break;
      days.push(Date.parse(next));
      site.setTime(`${next}T09:00:00Z`);
    }
    expect(days.length).toBeGreaterThan(2);
    expect(days[2] - days[1]).toBeGreaterThan(days[1] - days[0]);
  });

  it('in an exam is due once that exam’s keys are shown, if the question is open to practice', async () => {
    const [open] = await add([...choices(1, { use: 'both' }), ...choices(1, { use: 'exam' })]);
    const keysOn = hoursAfter(new Date(), 72).toISOString().slice(0, 10);
    await sit(student, await drawing(2, { keysShown: 'date', keysOn }), [0, 0]);
    expect(await reportOf(student, course)).toMatchObject({ dueCount: 0, nextReviewOn: null });

    daysOn(4);
    expect(idsOf((await startRound(student, course, null)).questions)).toEqual([open]);
  });

  it('leaves the queue with its deleted question, and stays in the report', async () => {
    const ids = await add(choices(5));
    await practise(student, course, WRONG);
    daysOn(2);
    await removeFromBank(site, ids.slice(1));

    expect(await reportOf(student, course)).toMatchObject({ dueCount: 1, skills: [{ answerCount: 5, level: 0 }] });
  });

  it('is forgiven when the key was at fault, in practice and in an exam', async () => {
    const ids = await add(choices(5, { use: 'both' }));
    const other = await signedIn(site, 'student');
    await bought(other, course);
    await sit(other, await drawing(5), [0, 0, 0, 0, 0]);
    const round = await startRound(student, course);
    for (const id of ids.slice(1)) await reply(student, round, id, 0);
    daysOn(2);
    for (const id of ids) await edit(id, { correctAnswer: 0 });

    expect((await reply(student, round, ids[0], 0)).body.review.earnedPoints).toBe(1);
    expect([await dueCount(), (await reportOf(other, course)).dueCount]).toEqual([0, 0]);
    expect(
      await site.rows(`SELECT 1 FROM pgboss.job WHERE name = 'remark-practice' AND data->>'questionId' = $1`, [ids[1]]),
    ).toHaveLength(1);
    for (const id of ids) await site.get(CopiesService).remark(id);
    expect((await reportOf(student, course)).skills).toMatchObject([{ level: 100 }]);
  });
});
