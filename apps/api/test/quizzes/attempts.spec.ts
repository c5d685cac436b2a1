import { SignInsService } from '../../src/modules/auth/sign-in/sign-ins.service';
import { GradingService } from '../../src/modules/quizzes';
import { atOnce, buyerOf, hoursAfter, idsOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { addQuiz, answer, begin, CHOICE, SHORT, sit, submit, TRUE_FALSE } from '../support/exams/quizzes';
import { itOnPostgres, useSite } from '../support/site';
import { holdAfter } from '../support/waiting';

const site = useSite();
let teacher, course, student;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
  student = await buyerOf(site, course);
});

const reopen = (attempt) => student.read(`/api/quiz-attempts/${attempt.id}`);
const secondsInto = (attempt, seconds) => site.setTime(hoursAfter(attempt.startedAt, 0, seconds * 1000));

describe('grading', () => {
  it('takes an answer as an index or as text, and passes at exactly the passing score', async () => {
    const quiz = await addQuiz(teacher, course, undefined, { passingScore: 50 });

    expect(await sit(student, quiz, [1, 'true'])).toMatchObject({ score: 100, passed: true, status: 'graded' });
    expect(await sit(student, quiz, ['الرياض', 0])).toMatchObject({ score: 50, passed: true });
    expect(await sit(student, quiz, [])).toMatchObject({ score: 0, passed: false, number: 3 });
  });

  it('earns 50 points for a quiz that is passed, once, and they outlive the quiz', async () => {
    const [quiz, newcomer] = [await addQuiz(teacher, course), await buyerOf(site, course)];
    const points = async () => (await newcomer.read('/api/user/stats')).points;
    await sit(newcomer, quiz, [0, 0]);
    expect(await points()).toBe(0);

    await sit(newcomer, quiz, [1, 1]);
    await sit(newcomer, quiz, [1, 1]);
    await teacher.delete(`/api/teacher/quizzes/${quiz.id}`).expect(204);
    expect(await points()).toBe(50);
  });

  it('does not round a fail up to a pass', async () => {
    const quiz = await addQuiz(teacher, course, [CHOICE, TRUE_FALSE, SHORT], { passingScore: 67 });

    expect(await sit(student, quiz, [1, 1])).toMatchObject({ score: 66.6, passed: false });
  });

  it.each([
    [{ correctAnswer: 'الرياض' }, ' الرياض ', 100],
    [{ correctAnswer: '12' }, '١٢', 100],
    [{ correctAnswer: '12' }, 12, 100],
    [{ correctAnswer: '3.5' }, '٣٫٥', 100],
    [{ correctAnswer: '0.5' }, '٠,٥', 100],
    [{ correctAnswer: 'عبد الله' }, 'عبدالله.', 100],
    [{ correctAnswer: '0.5' }, '-.5', 0],
    [{ correctAnswer: 'الرياض' }, 'جدة', 0],
    [{ correctAnswer: '10²' }, '102', 0],
    [{ correctAnswer: '102' }, '10²', 0],
    [{ correctAnswer: '10⁻¹²' }, '١٠^-١٢', 100],
    [{ correctAnswer: '101₂' }, '1012', 0],
    [{ correctAnswer: '101₂' }, '101_2', 100],
    [{ correctAnswer: 'مكة', acceptedAnswers: ['أم القرى'] }, 'اُم  القري', 100],
  ])('a short answer with the key %j, answered %j, scores %i', async (key, given, score) => {
    const quiz = await addQuiz(teacher, course, [{ ...SHORT, ...key }]);

    expect((await sit(student, quiz, [given])).score).toBe(score);
  });

  it('keeps an attempt’s questions and score when the teacher changes the quiz', async () => {
    const quiz = await addQuiz(teacher, course);
    const attempt = await sit(student, quiz, [1, 0]);
    await teacher.put(`/api/teacher/quizzes/${quiz.id}`, { questions: [CHOICE], passingScore: 10 }).expect(200);

    expect(attempt).toMatchObject({ score: 50, passed: false, questions: [{}, {}] });
    expect(await reopen(attempt)).toEqual(attempt);
  });

  it('shuffles for each attempt, keeps that order on reload, and still knows the right option', async () => {
    const questions = Array.from({ length: 12 }, (_, index) => ({ ...CHOICE, question: `سؤال ${index}` }));
    const quiz = await addQuiz(teacher, course, questions, { shuffleQuestions: true, shuffleOptions: true });
    const attempt = await begin(student, quiz);

    expect(idsOf(attempt.questions)).not.toEqual(idsOf(quiz.questions));
    expect(new Set(attempt.questions.map(({ options }) => String(options))).size).toBeGreaterThan(1);
    expect((await reopen(attempt)).questions).toEqual(attempt.questions);
    for (const [index, { options }] of attempt.questions.entries())
      await answer(student, attempt, index, options.indexOf('الرياض')).expect(204);
    expect((await submit(student, attempt)).score).toBe(100);
  });
});

describe('answering', () => {
  it('saves as it goes, lets an answer be changed or taken back, and refuses what is no answer', async () => {
    const quiz = await addQuiz(teacher, course, [CHOICE, TRUE_FALSE, SHORT]);
    const attempt = await begin(student, quiz);
    for (const [index, given] of [
      [0, 2],
      [0, 0],
      [1, 1],
      [1, null],
      [2, 'النيل'],
    ])
      await answer(student, attempt, index, given).expect(204);
    for (const [index, given] of [
      [0, 4],
      [0, 0.5],
      [0, {}],
      [1, 'ربما'],
      [2, 'a\u0000'],
      [2, 'x'.repeat(501)],
    ])
      await answer(student, attempt, index, given).expect(400);
    await student.put(`/api/quiz-attempts/${attempt.id}/answers`, { questionId: 999_999, answer: 1 }).expect(400);

    const resumed = await begin(student, quiz);
    expect(resumed).toMatchObject({ id: attempt.id, deadline: attempt.deadline });
    expect(resumed.questions.map((question) => question.answer)).toEqual([0, null, 'النيل']);
  });

  it('gives a student no correct answer while an attempt is open, not even through an earlier one', async () => {
    const quiz = await addQuiz(teacher, course, [CHOICE, { ...SHORT, correctAnswer: 'مفتاح-سري' }]);
    const earlier = await sit(student, quiz, [0]);
    expect(earlier.questions[0].review).toMatchObject({ correctAnswer: 1, explanation: 'شرح-سري', earnedPoints: 0 });

    const attempt = await begin(student, quiz);
    const unstarted = [
      await student.read(`/api/quizzes/${quiz.id}`),
      await student.read(`/api/courses/${course.id}/quizzes`),
    ];
    const saved = (await answer(student, attempt, 0, 1)).body;
    const replies = [attempt, saved, await reopen(attempt), await reopen(earlier), await submit(student, earlier)];

    expect(JSON.stringify([replies, unstarted])).not.toMatch(/correctAnswer|acceptedAnswers|explanation|سري/);
    expect(JSON.stringify(unstarted)).not.toContain(CHOICE.question);
  });

  it.each([
    ['a pass', 3, [1, 'مفتاح-سري']],
    ['the last attempt', 2, []],
  ])('with limited attempts, shows marks but holds the key back until %s', async (_, maxAttempts, answers) => {
    const quiz = await addQuiz(teacher, course, [CHOICE, { ...SHORT, correctAnswer: 'مفتاح-سري' }], { maxAttempts });
    const first = await sit(student, quiz, [0]);
    expect(first).toMatchObject({
      isKeyHeld: true,
      questions: [{ review: { correctAnswer: null, earnedPoints: 0 } }, {}],
    });
    expect(JSON.stringify([first, await reopen(first)])).not.toContain('سري');

    for (const attempt of [await sit(student, quiz, answers), await reopen(first)])
      expect(attempt).toMatchObject({
        isKeyHeld: false,
        questions: [{ review: { correctAnswer: 1, explanation: 'شرح-سري' } }, {}],
      });
  });

  it('is closed after submission, and submitting again changes nothing', async () => {
    const attempt = await sit(student, await addQuiz(teacher, course), [1]);

    expect(await refusal(answer(student, attempt, 1, 1))).toEqual([409, 'ATTEMPT_CLOSED']);
    expect(await submit(student, attempt)).toEqual(attempt);
  });
});

describe('the deadline', () => {
  it('is the server’s: a reload does not move it, and a late answer does not count', async () => {
    const quiz = await addQuiz(teacher, course, undefined, { timeLimit: 2 });
    const attempt = await begin(student, quiz);
    secondsInto(attempt, 90);
    expect(await begin(student, quiz)).toMatchObject({ id: attempt.id, secondsLeft: 30 });
    await answer(student, attempt, 0, 1).expect(204);

    secondsInto(attempt, 180);
    expect(await refusal(answer(student, attempt, 1, 1))).toEqual([409, 'ATTEMPT_CLOSED']);
    expect(await submit(student, attempt)).toMatchObject({ score: 50, submittedAt: attempt.deadline });
  });

  it('has five seconds of grace, in which neither a reading nor the job closes the attempt', async () => {
    const attempt = await begin(student, await addQuiz(teacher, course, undefined, { timeLimit: 1 }));
    secondsInto(attempt, 64.9);
    await site.get(GradingService).closeOverdue();
    expect(await reopen(attempt)).toMatchObject({ status: 'open', secondsLeft: 0 });
    await answer(student, attempt, 0, 1).expect(204);

    secondsInto(attempt, 65);
    expect(await refusal(answer(student, attempt, 1, 1))).toEqual([409, 'ATTEMPT_CLOSED']);
    expect(await reopen(attempt)).toMatchObject({ score: 50, submittedAt: attempt.deadline });
  });

  it.each([
    ['still open', () => undefined],
    ['closed by the job', () => site.get(GradingService).closeOverdue()],
    ['closed by a reading', reopen],
  ])('counts an answer that arrived in time and queued past it, with the attempt %s', async (_, meanwhile) => {
    const attempt = await begin(student, await addQuiz(teacher, course, [CHOICE], { timeLimit: 1 }));
    secondsInto(attempt, 59.2);
    const queue = holdAfter(site.get(SignInsService), 'extend');
    const reply = answer(student, attempt, 0, 1).then(({ status }) => status);
    await queue.reached;
    secondsInto(attempt, 90);
    await meanwhile(attempt);
    queue.release();

    expect(await reply).toBe(204);
    expect(await reopen(attempt)).toMatchObject({ score: 100, passed: true, submittedAt: attempt.deadline });
  });

  it('gives no grace to a student who has submitted and seen the key', async () => {
    const attempt = await begin(student, await addQuiz(teacher, course, undefined, { timeLimit: 1 }));
    secondsInto(attempt, 61);
    await submit(student, attempt);

    expect(await refusal(answer(student, attempt, 0, 1))).toEqual([409, 'ATTEMPT_CLOSED']);
  });

  it('submits for a student who never came back', async () => {
    const attempt = await begin(student, await addQuiz(teacher, course, undefined, { timeLimit: 1 }));
    await answer(student, attempt, 0, 1).expect(204);
    secondsInto(attempt, 65);
    await site.get(GradingService).closeOverdue();

    expect(await site.rows('SELECT status, earned_points FROM quiz_attempts WHERE id = $1', [attempt.id])).toEqual([
      { status: 'graded', earned_points: 1 },
    ]);
  });

  it('uses up an attempt, of which there may be a limit', async () => {
    const quiz = await addQuiz(teacher, course, undefined, { timeLimit: 1, maxAttempts: 2 });
    const first = await sit(student, quiz, [1, 1]);
    const second = await begin(student, quiz);
    secondsInto(second, 65);

    expect(await refusal(student.post(`/api/quizzes/${quiz.id}/attempts`))).toEqual([409, 'NO_ATTEMPTS_LEFT']);
    expect((await student.read(`/api/quizzes/${quiz.id}`)).standing).toEqual({
      attemptsUsed: 2,
      openAttemptId: null,
      lastAttemptId: second.id,
      submittedAttemptIds: [first.id, second.id],
      bestScore: 100,
      hasPassed: true,
      awaitsMarking: false,
    });
  });
});

describe('who may sit a quiz', () => {
  it('buyers only, and each only their own attempt', async () => {
    const quiz = await addQuiz(teacher, course);
    const attempt = await begin(student, quiz);
    const [trier, classmate] = [await signedIn(site, 'student'), await buyerOf(site, course)];
    await trier.post(`/api/courses/${course.id}/start-trial`);

    await trier.get(`/api/courses/${course.id}/quizzes`).expect(403);
    await trier.get(`/api/quizzes/${quiz.id}`).expect(403);
    await trier.post(`/api/quizzes/${quiz.id}/attempts`).expect(403);
    expect(await refusal(teacher.post(`/api/quizzes/${quiz.id}/attempts`))).toEqual([409, 'QUIZ_FOR_STUDENTS']);
    await classmate.get(`/api/quiz-attempts/${attempt.id}`).expect(404);
    await answer(classmate, attempt, 0, 1).expect(404);
    await classmate.post(`/api/quiz-attempts/${attempt.id}/submit`).expect(404);
    expect((await reopen(attempt)).status).toBe('open');
  });

  it('nobody once it is unpublished, though an open attempt can be finished', async () => {
    const quiz = await addQuiz(teacher, course);
    const attempt = await begin(student, quiz);
    await teacher.put(`/api/teacher/quizzes/${quiz.id}`, { isActive: false }).expect(200);

    expect((await sit(student, quiz, [1, 1])).id).toBe(attempt.id);
    expect(await refusal(student.post(`/api/quizzes/${quiz.id}/attempts`))).toEqual([409, 'QUIZ_UNAVAILABLE']);
  });
});

itOnPostgres(
  'ten starts at once open one attempt, and answers that race its submission are graded or refused',
  async () => {
    const quiz = await addQuiz(teacher, course, Array(10).fill(TRUE_FALSE), { maxAttempts: 1 });
    const attempts = await atOnce(10, () => begin(student, quiz));
    const [attempt] = attempts;
    expect(new Set(idsOf(attempts)).size).toBe(1);

    const [replies] = await Promise.all([
      atOnce(10, (index) => answer(student, attempt, index, 1)),
      submit(student, attempt),
    ]);
    expect((await reopen(attempt)).earnedPoints).toBe(replies.filter(({ status }) => status === 204).length);
  },
);
