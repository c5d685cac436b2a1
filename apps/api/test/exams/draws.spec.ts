import { JobsService } from '../../src/platform';
import { atOnce, buyerOf, idsOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { addQuiz, answer, begin, CHOICE, sit, submit } from '../support/exams/quizzes';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
let admin, teacher, course, student;

beforeAll(async () => {
  await site.get(JobsService).startWorking();
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});
beforeEach(async () => {
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
  student = await buyerOf(site, course);
});

let written = 0;
async function stock(count, fields, into = course) {
  const questions = [];
  for (let made = 0; made < count; made++) {
    const body = { ...CHOICE, question: `سؤال ${++written}`, courseId: into.id, ...fields };
    questions.push((await teacher.post('/api/teacher/bank/questions', body).expect(201)).body);
  }
  return questions;
}
const exam = (draws, fields) => addQuiz(teacher, course, [], { draws, ...fields });
const saving = (draws, fields) =>
  teacher.post('/api/teacher/quizzes', { title: 'محاكٍ', courseId: course.id, draws, ...fields });
const sorted = (questions) => idsOf(questions).sort((a, b) => a - b);

it('draws by skill and difficulty, and scores each skill', async () => {
  const hard = await stock(2, { skill: 'الجبر', difficulty: 'hard', points: 2 });
  const easy = await stock(2, { skill: 'الجبر', difficulty: 'easy' });
  const geometry = await stock(3, { skill: 'الهندسة' });
  const quiz = await exam([
    { skill: 'الجَبر', count: 2 },
    { skill: 'الجبر', difficulty: 'hard', count: 2 },
    { skill: 'الهندسة', count: 1 },
  ]);
  expect(quiz).toMatchObject({ questionCount: 5, questions: [] });

  const result = await sit(student, quiz, [1, 0, 1, 1, 0]);

  expect(sorted(result.questions.slice(0, 2))).toEqual(idsOf(easy));
  expect(sorted(result.questions.slice(2, 4))).toEqual(idsOf(hard));
  expect(idsOf(geometry)).toContain(result.questions[4].id);
  expect(result).toMatchObject({ earnedPoints: 5, totalPoints: 7 });
  expect(result.skills).toEqual([
    { skill: 'الجبر', earnedPoints: 5, totalPoints: 6 },
    { skill: 'الهندسة', earnedPoints: 0, totalPoints: 1 },
  ]);
});

it('draws afresh for each student, and gives a second attempt what the first did not have', async () => {
  const all = await stock(12, { skill: 'الجبر' });
  const quiz = await exam([{ skill: 'الجبر', count: 6 }]);

  const [first, second] = [await sit(student, quiz, []), await sit(student, quiz, [])];
  const others = await atOnce(3, async () => begin(await buyerOf(site, course), quiz));

  expect(sorted([...first.questions, ...second.questions])).toEqual(idsOf(all));
  expect(new Set(others.map(({ questions }) => idsOf(questions).join())).size).toBe(3);
});

it('keeps a passage’s questions together, even when shuffling', async () => {
  for (const passage of ['نص أول', 'نص ثانٍ', 'نص ثالث']) await stock(3, { skill: 'الاستيعاب', passage });
  const quiz = await exam([{ skill: 'الاستيعاب', count: 6 }], { shuffleQuestions: true });

  const passages = (await begin(student, quiz)).questions.map(({ passage }) => passage);

  expect([new Set(passages.slice(0, 3)).size, new Set(passages.slice(3)).size]).toEqual([1, 1]);
});

it('refuses at saving a bank that is too small, and says what is short', async () => {
  const [own] = await stock(3, { skill: 'الجبر', difficulty: 'easy' });
  await stock(2, { skill: 'الجبر', use: 'practice' });
  await stock(2, { skill: 'الجبر' }, await listedCourse(admin, teacher, { lessonCount: 1 }));
  const twice = [
    { skill: 'الجبر', count: 2 },
    { skill: 'الجبر', difficulty: 'easy', count: 2 },
  ];

  expect((await saving(twice).expect(400)).body.fields.draws).toMatch(/«.?الجبر.?»: المطلوب 4، .* 3\./);
  expect((await saving([{ skill: 'الجبر', difficulty: 'hard', count: 1 }]).expect(400)).body.message).toContain('صعب');
  expect(await refusal(saving([{ skill: 'مهارة أخرى', count: 1 }]))).toEqual([400, 'BANK_TOO_SMALL']);
  const picked = { questions: [{ ...own, bankQuestionId: own.id }] };
  expect(await refusal(saving([{ skill: 'الجبر', count: 3 }], picked))).toEqual([400, 'BANK_TOO_SMALL']);
  expect(await teacher.read(`/api/teacher/quizzes?courseId=${course.id}`)).toEqual([]);

  const { body: quiz } = await saving([{ skill: 'الجبر', count: 2 }], picked).expect(201);
  expect(new Set(idsOf((await begin(student, quiz)).questions)).size).toBe(3);
});

it('refuses a quiz with nothing to ask, or with more than 200 questions in all', async () => {
  expect((await saving([]).expect(400)).body.fields.questions).toBe('يجب إضافة سؤال واحد على الأقل');
  expect((await saving([{ skill: 'الجبر', count: 200 }], { questions: [CHOICE] }).expect(400)).body.message).toContain(
    '200',
  );
});

it('keeps an attempt whole when its drawn question is edited or deleted, and regrades it when asked', async () => {
  const [question] = await stock(1, { skill: 'الجبر' });
  const quiz = await exam([{ skill: 'الجبر', count: 1 }], { shuffleOptions: true });
  const attempt = await begin(student, quiz);
  await answer(student, attempt, 0, 'جدة').expect(204);
  await teacher.put(`/api/teacher/bank/questions/${question.id}`, { correctAnswer: 0 }).expect(200);
  expect(await submit(student, attempt)).toMatchObject({ score: 0 });

  expect(await teacher.read(`/api/teacher/quizzes/${quiz.id}/key-changes`)).toMatchObject([
    { questionId: question.id, isDrawn: true, key: ['جدة'], earlier: [{ key: ['الرياض'], attempts: 1 }] },
  ]);
  await teacher.post(`/api/teacher/quizzes/${quiz.id}/regrade`, { questionId: question.id }).expect(204);
  await eventually(async () => expect((await student.read(`/api/quiz-attempts/${attempt.id}`)).score).toBe(100));
  expect((await teacher.read(`/api/teacher/quizzes/${quiz.id}/statistics`)).questions).toMatchObject([
    { id: question.id, isDrawn: true, asked: 1, averageScore: 100 },
  ]);

  await teacher.put(`/api/teacher/quizzes/${quiz.id}`, { isActive: false }).expect(200);
  await teacher.delete(`/api/teacher/bank/questions/${question.id}`).expect(204);
  expect(await student.read(`/api/quiz-attempts/${attempt.id}`)).toMatchObject({
    score: 100,
    questions: [{ question: question.question }],
  });
  expect(await refusal(teacher.put(`/api/teacher/quizzes/${quiz.id}`, { isActive: true }))).toEqual([
    400,
    'BANK_TOO_SMALL',
  ]);
});

describe('a quiz’s own questions', () => {
  const bank = () => teacher.read(`/api/teacher/bank/questions?courseId=${course.id}`);
  const update = (quiz, body) => teacher.put(`/api/teacher/quizzes/${quiz.id}`, body).expect(200);

  it('join the bank, reserved for exams, and stay there after the quiz', async () => {
    const quiz = await addQuiz(teacher, course, [CHOICE]);
    await update(quiz, { title: 'آخر', questions: quiz.questions });
    await teacher.delete(`/api/teacher/quizzes/${quiz.id}`).expect(204);

    expect(await bank()).toMatchObject([{ question: CHOICE.question, use: 'exam', format: 'plain' }]);
  });

  it('are shared when picked, but a stale pick overwrites nothing', async () => {
    const [question] = await stock(1, { skill: 'الجبر' });
    const picked = { ...question, bankQuestionId: question.id };
    const [one, other] = [await addQuiz(teacher, course, [picked]), await addQuiz(teacher, course, [picked])];

    await update(one, { questions: [{ ...one.questions[0], question: 'صياغة أوضح' }] });
    const stale = await addQuiz(teacher, course, [picked]);

    expect((await teacher.read(`/api/teacher/quizzes/${other.id}`)).questions[0].question).toBe('صياغة أوضح');
    expect(stale.questions[0].bankQuestionId).not.toBe(question.id);
    await teacher
      .put(`/api/teacher/quizzes/${other.id}`, { questions: other.questions, expectedRevision: other.revision })
      .expect(409);
  });

  it('keep their skill, format and passage through an edit that knows of none', async () => {
    const added = { skill: 'الجبر', difficulty: 'hard', format: 'markdown', passage: 'نص' };
    const quiz = await addQuiz(teacher, course, [{ ...CHOICE, ...added }]);

    const { body } = await update(quiz, { questions: [{ ...CHOICE, points: 3 }] });

    expect(body.questions).toMatchObject([{ id: quiz.questions[0].id, points: 3, ...added }]);
  });

  it('take nothing from another teacher’s bank', async () => {
    const [secret] = await stock(1, { skill: 'سرية', passage: 'نص سري' });
    const rival = await signedIn(site, 'teacher');
    const theirs = await listedCourse(admin, rival, { lessonCount: 1 });

    const quiz = await addQuiz(rival, theirs, [{ ...CHOICE, bankQuestionId: secret.id }]);

    expect(quiz.questions).toMatchObject([{ skill: null, passage: null, question: CHOICE.question }]);
    expect(await bank()).toMatchObject([{ question: secret.question }]);
  });
});
