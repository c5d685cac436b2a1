import { buyerOf, listedCourse, sampleFile, signedIn } from '../support/fixtures';
import { choices, SKILL } from '../support/exams/practice';
import { addQuiz, begin, CHOICE, sit, submit, TRUE_FALSE } from '../support/exams/quizzes';
import { useSite } from '../support/site';

const site = useSite();
let teacher, course, student;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
});
beforeEach(async () => {
  student = await buyerOf(site, course);
});

const upload = async () =>
  (await teacher.post('/api/pictures').attach('file', sampleFile('cover.png'), 'شكل.png')).body.url;
const opens = async (url, who = student) => (await who.get(url)).ok;
const copiedAnswers = async () => (await student.read('/api/user/export')).quiz_attempts.flatMap((one) => one.answers);

it('keeps a later section’s picture closed until that section starts', async () => {
  const figure = await upload();
  const later = { ...TRUE_FALSE, format: 'markdown', question: `![شكل](${figure})`, section: 1 };
  const sections = ['اللفظي', 'الكمي'].map((title) => ({ title, timeLimit: 5 }));
  const quiz = await addQuiz(teacher, course, [CHOICE, later], { sections });
  const attempt = await begin(student, quiz);
  expect(await opens(figure)).toBe(false);

  await student.post(`/api/quiz-attempts/${attempt.id}/finish-section`, { section: 0 }).expect(200);
  expect(await opens(figure)).toBe(true);

  // The first attempt's page still shows it.
  await submit(student, attempt);
  await begin(student, quiz);
  expect(await opens(figure)).toBe(true);
});

describe('while another quiz is asking a question', () => {
  it('its explanation’s picture is closed', async () => {
    const solution = await upload();
    const first = await addQuiz(teacher, course, [
      { ...CHOICE, format: 'markdown', explanation: `![حل](${solution})` },
    ]);
    await sit(student, first, [0]);
    const open = await begin(student, await addQuiz(teacher, course, first.questions));
    expect(await opens(solution)).toBe(false);

    await submit(student, open);
    expect(await opens(solution)).toBe(true);
  });

  it('its mark and feedback are not in the student’s copy of their data, nor in a skill’s score', async () => {
    const first = await addQuiz(teacher, course, [{ ...CHOICE, skill: SKILL }, TRUE_FALSE]);
    const done = await sit(student, first, [1, 1]);
    await teacher.put(`/api/teacher/essays/${done.questions[0].review.answerId}`, { feedback: 'هي الرياض' });
    const open = await begin(student, await addQuiz(teacher, course, first.questions.slice(0, 1)));

    const answered = async () => (await copiedAnswers()).filter(({ answer }) => answer !== null);
    expect(await answered()).toMatchObject([{ earned_points: null, feedback: null }, { earned_points: 1 }]);
    expect((await student.read(`/api/quiz-attempts/${done.id}`)).skills).toEqual([]);

    await submit(student, open);
    expect(await answered()).toMatchObject([{ earned_points: 1, feedback: 'هي الرياض' }, { earned_points: 1 }]);
  });
});

it('gives no score for a skill so small that it would tell a hidden mark', async () => {
  const quiz = await addQuiz(teacher, course, [...choices(5), { ...TRUE_FALSE, skill: 'الفلك' }], {
    keysShown: 'never',
  });
  const attempt = await sit(student, quiz, [1, 1, 1, 0, 0, 1]);

  expect(attempt.skills).toEqual([{ skill: SKILL, earnedPoints: 3, totalPoints: 5 }]);
  expect((await teacher.read(`/api/teacher/quiz-attempts/${attempt.id}`)).skills).toHaveLength(2);
});
