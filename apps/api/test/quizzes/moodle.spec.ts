import 'reflect-metadata';
import { readQuestions } from '../../src/modules/quizzes/import/read-questions';
import { presentImport } from '../../src/modules/quizzes/quizzes.responses';

const read = async (text) =>
  presentImport(
    await readQuestions(
      { text, findTables: () => ({ tables: [], unreadSheets: [] }) },
      { max: 200, refusesPictures: true },
    ),
    {
      language: 'ar',
      digits: 'latn',
    },
  );
const escaped = (text) => text.replace(/[\\#=~{}:]/g, '\\$&').replaceAll('\n', '\\n');
/** As Moodle's export lays a question out. */
const exported = (html, answers = 'TRUE', format = '[html]') =>
  `// question: 7  name: س\n// [tag:عام]\n::س::${format}${escaped(html)}{${answers}}\n\n\n`;
const CATEGORY = '// question: 0  name: Switch category to $course$/top\n$CATEGORY: $course$/top\n\n\n';

describe('Moodle’s GIFT export reads with no remark', () => {
  it.each([
    ['\n\t=%100%مسقط#\n\t=%100%Muscat#\n', { correctAnswer: 'مسقط', acceptedAnswers: ['Muscat'], explanation: null }],
    ['\n\t=%100%C\\##\n\t####<p>شرح</p>\n', { correctAnswer: 'C#', explanation: 'شرح' }],
    ['\n\t=%100%p->next#\n\t=%100%p -> next#\n', { correctAnswer: 'p->next' }],
    ['\n\t=%100%2\\\\*3#\n', { correctAnswer: '2*3' }],
    ['\n\t=%100%أ#\n\t=%0%*#<p>راجع الدرس</p>\n', { acceptedAnswers: [], explanation: 'راجع الدرس' }],
    ['#\n\t=%100%-2.5:0#\n\t~#\n', { type: 'numeric', correctAnswer: -2.5, tolerance: 0 }],
    ['FALSE##<p>أحسنت</p>', { correctAnswer: 0, explanation: 'أحسنت' }],
    ['TRUE#<p>لا</p>#<p>نعم</p>####<p>شرح</p>', { explanation: 'شرح\nصح: نعم\nخطأ: لا' }],
    ['####<p>شرح</p>', { type: 'essay', explanation: 'شرح' }],
    ['\n\t~%100%<p>أ</p>#<p><br></p>\n\t~<p>ب</p>\n', { options: ['أ', 'ب'], explanation: null }],
    ['\n\t=<p>أ</p>#<p>نعم</p>\n\t~<p>ب</p>#<p>قريب</p>\n', { explanation: 'أ: نعم\nب: قريب' }],
  ])('with the answers %j', async (answers, question) => {
    expect(await read(CATEGORY + exported('<p dir="rtl">سؤال</p>', answers))).toMatchObject({
      questions: [{ question: 'سؤال', ...question }],
      problems: [],
      warnings: [],
    });
  });

  it.each([
    ['<a href="https://example.com/a?b=1&amp;c">استمع</a> ثم أجب', '[استمع](https://example.com/a?b=1\\&c) ثم أجب'],
    ['<a href="https://example.com/">example.com</a>', '[example.com](https://example.com/)'],
    ['<p>رتّب:</p>\n<ol>\n<li><p>أ</p></li>\n<li>ب</li></ol><ul><li>ج</li></ul>', 'رتّب:\n\n1. أ\n2. ب\n\n- ج'],
    ['<ol style="list-style-type: upper-roman;"><li>x<li>y</ol>', 'I. x\nII. y'],
    [
      'H<sub>2</sub>O, e<sup class="x">n+1</sup>, 10<sup>-3</sup>, 1<sup>st</sup>',
      'H[2](style:sub)O, e[n+1](style:sup), 10[-3](style:sup), 1[st](style:sup)',
    ],
    ['2<span style="vertical-align: super">3</span>', '2[3](style:sup)'],
    ['<pre>if a&lt;b:\n    pass</pre>', '```\nif a<b:\n    pass\n```'],
    ['<p>a<b and List<String></p>', 'a<b and List<String>'],
    ['<!--[if mso]><xml>x</xml><![endif]--><style>p{}</style><p><em>نص</em><o:p></o:p></p>', '*نص*'],
    ['<p>\\(\\frac{1}{\\nu}\\)</p>', '$\\frac{1}{\\nu}$'],
    [
      '<table><tr><th>س</th><td><p>1</p></td></tr><tr><td>ص</td><td>2</td></tr></table>',
      '| س | 1 |\n| - | - |\n| ص | 2 |',
    ],
    ['أعرب ما تحته خط: جاء <u>زيد</u>', 'أعرب ما تحته خط: جاء [زيد](style:underline)'],
  ])('with the text %j', async (html, question) => {
    expect(await read(exported(html))).toMatchObject({ questions: [{ question }], problems: [], warnings: [] });
  });

  it('in Moodle’s own format, which is HTML too, while a typed question may be about tags', async () => {
    const { questions } = await read(
      `${exported('<b>أ</b>\nب', 'T', '')}ما عمل <br>؟ {=<b></b> ~<i>}\n\nx<sup>2</sup> {T}`,
    );

    expect(questions).toMatchObject([
      { question: '**أ**\nب', format: 'markdown' },
      { question: 'ما عمل <br>؟', options: ['<b></b>', '<i>'], format: 'plain' },
      { question: 'x[2](style:sup)' },
    ]);
  });
});

it.each([
  ['a picture', exported('<img src="@@PLUGINFILE@@/a.png">', 'T', ''), /صورة/],
  ['a picture in an option', exported('س', '=<img src\\="a.png"> ~ب'), /صورة/],
  ['a Markdown picture', exported('![شكل](a.png)', 'T', '[markdown]'), /صورة/],
  ['a recording', exported('س <audio controls><source src="a.mp3"></audio>'), /وسائط/],
  ['a file that stayed in Moodle', exported('<a href="@@PLUGINFILE@@/a.pdf">اقرأ</a>'), /ملف مرفق/],
  ['a tolerance that is no number', exported('س', '#\n\t=%100%3.14:كثير#\n'), /ليست عدداً/],
  [
    'a picture inside it, which this route cannot keep',
    exported('س <img src="data:image/png;base64,AAAA">'),
    /بنك الأسئلة/,
  ],
  ['a type that was not exported', '// question: 9  name: Cloze\n\n', /لم يصدّره/],
])('a question with %s is a problem', async (_, text, message) => {
  const { questions, problems } = await read(text + exported('سليم'));

  expect(questions).toMatchObject([{ question: 'سليم' }]);
  expect(problems).toMatchObject([{ message: expect.stringMatching(message) }]);
});

it.each([
  ['a penalty', exported('س', '=أ ~%-33.33333%ب'), /الخصم/, 'س'],
  ['a picture in its feedback', exported('س', 'T####<img src\\="a.png">'), /التعليق/, 'س'],
  ['more feedback than fits', exported('س', `=أ ~ب#${'ط'.repeat(4001)}`), /أطول/, 'س'],
])('a question with %s is read, with a warning', async (_, text, message, question) => {
  expect(await read(text)).toMatchObject({
    questions: [{ question }],
    warnings: [{ line: 3, message: expect.stringMatching(message) }],
  });
});

describe('Aiken', () => {
  it.each([
    ['Who?', 'John B. Watson', 'Arthur C. Clarke'],
    ['Which?', 'Both (B) and (C)', 'Neither (C) nor (D)'],
    ['a - b = ?', '1', '2'],
    ['B) is a face?', 'Yes', 'No'],
    ['Answer: yes or no?', 'Yes', 'No'],
  ])('as Moodle exports %j reads with no remark', async (question, ...options) => {
    const text = `${question}\nA) ${options[0]}\nB) ${options[1]}\nANSWER: B\n`;
    const expected = { question, options, correctAnswer: 1 };

    expect(await read(text + text)).toMatchObject({ questions: [expected, expected], problems: [], warnings: [] });
  });

  it('keeps an explanation with its own question', async () => {
    const { questions } = await read('س\nأ) 1\nب) 2\nالإجابة: أ\nالشرح: لأنه الأول\nص\nأ) 1\nب) 2\nالإجابة: ب');

    expect(questions).toMatchObject([{ explanation: 'لأنه الأول' }, { question: 'ص', explanation: null }]);
  });
});

describe('one message', () => {
  it.each([exported('س'), 'س\nA) 1\nB) 2\nANSWER: A\n'])(
    'tells of all the questions beyond a quiz, in %j',
    async (one) => {
      const { questions, problems } = await read(one.repeat(260));

      expect(questions).toHaveLength(200);
      expect(problems).toMatchObject([{ message: expect.stringMatching(/200.*60/) }]);
    },
  );

  it('stands for a cause that fills the file, and names its lines', async () => {
    const keyless = 'س {~أ ~ب}\n\n';
    const { problems } = await read(`${keyless.repeat(201)}وصف`);

    expect(problems).toMatchObject([
      { line: 1, message: expect.stringMatching(/الدرجة كاملة.*200: 3, 5/) },
      { line: 403 },
    ]);
    expect(problems[0].lines).toHaveLength(201);
    expect((await read(keyless.repeat(200))).problems).toHaveLength(200);
  });
});
