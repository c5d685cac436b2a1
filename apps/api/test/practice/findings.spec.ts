import { pointsFor, questionOf } from '@mirqat/domain';
import { PracticeAnswer, PracticeRound } from '../../src/modules/practice';
import { CopiesService } from '../../src/modules/practice/rounds/copies.service';
import { BankQuestion, dealOptions, wordsOf } from '../../src/modules/quizzes';
import { DatabaseService } from '../../src/platform';
import { hoursAfter, idsOf, listedCourse, signedIn } from '../support/fixtures';
import { addToBank, choices, editInBank } from '../support/exams/practice';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher, students;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  students = await site.rows(
    `INSERT INTO users (username, username_key, email, first_name, last_name, role, password_hash, search_text, created_at)
     SELECT 's' || n, 's' || n, 's' || n || '@example.com', 'طالب', 'مثال', 'student', '', '', now()
     FROM generate_series(1, 80) n RETURNING id`,
  );
});

/** Lehmer's generator. */
function seeded(seed) {
  let state = seed * 7919;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** `truth` is the option that a student who knows picks. One who does not guesses, or falls for the `trap`. */
const ITEMS = [
  { name: 'miskeyed', truth: 2, hardness: -0.5 },
  { name: 'hard', truth: 1, hardness: 5, trap: null },
  { name: 'trap', truth: 1, hardness: 2, trap: 3 },
  { name: 'easy', truth: 1, hardness: -5 },
  ...Array.from({ length: 16 }, (_none, index) => ({
    name: `ordinary ${index}`,
    truth: 1,
    hardness: index / 10 - 0.5,
  })),
];

function pick({ truth, hardness, trap }, ability, random) {
  if (random() < 1 / (1 + Math.exp(1.7 * (hardness - ability)))) return truth;
  if (trap && random() < 0.75) return trap;
  return trap === null ? [0, 2, 3, 0, 2, 3, 1][Math.floor(7 * random())] : Math.floor(4 * random());
}

/** Each student answers each question once, with its options shuffled. `answerOf` gives the texts that they choose. */
async function answerAll(course, ids, people, answerOf, answeredAt = new Date()) {
  const database = site.get(DatabaseService);
  const questions = await database.load(
    BankQuestion,
    ids.map((id) => ({ id })),
  );
  for (const [place, { id: userId }] of people.entries()) {
    const round = await database.tx.save(PracticeRound, { userId, courseId: course.id, startedAt: answeredAt });
    const rows = questions.map((saved, index) => {
      const question = dealOptions(questionOf(saved), true);
      const answer = answerOf(question, index, place);
      const marked = { words: wordsOf(question, answer).join('\n'), earnedPoints: pointsFor(question, answer) };
      return { roundId: round.id, bankQuestionId: saved.id, question, answer, answeredAt, ...marked };
    });
    await database.tx.insert(PracticeAnswer, rows);
  }
}

async function simulate(seed, size = students.length) {
  const course = await listedCourse(admin, teacher, { lessonCount: 1 });
  const ids = await addToBank(
    site,
    teacher,
    course,
    ITEMS.flatMap(({ name }) => choices(1, { question: name, options: [...'سصعل'] })),
  );
  const random = seeded(seed);
  const abilities = students.map(() => 2 * (random() + random() + random() - 1.5));
  await answerAll(course, ids, students.slice(0, size), ({ options }, index, place) =>
    options.indexOf('سصعل'[pick(ITEMS[index], abilities[place], random)]),
  );
  return { course, ids };
}

const findings = (course, query = '') => teacher.read(`/api/teacher/courses/${course.id}/question-findings${query}`);
const byName = async (course) => Object.fromEntries((await findings(course)).map((one) => [one.question, one.finding]));

it.each([1, 2, 3])('finds the miskeyed question, and accuses no hard one (class %i)', async (seed) => {
  const { course } = await simulate(seed);

  expect(await byName(course)).toEqual({ miskeyed: 'miskeyed', hard: 'too_hard', trap: 'too_hard', easy: 'too_easy' });
  const [found, ...others] = await findings(course, '?finding=miskeyed');
  expect([found.answerCount, found.answers[0].answer, others]).toEqual([80, 'ع', []]);
  expect(found.answers.filter(({ isKey }) => isKey)).toMatchObject([{ answer: 'ص' }]);
  const sumOf = (name) => found.answers.reduce((total, one) => total + one[name], 0);
  expect([found.answers.length, sumOf('count'), sumOf('strongCount')]).toEqual([4, 80, found.strongCount]);
});

it('judges nothing on too few students, however often they answer', async () => {
  const { course, ids } = await simulate(4, 19);
  await answerAll(course, ids, students.slice(0, 19), () => 0, hoursAfter(new Date(), 1));

  expect(await findings(course)).toEqual([]);
});

it('counts only first answers, and clears the flag as soon as the key is mended', async () => {
  const { course, ids } = await simulate(5);
  await answerAll(course, ids, students, ({ correctAnswer }) => correctAnswer, hoursAfter(new Date(), 1));
  expect(await byName(course)).toMatchObject({ miskeyed: 'miskeyed', hard: 'too_hard' });

  await editInBank(site, teacher, ids[0], { correctAnswer: 2 });
  expect((await byName(course)).miskeyed).toBeUndefined();
  await site.get(CopiesService).remark(ids[0]);
  expect((await byName(course)).miskeyed).toBeUndefined();
});

it.each([
  ['multiple_choice', { options: ['س', 'ص', 'ع'] }, 0, 2],
  ['multiple_select', { options: ['س', 'ص', 'ع', 'ل'] }, [0, 1], [2, 3]],
  ['matching', { options: ['س', 'ص'], prompts: ['1', '2'] }, [0, 1], [1, 0]],
  ['ordering', { options: ['س', 'ص'] }, [0, 1], [1, 0]],
  ['true_false', {}, 1, 0],
  ['numeric', {}, '3', '4'],
  ['short_answer', {}, 'نيل', 'فرات'],
])('judges a rekeyed %s again once its answers are marked by the new key', async (type, parts, wrongKey, rightKey) => {
  const course = await listedCourse(admin, teacher, { lessonCount: 1 });
  const [id] = await addToBank(site, teacher, course, [{ question: 'س', type, ...parts, correctAnswer: wrongKey }]);
  await answerAll(course, [id], students.slice(0, 20), ({ options }) => {
    if (options.length === 0) return rightKey;
    const shown = (index) => options.indexOf(parts.options[index]);
    return Array.isArray(rightKey) ? rightKey.map(shown) : shown(rightKey);
  });
  expect(await findings(course)).toMatchObject([
    { finding: 'too_hard', answers: [{ count: 20 }, { isKey: true, count: 0 }] },
  ]);

  await editInBank(site, teacher, id, { correctAnswer: rightKey });
  expect(await findings(course)).toEqual([]);
  await site.get(CopiesService).remark(id);
  expect(await findings(course)).toMatchObject([{ finding: 'too_easy', answerCount: 20 }]);
});

it('keeps a large class’s findings for ten minutes, but not one whose question has been edited', async () => {
  const course = await listedCourse(admin, teacher, { lessonCount: 1 });
  const ids = await addToBank(site, teacher, course, choices(126));
  const [mended, left, later] = ids;
  await answerAll(course, ids.slice(0, 2), students, () => 1);
  await answerAll(course, ids.slice(3), students, (_question, index, place) =>
    (index + place) % 2 ? 1 : [0, 2, 3][place % 3],
  );
  const flagged = async () => idsOf(await findings(course));
  expect(await flagged()).toEqual([mended, left]);

  await answerAll(course, [later], students, () => 1);
  await editInBank(site, teacher, mended, { question: 'صياغة أخرى' });
  await editInBank(site, teacher, left, { skill: 'الهندسة' });
  expect(await flagged()).toEqual([left]);
  site.setTime(hoursAfter(new Date(), 1 / 6));
  expect(await flagged()).toEqual([left, later]);
});
