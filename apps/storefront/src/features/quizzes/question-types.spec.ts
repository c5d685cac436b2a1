import {
  attempt,
  button,
  field,
  fill,
  held,
  network,
  NOW,
  openPage,
  press,
  question,
  reply,
  toggle,
  wait,
} from '@mirqat/test-browser';
import { screen, within } from '@testing-library/dom';

const [READ, SAVE] = ['GET /api/quiz-attempts/5', 'PUT /api/quiz-attempts/5/answers'];
const SEVERAL = { type: 'multiple_select', options: ['2', '3', '4', '5'] };
const MATCHING = { type: 'matching', prompts: ['مصر', 'قطر'], options: ['الدوحة', 'دبي', 'القاهرة'] };
const ORDERING = { type: 'ordering', options: ['الفجر', 'العصر', 'الظهر'] };

async function ask(facts) {
  network.on(READ, attempt({ questions: [question({ question: 'أجب', options: [], ...facts })] }));
  network.on(SAVE, reply(204));
  await openPage('/quiz-attempts/5');
}

async function review(facts, mark) {
  const key = { acceptedAnswers: [], tolerance: null, explanation: null, feedback: null, ...mark };
  network.on(READ, attempt({ status: 'graded', submittedAt: NOW, questions: [question({ ...facts, review: key })] }));
  network.on('GET /api/quizzes/2', held());
  await openPage('/quiz-attempts/5');
  return screen.getByRole('region', { name: 'السؤال 1' });
}

const sent = () => network.bodies(SAVE).map(({ answer }) => answer);

it('takes several ticks, and clears them', async () => {
  await ask(SEVERAL);
  await toggle('5');
  await toggle('2');
  await press('امسح الإجابة');
  expect(sent()).toEqual([[3], [0, 3], null]);
  expect(field('5')).not.toBeChecked();
});

it('matches each prompt by a radio button that is named after the whole option', async () => {
  await ask(MATCHING);
  within(screen.getByRole('radiogroup', { name: 'قطر' }))
    .getByRole('radio', { name: /الدوحة/ })
    .click();
  await wait();
  await press('ألغِ التوصيل');
  expect(sent()).toEqual([[-1, 0], null]);
});

it('takes an ordering as it was dealt, and moves an item without losing the focus', async () => {
  await ask(ORDERING);
  await toggle('اعتمد هذا الترتيب');
  await press('إلى الأسفل العصر');
  await press('إلى الأسفل العصر');
  expect(sent()).toEqual([
    [0, 1, 2],
    [0, 2, 1],
  ]);
  expect(button('إلى الأسفل العصر')).toHaveFocus();
  expect(screen.getByText('صار ترتيبه 3 من 3')).toBeVisible();
});

it('says how a number is read, and offers the signs that a phone’s pad lacks', async () => {
  await ask({ type: 'numeric' });
  await press('إشارة السالب');
  expect(field('أجب')).toHaveValue('−');
  expect(field('أجب')).toHaveAccessibleDescription('ما كتبته ليس عدداً بعد.');
  for (const typed of ['−٣/٤', '٠٫٧٥-']) {
    await fill('أجب', typed);
    expect(field('أجب')).toHaveAccessibleDescription('تُقرأ إجابتك: -0.75');
  }
});

it('shows which ticks were right, wrong and missed', async () => {
  const card = await review({ ...SEVERAL, answer: [0, 1] }, { correctAnswer: [0, 1, 3], earnedPoints: 0.67 });
  expect(card).toHaveTextContent('إجابة صحيحة جزئياً. المحدَّد من الخيارات الصحيحة: 2 من 3، ومن الخاطئة: 0.');
  expect(within(card).getAllByRole('listitem').at(-1)).toHaveTextContent('لم تُحدَّد');
});

it('shows a mark to the two decimals that it is kept to', async () => {
  const card = await review({ ...SEVERAL, answer: [0, 1] }, { correctAnswer: [0, 1, 3], earnedPoints: 0.67 });
  expect(card).toHaveTextContent('0.67 من');
});

it('shows a number left to right, as it stood in its box', async () => {
  const card = await review({ type: 'numeric', answer: '-٣/٤' }, { correctAnswer: '-٤/٣', earnedPoints: 0 });
  for (const number of ['-٣/٤', '-٤/٣']) expect(within(card).getByText(number)).toHaveAttribute('dir', 'ltr');
});

it('fetches a later question’s picture while the first is on screen', async () => {
  const asked = jest.spyOn(HTMLImageElement.prototype, 'src', 'set');
  const later = question({ id: 12, number: 2, format: 'markdown', options: ['![أ](/api/files/abc)', 'ب'] });
  const sections = [{ title: 'الكمي', timeLimit: 5, questionCount: 2 }];
  network.on(READ, attempt({ sections, questions: [question({ id: 11 }), later] }));
  await openPage('/quiz-attempts/5');
  await wait(100);
  expect(screen.queryByAltText('أ')).toBeNull();
  expect(asked).toHaveBeenCalledWith('/api/files/abc?w=1280');
  asked.mockRestore();
});

it('does not judge single ticks while the key is held back', async () => {
  const card = await review({ ...SEVERAL, answer: [0, 2] }, { correctAnswer: null, earnedPoints: 0 });
  expect(within(card).queryByRole('img')).toBeNull();
});

it('says why one option given to every prompt earned nothing', async () => {
  const card = await review({ ...MATCHING, answer: [0, 0] }, { correctAnswer: [2, 0], earnedPoints: 0 });
  const [first, second] = within(card).getAllByRole('listitem');
  expect(first).toHaveTextContent(/الإجابة الصحيحة:\s*القاهرة/);
  expect(second).toHaveTextContent('لم يُحتسب');
});

it('shows the right order under one that was partly right', async () => {
  const card = await review({ ...ORDERING, answer: [0, 1, 2] }, { correctAnswer: [0, 2, 1], earnedPoints: 0.33 });
  expect(card).toHaveTextContent('البنود الصحيحة: 1 من 3.');
  expect(within(card).getByRole('list', { name: 'الترتيب الصحيح' })).toHaveTextContent('1الفجر2الظهر3العصر');
});
