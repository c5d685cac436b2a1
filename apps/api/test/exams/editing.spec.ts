import { AttemptsService, BankService } from '../../src/modules/quizzes';
import { QuizzesService } from '../../src/modules/quizzes/quizzes.service';
import { addQuestion, BANK } from '../support/exams/bank';
import { buyerOf, draftCourse, listedCourse, signedIn } from '../support/fixtures';
import { addQuiz, CHOICE, SHORT, sit, TRUE_FALSE } from '../support/exams/quizzes';
import { itOnPostgres, useSite } from '../support/site';
import { holdAfter, startBehind } from '../support/waiting';

const site = useSite();
let admin, teacher, course;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});
beforeEach(async () => {
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
});

const save = (quiz, changes) => teacher.put(`/api/teacher/quizzes/${quiz.id}`, changes);
const saved = async (quiz, questions) => (await save(quiz, { questions }).expect(200)).body.questions;
const inBank = ({ bankQuestionId }) => teacher.read(`${BANK}/questions/${bankQuestionId}`);

describe('questions that have the same words', () => {
  const odd = (...options) => ({ question: 'اختر الكلمة المختلفة', options, correctAnswer: 0 });
  const [FRUIT, METAL] = [odd('باب', 'تين', 'عنب'), odd('ماء', 'ذهب', 'فضة')];

  it('stay apart when a new one is put before a saved one', async () => {
    const quiz = await addQuiz(teacher, course, [FRUIT]);
    const [, kept] = await saved(quiz, [odd('باب', 'تين', 'موز'), ...quiz.questions]);

    expect(kept).toEqual(quiz.questions[0]);
  });

  it('stay apart when a new one replaces a saved one', async () => {
    const quiz = await addQuiz(teacher, course, [FRUIT]);
    await saved(quiz, [METAL]);

    expect(await inBank(quiz.questions[0])).toMatchObject(FRUIT);
  });

  it('keep their ids when a program sends them in another order with none', async () => {
    const twins = [FRUIT, odd('باب', 'تين', 'موز')];
    const quiz = await addQuiz(teacher, course, twins);

    expect(await saved(quiz, twins.toReversed())).toEqual(quiz.questions.toReversed());
  });
});

it('leaves each question in its section when a program that knows of none saves the quiz', async () => {
  const sections = ['اللفظي', 'الكمي'].map((title) => ({ title, timeLimit: 5 }));
  const quiz = await addQuiz(teacher, course, [CHOICE, { ...TRUE_FALSE, section: 1 }], { sections });

  expect(await saved(quiz, [CHOICE, TRUE_FALSE, SHORT])).toMatchObject([0, 1, 0].map((section) => ({ section })));
});

it('copies a question whose key differs from its twin’s, once', async () => {
  const other = await draftCourse(teacher, { lessonCount: 0 });
  const number = { question: 'كم؟', type: 'numeric', correctAnswer: 3 };
  for (const twin of [CHOICE, SHORT, number]) await addQuestion(teacher, other, twin);
  const ids = [];
  for (const fields of [{ correctAnswer: 2 }, { ...SHORT, acceptedAnswers: ['نيل'] }, { ...number, tolerance: 1 }, {}])
    ids.push((await addQuestion(teacher, course, fields)).id);
  const copy = async () => (await teacher.post(`${BANK}/selection/copy`, { filter: { ids }, courseId: other.id })).body;

  expect([await copy(), await copy()]).toEqual([
    { done: 3, skipped: 1 },
    { done: 0, skipped: 4 },
  ]);
});

it('leaves none of a deleted teacher’s questions without a course', async () => {
  const leaving = await signedIn(site, 'teacher');
  await addQuiz(leaving, await draftCourse(leaving, { lessonCount: 0 }));
  await admin.delete(`/api/admin/users/${leaving.user.id}`).expect(204);

  expect(await site.rows('SELECT id FROM bank_questions WHERE keeper_id = $1', [leaving.user.id])).toEqual([]);
});

it('shows a course’s next teacher nothing of a drawn question that the last one took with them', async () => {
  const [next, other] = [await signedIn(site, 'teacher'), await draftCourse(teacher, { lessonCount: 0 })];
  const { id } = await addQuestion(teacher, course, { skill: 'الجبر' });
  const quiz = await addQuiz(teacher, course, [], { draws: [{ skill: 'الجبر', count: 1 }] });
  await sit(await buyerOf(site, course), quiz, [0]);
  await addQuestion(teacher, course, { skill: 'الجبر' });
  await teacher.post(`${BANK}/selection/move`, { filter: { ids: [id] }, courseId: other.id }).expect(200);
  await admin.put(`/api/admin/courses/${course.id}`, { teacherId: next.user.id }).expect(200);
  await teacher.put(`${BANK}/questions/${id}`, { question: 'سؤال-خاص', correctAnswer: 0 }).expect(200);

  for (const page of ['statistics', 'key-changes'])
    expect(JSON.stringify(await next.read(`/api/teacher/quizzes/${quiz.id}/${page}`))).not.toContain('سؤال-خاص');
});

describe('at the same moment', () => {
  /** Holds `first` after a method, starts `second`, and gives both replies. */
  async function overlap(service, method, first, second) {
    const held = holdAfter(site.get(service), method);
    const firstReply = first.then((reply) => reply);
    await held.reached;
    const { reply } = await startBehind(site, second);
    held.release();
    return Promise.all([firstReply, reply]);
  }

  itOnPostgres('a quiz’s form does not undo an edit in the bank', async () => {
    const quiz = await addQuiz(teacher, course, [CHOICE]);
    const [question] = quiz.questions;
    const [, form] = await overlap(
      BankService,
      'rewrite',
      teacher.put(`${BANK}/questions/${question.bankQuestionId}`, { correctAnswer: 2 }),
      save(quiz, { questions: quiz.questions, expectedRevision: quiz.revision }),
    );

    expect([form.body.code, (await inBank(question)).correctAnswer]).toEqual(['EDITED_ELSEWHERE', 2]);
  });

  itOnPostgres('renaming a skill does not refuse a student who is starting', async () => {
    await addQuestion(teacher, course, { skill: 'الجبر' });
    const quiz = await addQuiz(teacher, course, [], { draws: [{ skill: 'الجبر', count: 1 }] });
    const replies = await overlap(
      QuizzesService,
      'get',
      (await buyerOf(site, course)).post(`/api/quizzes/${quiz.id}/attempts`),
      teacher.post(`${BANK}/skills/rename`, { courseId: course.id, from: 'الجبر', to: 'المعادلات' }),
    );

    expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  });

  itOnPostgres('a quiz is saved and its draft course is deleted', async () => {
    const draft = await draftCourse(teacher, { lessonCount: 0 });
    const quiz = await addQuiz(teacher, draft, [CHOICE]);
    const replies = await overlap(
      QuizzesService,
      'getTaught',
      save(quiz, { questions: [{ ...quiz.questions[0], correctAnswer: 2 }] }),
      teacher.delete(`/api/teacher/courses/${draft.id}`),
    );

    expect(replies.map(({ status }) => status)).toEqual([200, 204]);
  });

  itOnPostgres('more time and another attempt are both given', async () => {
    const quiz = await addQuiz(teacher, course);
    const path = `/api/teacher/quizzes/${quiz.id}/allowances/${(await buyerOf(site, course)).user.id}`;
    await overlap(
      AttemptsService,
      'extend',
      teacher.put(path, { extraMinutes: 10 }),
      teacher.put(path, { extraAttempts: 1 }),
    );

    expect(await teacher.read(path)).toMatchObject({ extraMinutes: 10, extraAttempts: 1 });
  });
});
