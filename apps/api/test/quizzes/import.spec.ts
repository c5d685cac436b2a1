import { readFile } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { stream as excelStream, Workbook } from 'exceljs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { pdfOf } from '../support/files';
import { draftCourse, refusal, sampleFile, signedIn } from '../support/fixtures';
import { addQuiz } from '../support/exams/quizzes';
import { useSite } from '../support/site';

const site = useSite();
let teacher;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
});

const send = (content, name = 'أسئلة.txt') =>
  teacher.post('/api/teacher/quizzes/import').attach('file', Buffer.from(content), name);
const read = async (content) => (await send(content).expect(200)).body;
const linesOf = ({ problems }) => problems.map(({ line }) => line);

/** Sheets by name. `adjust` can format their cells. */
function xlsxOf(sheets, adjust) {
  const workbook = new Workbook();
  for (const [name, rows] of Object.entries(sheets)) workbook.addWorksheet(name).addRows(rows);
  adjust?.(workbook.worksheets[0]);
  return workbook.xlsx.writeBuffer();
}

const WINDOWS_1256 = new TextDecoder('windows-1256').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
const ENCODINGS = {
  'UTF-8 with a mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 without a mark': (text) => Buffer.from(text, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1256': (text) => Array.from(text, (character) => WINDOWS_1256.indexOf(character)),
};

const CAPITAL = { question: 'ما عاصمة المملكة؟', options: ['جدة', 'الرياض'], correctAnswer: 1, points: 1 };
const FILES = {
  aiken: 'ما عاصمة المملكة؟\nأ) جدة\nب) الرياض\nANSWER: ب\n',
  gift: '// تعليق\n::العاصمة::[plain]ما عاصمة المملكة؟ {\n~[plain]جدة\n=[plain]الرياض\n}\n',
  csv: 'أسئلة الوحدة الأولى\n\nالسؤال;الخيار أ;الخيار ب;الإجابة\n;;;\nما عاصمة المملكة؟;جدة;الرياض;ب\n',
};

describe.each(Object.entries(FILES))('%s', (format, text) => {
  it.each(Object.keys(ENCODINGS))('is told from its content and read in %s', async (encoding) => {
    const bytes = ENCODINGS[encoding](text.replaceAll('\n', '\r\n'));

    expect(await read(bytes)).toMatchObject({ format, questions: [CAPITAL], problems: [], warnings: [] });
  });

  it.each(['a.gift', 'a.aiken', 'a.csv', 'a.xlsx', 'أسئلة'])(
    'is not mistaken for what the name %s says',
    async (name) => {
      expect((await send(text, name).expect(200)).body).toMatchObject({ format, questions: [CAPITAL] });
    },
  );
});

describe('Aiken', () => {
  it('takes أ ب ج د as option letters and after ANSWER:', async () => {
    const text = [...'أبجد'].map((letter) => `سؤال\nأ. س\nب. ص\nج. ع\nد. ل\nANSWER: ${letter}\n`).join('\n');

    expect((await read(text)).questions).toMatchObject(
      [0, 1, 2, 3].map((correctAnswer) => ({ options: [...'سصعل'], correctAnswer })),
    );
  });

  it.each([
    ['A. س\nB. ص\nC. ع\nANSWER: C', 2],
    ['a) س\nb) ص\nanswer:b', 1],
    ['ا- س\nب- ص\nج- ع\nد- ل\nهـ- م\nالإجابة: هـ', 4],
    ['(أ) س\n(ب) ص\n(ت) ع\nالجواب: ت', 2],
    ['أ) س\nب) ص\nج) ع\nANSWER: C', 2],
    ['A) {}\nB) []\n\nANSWER: A) {}', 0],
  ])('reads %j', async (rest, correctAnswer) => {
    expect((await read(`E-mail {x}?\n${rest}`)).questions).toMatchObject([{ question: 'E-mail {x}?', correctAnswer }]);
  });

  it.each(['د. أحمد زويل نال نوبل في:', 'أ. محمد يسأل:\nما تخصصه؟', 'E. coli is studied in:'])(
    'takes %j as a question, not an option',
    async (question) => {
      const text = `${question}\nأ. الطب\nب. الكيمياء\nالإجابة: ب\n`;

      expect(await read(text + text)).toMatchObject({
        questions: [{ question, correctAnswer: 1 }, { question }],
        problems: [],
      });
    },
  );

  it.each(['أ) س  ب) ص\nج) ع  د) ل', 'A. x B. y\nC. z'])('warns of two options on a line in %j', async (options) => {
    expect((await read(`سؤال\n${options}\nANSWER: A`)).warnings).toEqual([
      { line: 1, message: expect.stringContaining('خياراً واحداً') },
    ]);
  });

  it('reports each broken question at its first line, and goes on', async () => {
    const result = await read(
      [
        'بلا إجابة\nA) س\nB) ص',
        'خارج الخيارات\nA) س\nB) ص\nANSWER: D',
        'خيار واحد\nA) س\nANSWER: A',
        'A) يتيم\nB) آخر\nANSWER: A',
        'حروف ناقصة\nA) س\nC) ص\nD) ع\nANSWER: C',
        'إجابتان\nA) س\nB) ص\nANSWER: A, D',
        FILES.aiken + 'مقطوع',
      ].join('\n'),
    );

    expect(result.questions).toMatchObject([CAPITAL]);
    expect(linesOf(result)).toEqual([1, 4, 8, 11, 14, 19, 27]);
    expect(result.problems[1].message).toBe('الإجابة «D» لا تدل على خيار واحد من خيارات السؤال');
  });
});

describe('GIFT', () => {
  it.each([
    ['الشمس نجم{T#بل هي نجم}', { type: 'true_false', correctAnswer: 1, explanation: 'بل هي نجم' }],
    ['س {خطأ}', { type: 'true_false', correctAnswer: 0 }],
    ['س {1}', { type: 'short_answer', correctAnswer: '1' }],
    ['س {=مكة =%100%أم القرى ####شرح}', { correctAnswer: 'مكة', acceptedAnswers: ['أم القرى'], explanation: 'شرح' }],
    ['$CATEGORY: عام\n\nاشرح {}', { type: 'essay', question: 'اشرح' }],
    ['تقع {~جدة =الرياض#أحسنت} في نجد', { question: 'تقع _____ في نجد', explanation: 'أحسنت' }],
    ['x \\= \\{1\\}\\ny {=\\~a ~\\#b}', { question: 'x = {1}\ny', options: ['~a', '#b'] }],
    [
      '[html]<p>10<sup>2</sup> &lt; <b>n</b></p>{~%100%<p>أ</p> ~ب}',
      { question: '10[2](style:sup) < **n**', options: ['أ', 'ب'] },
    ],
  ])('reads %j', async (text, question) => {
    expect(await read(text)).toMatchObject({ questions: [question], problems: [], warnings: [] });
  });

  it('warns of a # that was probably part of an answer', async () => {
    const result = await read('س {=C# ~Java}\n\nص {=C\\# ~Java}\n\nع {=F#}');

    expect(result.questions[1].options).toEqual(['C#', 'Java']);
    expect(result.warnings).toMatchObject([{ line: 1 }, { line: 5 }]);
  });

  it('reports by line what a quiz cannot hold', async () => {
    const unsupported = [
      'عددي {#عشرة:2}',
      'مطابقة {=أ -> 1 = -> 2}',
      'متعدد {~%50%أ ~%50%ب}',
      'جزئي {=%75%أ =%50%ب}',
      'ناقص {~%50%أ ~ب}',
      'وصف فقط',
      'قوس وحيد {=أ',
      '[html]<img src\\="x.png">{T}',
      'بلا صحيح {~أ ~ب}',
    ];
    const result = await read([...unsupported, FILES.gift].join('\n\n'));

    expect(result.questions).toMatchObject([CAPITAL]);
    expect(linesOf(result)).toEqual([1, 3, 5, 7, 9, 11, 13, 15, 17]);
    expect(result.problems[1].message).toBe('سؤال التوصيل يحتاج إلى زوجين على الأقل');
  });
});

describe('a table', () => {
  const ROWS = [
    ['Type', 'Question', 'Option 1', 'Option 2', 'Option 3', 'Correct answer', 'Points'],
    ['', 'By text', 10, 20, 30, 30, 2],
    ['', 'By number', 'x', 'y', 'z', 2, ''],
    ['', 'Truth', '', '', '', false, ''],
    ['short answer', 'Spellings', '', '', '', 'a|b', ''],
    ['essay', 'Two\nlines', '', '', '', '', 5],
    ['', 'Ambiguous', 2, 3, 4, 3, ''],
    ['crossword', 'Unknown', '', '', '', 'a', ''],
    ['', 'No answer', '', '', '', '', ''],
  ];
  const questions = [
    { options: ['10', '20', '30'], correctAnswer: 2, points: 2 },
    { correctAnswer: 1, points: 1 },
    { type: 'true_false', correctAnswer: 0 },
    { correctAnswer: 'a', acceptedAnswers: ['b'] },
    { type: 'essay', question: 'Two\nlines' },
  ];
  const workbook = () => xlsxOf({ أسئلة: [['عنوان'], [], ...ROWS] });

  it.each([',', ';', '\t'])('is read when split by %j, with problems at their lines in the file', async (delimiter) => {
    const result = await read(ROWS.map((row) => row.map((cell) => `"${cell}"`).join(delimiter)).join('\n'));

    expect(result.questions).toMatchObject(questions);
    expect(linesOf(result)).toEqual([8, 9, 10]);
  });

  it('is read from xlsx, saves nothing, and can be saved as it was read', async () => {
    const result = await read(await workbook());

    expect(result).toMatchObject({ format: 'xlsx', questions });
    expect(linesOf(result)).toEqual([9, 10, 11]);
    expect(await teacher.read('/api/teacher/quizzes')).toEqual([]);
    const quiz = await addQuiz(teacher, await draftCourse(teacher, { lessonCount: 0 }), result.questions);
    expect(quiz.questions).toMatchObject(result.questions);
  });

  it.each([
    ['السؤال,الإجابة 1,الإجابة 2,الإجابة 3,الإجابة الصحيحة', '2'],
    ['السؤال,الإجابة الأولى,الإجابة الثانية,الإجابة الثالثة,الإجابة الصحيحة', '2'],
    ['Question,Answer A,Answer B,Answer C,Correct Answer', 'B'],
    ['question,answer1,answer2,answer3,answer', 'الرياض'],
  ])('finds the options under %s', async (header, key) => {
    expect(await read(`${header}\n${CAPITAL.question},جدة,الرياض,,${key}`)).toMatchObject({
      questions: [CAPITAL],
      warnings: [],
    });
  });

  it('warns of each filled column that it did not read, and of options that a type has no use for', async () => {
    const { warnings } = await read('question,First,Empty,answer,answer,type,A\nq,x,,a,b,,\nq,,,a,,short,z');

    expect(warnings).toEqual([
      { line: 1, message: expect.stringMatching(/العمود 2.*First/) },
      { line: 1, message: expect.stringContaining('العمود 5') },
      { line: 3, message: expect.stringContaining('خيارات') },
    ]);
  });

  it.each(['|x|', 'a || b'])('keeps the bars of %s, and says so', async (correctAnswer) => {
    expect(await read(`question,answer\nq,${correctAnswer}`)).toMatchObject({
      questions: [{ correctAnswer, acceptedAnswers: [] }],
      warnings: [{ line: 2 }],
    });
  });

  it('reports a sheet that has no header, unless it is empty', async () => {
    const result = await read(
      await xlsxOf({ أولى: ROWS.slice(0, 2), ثانية: [[], ['المسألة', 'الحل'], ['س', 'ص']], فارغة: [] }),
    );

    expect(result.questions).toHaveLength(1);
    expect(result.problems).toEqual([{ line: 2, message: expect.stringContaining('«ثانية»') }]);
  });

  it('reads a percentage as it was typed', async () => {
    const cells = [
      [0.5, '0%'],
      [0.07, '0.0%'],
      [{ formula: '1/8', result: 0.125 }, '0.00%'],
      [5, '0"%"'],
      [0.5, '0.0'],
      ['نصف', '0%'],
    ];
    const file = await xlsxOf({ أسئلة: [['question', 'answer'], ...cells.map(([value]) => ['q', value])] }, (sheet) => {
      for (const [index, [, format]] of cells.entries()) sheet.getCell(index + 2, 2).numFmt = format;
    });

    expect((await read(file)).questions.map(({ correctAnswer }) => correctAnswer)).toEqual([
      '50%',
      '7%',
      '12.5%',
      '5',
      '0.5',
      'نصف',
    ]);
  });

  it('orders options by their headings, and reports a stray control character at its line', async () => {
    const result = await read('الإجابة,الخيار ب,الخيار أ,السؤال\nB,الرياض,جدة,ما عاصمة المملكة؟\nأ,س,ص,ع\u0000');

    expect(result).toMatchObject({ questions: [CAPITAL], problems: [{ line: 3 }] });
  });

  it('reports a row that an unquoted comma shifted, and questions beyond what a quiz holds', async () => {
    const result = await read(`question,answer\nwho, then?,me\n${'q,a\n'.repeat(201)}`);

    expect(result.questions).toHaveLength(200);
    expect(linesOf(result)).toEqual([2, 203]);
  });

  it('counts empty lines and those inside a cell', async () => {
    const text = '\n\nquestion,answer\n\n  \n"a\n\nb",\n,\n\nq,\n\n';

    expect(linesOf(await read(text))).toEqual([6, 11]);
    expect((await send(`${text}"open`).expect(400)).body.message).toContain('13');
  });

  it('is read as a streaming writer packs it, with each size after its part', async () => {
    const stream = new PassThrough();
    const writer = new excelStream.xlsx.WorkbookWriter({ stream, useSharedStrings: true, zip: { forceZip64: true } });
    const sheet = writer.addWorksheet('أسئلة');
    sheet.addRow(['السؤال', 'الخيار أ', 'الخيار ب', 'الإجابة']);
    sheet.addRow([CAPITAL.question, ...CAPITAL.options, 'ب']);
    const [bytes] = await Promise.all([buffer(stream), writer.commit()]);

    expect(bytes.includes('PK\x06\x06')).toBe(true);
    expect(await read(bytes)).toMatchObject({ format: 'xlsx', questions: [CAPITAL] });
  });

  it('is refused when it unpacks to too much, whatever size it declares, or has thousands of parts', async () => {
    const zip = Buffer.from(zipSync({ 'xl/sharedStrings.xml': new Uint8Array(41 * 1024 * 1024) }, { level: 1 }));
    // The unpacked size, in the part's own header and in the directory.
    for (const place of [22, zip.lastIndexOf('PK\x01\x02') + 24]) zip.writeUInt32LE(100, place);
    const crowd = zipSync(Object.fromEntries(Array.from({ length: 2001 }, (_, name) => [name, new Uint8Array()])));

    for (const bytes of [zip, crowd]) expect(await refusal(send(bytes))).toEqual([400, 'SPREADSHEET_TOO_LARGE']);
  });

  it('is refused when a cell in the far corner would take all the memory', async () => {
    const parts = unzipSync(await workbook());
    const sheet = 'xl/worksheets/sheet1.xml';
    const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
    parts[sheet] = strToU8(Buffer.from(parts[sheet]).toString().replace('</sheetData>', corner));

    expect(await refusal(send(zipSync(parts)))).toEqual([400, 'SPREADSHEET_TOO_LARGE']);
  });
});

it.each([
  ['NOTHING_TO_IMPORT', () => ' \r\n'],
  ['NOT_TEXT_OR_SPREADSHEET', () => readFile(sampleFile('cover.png'))],
  ['NOT_TEXT_OR_SPREADSHEET', () => pdfOf()],
  ['NOT_TEXT_OR_SPREADSHEET', () => zipSync({ 'word/document.xml': strToU8('<w/>') })],
  ['MIXED_ENCODINGS', () => Buffer.concat([Buffer.from(FILES.aiken), Buffer.from([0xe3])])],
  ['UNCLOSED_QUOTE', () => 'question,answer\n"open,a\nq,a'],
  ['UNKNOWN_QUESTION_FORMAT', () => 'ملاحظات المحاضرة الأولى'],
  ['NO_QUESTION_HEADER', () => xlsxOf({ طلاب: [['الاسم', 'الجوال']] })],
  ['NO_QUESTIONS_IN_FILE', () => 'السؤال,الإجابة\n'],
  ['FILE_TOO_LARGE', () => 'x'.repeat(3_000_000)],
])('refuses a whole file with %s', async (code, content) => {
  expect(await refusal(send(await content()))).toEqual([400, code]);
});
