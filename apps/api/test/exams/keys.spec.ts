import sharp from 'sharp';
import { GradingService, PapersService } from '../../src/modules/quizzes';
import { presentAttempt } from '../../src/modules/quizzes/attempts/attempts.responses';
import { buyerOf, hoursAfter, listedCourse, signedIn } from '../support/fixtures';
import { uploaded } from '../support/media';
import { addQuiz, begin, CHOICE, ESSAY, sit, submit } from '../support/exams/quizzes';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher, course, student;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
});
beforeEach(async () => {
  student = await buyerOf(site, course);
});

const reopen = (attempt) => student.read(`/api/quiz-attempts/${attempt.id}`);
const reviewOf = ({ questions }) => questions[0].review;
const SHOWN = { correctAnswer: 1, explanation: CHOICE.explanation };
const HELD = { correctAnswer: null, explanation: null, earnedPoints: 0 };

describe('the teacher shows keys', () => {
  it('on submitting, though attempts are left', async () => {
    const quiz = await addQuiz(teacher, course, [CHOICE], { keysShown: 'submitted', maxAttempts: 3 });
    expect(reviewOf(await sit(student, quiz, [0]))).toMatchObject(SHOWN);
  });

  it('after a pass, though attempts have no limit', async () => {
    const quiz = await addQuiz(teacher, course, [CHOICE], { keysShown: 'passed' });
    const failed = await sit(student, quiz, [0]);
    expect(reviewOf(failed)).toMatchObject(HELD);
    await sit(student, quiz, [1]);
    expect(reviewOf(await reopen(failed))).toMatchObject(SHOWN);
  });

  it('from the start of a day in the site’s zone', async () => {
    const day = hoursAfter(new Date(), 48).toISOString().slice(0, 10);
    const quiz = await addQuiz(teacher, course, [CHOICE], { keysShown: 'date', keysOn: day });
    const attempt = await sit(student, quiz, [1]);
    const reviewAt = async (milliseconds) => {
      site.setTime(hoursAfter(`${day}T00:00+03:00`, 0, milliseconds));
      const papers = site.get(PapersService);
      return reviewOf(presentAttempt(await papers.paperOf(await site.get(GradingService).get(attempt.id))));
    };

    expect(attempt).toMatchObject({ score: 100, isKeyHeld: true, keysOn: day });
    expect(await reviewAt(-1)).toBeNull();
    expect(await reviewAt(0)).toMatchObject(SHOWN);
    expect(
      (await teacher.put(`/api/teacher/quizzes/${quiz.id}`, { keysOn: null }).expect(400)).body.fields,
    ).toHaveProperty('keysOn');
  });

  it('never: no mark of a single question tells its key, but the teacher’s own words arrive', async () => {
    const quiz = await addQuiz(teacher, course, [CHOICE, ESSAY], { keysShown: 'never' });
    const attempt = await sit(student, quiz, [1, 'مقالي']);
    const essay = (await teacher.read('/api/teacher/essays')).find((one) => one.attempt.id === attempt.id);
    await teacher.put(`/api/teacher/essays/${essay.id}`, { points: 2, feedback: 'أحسنت' }).expect(200);
    await teacher.delete(`/api/teacher/quizzes/${quiz.id}`).expect(204);

    expect(await reopen(attempt)).toMatchObject({
      score: 100,
      questions: [{ review: null }, { review: { earnedPoints: 2, feedback: 'أحسنت' } }],
    });
  });
});

it('hides an old review of a question while another quiz is asking it', async () => {
  const first = await addQuiz(teacher, course, [CHOICE]);
  const done = await sit(student, first, [0]);

  const open = await begin(student, await addQuiz(teacher, course, first.questions));
  expect(reviewOf(await reopen(done))).toBeNull();

  await submit(student, open);
  expect(reviewOf(await reopen(done))).toMatchObject(SHOWN);
});

describe('a question’s pictures', () => {
  const picture = async (owner = teacher) => {
    const bytes = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    return uploaded(owner, 'image', bytes, 'شكل.png');
  };
  const withPictures = (figure, solution) => ({
    ...CHOICE,
    format: 'markdown',
    question: `في الشكل ![مثلث](${figure.url})`,
    explanation: `![الحل](${solution.url})`,
  });
  const seen = (who, ...files) => Promise.all(files.map(async ({ url }) => (await who.get(url)).status));

  it('open with the question, and those of its explanation with the key', async () => {
    const [figure, solution] = [await picture(), await picture()];
    const quiz = await addQuiz(teacher, course, [withPictures(figure, solution)], { keysShown: 'passed' });
    expect(await seen(student, figure, solution)).toEqual([404, 404]);

    await sit(student, quiz, [0]);
    expect(await seen(student, figure, solution)).toEqual([200, 404]);

    await sit(student, quiz, [1]);
    expect(await seen(student, figure, solution)).toEqual([200, 200]);
    expect(await seen(await buyerOf(site, course), figure, solution)).toEqual([404, 404]);
    expect(await seen(site.visitor(), figure)).toEqual([404]);
  });

  it('stay in an attempt after the question loses them, and close with a refund', async () => {
    const [figure, solution] = [await picture(), await picture()];
    const quiz = await addQuiz(teacher, course, [withPictures(figure, solution)]);
    await sit(student, quiz, [1]);

    await teacher
      .put(`/api/teacher/quizzes/${quiz.id}`, { questions: [{ ...quiz.questions[0], question: 'بلا شكل' }] })
      .expect(200);
    await teacher.delete(`/api/teacher/uploads/${figure.id}`).expect(409);
    expect(await seen(student, figure)).toEqual([200]);

    const [order] = await student.read('/api/user/orders');
    await admin.post(`/api/admin/orders/${order.id}/refund`, { reason: 'طلب الطالب' }).expect(200);
    expect(await seen(student, figure)).toEqual([404]);
  });

  it('must be the teacher’s own', async () => {
    const theirs = await picture(await signedIn(site, 'teacher'));
    const questions = [withPictures(theirs, theirs)];

    const { status } = await teacher.post('/api/teacher/quizzes', { title: 'اختبار', courseId: course.id, questions });

    expect(status).toBe(400);
  });
});
