import { readFile } from 'node:fs/promises';
import { Workbook } from 'exceljs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { pdfOf } from '../support/files';
import { refusal, sampleFile, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
const HEADER = ['السؤال', 'الخيار أ', 'الخيار ب', 'الإجابة', 'الدرجة', 'الشرح', 'النوع'];
const ROW = ['س', 'جدة', 'الرياض', 'الرياض', 2, 'شرح', 'اختيار'];
let teacher;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
});

const send = (content) => teacher.post('/api/teacher/quizzes/import').attach('file', Buffer.from(content), 'a.xlsx');
const read = async (content) => (await send(await content).expect(200)).body;
const said = (line, message) => ({ line, message: expect.stringMatching(message) });

async function xlsxOf(rows, adjust) {
  const workbook = new Workbook();
  const sheet = workbook.addWorksheet('أسئلة');
  sheet.addRows([HEADER, ...rows]);
  adjust?.(sheet, workbook);
  return Buffer.from(await workbook.xlsx.writeBuffer());
}
const csvOf = (rows) => [HEADER, ...rows].map((cells) => cells.join(';')).join('\n');

describe('a cell with no value is reported at its row', () => {
  const inEachColumn = (cell) => HEADER.map((_, column) => ROW.with(column, cell));

  it.each([
    ['an error', () => xlsxOf(inEachColumn({ error: '#DIV/0!' })), '#DIV/0!'],
    ['a formula’s error', () => xlsxOf(inEachColumn({ formula: 'NA()', result: { error: '#N/A' } })), '#N/A'],
    ['a formula with no result', () => xlsxOf(inEachColumn({ formula: 'Z1' })), 'لم تُحفظ'],
    ['an error in CSV', () => csvOf(inEachColumn('#REF!')), '#REF!'],
  ])('in any column, for %s', async (_, make, message) => {
    expect(await read(make())).toMatchObject({
      questions: [],
      problems: HEADER.map((heading, index) => said(index + 2, `${heading}.*${message}`)),
    });
  });

  it('by any name that a spreadsheet gives it, but a hashtag or a colour is text', async () => {
    const errors = [
      '#VALUE!',
      '#NAME?',
      '#SPILL!',
      '#قيمة!',
      '#اسم؟',
      '#قسمة/0!',
      '#غير متاح',
      '\u200f#¡REF!',
      'Err:502',
    ];
    const texts = ['#السعودية', '#FFF', '#include', '###'];
    const { questions, problems } = await read(csvOf([...errors, ...texts].map((cell) => ROW.with(5, cell))));

    expect(problems).toHaveLength(errors.length);
    expect(questions.map(({ explanation }) => explanation)).toEqual(texts);
  });

  it('in a last row of nothing else, and where 0 stands for a result that was never worked out', async () => {
    const file = xlsxOf([ROW.with(3, { formula: '1+1', result: 0 }), [{ error: '#REF!' }]], (_, workbook) => {
      workbook.calcProperties.fullCalcOnLoad = true;
    });

    expect((await read(file)).problems).toEqual([said(2, 'لم تُحفظ'), said(3, '#REF!')]);
  });

  it('as a warning, in a column that is not read or among the options of a question about errors', async () => {
    const rows = [
      [...ROW, { error: '#N/A' }],
      ['ما ناتج 1/0؟', '#DIV/0!', '#N/A', '#DIV/0!'],
    ];
    const result = await read(xlsxOf(rows, (sheet) => (sheet.getCell('H1').value = 'الوحدة')));

    expect(result.questions).toMatchObject([{ points: 2 }, { options: ['#DIV/0!', '#N/A'], correctAnswer: 0 }]);
    expect(result.warnings).toEqual([said(1, 'الوحدة'), said(2, 'الوحدة.*#N/A'), said(3, 'أسماء أخطاء')]);
  });
});

it('links, powers, fractions and merged cells are kept', async () => {
  const link = (text) => ({ text, hyperlink: 'https://example.com/a' });
  const power = { richText: [{ text: '10' }, { text: '2', font: { vertAlign: 'superscript' } }] };
  const rows = [
    [
      link('استمع'),
      'جدة',
      link('الرياض'),
      'الرياض',
      5,
      { formula: 'HYPERLINK("https://b.example","هنا")', result: 'هنا' },
    ],
    ['س', power, 1 / 3, 'أ', null, { formula: '""', result: '' }],
  ];
  const file = xlsxOf(rows, (sheet) => {
    sheet.getCell('C3').numFmt = '# ?/?';
    sheet.mergeCells('E2:E3');
  });

  expect(await read(file)).toMatchObject({
    questions: [
      {
        question: 'استمع (https://example.com/a)',
        options: ['جدة', 'الرياض (https://example.com/a)'],
        correctAnswer: 1,
        explanation: 'هنا (https://b.example)',
      },
      { options: ['10[2](style:sup)', '1/3'], format: 'markdown', points: 5, explanation: null },
    ],
    problems: [],
    warnings: [],
  });
});

it('underlines and powers are kept beside formulas, in pairs too, and a typed key spells them out', async () => {
  const rich = (text, marked, font) => ({ richText: [{ text }, { text: marked, font }] });
  const squared = (text) => rich(text, '2', { vertAlign: 'superscript' });
  const rows = [
    ROW.with(0, rich('$س$ و2*3: جاء ', 'زيد', { underline: true })),
    ['س', '', '', squared('x')],
    ['س', squared('مساحة = ل'), 'محيط = 4ل', '', '', '', 'توصيل'],
  ];

  expect(await read(xlsxOf(rows))).toMatchObject({
    questions: [
      { format: 'markdown', question: '$س$ و2\\*3: جاء [زيد](style:underline)' },
      { format: 'plain', correctAnswer: 'x^2' },
      { prompts: ['مساحة', 'محيط'], options: ['ل[2](style:sup)', '4ل'], correctAnswer: [0, 1] },
    ],
    warnings: [],
  });
});

it('what a question cannot keep is a warning at its row', async () => {
  const picture = await readFile(sampleFile('cover.png'));
  const rows = [
    ROW,
    ROW,
    ROW,
    ['س', 'جدة', '', 'مسقط', '', '', 'إجابة قصيرة'],
    ['س', '', '', { text: 'مسقط', hyperlink: 'https://example.com' }],
    ['س', '', '', (3 * 60 + 4) / (24 * 60)],
    ['س', '', '', 'نموذج', '', '', 'مقالي'],
  ];
  const file = xlsxOf(rows, (sheet, workbook) => {
    const image = workbook.addImage({ buffer: picture, extension: 'png' });
    for (const range of ['H1:I1', 'H3:I5']) sheet.addImage(image, range);
    sheet.getRow(2).hidden = true;
    sheet.getCell('A4').note = 'راجع';
    sheet.getCell('D7').numFmt = 'h:mm';
  });
  const { questions, warnings } = await read(file);

  expect(questions).toHaveLength(rows.length);
  expect(warnings).toEqual(
    ['مخفي', 'صورة', 'الملاحظة', 'خيارات', 'example.com', '«.?3:04', 'المقالي'].map((text, index) =>
      said(index + 2, text),
    ),
  );
});

it('a file of more entries than can be read is refused in one message', async () => {
  const { body } = await send(csvOf(Array(5001).fill(ROW))).expect(400);

  expect(body).toMatchObject({ code: 'QUESTION_FILE_TOO_LONG', message: expect.stringMatching(/5000/) });
});

it('entries that share their packed bytes stop at the limit', async () => {
  const zip = Buffer.from(zipSync({ 'xl/a.xml': new Uint8Array(2 ** 20) }));
  const [directory, end] = [zip.lastIndexOf('PK\x01\x02'), zip.lastIndexOf('PK\x05\x06')];
  for (const place of [8, 10]) zip.writeUInt16LE(100, end + place);
  const entries = Array(100).fill(zip.subarray(directory, end));

  expect(await refusal(send(Buffer.concat([zip.subarray(0, directory), ...entries, zip.subarray(end)])))).toEqual([
    400,
    'SPREADSHEET_TOO_LARGE',
  ]);
});

it('a workbook is read whatever its site sent after it', async () => {
  const { questions } = await read(Buffer.concat([await xlsxOf([ROW]), Buffer.from('\r\n</html>')]));

  expect(questions).toHaveLength(1);
});

describe('a file that cannot be read is refused with its cause', () => {
  const zipOf = (name) => zipSync({ [name]: strToU8('<a/>') });
  const officeFile = (stream) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);
  async function withChangedByte() {
    const zip = zipSync(unzipSync(await xlsxOf([ROW])), { level: 0 });
    return strToU8(strFromU8(zip, true).replace('"E2"><v>2', '"E2"><v>7'), true);
  }

  it.each([
    ['لم يكتمل', async () => (await xlsxOf([ROW])).subarray(0, -100)],
    ['تالف', withChangedByte],
    ['كلمة مرور', () => officeFile('EncryptedPackage')],
    ['xls القديمة', () => officeFile('Workbook')],
    ['xlsb', () => zipOf('xl/workbook.bin')],
    ['ods', () => zipOf('content.xml')],
    ['Numbers', () => zipOf('Index/Document.iwa')],
    ['Word', () => zipOf('word/document.xml')],
    ['Word', () => officeFile('WordDocument')],
    ['PDF', () => pdfOf()],
    ['ففكّ ضغطه', () => zipOf('أسئلة.xlsx')],
    ['صفحة ويب', () => '<html><table><tr><td>السؤال</td></tr></table></html>\n'],
  ])('%s', async (cause, make) => {
    const { body } = await send(await make()).expect(400);

    expect(body).toMatchObject({ code: 'NOT_TEXT_OR_SPREADSHEET', message: expect.stringContaining(cause) });
  });
});

it('merged ranges that overlap stop at the limit of cells', async () => {
  const parts = unzipSync(await xlsxOf(Array(1000).fill(ROW)));
  const sheet = 'xl/worksheets/sheet1.xml';
  const merges = `</sheetData><mergeCells>${'<mergeCell ref="A1:G1000"/>'.repeat(500)}</mergeCells>`;
  parts[sheet] = strToU8(strFromU8(parts[sheet]).replace('</sheetData>', merges));

  expect(await refusal(send(zipSync(parts)))).toEqual([400, 'SPREADSHEET_TOO_LARGE']);
});
