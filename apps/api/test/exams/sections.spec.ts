import { atOnce, buyerOf, hoursAfter, listedCourse, refusal, signedIn } from '../support/fixtures';
import { addQuiz, answer, begin, CHOICE, SHORT, sit, submit, TRUE_FALSE } from '../support/exams/quizzes';
import { useSite } from '../support/site';

const site = useSite();
let teacher, course, student;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
  student = await buyerOf(site, course);
});

const SECTIONS = [
  { title: 'اللفظي', timeLimit: 2 },
  { title: 'الكمي', timeLimit: 4 },
  { title: 'العام', timeLimit: 2 },
];
const QUESTIONS = [CHOICE, TRUE_FALSE, SHORT].map((question, section) => ({ ...question, section }));
const exam = (fields) => addQuiz(teacher, course, QUESTIONS, { sections: SECTIONS, ...fields });
const reopen = (attempt) => student.read(`/api/quiz-attempts/${attempt.id}`);
const secondsInto = (attempt, seconds) => site.setTime(hoursAfter(attempt.startedAt, 0, seconds * 1000));
const finish = (attempt, section) =>
  student.post(`/api/quiz-attempts/${attempt.id}/finish-section`, { section }).expect(200);
const allow = (quiz, body, who = student) =>
  teacher.put(`/api/teacher/quizzes/${quiz.id}/allowances/${who.user.id}`, body);

describe('sections', () => {
  it('are sat in turn by the server’s clock, and none is seen or answered outside its time', async () => {
    const quiz = await exam();
    const attempt = await begin(student, quiz);
    const whole = { ...attempt, questions: quiz.questions };
    expect(quiz.timeLimit).toBe(8);
    expect(attempt).toMatchObject({ section: 0, questions: [{ question: CHOICE.question, number: 1 }] });
    expect(await refusal(answer(student, whole, 1, 1))).toEqual([409, 'SECTION_CLOSED']);
    expect(JSON.stringify(await student.read('/api/user/export'))).not.toContain(TRUE_FALSE.question);

    secondsInto(attempt, 123);
    await answer(student, whole, 0, 1).expect(204);
    secondsInto(attempt, 125);
    expect(await refusal(answer(student, whole, 0, 0))).toEqual([409, 'SECTION_CLOSED']);
    await answer(student, whole, 1, 1).expect(204);
    expect(await reopen(attempt)).toMatchObject({
      section: 1,
      sectionSecondsLeft: 235,
      secondsLeft: 355,
      questions: [{ number: 2, answer: 1 }],
    });

    secondsInto(attempt, 485);
    expect(await reopen(attempt)).toMatchObject({ status: 'graded', earnedPoints: 2, questions: { length: 3 } });
  });

  it('end early once, however often that is asked, and carry no time over', async () => {
    const attempt = await begin(student, await exam());
    secondsInto(attempt, 20);

    await atOnce(3, () => finish(attempt, 0));
    await finish(attempt, 2);

    expect(await reopen(attempt)).toMatchObject({ section: 1, sectionSecondsLeft: 240, secondsLeft: 360 });
  });

  it('must each have a question, and hold every question', async () => {
    const saving = (questions, sections = SECTIONS) =>
      teacher.post('/api/teacher/quizzes', { title: 'محاكٍ', courseId: course.id, questions, sections }).expect(400);

    expect((await saving(QUESTIONS.slice(0, 2))).body.fields.sections).toContain('العام');
    expect((await saving(QUESTIONS, SECTIONS.slice(0, 2))).body.fields.sections).toContain('غير موجود');
    expect(
      (
        await saving(
          QUESTIONS,
          SECTIONS.map((one) => ({ ...one, timeLimit: 201 })),
        )
      ).body.message,
    ).toContain('600');
  });

  it('can be taken away, which leaves an open attempt as it began', async () => {
    const quiz = await exam();
    const attempt = await begin(student, quiz);

    await teacher.put(`/api/teacher/quizzes/${quiz.id}`, { sections: [] }).expect(200);

    expect((await reopen(attempt)).sections).toHaveLength(3);
    await submit(student, attempt);
    expect(await begin(student, quiz)).toMatchObject({ sections: [], questions: { length: 3 } });
  });
});

it('keeps a flag with its question', async () => {
  const attempt = await begin(student, await addQuiz(teacher, course));
  const flag = (questionId) => student.put(`/api/quiz-attempts/${attempt.id}/flags`, { questionId, isFlagged: true });

  await flag(attempt.questions[1].id).expect(204);
  await flag(999_999).expect(400);

  expect((await reopen(attempt)).questions).toMatchObject([{ isFlagged: false }, { isFlagged: true }]);
});

describe('an allowance', () => {
  it('gives one student more time, shared among the sections, and tells them', async () => {
    const [quiz, classmate] = [await exam(), await buyerOf(site, course)];
    site.setTime(new Date());

    await allow(quiz, { extraMinutes: 4 }).expect(200);

    expect(await student.read(`/api/quizzes/${quiz.id}`)).toMatchObject({ timeLimit: 12, maxAttempts: null });
    expect(await begin(student, quiz)).toMatchObject({ secondsLeft: 720, sectionSecondsLeft: 180 });
    expect(await begin(classmate, quiz)).toMatchObject({ secondsLeft: 480, sectionSecondsLeft: 120 });
    expect(JSON.stringify(await student.read('/api/user/notifications'))).toContain('زاد المدرس وقتك');
  });

  it('reaches an open attempt once, reopens no section, and is not taken back from it', async () => {
    const quiz = await exam();
    const attempt = await begin(student, quiz);
    secondsInto(attempt, 130);

    await atOnce(2, () => allow(quiz, { extraMinutes: 3 }).expect(200));
    await allow(quiz, { extraMinutes: 0 }).expect(200);

    expect(await reopen(attempt)).toMatchObject({ section: 1, sectionSecondsLeft: 350, secondsLeft: 530 });
    expect(await teacher.read(`/api/teacher/quizzes/${quiz.id}/allowances`)).toEqual([]);
  });

  it('does not revive an attempt whose time has run out', async () => {
    const quiz = await exam();
    const attempt = await begin(student, quiz);
    secondsInto(attempt, 490);

    await allow(quiz, { extraMinutes: 30 }).expect(200);

    expect(await reopen(attempt)).toMatchObject({ status: 'graded' });
  });

  it('gives another attempt, and holds the key again until that is used', async () => {
    const quiz = await addQuiz(teacher, course, undefined, { maxAttempts: 1 });
    const first = await sit(student, quiz, []);
    await student.post(`/api/quizzes/${quiz.id}/attempts`).expect(409);

    await allow(quiz, { extraAttempts: 1 }).expect(200);

    expect([first.isKeyHeld, (await reopen(first)).isKeyHeld]).toEqual([false, true]);
    expect(await sit(student, quiz, [])).toMatchObject({ number: 2, isKeyHeld: false });
    expect(await refusal(student.post(`/api/quizzes/${quiz.id}/attempts`))).toEqual([409, 'NO_ATTEMPTS_LEFT']);
  });

  it('is only for the course’s students', async () => {
    const stranger = await signedIn(site, 'student');
    expect(await refusal(allow(await exam(), { extraMinutes: 5 }, stranger))).toEqual([404, 'NOT_THE_COURSES_STUDENT']);
  });
});
