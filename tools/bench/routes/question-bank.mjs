// How long a teacher with 20,000 questions waits for each search, filter and bulk edit, on both databases.
import { MACHINE, startApi } from '../api.mjs';
import { seeded, SUBJECTS } from '../data/words.mjs';
import { databaseNamed } from '../site.mjs';

const QUESTIONS = 20_000;
const PER_QUIZ = 200;
const READ_ROUNDS = 5;
const GOALS_MS = { read: 500, write: 3000 };
const BANK = '/api/teacher/bank';
const SKILLS = SUBJECTS.slice(0, 2).flat();

/** @typedef {Awaited<ReturnType<import('../api.mjs').Api['newPerson']>>} Teacher */

/** One question in ten has a passage, which it shares with the next such one. */
function* questions() {
  const { pick, sentence } = seeded(20);
  for (let number = 0; number < QUESTIONS; number++) {
    const skill = pick(SKILLS);
    yield {
      question: `${sentence(skill)} ${sentence(skill)} (${number})`,
      passage: number % 10 === 0 ? `${Math.floor(number / 20)} ${seeded(1).sentence('القطعة').repeat(10)}` : null,
      options: [1, 2, 3, 4].map((place) => `${place} ${pick(SKILLS)}`),
      correctAnswer: number % 4,
      explanation: sentence(skill),
      skill,
      difficulty: pick(['easy', 'medium', 'hard']),
      format: 'markdown',
    };
  }
}

/** A quiz's questions stay in the bank when it is deleted. */
async function fill(/** @type {Teacher} */ teacher, /** @type {number} */ courseId) {
  const all = [...questions()];
  for (let from = 0; from < all.length; from += PER_QUIZ) {
    const quiz = { title: 'دفعة', courseId, questions: all.slice(from, from + PER_QUIZ) };
    const { id } = await teacher.call('POST', '/api/teacher/quizzes', quiz);
    await teacher.call('DELETE', `/api/teacher/quizzes/${id}`);
  }
}

async function timed(/** @type {() => Promise<unknown>} */ work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function measure(/** @type {NodeJS.ProcessEnv} */ settings) {
  const api = await startApi(settings);
  try {
    const teacher = await api.newPerson('teacher');
    const addCourse = async () =>
      (await teacher.call('POST', '/api/teacher/courses', { titleAr: 'دورة', price: 0 })).id;
    const [courseId, second, third] = [await addCourse(), await addCourse(), await addCourse()];
    await fill(teacher, courseId);
    const draws = SKILLS.slice(0, 10).map((skill) => ({ skill, count: 10 }));
    await teacher.call('POST', '/api/teacher/quizzes', { title: 'تجريبي', courseId, draws });

    async function read(/** @type {string} */ path) {
      const reply = await fetch(api.origin + BANK + path, { headers: teacher.headers });
      if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
      return JSON.parse(await reply.text());
    }
    /** @type {Record<string, number>} */
    const times = {};
    async function timeRead(/** @type {string} */ name, /** @type {string} */ path) {
      const rounds = [];
      while (rounds.length < READ_ROUNDS) rounds.push(await timed(() => read(path)));
      times[name] = rounds.sort((a, b) => a - b)[Math.floor(READ_ROUNDS / 2)] ?? NaN;
      if (times[name] > GOALS_MS.read) process.exitCode = 1;
    }
    async function timeWrite(/** @type {string} */ name, /** @type {string} */ path, /** @type {object} */ body) {
      times[name] = await timed(() => teacher.call('POST', BANK + path, body));
      if (times[name] > GOALS_MS.write) process.exitCode = 1;
    }
    const allOf = async (/** @type {number} */ id) => ({
      filter: { courseId: id },
      fingerprint: (await read(`/selection?courseId=${id}`)).fingerprint,
    });

    await timeRead('first page', '/questions?limit=20');
    await timeRead('last page', `/questions?limit=20&page=${QUESTIONS / 20}`);
    await timeRead('skill and difficulty', `/questions?limit=20&skill=${SKILLS[2]}&difficulty=hard`);
    await timeRead('search, common words', '/questions?limit=20&q=الأخطاء الشائعة');
    await timeRead('search, no match', '/questions?limit=20&q=زرافة');
    await timeRead('skills', `/skills?courseId=${courseId}`);
    await timeRead('passages', `/passages?limit=20&courseId=${courseId}`);
    await timeRead('count all', `/selection?courseId=${courseId}`);
    await timeWrite('add one', '/questions', { courseId, question: 'اشرح', type: 'essay', skill: SKILLS[0] });
    await timeWrite('rename a skill', '/skills/rename', { courseId, from: SKILLS[0], to: 'مهارة أخرى' });
    await timeWrite('edit all', '/selection/edit', { ...(await allOf(courseId)), use: 'both' });
    await timeWrite('copy all', '/selection/copy', { ...(await allOf(courseId)), courseId: second });
    await timeWrite('copy all again', '/selection/copy', { ...(await allOf(courseId)), courseId: second });
    await timeWrite('move all', '/selection/move', { ...(await allOf(second)), courseId: third });
    await timeWrite('delete all', '/selection/delete', await allOf(third));
    return times;
  } finally {
    await api.stop();
  }
}

const postgresql = await measure({ DATABASE_URL: await databaseNamed(`bank_${Date.now()}`) });
const embedded = await measure({});
console.log(`A bank of ${QUESTIONS} questions, in ms. Goals: ${JSON.stringify(GOALS_MS)}. ${MACHINE}`);
console.table(
  Object.fromEntries(
    Object.keys(postgresql).map((name) => [name, { postgresql: postgresql[name], embedded: embedded[name] }]),
  ),
);
