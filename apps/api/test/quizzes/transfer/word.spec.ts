import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { draftCourse, signedIn } from '../../support/fixtures';
import { describeWithPandoc, useSite } from '../../support/site';
import {
  BOLD,
  cell,
  docxOf,
  embeddedObject,
  equation,
  heading,
  HIGHLIGHTED,
  listed,
  LISTS,
  mathRun,
  merged,
  p,
  picture,
  pngOf,
  RAISED,
  RED,
  run,
  sendToBank,
  shape,
  structure,
  styled,
  table,
  UNDERLINED,
} from './docx';

const site = useSite();
let teacher, course;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await draftCourse(teacher);
});

const send = (file) => sendToBank(teacher, course, file, { dryRun: true });
const read = async (blocks, media) => (await send(docxOf(blocks, media)).expect(200)).body;
const told = (remarks) =>
  remarks.map(({ place, message }) => `${place}: ${message}`.replace(/[\u2066-\u2069\u200e\u200f]/g, ''));
const saying = (...parts) => parts.map((part) => expect.stringMatching(part));

async function readClean(blocks, media) {
  const { questions, problems, warnings } = await read(blocks, media);
  expect(told([...problems, ...warnings])).toEqual([]);
  return questions;
}

const [ASK, SUM] = ['ما عاصمة المملكة؟', 'ما ناتج جمع اثنين وثلاثة؟'];
const CAPITAL = { question: ASK, format: 'plain', options: ['جدة', 'الرياض', 'الدمام', 'أبها'], correctAnswer: 1 };
const FIVE = { question: SUM, format: 'plain', options: ['3', '4', '5', '6'], correctAnswer: 2 };
const [CITIES, NUMBERS] = ['أ) جدة\tب) الرياض\tج) الدمام\tد) أبها', 'أ) 3\tب) 4\tج) 5\tد) 6'];
const KEYLESS = [`1- ${ASK}`, CITIES, `2- ${SUM}`, NUMBERS];
const SHADED = '<w:shd w:val="clear" w:color="auto" w:fill="D9D9D9"/>';
const [TOP, UNDER] = ['<w:vMerge w:val="restart"/>', '<w:vMerge/>'];

it.each(
  Object.entries({
    'Word’s lists, on two levels': [
      ...[listed(1, 0, ASK), ...CAPITAL.options.map((one) => listed(1, 1, one)), 'الإجابة: ب'],
      ...[listed(1, 0, SUM), ...FIVE.options.map((one) => listed(1, 1, one)), 'الإجابة الصحيحة هي (ج)'],
    ],
    'a list of letters that is restarted': [
      ...[`١) ${ASK}`, ...CAPITAL.options.map((one) => listed(LISTS.letters, 0, one)), 'الجواب: الرياض'],
      ...[`٢) ${SUM}`, ...FIVE.options.map((one) => listed(LISTS.lettersAgain, 0, one)), 'الإجابة: ت'],
    ],
    'labels typed by hand': [
      ...[`س١: ${ASK}`, 'أ- جدة', 'ب- الرياض', 'جـ- الدمام', 'د- أبها', 'الحل: ب'],
      ...[`س2/ ${SUM}`, '(أ) 3', '(ب) 4', '(ج) 5', '(د) 6', 'الإجابة: 5'],
    ],
    'ordinals, and Latin letters': [
      ...['السؤال الأول:', ASK, 'A. جدة', 'B. الرياض', 'C. الدمام', 'D. أبها', 'Answer: B'],
      ...[`السؤال الثاني: ${SUM}`, 'a) 3 b) 4 c) 5 d) 6', 'الإجابة: ج) 5'],
    ],
    'no numbers': [ASK, CITIES, 'الإجابة: ب', SUM, `${NUMBERS}\tالإجابة: ج`],
    'two columns, and line breaks': [
      `1. ${ASK}\nأ) جدة\tج) الدمام\nب) الرياض *\tد) أبها`,
      `2. ${SUM} أ) 3 ب) 4 ج) 5 ✓ د) 6`,
    ],
    'numbered and bulleted options': [
      ...[`1- ${ASK}`, '1- جدة', '2- الرياض', '3- الدمام', '4- أبها', 'الإجابة: 2', `2- ${SUM}`],
      ...FIVE.options.map((one) => listed(LISTS.bullets, 0, run(one, one === '5' ? BOLD : ''))),
    ],
    'the Qudurat table, with letters in cells of their own': [
      table(
        [cell('1', TOP), merged(ASK, 8)],
        [cell('', UNDER), 'أ', 'جدة', cell('ب', SHADED), 'الرياض', 'ج', 'الدمام', 'د', 'أبها'],
        [cell(listed(1, 0), TOP), merged(SUM, 4)],
        [cell('', UNDER), 'أ', '3', 'ب', '4'],
        [cell('', UNDER), 'ج', cell('5', SHADED), 'د', '6'],
      ),
    ],
    'a table of options under each question': [
      ...[`1- ${ASK}`, table(['أ) جدة', run('ب) الرياض', RED)], ['ج) الدمام', 'د) أبها'])],
      ...[`2- ${SUM}`, table(['أ', 'ب', 'ج', 'د'], ['3', '4', '5', '6']), 'الإجابة: ج'],
    ],
    'tables that run from the left, or have no letters': [
      ...[`1- ${ASK}`, table(['أبها', 'د', 'الدمام', 'ج', run('الرياض', BOLD), 'ب', 'جدة', 'أ'])],
      ...[`2- ${SUM}`, table(['3', '4', run('5', HIGHLIGHTED), '6'])],
    ],
    'a row for each question': [
      table(
        ['م', 'السؤال', 'أ', 'ب', 'ج', 'د', 'الإجابة'],
        ['1', ASK, ...CAPITAL.options, 'ب'],
        ['2', SUM, ...FIVE.options, 'ج'],
      ),
    ],
    'such rows with no header': [table(['1', ASK, ...CAPITAL.options, 'ب'], ['2', SUM, ...FIVE.options, 'ج'])],
    'a key table across the page': [...KEYLESS, '', table(['السؤال', '1', '2'], ['الإجابة', 'ب', 'ج'])],
    'a key table down the page': [
      ...KEYLESS,
      heading('مفتاح الإجابة'),
      table(['رقم السؤال', 'الإجابة'], ['١', 'ب'], ['٢', 'ج']),
    ],
    'a key table with no heading': [...KEYLESS, table(['1', 'ب', '2', 'ج'])],
    'a line of keys': [...KEYLESS, run('الإجابات:', BOLD), '1- ب\t2- ج'],
    'a title, name lines and an instruction': [
      table(['المملكة العربية السعودية', 'المادة: قدرات'], ['وزارة التعليم', 'الزمن: ساعة']),
      ...[heading('اختبار تجريبي'), 'اسم الطالب: ............', run('السؤال الأول: اختر الإجابة الصحيحة', BOLD)],
      ...[`1- ${ASK}`, CITIES, 'الإجابة: ب', '__________', `2- ${SUM}`, NUMBERS, 'الإجابة: ج', 'انتهت الأسئلة'],
    ],
  }),
)('reads %s', async (_layout, blocks) => {
  expect(await readClean(blocks)).toMatchObject([CAPITAL, FIVE].map((one) => ({ ...one, skill: null, passage: null })));
});

describe('a key', () => {
  const withSecond = (second, look = '') => [
    run(`1- ${ASK}`, look),
    ...[run('أ) جدة', look), p(run('ب) ', look), ...[second].flat()), run('ج) الدمام', look), run('د) أبها', look)],
  ];

  it.each([
    ['bold', run('الرياض', BOLD)],
    ['a bold style', run('الرياض', '<w:rStyle w:val="a3"/>')],
    ['an underline', run('الرياض', UNDERLINED)],
    ['a highlight on part of it', [run('الري', HIGHLIGHTED), 'اض']],
    ['a colour', run('الرياض', RED)],
    ['a tick', 'الرياض ✔️'],
    ['a root sign for a tick', 'الرياض (√)'],
    ['a star', '*الرياض'],
    ['a tick from Wingdings', ['الرياض ', '<w:r><w:sym w:font="Wingdings" w:char="F0FC"/></w:r>']],
  ])('may be %s, which does not stay on its option', async (_mark, second) => {
    expect(await readClean(withSecond(second))).toMatchObject([CAPITAL]);
  });

  it('may be the one red option of a paper that is bold and blue throughout', async () => {
    const blocks = withSecond(run('الرياض', BOLD + RED), `${BOLD}<w:color w:val="0070C0"/>`);
    expect(await readClean(blocks)).toMatchObject([CAPITAL]);
  });

  it.each([
    ['لم نجد إجابته', withSecond('الرياض')],
    ['لم نجد إجابته', withSecond(run('الرياض', BOLD), BOLD)],
    ['لم نجد إجابته', withSecond(run('الرياض', '<w:color w:val="222222"/>'))],
    ['أكثر من خيار', [`1- ${ASK}`, run('أ) جدة', BOLD), run('ب) الرياض', RED), 'ج) أبها']],
    ['إجابتان مختلفتان', [...withSecond(run('الرياض', BOLD)), 'الإجابة: أ']],
    ['إجابتان مختلفتان', [...withSecond('الرياض'), 'الإجابة: أ) الرياض']],
    ['لا تدل على خيار', [...withSecond('الرياض'), 'الإجابة: هـ']],
    ['ناقصة أو مكررة', [`1- ${ASK}`, 'أ) جدة', 'ب) الرياض', 'د) أبها', 'الإجابة: د']],
    ['لم نجد خياراته', [`1- ${ASK}`, 'جدة، الرياض', 'الإجابة: ب']],
  ])('is never guessed: %s', async (cause, blocks) => {
    const { questions, problems } = await read(blocks);
    expect(questions).toEqual([]);
    expect(told(problems)).toEqual(saying(`^السؤال 1 «ما عاصمة المملكة؟.*${cause}`));
  });

  it('is not taken from a table for a number that two questions have', async () => {
    const { problems } = await read([`1- ${ASK}`, CITIES, `1- ${SUM}`, NUMBERS, 'مفتاح الإجابات', '1- ب  7- ج']);
    expect(told(problems)).toEqual(saying('رقمه يتكرر', 'رقمه يتكرر'));
  });

  it('leaves the underlines that are a question’s subject', async () => {
    const sentence = (letter, look = '') => p(run(`${letter}) جاء `, look), run(`الاسم ${letter}`, UNDERLINED + look));
    const [question] = await readClean([
      p('1- أين ', run('الفاعل', UNDERLINED), '؟'),
      sentence('أ'),
      sentence('ب', HIGHLIGHTED),
    ]);
    expect(question).toMatchObject({
      question: 'أين [الفاعل](style:underline)؟',
      options: ['جاء [الاسم أ](style:underline)', 'جاء [الاسم ب](style:underline)'],
      correctAnswer: 1,
    });
  });
});

it('reads true or false, numbers, short answers, essays and several right answers', async () => {
  const questions = await readClean([
    'السؤال الأول: ضع علامة صح أو خطأ أمام العبارات',
    ...['1- الشمس نجم (✓)', '2- ( × ) القمر كوكب', '3- الماء سائل (    )', 'الإجابة: صح'],
    table(['م', 'العبارة', 'صح', 'خطأ'], ['4', 'الجليد غاز', '', '✓']),
    ...['5- كم نصف الثلاثة؟', 'الإجابة: ١٫٥', '6- أطول نهر؟', 'الإجابة:', 'النيل | نهر النيل'],
    ...['7- اشرح الفكرة.', 'النوع: مقالي', 'الدرجة: 5', `8- ${ASK}`, CITIES, 'الإجابة: أ، ج'],
  ]);
  expect(questions).toMatchObject([
    ...[
      ['الشمس نجم', 1],
      ['القمر كوكب', 0],
      ['الماء سائل', 1],
      ['الجليد غاز', 0],
    ].map(([question, correctAnswer]) => ({ type: 'true_false', question, correctAnswer })),
    { type: 'numeric', correctAnswer: '١٫٥' },
    { type: 'short_answer', correctAnswer: 'النيل', acceptedAnswers: ['نهر النيل'] },
    { type: 'essay', points: 5 },
    { type: 'multiple_select', correctAnswer: [0, 2] },
  ]);
});

it('takes skills from headings and lines, and keeps an explanation’s steps', async () => {
  const questions = await readClean([
    ...[heading('الجغرافيا'), `1- ${ASK}`, CITIES, 'الإجابة: ب', 'الشرح: بخطوتين', '1- تذكّر', '2- اختر'],
    ...[`2- ${SUM}`, NUMBERS, 'الإجابة: ج', 'المهارة: الجمع\tالصعوبة: سهل', ''],
    ...[run('ثانياً: الحساب', BOLD), `3- ${SUM} فكّر.`, NUMBERS, 'الإجابة: ج) لأن بعد الأربعة خمسة'],
  ]);
  expect(questions).toMatchObject([
    { skill: 'الجغرافيا', difficulty: null, explanation: 'بخطوتين\n1- تذكّر\n2- اختر' },
    { skill: 'الجمع', difficulty: 'easy', explanation: null },
    { skill: 'الحساب', explanation: 'لأن بعد الأربعة خمسة' },
  ]);
});

it('does not take algebra, a list of statements or a table of data for labels', async () => {
  const questions = await readClean([
    ...[
      '1- إذا كان',
      'أ - ب = 3',
      p('س', run('2', RAISED), ' - 4 = 0'),
      '7 - 2 = ص',
      'فما الصحيح؟',
      'أ) (أ + ب) ج',
      'ب) 2*3*4',
      'الإجابة: أ',
    ],
    ...['2- أي العبارتين صحيحة؟', '1- الشمس نجم', '2- القمر نجم', 'أ) الأولى\tب) الثانية', 'الإجابة: أ'],
    ...['3- أي النقاط أعلى؟', table(['أ', 'ب'], ['4', '9']), 'أ) الأولى\tب) الثانية', 'الإجابة: ب'],
  ]);
  expect(questions).toMatchObject([
    {
      question: 'إذا كان\nأ - ب = 3\nس[2](style:sup) - 4 = 0\n7 - 2 = ص\nفما الصحيح؟',
      options: ['(أ + ب) ج', '2\\*3\\*4'],
    },
    { question: 'أي العبارتين صحيحة؟\n1- الشمس نجم\n2- القمر نجم' },
    { question: expect.stringMatching(/^أي النقاط أعلى؟\n\n\| أ +\| ب +\|\n.*\n\| 4 +\| 9 +\|$/) },
  ]);
});

describe('a passage', () => {
  const asked = (number) => [`${number}- سؤال ${number}؟`, 'أ) نعم *\tب) لا'];
  const passagesOf = (questions) => questions.map(({ passage }) => passage);

  it('goes with the questions that it names, or up to its end or a heading', async () => {
    const questions = await readClean([
      ...[
        'اقرأ النص التالي ثم أجب عن الأسئلة من 1 إلى 2:',
        '(1) فقرة أولى.',
        '(2) فقرة ثانية.',
        ...asked(1),
        ...asked(2),
        ...asked(3),
      ],
      ...[
        'النص: قطعة قصيرة.',
        ...asked(4),
        'نهاية النص',
        ...asked(5),
        'القطعة الثانية',
        'كلام آخر.',
        ...asked(6),
        heading('الجبر'),
        ...asked(7),
      ],
    ]);
    const first = '(1) فقرة أولى.\n(2) فقرة ثانية.';
    expect(passagesOf(questions)).toEqual([first, first, null, 'قطعة قصيرة.', null, 'كلام آخر.', null]);
  });

  it('is named in a warning when nothing announces it, as is text that is not read', async () => {
    const prose = 'تصبر النخلة على الحر وقلة الماء. '.repeat(6).trim();
    const { questions, warnings } = await read([...asked(1), 'ملاحظة عابرة.', ...asked(2), prose, ...asked(4)]);
    expect(passagesOf(questions)).toEqual([null, null, prose]);
    expect(told(warnings)).toEqual(
      saying('^السؤال 1.*لم يُقرأ «ملاحظة عابرة', '^السؤال 4.*بعد السؤال 2', '^السؤال 4.*نصاً مشتركاً'),
    );
  });
});

it('says that it left out an instruction which is more than stock words', async () => {
  const { warnings } = await read(['اختر الكلمة الشاذة في كل مجموعة', '1- الألوان', 'أ) أحمر\tب) قلم *']);
  expect(told(warnings)).toEqual(saying('^أول الملف.*الكلمة الشاذة'));
});

it('reads questions that start with a number, and skills that stand before their questions', async () => {
  const questions = await readClean([
    ...['المهارة: الجمع', '11 - 2 + 3 =', NUMBERS, 'الحل: ج', 'الشرح: لأن', '12-7 = 5'],
    ...['المهارة: الطرح', '12 - 9 - 3 =', NUMBERS, 'الإجابة: د'],
  ]);
  expect(questions).toMatchObject([
    { question: '2 + 3 =', skill: 'الجمع', explanation: 'لأن\n12-7 = 5' },
    { question: '9 - 3 =', skill: 'الطرح' },
  ]);
});

it('reads tracked changes as accepted, and says so', async () => {
  const by = 'w:id="1" w:author="مراجع"';
  const deleted = (text) => `<w:del ${by}><w:r><w:delText>${text}</w:delText></w:r></w:del>`;
  const { questions, warnings } = await read([
    listed(1, 0, 'ما ', deleted('أكبر مدن'), `<w:ins ${by}>${run('عاصمة')}</w:ins>`, ' المملكة؟'),
    listed(1, 1, run('جدة', `<w:rPrChange ${by}><w:rPr>${BOLD}</w:rPr></w:rPrChange>`)),
    styled(`<w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr><w:rPr><w:del ${by}/></w:rPr>`, deleted('تبوك')),
    ...['الرياض', 'الدمام', 'أبها'].map((one) => listed(1, 1, one)),
    'الإجابة: ب',
  ]);
  expect(questions).toMatchObject([CAPITAL]);
  expect(told(warnings)).toEqual(saying('^أول الملف.*متعقَّبة'));
});

describe('pictures', () => {
  it('stay where they are, and a floating one goes to the question’s text', async () => {
    const media = { 'a.png': await pngOf('red'), 'b.png': await pngOf('blue') };
    const { questions, pictures, warnings } = await read(
      [
        ...['1- أي شكل؟', p('أ) ', picture('a.png', { alt: 'مربع أحمر' })), 'ب)', p(picture('b.png')), 'الإجابة: ب'],
        ...['2- ما لون الشكل؟', p(picture('a.png', { place: 'anchor' }), 'أ) أحمر'), 'ب) أزرق', 'الإجابة: أ'],
      ],
      media,
    );
    const [red, blue] = pictures.map(({ address }) => address);
    expect(questions).toMatchObject([
      { options: [`![مربع أحمر](${red})`, `![](${blue})`] },
      { question: `ما لون الشكل؟\n![](${red})`, options: ['أحمر', 'أزرق'] },
    ]);
    expect(told(warnings)).toEqual(saying('^السؤال 2.*صورة عائمة'));
  });

  it('lose what was cropped away', async () => {
    const blocks = [p('1- ', picture('a.png', { crop: 'l="25000" b="50000"' })), 'الإجابة: 4'];
    const { pictures } = await read(blocks, { 'a.png': await pngOf('red') });
    const shown = Buffer.from(pictures[0].dataUrl.split(',')[1], 'base64');
    expect(await sharp(shown).metadata()).toMatchObject({ width: 30, height: 10 });
  });
});

it.each([
  ['MathType', embeddedObject('Equation.DSMT4')],
  ['MathType', embeddedObject('Equation.3')],
  ['MathType', '<w:r><w:instrText xml:space="preserve"> EQ \\F(1,2) </w:instrText></w:r>'],
  ['شكل مرسوم', shape()],
  ['مربع نص «5 سم»', shape('5 سم')],
  ['بصيغة EMF', picture('old.emf')],
  ['ملف خارجي', picture('absent')],
  ['لا يمكن حفظها', picture('broken.png')],
  ['AGA Arabesque', '<w:r><w:sym w:font="AGA Arabesque" w:char="F072"/></w:r>'],
])('names the question that has what cannot be read: %s', async (cause, content) => {
  const { questions, problems } = await read(
    [`6- ${ASK}`, CITIES, 'الإجابة: ب', p('7- احسب مساحة الشكل الذي تراه هنا الآن ', content), NUMBERS, 'الإجابة: أ'],
    { 'old.wmf': Buffer.from('x'), 'old.emf': Buffer.from('x'), 'broken.png': Buffer.from('x') },
  );
  expect(questions).toMatchObject([CAPITAL]);
  expect(told(problems)).toEqual(saying(`^السؤال 7 «احسب مساحة الشكل الذي تراه هنا…».*${cause}`));
});

it('refuses an old .doc, a password, damage and a file that unpacks too far, each with what to do', async () => {
  const older = (stream) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);
  const parts = unzipSync(docxOf(KEYLESS));
  const changed = Buffer.from(
    Buffer.from(zipSync(parts, { level: 0 }))
      .toString('latin1')
      .replace('<w:tab/>', '<w:tub/>'),
    'latin1',
  );
  const files = [
    older('WordDocument'),
    older('EncryptedPackage'),
    changed,
    zipSync({ ...parts, 'word/x.xml': new Uint8Array(61 << 20) }, { level: 1 }),
  ];
  const messages = [];
  for (const file of files) messages.push((await send(file).expect(400)).body.message);
  expect(messages).toEqual(saying('حفظ باسم.*docx', 'كلمة مرور', 'تالف', 'قسّمه'));
});

describeWithPandoc('equations', () => {
  const fraction = (num, den) => structure('f', { num, den });

  it('become TeX that keeps Arabic numbers, names and spaces whole', async () => {
    const cases = [
      [[fraction('١٢٥', 'س'), '+٢٫٥ سم'], String.raw`\frac{١٢٥}{س} + ٢٫٥ سم`],
      [[structure('sSup', { e: 'س', sup: '٢' })], 'س^{٢}'],
      [[structure('sPre', { sub: '', sup: '٣', e: 'ص' })], 'ص^{٣}'],
      [[structure('rad', { deg: '', e: '١٦' }, '<m:degHide m:val="1"/>')], String.raw`\sqrt{١٦}`],
      [[structure('func', { fName: mathRun('جتا', '<m:sty m:val="p"/>'), e: 'س' })], 'جتا س'],
      [[mathRun('جا ٣٠°', '<m:nor/>')], String.raw`جا ٣٠^{\circ}`],
      [[mathRun('2x', '<m:sty m:val="bi"/>'), run('+1'), '≤√2'], String.raw`2x + 1 \leq \sqrt{2}`],
      [
        [structure('func', { fName: structure('limLow', { e: 'نها', lim: 'س←٠' }), e: 'س' })],
        String.raw`نها_{س \leftarrow ٠} س`,
      ],
    ];
    const { questions } = await read(
      cases.flatMap(([parts], index) => [p(`${index + 1}- احسب `, equation(...parts)), 'الإجابة: 1']),
    );
    expect(questions.map(({ question }) => question)).toEqual(cases.map(([, tex]) => `احسب $${tex}$`));
  });

  it('stand alone in a question, and may be an option that is marked or a typed answer', async () => {
    const alone = (...parts) => `<m:oMathPara>${equation(...parts)}</m:oMathPara>`;
    const questions = await readClean([
      ...[
        '1- حل:',
        p(alone('2x=1')),
        table(['أ', p(alone('1')), 'ب', p(alone(fraction(mathRun('1', '', RED), mathRun('2', '', RED))))]),
      ],
      ...['2- كم النصف والربع؟', p('الإجابة: ', equation(fraction('٣', '٤')))],
    ]);
    expect(questions).toMatchObject([
      { question: 'حل:\n\n$$\n2x = 1\n$$', options: ['$1$', String.raw`$\frac{1}{2}$`], correctAnswer: 1 },
      { type: 'numeric', correctAnswer: '٣/٤' },
    ]);
  });

  it('cost their question if pandoc would drop a part', async () => {
    const { problems } = await read([
      ...[p('1- احسب ', equation('1', '<m:novel/>')), 'الإجابة: 1'],
      ...[p('2- احسب ', equation('1+', structure('f', { num: '3' }))), 'الإجابة: 1'],
    ]);
    expect(told(problems)).toEqual(saying('معادلة تعذّرت', 'معادلة تعذّرت'));
  });

  it('are in the portal’s template, which imports with no remark', async () => {
    const path = join(__dirname, '../../../../../libs/teaching/src/quizzes/templates/questions.docx');
    const { body } = await send(await readFile(path)).expect(200);
    expect(told([...body.problems, ...body.warnings])).toEqual([]);
    expect(body.questions.map(({ skill, correctAnswer }) => [skill, correctAnswer])).toEqual([
      ['الحساب', 1],
      ['الحساب', '٧٥'],
      ['الهندسة', 0],
      ['الهندسة', 1],
      ['استيعاب المقروء', 1],
      ['استيعاب المقروء', 0],
    ]);
  });
});
