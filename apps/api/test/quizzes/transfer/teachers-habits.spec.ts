import { draftCourse, signedIn } from '../../support/fixtures';
import { describeWithPandoc, useSite } from '../../support/site';
import { BOLD, docxOf, equation, listed, LISTS, mathRun, p, RED, run, sendToBank, structure, table } from './docx';

const site = useSite();
let teacher, course;

beforeEach(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await draftCourse(teacher);
});

async function read(file) {
  const { questions, problems, warnings } = (await sendToBank(teacher, course, file, { dryRun: true }).expect(200))
    .body;
  return { questions, remarks: [...problems, ...warnings].map(({ line, message }) => `${line}: ${message}`) };
}
const paper = (...blocks) => read(docxOf(blocks));
const sheet = (...rows) => read(rows.join('\n'));
const only = (...questions) => ({ questions, remarks: [] });
const saying = (...parts) => parts.map((part) => expect.stringMatching(part));
const red = (text) => p(run(text, RED));

const EVENS = 'أ) 2\tب) 4\tج) 6\tد) 8';
const SIX = { question: 'ما ضعف الثلاثة؟', options: ['2', '4', '6', '8'], correctAnswer: 2 };
const ASK = `1- ${SIX.question}`;

describe('a Word paper', () => {
  it.each([
    ['✅ الإجابة: ج', null],
    ['(الإجابة: ج)', null],
    ['الحل الصحيح: ج', null],
    ['الإجابة: الخيار (ج)', null],
    ['الإجابة ← ج', null],
    ['الإجابة - ج', null],
    [listed(LISTS.indented, 0, 'الإجابة: ج'), null],
    ['الإجابة: ج لأن الضعف مثلان', 'لأن الضعف مثلان'],
    ['الحل: (ج) نضرب في اثنين', '(ج) نضرب في اثنين'],
    ['الحل: نضرب\nإذن الإجابة الصحيحة (ج)', 'نضرب\nإذن الإجابة الصحيحة (ج)'],
  ])('gives its key as %s', async (line, explanation) => {
    expect(await paper(ASK, EVENS, line)).toMatchObject(only({ ...SIX, explanation }));
  });

  it.each(['ج) 6 ← الإجابة الصحيحة\nد) 8', 'ج) 6 (الإجابة)\nد) 8', 'ج) 6\nد) 8 (الإجابة: ج)'])(
    'leaves no word in an option that tells the key: %s',
    async (last) => {
      expect(await paper(ASK, 'أ) 2', 'ب) 4', last)).toMatchObject(only(SIX));
    },
  );

  it.each([
    ['another letter than the mark', ['أ) 2', red('ب) 4'), 'ج) 6', 'الشرح: الإجابة الصحيحة هي (ج)'], /مختلفتان/],
    ['a wrong option first', [EVENS, 'الشرح: (أ) خطأ لأنها أقل'], /لم نجد إجابته/],
    ['each option in turn', [EVENS, 'الشرح: (أ) أقل', '(ب) أقل أيضاً'], /لم نجد إجابته/],
  ])('takes no key from a solution that names %s', async (_name, lines, problem) => {
    expect(await paper(ASK, ...lines)).toEqual({ questions: [], remarks: saying(problem) });
  });

  it.each([
    ['إجابات النموذج الأول', '1- ج', '2- أ'],
    ['مفتاح الإجابة للاختبار الأول', '1-ج 2-أ'],
    [table(['م', 'أ', 'ب', 'ج', 'د'], ['1', '', '', '●', ''], ['2', '✓', '', '', ''])],
  ])('lists its keys at the end (%#)', async (...keys) => {
    const outcome = await paper(ASK, EVENS, '2- ما نصف الأربعة؟', EVENS, ...keys);
    expect(outcome).toMatchObject(only(SIX, { correctAnswer: 0 }));
  });

  it.each([[['٢√', '٣', '٤']], [['σ', 'σ*', 'π']], [['5', '- 3', '3']]])('keeps the signs of %j', async (options) => {
    const lines = options.map((option, place) => `${'أبج'[place]}) ${option}`);
    expect(await paper(ASK, ...lines, 'الإجابة: ج')).toMatchObject(only({ options, correctAnswer: 2 }));
  });

  it('keeps the minus or the point that a question starts with', async () => {
    const outcome = await paper('1) - 3 + 9 =', EVENS, 'الإجابة: ج', '2) .5 × 4 =', EVENS, 'الإجابة: أ');
    expect(outcome).toMatchObject(only({ question: '- 3 + 9 =' }, { question: '.5 × 4 =' }));
  });

  it('says when it took a √ after a number for a tick', async () => {
    const outcome = await paper(ASK, 'أ) 2', 'ب) 4', 'ج) 6 √', 'د) 8');
    expect(outcome).toMatchObject({ questions: [SIX], remarks: saying(/إن كان جذراً/) });
  });

  it('has options in a table that are single letters', async () => {
    const outcome = await paper(ASK, table(['أ', 'س', 'ج', red('ب')], ['ب', 'ص', 'د', 'أ']));
    expect(outcome).toMatchObject(only({ options: ['س', 'ص', 'ب', 'أ'], correctAnswer: 2 }));
  });

  it('gives each passage of a reading section its own questions, and takes no title for a skill', async () => {
    const [olive, coffee] = ['الزيتون شجرة مباركة. '.repeat(9).trim(), 'القهوة مشروب قديم. '.repeat(3).trim()];
    const { questions } = await paper(
      ...['استيعاب المقروء', 'الزيتون'].map((title) => p(run(title, BOLD))),
      ...[olive, ASK, EVENS, 'الإجابة: ج', '', coffee, '2- من عرفها؟', EVENS, 'الإجابة: أ'],
    );
    expect(questions).toMatchObject([
      { skill: 'استيعاب المقروء', passage: `الزيتون\n${olive}` },
      { skill: 'استيعاب المقروء', passage: coffee },
    ]);
  });
});

describeWithPandoc('an equation', () => {
  const choose = structure('f', { num: '5', den: '2' }, '<m:type m:val="noBar"/>');

  it.each([
    [String.raw`\begin{pmatrix} 5 \\ 2 \end{pmatrix}`, structure('d', { e: choose })],
    [String.raw`\sqrt[3]{8}`, '∛8'],
    ['x', `<w:hyperlink>${mathRun('x')}</w:hyperlink>`],
  ])('keeps its meaning as %s', async (tex, content) => {
    const { questions } = await paper(p('1- احسب ', equation(content)), EVENS, 'الإجابة: أ');
    // Versions of pandoc differ in whether a matrix's last row ends with a break.
    expect(questions[0].question.replace(/\\\\ (?=\\end)/, '')).toBe(`احسب $${tex}$`);
  });
});

describe('a Moodle file too large to hold as text', () => {
  const entry = (number) =>
    `<question type="essay">\r\n<questiontext><text>اشرح <b>الدرس</b> ${number}</text></questiontext>\r\n<!-- ${'حشو'.repeat(40_000)} -->\r\n</question>\r\n`;
  const fileOf = (...last) => `<quiz>\r\n${[...Array(40).keys()].map(entry).join('')}${last.join('')}</quiz>`;

  it('gives each question, and the line of each problem', async () => {
    const { questions, remarks } = await read(fileOf('<question type="cloze"></question>'));
    expect(questions.map(({ question }) => question)).toEqual([...Array(40).keys()].map((n) => `اشرح **الدرس** ${n}`));
    expect(remarks).toEqual(saying(/^162: /));
  });

  it('is refused if it has too many questions', async () => {
    const { body } = await sendToBank(teacher, course, fileOf('<question type="essay"/>'.repeat(5000))).expect(400);
    expect(body.code).toBe('QUESTION_FILE_TOO_LONG');
  });
});

describe('a table', () => {
  const ROWS = ['السؤال,أ,ب,ج,د,الإجابة', 'ما العاصمة؟,جدة,الرياض,أبها,تبوك,2', 'ما نصف الأربعة؟,4,3,2,1,3'];

  it.each([
    ['a spreadsheet', () => sheet(...ROWS)],
    ['Word', () => paper(table(...ROWS.map((row) => row.split(','))))],
  ])('in %s warns of a number that is an option’s text where other rows count places', async (_name, send) => {
    expect((await send()).remarks).toEqual(saying(/ترتيب الخيار/));
  });

  it('counts places under «رقم الإجابة», and reads the other usual headers', async () => {
    const outcome = await sheet('السؤال,أ,ب,ج,د,رقم الإجابة الصحيحة,طريقة الحل', 'ما نصف الأربعة؟,4,3,2,1,3,نقسم');
    expect(outcome).toMatchObject(only({ correctAnswer: 2, explanation: 'نقسم' }));
  });

  it.each(['الخيار ج', 'ج) 6', 'ج.'])('names an option as %s', async (answer) => {
    expect(await sheet('السؤال,أ,ب,ج,د,رمز الإجابة', `${SIX.question},2,4,6,8,${answer}`)).toMatchObject(only(SIX));
  });

  it('takes no letter with another option’s text', async () => {
    expect((await sheet(ROWS[0], `${SIX.question},2,4,6,8,ب) 6`)).questions).toEqual([]);
  });

  it.each(['إجابة خاطئة 1,إجابة خاطئة 2,إجابة خاطئة 3', 'الخيار 2,الخيار 3,الخيار 4'])(
    'puts the right option among %s, and not always first',
    async (wrong) => {
      const rows = [3, 4, 5, 6, 7, 8, 9, 10].map((number) => `ما ناتج ${number} - ${number - 2}؟,2,7,8,9`);
      const { questions, remarks } = await sheet(`السؤال,الإجابة الصحيحة,${wrong}`, ...rows);
      expect(remarks).toEqual([]);
      expect(questions.map(({ options, correctAnswer }) => options[correctAnswer])).toEqual(rows.map(() => '2'));
      expect(new Set(questions.map(({ correctAnswer }) => correctAnswer)).size).toBeGreaterThan(1);
    },
  );
});
