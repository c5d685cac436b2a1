import { readFileOf, summaryOf } from './reading';

const text = (content) => `<text><![CDATA[${content}]]></text>`;
const answer = (fraction, content, rest = '') => `<answer fraction="${fraction}">${text(content)}${rest}</answer>`;
const feedback = (content, name = 'feedback') => `<${name} format="html">${text(content)}</${name}>`;
const TRUE = answer(100, 'true') + answer(0, 'false');
const entry = (type, rest, stem = text('<p>س</p>'), format = 'html') =>
  `<question type="${type}">\n<name><text>اسم</text></name><questiontext format="${format}">${stem}</questiontext>${rest}</question>\n`;
const category = (path) => `<question type="category"><category><text>${path}</text></category></question>\n`;
const quiz = (...entries) => `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${entries.join('')}</quiz>`;
const pair = (prompt, option) =>
  `<subquestion format="html">${text(prompt)}<answer>${text(option)}</answer></subquestion>`;
const file = (name, bytes, path = '/') => `<file name="${name}" path="${path}" encoding="base64">${btoa(bytes)}</file>`;

it.each([
  [
    'multichoice',
    `<defaultgrade>3.0000000</defaultgrade>${feedback('Your answer is correct.', 'correctfeedback')}${feedback('إجابتك غير صحيحة.', 'incorrectfeedback')}${answer(0, '<p>أ</p>')}${answer(100, 'ب')}`,
    { type: 'multiple_choice', format: 'plain', options: ['أ', 'ب'], correctAnswer: 1, points: 3, explanation: null },
  ],
  [
    'multichoice',
    `<single>false</single>${answer(50, 'أ')}${answer(-100, 'ب')}${answer(50, 'ج')}`,
    { type: 'multiple_select', correctAnswer: [0, 2] },
  ],
  [
    'truefalse',
    feedback('عام', 'generalfeedback') +
      answer(100, 'false', feedback('نعم')) +
      answer(0, 'true', feedback('لا')) +
      feedback('راجع', 'incorrectfeedback'),
    { correctAnswer: 0, explanation: 'عام\nخطأ: نعم\nصح: لا\nإن أخطأت: راجع' },
  ],
  ['truefalse', answer(0, 'Vrai') + answer(100, 'Faux'), { correctAnswer: 0 }],
  [
    'shortanswer',
    answer(100, 'a\\*<b>') + answer(100, 'c') + answer(0, '*'),
    { correctAnswer: 'a*<b>', acceptedAnswers: ['c'] },
  ],
  [
    'numerical',
    answer(100, '-1.5', '<tolerance>0.1</tolerance>') + answer(0, '*'),
    { correctAnswer: -1.5, tolerance: 0.1 },
  ],
  [
    'matching',
    pair('<p>أ</p>', '1') + pair('ب', '2') + pair('', '3'),
    { prompts: ['أ', 'ب'], options: [...'123'], correctAnswer: [0, 1] },
  ],
  [
    'ordering',
    `<selecttype>ALL</selecttype>${answer(2, 'أ')}${answer(1, 'ب')}`,
    { type: 'ordering', options: ['أ', 'ب'] },
  ],
  ['essay', '<attachments>0</attachments><graderinfo format="html"><text/></graderinfo>', { type: 'essay' }],
  [
    'essay',
    '<tags><tag><text>سهل</text></tag><tag><text>المهارة: الجبر</text></tag></tags>',
    { difficulty: 'easy', skill: 'الجبر', use: undefined },
  ],
])('reads a %s with no remark: %#', async (type, rest, question) => {
  expect(await summaryOf(quiz(entry(type, rest)))).toMatchObject({
    questions: [{ question: 'س', ...question }],
    problems: [],
    warnings: [],
  });
});

it.each([
  ['html', text('a\n<b>b</b> \\(x&lt;1\\)'), 'a **b** $x<1$', 'markdown'],
  ['html', '&lt;p&gt;2*3 &amp;amp; &#x633;&lt;/p&gt;', '2*3 & س', 'plain'],
  ['html', '<text><p>a <b>b</b></p></text>', 'a **b**', 'markdown'],
  ['moodle_auto_format', text('a\nb<c'), 'a\nb<c', 'plain'],
  ['plain_text', text('<b>*a*</b> \\(x\\)'), '<b>*a*</b> \\(x\\)', 'plain'],
  ['markdown', text('_a_ <u>b</u> \\\\(x\\\\)'), '*a* [b](style:underline) $x$', 'markdown'],
])('reads text in %s: %s', async (name, stem, question, format) => {
  expect((await summaryOf(quiz(entry('essay', '', stem, name)))).questions).toMatchObject([{ question, format }]);
});

it('takes skills from categories, except those that Moodle makes by itself', async () => {
  const paths = [
    '$course$/top/كمي/كم//س',
    '$course$/top/Default for قدرات',
    '$module$/top',
    'الافتراضي لـ قدرات',
    'لفظي',
  ];
  const { questions } = await readFileOf(quiz(...paths.map((path) => category(path) + entry('essay', ''))));

  expect(questions.map(({ question }) => question.skill)).toEqual(['كم/س', null, null, null, 'لفظي']);
  expect(questions.map(({ line }) => line)).toEqual([4, 7, 10, 13, 16]);
});

it('gives each picture once, and only those of questions that were read', async () => {
  const stem =
    text(`<img src="@@PLUGINFILE@@/d/${encodeURIComponent('شكل 1')}.png?time=5" alt="شكل">`) +
    file('شكل 1.png', 'one', '/d/');
  const options =
    answer(100, `<img src="data:image/png;base64,${btoa('one')}">`) +
    answer(0, '<img src="@@PLUGINFILE@@/a.png">', file('a.png', 'two'));
  const refused = entry('truefalse', '', text('<img src="@@PLUGINFILE@@/a.png">') + file('a.png', 'three'));
  const old = entry('essay', `<image>a.png</image><image_base64>${btoa('two')}</image_base64>`);
  const { questions, pictures } = await readFileOf(quiz(entry('multichoice', options, stem), refused, old));
  const [one, two] = pictures.keys();

  expect([...pictures.values()].map(String)).toEqual(['one', 'two']);
  expect(questions).toMatchObject([
    { question: { question: `![شكل](${one})`, options: [`![](${one})`, `![](${two})`] } },
    { question: { question: `س\n\n![](${two})` } },
  ]);
});

it.each([
  ['shortanswer', `<usecase>1</usecase>${answer(100, 'Co')}`, 'letterCase'],
  ['numerical', `${answer(100, '5')}<units><unit><unit_name>m</unit_name></unit></units>`, 'units'],
  ['ordering', `<gradingtype>ALL_OR_NOTHING</gradingtype>${answer(1, 'أ')}${answer(2, 'ب')}`, 'orderMarking'],
  ['essay', feedback('للمصحح', 'graderinfo'), 'essayExtras'],
  ['essay', '<defaultgrade>0.5</defaultgrade>', 'points'],
  ['truefalse', TRUE + feedback('تلميح', 'hint'), 'hints'],
  ['truefalse', TRUE + feedback('<img src="@@PLUGINFILE@@/a.png">', 'generalfeedback'), 'feedbackMedia'],
])('warns of what a %s loses: %s', async (type, rest, warning) => {
  expect(await summaryOf(quiz(entry(type, rest)))).toMatchObject({
    questions: [{ explanation: null }],
    warnings: [warning],
  });
});

it.each([
  ['a cloze', entry('cloze', ''), 'moodleType'],
  ['a description', entry('description', ''), 'moodleDescription'],
  ['a picture on another site', entry('essay', '', text('س <img src="https://example.com/a.png">')), 'missingPicture'],
  ['a tag that is never closed', entry('essay', '', '<text>a<b</text>'), 'brokenXml'],
  ['no end', entry('essay', '').replace('</question>', ''), 'brokenXml'],
  ['nesting without end', entry('essay', '', text(`س${'<div>'.repeat(5000)}`)), 'tooMuchMarkup'],
  ['answers without end', entry('shortanswer', answer(100, 'a').repeat(500)), 'tooManyAnswers'],
])('a question with %s is a problem, and the next is read', async (_, broken, problem) => {
  expect(await summaryOf(quiz(broken, entry('truefalse', TRUE)))).toMatchObject({
    questions: [{ type: 'true_false' }],
    problems: [problem],
  });
});

it('names a type that it cannot import, at its line', async () => {
  const { problems } = await readFileOf(quiz(entry('essay', ''), entry('ddwtos', '')));

  expect(problems).toMatchObject([{ line: 5, problems: [{ values: { type: expect.stringContaining('ddwtos') } }] }]);
});

it.each([20, 7])('says that a file lost its last %i characters', async (lost) => {
  expect((await summaryOf(quiz(entry('essay', ''), entry('truefalse', TRUE)).slice(0, -lost))).problems).toEqual([
    'brokenXml',
  ]);
});

it.each([
  ['XML_ENTITIES', `<!DOCTYPE quiz [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><quiz>${entry('essay', '', '&b;')}</quiz>`],
  ['XML_DAMAGED', quiz('<a>'.repeat(1000))],
  ['NO_QUESTIONS_IN_FILE', quiz(category('أ'))],
  ['QUESTION_FILE_TOO_LONG', quiz('<question type="cloze"/>'.repeat(5001))],
])('refuses a whole file with %s', async (code, xml) => {
  await expect(readFileOf(xml)).rejects.toMatchObject({ code });
});
