import { JobsService } from '../../src/platform';
import { buyerOf, listedCourse, signedIn } from '../support/fixtures';
import { addQuiz, answer, begin, sit, submit } from '../support/exams/quizzes';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
let teacher, course, student;

beforeAll(async () => {
  await site.get(JobsService).startWorking();
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
  student = await buyerOf(site, course);
});

const PRIMES = {
  type: 'multiple_select',
  question: 'الأولية؟',
  options: ['٢', '٣', '٤', '٥', '٦'],
  correctAnswer: [0, 1, 3],
};
const NUMBER = { type: 'numeric', question: 'ثلاثة أرباع؟', correctAnswer: 0.75, tolerance: 0.01 };
const CAPITALS = { type: 'matching', question: 'صل', prompts: ['مصر', 'عُمان'], options: ['القاهرة', 'مسقط', 'جدة'] };
const SIZES = { type: 'ordering', question: 'رتّب', options: ['مم', 'سم', 'م', 'كم'] };
const RIGHT = [['٢', '٣', '٥'], '٣/٤', ['القاهرة', 'مسقط'], SIZES.options];
const ALL = [PRIMES, NUMBER, CAPITALS, SIZES];
const pointsOf = ({ questions }) => questions.map(({ review }) => review.earnedPoints);

it('marks each type through shuffled options, and sends no key meanwhile', async () => {
  const quiz = await addQuiz(teacher, course, ALL, { shuffleOptions: true });

  expect(JSON.stringify(await begin(student, quiz))).not.toMatch(/correctAnswer|tolerance|0\.75/);
  expect(await sit(student, quiz, RIGHT)).toMatchObject({ score: 100, questions: [{}, { answer: '٣/٤' }, {}, {}] });
});

it('gives partial credit that adds up, and none for ticking everything', async () => {
  const quiz = await addQuiz(teacher, course, ALL, { passingScore: 33 });

  const partly = await sit(student, quiz, [[0], 0.8, ['القاهرة', null], ['مم', 'سم', 'كم', 'م']]);
  const greedy = await sit(student, quiz, [[0, 1, 2, 3, 4], 'لا أدري', ['مسقط', 'مسقط']]);

  expect(pointsOf(partly)).toEqual([0.33, 0, 0.5, 0.5]);
  expect(partly).toMatchObject({ earnedPoints: 1.33, score: 33.2, passed: true });
  expect(pointsOf(greedy)).toEqual([0, 0, 0, 0]);
  const path = `/api/teacher/essays/${partly.questions[0].review.answerId}`;
  expect((await teacher.put(path, { feedback: 'ناقصة' }).expect(200)).body).toMatchObject({ earnedPoints: 0.33 });
});

it('does not deal an ordering or a matching in the order of its key', async () => {
  const quiz = await addQuiz(teacher, course, [{ ...SIZES, options: [...'ابتثجحخدذر'] }]);
  const dealt = [await sit(student, quiz, []), await sit(student, quiz, [])].map(({ questions }) =>
    questions[0].options.join(''),
  );
  expect(new Set([...dealt, 'ابتثجحخدذر']).size).toBe(3);
});

it('refuses a list that is no answer, and an empty one takes the answer back', async () => {
  const attempt = await begin(student, await addQuiz(teacher, course, ALL));
  await answer(student, attempt, 0, [0]).expect(204);

  for (const [index, given] of [
    [0, [9]],
    [0, [[0]]],
    [1, [1]],
    [2, [0]],
    [3, [0, 0, 1, 2]],
    [3, [0, 1]],
  ])
    await answer(student, attempt, index, given).expect(400);
  await answer(student, attempt, 0, []).expect(204);

  expect((await submit(student, attempt)).questions.map((one) => one.answer)).toEqual([null, null, null, null]);
});

it('regrades each type by its mended key, though the question has become Markdown', async () => {
  const signed = { ...PRIMES, options: ['-1', '-2', '-3'], correctAnswer: [0] };
  const quiz = await addQuiz(teacher, course, [signed, NUMBER, CAPITALS, SIZES], { shuffleOptions: true });
  const attempt = await sit(student, quiz, [['-2', '-3'], '0.8', ['مسقط', 'جدة'], SIZES.options.toReversed()]);
  const mends = [
    { format: 'markdown', options: ['\\-1', '\\-2', '\\-3'], correctAnswer: [1, 2] },
    { tolerance: '٠٫٠٥' },
    { correctAnswer: [1, 2] },
    { correctAnswer: [3, 2, 1, 0] },
  ];
  const path = `/api/teacher/quizzes/${quiz.id}`;
  await teacher.put(path, { questions: quiz.questions.map((one, index) => ({ ...one, ...mends[index] })) }).expect(200);

  const changes = await teacher.read(`${path}/key-changes`);
  expect(changes.map(({ earlier }) => earlier[0].canRegrade)).toEqual([true, true, true, true]);
  for (const { questionId } of changes) await teacher.post(`${path}/regrade`, { questionId }).expect(204);

  await eventually(async () => expect((await student.read(`/api/quiz-attempts/${attempt.id}`)).score).toBe(100));
  expect(await teacher.read(`${path}/key-changes`)).toEqual([]);
});
