import { summaryOf } from './reading';

it.each([
  ['س {=أ -> 1 =ب -> 2 =ج -> 1 = -> 3}', { prompts: [...'أبج'], options: [...'123'], correctAnswer: [0, 1, 0] }],
  ['س {#10}', { type: 'numeric', correctAnswer: 10, tolerance: 0 }],
  ['س {#٣/٤:٠٫٠١}', { correctAnswer: '٣/٤', tolerance: 0.01 }],
  ['س {#2.718..2.719}', { correctAnswer: 2.7185, tolerance: 0.0005 }],
  ['س {#-4..-1}', { correctAnswer: -2.5, tolerance: 1.5 }],
  ['س {#=2:0.1 =-2:0.1 ~#راجع}', { correctAnswer: 2, acceptedAnswers: ['-2'], tolerance: 0.1, explanation: 'راجع' }],
  ['س {~%33.333%أ ~%33.333%ب ~%33.333%ج ~%-100%د}', { type: 'multiple_select', correctAnswer: [0, 1, 2] }],
  ['س {>0 ALL\nأ\nب\nج\n}', { type: 'ordering', options: [...'أبج'] }],
  ['س {=a\\*b}', { correctAnswer: 'a*b' }],
  ['2*3*4 بـ5$ أو 10$ {=5$ ~10$}', { format: 'plain', question: '2*3*4 بـ5$ أو 10$', options: ['5$', '10$'] }],
  ['[plain]$x$ {T}', { format: 'plain', question: '$x$' }],
  ['[markdown]بلا تنسيق {T}', { format: 'plain', question: 'بلا تنسيق' }],
  ['$\\frac{١}{٢} \\neq س$ {=$س=١$ ~2*3}', { question: '$\\frac{١}{٢} \\neq س$', options: ['$س=١$', '2\\*3'] }],
  ['\\\\(\\\\frac\\{1\\}\\{2\\}\\\\) {T}', { format: 'markdown', question: '$\\frac{1}{2}$' }],
  ['2*3 {T####[html]<b>لأن</b>}', { format: 'markdown', question: '2\\*3', explanation: '**لأن**' }],
  ['[markdown]**أ** x<sup>2</sup> \\(a_1*b_2*c\\) {T}', { question: '**أ** x[2](style:sup) $a_1*b_2*c$' }],
  ['[markdown]\\[1\\] \\\\\\\\(y\\\\\\\\) `$z$` {T}', { question: '\\[1] $y$ `$z$`' }],
  [
    '$CATEGORY: $course$/top/كمي/السرعة كم//س\n\n// [tag:صعب] [tag:2]\nس {T}',
    { skill: 'السرعة كم/س', difficulty: 'hard' },
  ],
  ['$CATEGORY: $course$/top/Default for قدرات\n\nس {T}', { skill: null }],
])('reads %j with no remark', async (text, question) => {
  expect(await summaryOf(text)).toMatchObject({ questions: [question], problems: [], warnings: [] });
});

it.each([
  ['س {~أ ~%50%ب =ج}', { type: 'multiple_choice', correctAnswer: 2 }, 'partialCredit'],
  ['س {=أ =%75%ب}', { correctAnswer: 'أ', acceptedAnswers: [] }, 'partialCredit'],
  ['س {#=7:0 =%50%7:2}', { correctAnswer: 7, tolerance: 0, acceptedAnswers: [] }, 'partialCredit'],
  ['س {#=7:2 =20:1}', { tolerance: 1, acceptedAnswers: ['20'] }, 'tolerances'],
  ['س {#=%0%8:0 =7:2}', { correctAnswer: 7, tolerance: 0 }, 'tolerances'],
  ['س {=أ =ب ~ج}', { type: 'multiple_select', correctAnswer: [0, 1] }, 'severalRight'],
  ['س {~%70%أ ~%30%ب ~ج}', { type: 'multiple_select', correctAnswer: [0, 1] }, 'tickWeights'],
  ['س {=*مكة* =أم*القرى =بكة}', { correctAnswer: 'بكة', acceptedAnswers: ['مكة', 'أم القرى', 'أمالقرى'] }, 'wildcard'],
  ['س {=2*3}', { correctAnswer: '2*3', acceptedAnswers: [] }, 'wildcard'],
  ['س {=*}', { type: 'essay' }, 'anyAnswer'],
  ['س {=مدرسة =%0%مدرسه}', { correctAnswer: 'مدرسة' }, 'lookalike'],
  [`$CATEGORY: ${'م'.repeat(81)}\n\nس {T}`, { skill: null }, 'skill'],
])('reads %j and says what it could not hold', async (text, question, warning) => {
  expect(await summaryOf(text)).toMatchObject({ questions: [question], problems: [], warnings: [warning] });
});
