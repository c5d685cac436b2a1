import { questionOf } from '@mirqat/domain';
import { strFromU8, unzipSync } from 'fflate';
import { ExportParts } from '../../../src/modules/quizzes/transfer/export-parts';
import { addQuestion, BANK } from '../../support/exams/bank';
import { download, filesOnDisk } from '../../support/files';
import { atOnce, draftCourse, idsOf, refusal, signedIn } from '../../support/fixtures';
import { uploaded } from '../../support/media';
import { addQuiz, CHOICE } from '../../support/exams/quizzes';
import { useSite } from '../../support/site';
import { docxOf, heading, p, picture, pngOf, sendToBank } from './docx';

const site = useSite();
let teacher, course, media;

beforeAll(async () => {
  media = { 'red.png': await pngOf('red'), 'blue.png': await pngOf('blue') };
});

beforeEach(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await draftCourse(teacher, { lessonCount: 0 });
});

const save = async (file, fields, into = course, by = teacher) =>
  (await sendToBank(by, into, file, fields).expect(200)).body;
const bankOf = async (owner = teacher) =>
  (await owner.read(`${BANK}/questions?limit=100`)).toSorted((a, b) => a.id - b.id);
const filesOf = ({ user }) => site.rows('SELECT size FROM files WHERE owner_id = $1', [user.id]);
const exported = (filter = {}) => download(teacher, `${BANK}/export?${new URLSearchParams(filter)}`).expect(200);

const coloured = (number, name, ...more) => [p(`${number}- ما اللون؟ `, picture(name)), 'أ) أحمر\tب) أزرق', ...more];
const paper = (lastKey = 'الإجابة: أ') =>
  docxOf(
    [
      ...coloured(1, 'red.png', 'الإجابة: أ'),
      heading('الألوان'),
      ...coloured(2, 'blue.png', 'الإجابة: ب', 'الصعوبة: صعب'),
      ...[p('3- أهو دافئ؟ ', picture('red.png')), 'أ) نعم\tب) لا', lastKey],
    ],
    media,
  );

describe('importing', () => {
  it('previews with pictures, and stores nothing', async () => {
    const before = await filesOnDisk(site);
    const preview = await save(paper(), { dryRun: true });

    expect(preview).toMatchObject({ format: 'docx', newCount: 3, existingCount: 0, ids: [], problems: [] });
    expect(preview.pictures).toMatchObject(Array(2).fill({ dataUrl: expect.stringMatching(/^data:image\/webp/) }));
    expect([await bankOf(), await filesOf(teacher), await filesOnDisk(site)]).toEqual([[], [], before]);
  });

  it('saves each picture once, and labels only the questions that name no label', async () => {
    const { ids } = await save(paper(), { skill: 'عام', difficulty: 'easy', use: 'both' });
    const bank = await bankOf();

    expect(idsOf(bank)).toEqual(ids);
    expect(bank).toMatchObject([
      { skill: 'عام', difficulty: 'easy', use: 'both' },
      { skill: 'الألوان', difficulty: 'hard' },
      { skill: 'الألوان', difficulty: 'easy' },
    ]);
    expect(await filesOf(teacher)).toHaveLength(2);
    await teacher.get(/\((.*)\)/.exec(bank[0].question)[1]).expect(200);
  });

  it('adds only what was mended, and gives no reserved question a practice twin, even after an edit', async () => {
    const first = await save(paper(''));
    expect(first).toMatchObject({ newCount: 2, problems: [{ line: 3 }] });
    await teacher.put(`${BANK}/questions/${first.ids[0]}`, { question: 'بصياغة أفضل' }).expect(200);

    const second = await save(paper(), { use: 'practice' });

    expect(second).toMatchObject({ newCount: 1, existingCount: 2, problems: [], warnings: [] });
    expect(second.questions[0]).toMatchObject({ bankQuestionId: first.ids[0], question: 'بصياغة أفضل', isNew: false });
    expect((await bankOf()).map(({ use }) => use)).toEqual(['exam', 'exam', 'practice']);
    expect(await filesOf(teacher)).toHaveLength(2);
  });

  it('knows a question that was typed, whatever the order of its options, and says that its key differs', async () => {
    await addQuestion(teacher, course, CHOICE);
    const aiken = (key) => `${CHOICE.question}\nA. الرياض\nB. جدة\nC. أبها\nD. الدمام\nANSWER: ${key}\n\n`;

    expect(await save(aiken('A').repeat(2))).toMatchObject({ newCount: 0, existingCount: 1, warnings: [] });
    expect((await save(aiken('B'))).warnings).toMatchObject([{ message: expect.stringContaining('في البنك من قبل') }]);
    expect(await bankOf()).toMatchObject([{ correctAnswer: 1 }]);
  });

  it('adds a question that the file repeats once', async () => {
    expect(await save('الشمس نجم {T}\n\nالشمس نجم {T}')).toMatchObject({ newCount: 1, warnings: [{ line: 3 }] });
  });

  it('warns of a question that another course keeps for exams', async () => {
    await save(paper());
    const other = await draftCourse(teacher, { lessonCount: 0 });

    expect(await save(paper(), { dryRun: true }, other)).toMatchObject({ reservedElsewhereCount: 3, warnings: [] });
    expect((await save(paper(), { use: 'practice' }, other)).warnings).toHaveLength(3);
    expect(await filesOf(teacher)).toHaveLength(2);
  });

  it('adds a file that is sent twice at once only once', async () => {
    const results = await atOnce(2, () => save(paper()));

    expect(results.map(({ newCount }) => newCount).sort()).toEqual([0, 3]);
    for (const { question } of await bankOf()) await teacher.get(/\((.*)\)/.exec(question)[1]).expect(200);
    expect(await filesOf(teacher)).toHaveLength(2);
  });

  it('leaves nothing behind when the quota runs out halfway', async () => {
    const { size } = await uploaded(teacher, 'image', media['red.png'], 'a.png');
    await site.rows('INSERT INTO storage_allowances (owner_id, bytes) VALUES ($1, $2)', [
      teacher.user.id,
      2 * size + 10,
    ]);

    expect((await sendToBank(teacher, course, paper())).body.code).toBe('QUOTA_EXCEEDED');
    expect(await bankOf()).toEqual([]);
    expect(await filesOf(teacher)).toHaveLength(1);
  });

  it('leaves nothing behind when a question names a picture that is not the teacher’s', async () => {
    const { url } = await uploaded(await signedIn(site, 'teacher'), 'image', media['blue.png'], 'a.png');
    await addQuestion(teacher, course, {
      format: 'markdown',
      question: `![](${(await uploaded(teacher, 'image', media['red.png'], 'a.png')).url}) مكان`,
    });
    const xml = (await exported()).body.toString().replace(/(<mirqat.*)مكان/s, `$1![](${url})`);
    const other = await draftCourse(teacher, { lessonCount: 0 });

    expect((await sendToBank(teacher, other, xml)).body.code).toBe('PICTURE_NOT_YOURS');
    expect([(await bankOf()).length, (await filesOf(teacher)).length]).toEqual([1, 1]);
  });

  it('gives questions that a quiz can hold without copying them', async () => {
    await addQuiz(teacher, course, (await save(paper())).questions);
    expect(await bankOf()).toHaveLength(3);
  });

  it('refuses a text file too large to be one of questions', async () => {
    expect(await refusal(sendToBank(teacher, course, 'x'.repeat(9 << 20)))).toEqual([400, 'QUESTION_TEXT_TOO_LARGE']);
  });
});

describe('exporting', () => {
  async function fillBank() {
    const [red, blue] = await Promise.all(
      Object.values(media).map(async (bytes) => `![شكل](${(await uploaded(teacher, 'image', bytes, 'a.png')).url})`),
    );
    const rich = {
      format: 'markdown',
      passage: `نص ${red}`,
      explanation: `لأن $س^٢$ ${blue}`,
      skill: 'جبر / 1',
      difficulty: 'hard',
    };
    for (const fields of [
      { question: '2*3*4 <b> & 5$' },
      { question: '2*3*4 <b> & 5$', correctAnswer: 2, use: 'practice' },
      { ...rich, question: `أيها [أحمر](style:red)؟`, options: [red, blue], use: 'both' },
      { ...rich, question: blue.padStart(4000, 'ط') },
      { ...rich, type: 'multiple_select', correctAnswer: [0, 2], points: 3 },
      { ...rich, type: 'matching', prompts: ['أحمر', 'أزرق'], options: [blue, red, 'لا شيء'], correctAnswer: [1, 0] },
      { type: 'ordering', correctAnswer: [0, 1, 2, 3] },
      { type: 'numeric', correctAnswer: '٣/٤', tolerance: 0.01 },
      { type: 'short_answer', correctAnswer: 'a*b', acceptedAnswers: ['ab'] },
      { type: 'true_false', correctAnswer: 0 },
      { type: 'essay' },
    ])
      await addQuestion(teacher, course, fields);
  }

  /** With each picture's bytes in the place of its address. */
  async function contentOf(owner) {
    let json = JSON.stringify((await bankOf(owner)).map((one) => ({ ...questionOf(one), use: one.use })));
    for (const address of new Set(json.match(/\/api\/files\/\w+/g)))
      json = json.replaceAll(address, (await download(owner, address).expect(200)).body.toString('base64'));
    return JSON.parse(json);
  }

  it('loses nothing on the way to another teacher’s course, and adds nothing to its own', async () => {
    await fillBank();
    const reply = await exported();
    const other = await signedIn(site, 'teacher');

    expect(reply.type).toBe('application/xml');
    expect(await save(reply.body, {}, await draftCourse(other, { lessonCount: 0 }), other)).toMatchObject({
      newCount: 11,
      problems: [],
    });
    expect(await contentOf(other)).toEqual(await contentOf(teacher));
    expect(await filesOf(other)).toHaveLength(2);
    expect(await save(reply.body, { use: 'practice' })).toMatchObject({ newCount: 0, problems: [] });
    expect(await filesOf(teacher)).toHaveLength(2);
  });

  it('follows the list’s filters, and says when nothing fits them', async () => {
    await save(paper());

    expect((await save((await exported({ difficulty: 'hard' })).body, { dryRun: true })).questions).toHaveLength(1);
    expect(await refusal(teacher.get(`${BANK}/export?type=essay`))).toEqual([404, 'NOTHING_TO_EXPORT']);
  });

  it('gives more questions than one file may hold as several, each of which imports', async () => {
    await save(Array.from({ length: 5000 }, (_, index) => `سؤال ${index} {T}`).join('\n\n'));
    await addQuestion(teacher, course, CHOICE);
    const reply = await exported();
    const counts = [];
    for (const part of Object.values(unzipSync(reply.body)))
      counts.push((await save(strFromU8(part), { dryRun: true })).existingCount);

    expect([reply.type, counts]).toEqual(['application/zip', [5000, 1]]);
  }, 120_000);

  it('starts another file before one grows too large', async () => {
    const base = await addQuestion(teacher, course, CHOICE);
    async function* questions() {
      for (let index = 0; index < 7; index++) yield { ...base, question: `سؤال ${index}`, skill: `مهارة ${index}` };
    }
    const parts = new ExportParts(questions(), async () => null, { questions: 100, bytes: 9000 });
    const files = [];
    while (await parts.hasMore()) {
      const chunks = [];
      for await (const chunk of parts.nextPart()) chunks.push(chunk);
      files.push(Buffer.concat(chunks));
    }
    const read = [];
    for (const file of files)
      read.push(...(await save(file, { dryRun: true })).questions.map(({ question }) => question));

    expect(files.length).toBeGreaterThan(1);
    expect(Math.max(...files.map(({ length }) => length))).toBeLessThan(9000);
    expect(read).toEqual(Array.from({ length: 7 }, (_, index) => `سؤال ${index}`));
  });
});
