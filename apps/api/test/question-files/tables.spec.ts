import { join } from 'node:path';
import { readFileOf, summaryOf } from './reading';
import { QUESTION_TYPES } from '@mirqat/domain';
import { readQuestions } from '../../src/modules/quizzes/import/read-questions';
import { openImport } from '../../src/platform';

const HEADER = 'النوع;السؤال;أ;ب;ج;الإجابة;الفرق المسموح;المهارة;الصعوبة;القطعة;الاستخدام\n';

it.each([
  [';س;x;y;z;أ، ج', { type: 'multiple_select', correctAnswer: [0, 2] }],
  ['اختيار من متعدد;س;x;y;z;أ وب', { type: 'multiple_select', correctAnswer: [0, 1] }],
  ['أكثر من إجابة;س;x;y;z;B', { type: 'multiple_select', correctAnswer: [1] }],
  ['أكثر من إجابة;س;x y;y;z;x y | z', { correctAnswer: [0, 2] }],
  [';س;أ و ب;أ فقط;z;أ و ب', { type: 'multiple_choice', correctAnswer: 0 }],
  ['إجابة عددية;س;;;;٣/٤ | 2', { type: 'numeric', correctAnswer: '٣/٤', acceptedAnswers: ['2'], tolerance: 0 }],
  [';س;;;;3.14;٠٫٠١', { type: 'numeric', tolerance: 0.01 }],
  ['ترتيب;س;x;y;z', { type: 'ordering', options: [...'xyz'] }],
  ['ترتيب;س;x;y;z;ج، أ، ب', { options: [...'zxy'], correctAnswer: [0, 1, 2] }],
  ['توصيل;س;x + 1 = 3 -> 2;y = 5;← 7', { prompts: ['x + 1 = 3', 'y'], options: [...'257'], correctAnswer: [0, 1] }],
  [';س;;;;صح;;النسبة;صعب;قطعة;تدريب', { skill: 'النسبة', difficulty: 'hard', passage: 'قطعة', use: 'practice' }],
  [';2*3*4 بـ5$ أو 10$;;;;صح', { format: 'plain', question: '2*3*4 بـ5$ أو 10$', use: undefined }],
  [';2*3;$س^٢$;y;;أ', { format: 'markdown', question: '2\\*3', options: ['$س^٢$', 'y'] }],
])('a table’s row %j is read with no remark', async (row, question) => {
  expect(await summaryOf(HEADER + row)).toMatchObject({ questions: [question], problems: [], warnings: [] });
});

it.each([
  [';س;x;y;z;1,2', ['unknownAnswer'], []],
  [';س;x;y;z;أ، د', ['unknownAnswer'], []],
  ['ترتيب;س;x;y;z;ج، أ', ['notAnOrder'], []],
  ['توصيل;س;x = 1;y = 2 = 3', ['notAPair'], []],
  ['عددي;س;;;;كثير', ['notANumber'], []],
  [';س;;;;صح;;;مستحيل;;أحياناً', [], ['unreadLabel', 'unreadLabel']],
  [';س;x;y;;أ;2', [], ['unreadTolerance']],
])('a table’s row %j is remarked on', async (row, problems, warnings) => {
  expect(await summaryOf(HEADER + row)).toMatchObject({ problems, warnings });
});

it('Aiken takes several letters, and is Markdown only where it has a formula', async () => {
  const text = '2*3\nأ) 5$\nب) 10$\nج) 6\nالإجابة: ';

  expect((await summaryOf(`${text}أ، ج\n\n${text}ب\nالشرح: \\(س\\)`)).questions).toMatchObject([
    { format: 'plain', question: '2*3', type: 'multiple_select', correctAnswer: [0, 2] },
    { format: 'markdown', question: '2\\*3', options: ['5\\$', '10\\$', '6'], explanation: '$س$' },
  ]);
});

it('gives each question its line', async () => {
  expect((await readFileOf(`${HEADER};س;;;;صح\n\n;ص;;;;صح`)).questions).toMatchObject([{ line: 2 }, { line: 4 }]);
});

it.each([
  ['questions.xlsx', QUESTION_TYPES.length],
  ['questions.csv', QUESTION_TYPES.length],
  ['questions-gift.txt', 7],
  ['questions-aiken.txt', 2],
])('the portal’s template %s is read with no remark', async (name, types) => {
  const path = join(__dirname, '../../../../libs/teaching/src/quizzes/templates', name);
  const { questions, problems, warnings } = await readQuestions(await openImport({ path }), { max: 200 });

  expect([problems, warnings]).toEqual([[], []]);
  expect(new Set(questions.map(({ question }) => question.type)).size).toBe(types);
  expect(questions.filter(({ question }) => question.format === 'markdown')).toHaveLength(1);
});
