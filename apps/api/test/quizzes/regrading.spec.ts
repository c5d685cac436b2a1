import { JobsService } from '../../src/platform';
import { buyerOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { addQuiz, answer, begin, CHOICE, SHORT, sit, submit, TRUE_FALSE } from '../support/exams/quizzes';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
let teacher, course, student;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
  student = await buyerOf(site, course);
  await site.get(JobsService).startWorking();
});

const pathOf = (quiz) => `/api/teacher/quizzes/${quiz.id}`;
const changesOf = (quiz) => teacher.read(`${pathOf(quiz)}/key-changes`);
const reopen = (person, attempt) => person.read(`/api/quiz-attempts/${attempt.id}`);
const edit = (quiz, ...changes) =>
  teacher
    .put(pathOf(quiz), { questions: quiz.questions.map((saved, index) => ({ ...saved, ...changes[index] })) })
    .expect(200);

async function regrade(quiz) {
  for (const { id } of quiz.questions) await teacher.post(`${pathOf(quiz)}/regrade`, { questionId: id }).expect(204);
  await eventually(async () => expect(await site.rows('SELECT FROM quiz_regrades')).toEqual([]));
}

it('brings a mended key to past attempts when asked, and scores, passes, points and notices follow', async () => {
  const quiz = await addQuiz(teacher, course, [{ ...CHOICE, correctAnswer: 0 }], { shuffleOptions: true });
  const [wronged, lucky, mistaken] = await Promise.all([1, 2, 3].map(() => buyerOf(site, course)));
  const attempts = [
    await sit(wronged, quiz, ['الرياض']),
    await sit(lucky, quiz, ['جدة']),
    await sit(mistaken, quiz, ['أبها']),
  ];
  await edit(quiz, { correctAnswer: 1 });
  expect((await reopen(wronged, attempts[0])).score).toBe(0);
  expect(await changesOf(quiz)).toMatchObject([
    { number: 1, key: ['الرياض'], earlier: [{ key: ['جدة'], attempts: 3, canRegrade: true }] },
  ]);

  await regrade(quiz);
  await regrade(quiz);

  const outcomes = [wronged, lucky, mistaken].map(async (person, index) => {
    const { score, passed, questions } = await reopen(person, attempts[index]);
    const notices = (await person.read('/api/user/notifications')).filter(({ title }) => title.includes('تغيّرت درجتك'));
    const key = questions[0].options[questions[0].review.correctAnswer];
    return [score, passed, (await person.read('/api/user/stats')).points, notices.length, key];
  });
  expect(await Promise.all(outcomes)).toEqual([
    [100, true, 50, 1, 'الرياض'],
    [0, false, 0, 1, 'الرياض'],
    [0, false, 0, 0, 'الرياض'],
  ]);
  expect(await changesOf(quiz)).toEqual([]);
});

it('mends every type of key, reaches an open attempt, and leaves the teacher’s own marks', async () => {
  const quiz = await addQuiz(teacher, course, [TRUE_FALSE, SHORT]);
  const [plain, marked] = [await sit(student, quiz, [0, 'نهر النيل']), await sit(student, quiz, [0, 'نهر النيل'])];
  await teacher.put(`/api/teacher/essays/${marked.questions[1].review.answerId}`, { points: 0.5 }).expect(200);
  const open = await begin(student, quiz);
  await answer(student, open, 0, 0).expect(204);
  await edit(quiz, { correctAnswer: 0, points: 9 }, { acceptedAnswers: ['نهر النيل'] });
  await regrade(quiz);

  expect(await reopen(student, open)).toMatchObject({ status: 'open', score: null });
  expect((await submit(student, open)).score).toBe(50);
  expect(await reopen(student, plain)).toMatchObject({ earnedPoints: 2, totalPoints: 2 });
  expect((await reopen(student, marked)).earnedPoints).toBe(1.5);
});

it('takes nothing away for an option that was reworded, moved, or never offered', async () => {
  const quiz = await addQuiz(teacher, course, [CHOICE, CHOICE, CHOICE]);
  const attempt = await sit(student, quiz, [1, 1, 1]);
  await edit(
    quiz,
    { options: ['جدة', 'مدينة الرياض'] },
    { options: ['الرياض', 'جدة'], correctAnswer: 0 },
    { options: [...CHOICE.options, 'مكة'], correctAnswer: 4 },
  );
  expect(await changesOf(quiz)).toMatchObject([{ number: 3, earlier: [{ canRegrade: false }] }]);
  await regrade(quiz);

  expect(await reopen(student, attempt)).toEqual(attempt);
});

it('goes on past its first batch', async () => {
  const quiz = await addQuiz(teacher, course, [TRUE_FALSE]);
  const { id } = await sit(student, quiz, [0]);
  await site.rows(
    `WITH copies AS (
       INSERT INTO quiz_attempts (quiz_id, user_id, number, status, passing_score, total_points, earned_points, passed, started_at, deadline)
       SELECT quiz_id, user_id, next, status, passing_score, total_points, earned_points, passed, started_at, deadline
       FROM quiz_attempts, generate_series(2, 60) AS next WHERE id = $1 RETURNING id)
     INSERT INTO quiz_answers (attempt_id, bank_question_id, question_id, position, question, choice, earned_points)
     SELECT copies.id, bank_question_id, question_id, position, question, choice, earned_points FROM copies, quiz_answers WHERE attempt_id = $1`,
    [id],
  );
  await edit(quiz, { correctAnswer: 0 });
  await regrade(quiz);

  expect(await teacher.read(`${pathOf(quiz)}/statistics`)).toMatchObject({ attempts: 60, averageScore: 100 });
});

it('is for the quiz’s teacher, and for a question that the quiz still has', async () => {
  const [quiz, rival] = [await addQuiz(teacher, course), await signedIn(site, 'teacher')];

  await rival.get(`${pathOf(quiz)}/key-changes`).expect(404);
  await rival.post(`${pathOf(quiz)}/regrade`, { questionId: 1 }).expect(404);
  expect(await refusal(teacher.post(`${pathOf(quiz)}/regrade`, { questionId: quiz.questions.at(-1).id + 1 }))).toEqual([
    400,
    'QUESTION_NOT_IN_QUIZ',
  ]);
});
