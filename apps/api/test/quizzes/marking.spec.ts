import { atOnce, buyerOf, idsOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { addQuiz, begin, CHOICE, ESSAY, SHORT, sit, TRUE_FALSE } from '../support/exams/quizzes';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
let teacher, course, student;

beforeEach(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
  student = await buyerOf(site, course);
});

const queue = () => teacher.read('/api/teacher/essays');
const mark = (essay, body, marker = teacher) => marker.put(`/api/teacher/essays/${essay.id}`, body);
const latestNotice = async (person) => (await person.read('/api/user/notifications'))[0].title;

it('holds the result until the teacher marks the essay, and tells each side', async () => {
  const attempt = await sit(student, await addQuiz(teacher, course, [CHOICE, TRUE_FALSE, ESSAY]), [1, 1, 'رأيي <b>']);
  expect(attempt).toMatchObject({ status: 'marking', score: 50, passed: null });
  expect(await latestNotice(teacher)).toBe('إجابة مقالية تنتظر تصحيحك');

  const [essay] = await queue();
  expect(essay).toMatchObject({ answer: 'رأيي <b>', points: 2, attempt: { student: { id: student.user.id } } });
  expect((await mark(essay, { points: 3 }).expect(400)).body.fields.points).toContain('من 0 إلى 2');
  await mark(essay, { points: '١', feedback: 'أضف مثالاً' }).expect(200);

  expect(await queue()).toEqual([]);
  expect(await latestNotice(student)).toBe('ظهرت نتيجة اختبارك');
  expect(await student.read(`/api/quiz-attempts/${attempt.id}`)).toMatchObject({
    status: 'graded',
    score: 75,
    passed: true,
    questions: [{}, {}, { review: { earnedPoints: 1, feedback: 'أضف مثالاً' } }],
  });
  expect((await mark(essay, { points: 0 }).expect(200)).body).toMatchObject({
    feedback: 'أضف مثالاً',
    attempt: { score: 50, passed: false },
  });
});

it('changes any answer’s mark, in half points too, and the score, pass, points and notice follow', async () => {
  const attempt = await sit(student, await addQuiz(teacher, course, [CHOICE, SHORT], { passingScore: 75 }), [1, 'نيل']);
  const short = { id: attempt.questions[1].review.answerId };
  const points = async () => (await student.read('/api/user/stats')).points;
  for (const refused of [0.25, -1, 1.5, 'نصف', null]) await mark(short, { points: refused }).expect(400);

  expect((await mark(short, { points: '٠٫٥' }).expect(200)).body.attempt).toMatchObject({
    earnedPoints: 1.5,
    score: 75,
    passed: true,
  });
  expect([await points(), await latestNotice(student)]).toEqual([50, 'تغيّرت درجتك في اختبار']);

  expect((await mark(short, { points: 0 }).expect(200)).body.attempt).toMatchObject({ score: 50, passed: false });
  expect(await points()).toBe(0);

  await mark(short, { points: 0.5 }).expect(200);
  const notices = await student.read('/api/user/notifications');
  expect(notices.filter(({ title }) => title === 'تغيّرت درجتك في اختبار')).toHaveLength(3);
  expect(await points()).toBe(50);
});

it('leaves a quiz’s points with a student who has passed it in another attempt', async () => {
  const quiz = await addQuiz(teacher, course, [CHOICE]);
  const [{ questions }] = [await sit(student, quiz, [1]), await sit(student, quiz, [1])];
  await mark({ id: questions[0].review.answerId }, { points: 0 }).expect(200);

  expect((await student.read('/api/user/stats')).points).toBe(50);
});

it('keeps a mark when only the feedback is sent, and takes no feedback on an essay without a mark', async () => {
  await sit(student, await addQuiz(teacher, course, [ESSAY]), ['جواب']);
  const [essay] = await queue();
  expect((await mark(essay, { feedback: 'جيد' }).expect(400)).body.fields).toHaveProperty('points');
  await mark(essay, { points: 1.5 }).expect(200);

  expect((await mark(essay, { feedback: 'جيد' }).expect(200)).body).toMatchObject({
    earnedPoints: 1.5,
    feedback: 'جيد',
  });
});

it('queues neither a blank essay nor one that is still being written', async () => {
  const quiz = await addQuiz(teacher, course, [ESSAY]);

  expect(await sit(student, quiz, ['  '])).toMatchObject({ status: 'graded', score: 0 });
  await begin(student, quiz);
  expect(await queue()).toEqual([]);
});

it('lets only the course’s teacher read an attempt and mark it', async () => {
  const attempt = await sit(student, await addQuiz(teacher, course, [CHOICE, ESSAY]), [0, 'جواب']);
  const [choice, essay] = attempt.questions.map(({ review }) => ({ id: review.answerId }));
  const rival = await signedIn(site, 'teacher');

  expect(await rival.read('/api/teacher/essays')).toEqual([]);
  await rival.get(`/api/teacher/quiz-attempts/${attempt.id}`).expect(404);
  await mark(essay, { points: 1 }, rival).expect(404);
  expect(await refusal(mark(choice, { points: 1 }, rival))).toEqual([404, 'ESSAY_NOT_FOUND']);
  expect(await teacher.read(`/api/teacher/quiz-attempts/${attempt.id}`)).toEqual(attempt);
});

it('reports each student’s results and how each question did, whatever order its options had', async () => {
  const quiz = await addQuiz(teacher, course, [CHOICE, SHORT], { shuffleOptions: true });
  const statistics = () => teacher.read(`/api/teacher/quizzes/${quiz.id}/statistics`);
  expect(await statistics()).toMatchObject({ attempts: 0, averageScore: null, passRate: null });

  const classmate = await buyerOf(site, course);
  await sit(student, quiz, ['جدة', 'دجلة']);
  await sit(student, quiz, ['الرياض', 'النيل']);
  const theirs = await sit(classmate, quiz, ['الرياض']);
  await begin(student, quiz);

  expect(await statistics()).toMatchObject({
    attempts: 3,
    students: 2,
    averageScore: 50,
    passRate: 50,
    questions: [
      {
        asked: 3,
        averageScore: 66.7,
        answers: [
          { answer: 'الرياض', count: 2, isCorrect: true, score: 100 },
          { answer: 'جدة', count: 1, isCorrect: false, score: 0 },
        ],
      },
      { skipped: 1, averageScore: 33.3 },
    ],
  });
  const results = `/api/teacher/quizzes/${quiz.id}/attempts`;
  expect((await teacher.read(results)).map(({ score }) => score)).toEqual([null, 50, 100, 0]);
  expect(idsOf(await teacher.read(`${results}?q=${classmate.user.username}`))).toEqual([theirs.id]);
});

itOnPostgres('essays of one attempt that are marked at once all count', async () => {
  const attempt = await sit(student, await addQuiz(teacher, course, Array(5).fill(ESSAY)), Array(5).fill('جواب'));
  const essays = await queue();
  await atOnce(5, (index) => mark(essays[index], { points: 2 }).expect(200));

  expect(await student.read(`/api/quiz-attempts/${attempt.id}`)).toMatchObject({ status: 'graded', score: 100 });
});
