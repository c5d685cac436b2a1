import { ANSWER_GRACE_SECONDS } from '@mirqat/domain';
import {
  announce,
  attempt,
  button,
  choose,
  field,
  fill,
  held,
  network,
  NO_ANSWER,
  NOW,
  openPage,
  press,
  pressTwice,
  question,
  refusal,
  reloadPage,
  reply,
  toggle,
  wait,
} from '@mirqat/test-browser';
import { fireEvent, screen, within } from '@testing-library/dom';

const [READ, SAVE, FLAG, FINISH, SUBMIT] = [
  'GET /api/quiz-attempts/5',
  'PUT /api/quiz-attempts/5/answers',
  'PUT /api/quiz-attempts/5/flags',
  'POST /api/quiz-attempts/5/finish-section',
  'POST /api/quiz-attempts/5/submit',
];
const PASSAGE = 'تهاجر الطيور في الخريف.';
const SECTIONS = [
  { title: 'اللفظي', timeLimit: 1, questionCount: 3 },
  { title: 'الكمي', timeLimit: 1, questionCount: 1 },
];
const QUESTIONS = [
  question({ id: 11, number: 1, passage: PASSAGE }),
  question({ id: 12, number: 2, passage: PASSAGE, type: 'short_answer', question: 'متى تهاجر؟', options: [] }),
  question({ id: 13, number: 3, type: 'multiple_select', question: 'حدد الأفعال', options: ['طار', 'طير', 'يطير'] }),
  question({ id: 14, number: 4, section: 1, type: 'numeric', question: 'كم النصف؟', options: [] }),
];
const REVIEW = {
  answerId: 1,
  correctAnswer: null,
  acceptedAnswers: [],
  tolerance: null,
  explanation: null,
  earnedPoints: 0,
  isMarkedByTeacher: false,
  feedback: null,
  revision: '1',
};
const MINUTE = 60_000;

/** The attempt as the API holds it. */
let server;

const section = () => (Date.now() < server.ends[0] ? 0 : 1);

function present() {
  const { isSubmitted, ends, answers, flags } = server;
  return attempt({
    status: isSubmitted ? 'graded' : 'open',
    submittedAt: isSubmitted ? NOW : null,
    sections: SECTIONS,
    section: section(),
    sectionSecondsLeft: (ends[section()] - Date.now()) / 1000,
    questions: QUESTIONS.filter((one) => isSubmitted || one.section === section()).map((one) => ({
      ...one,
      answer: answers[one.id] ?? null,
      isFlagged: flags[one.id] ?? false,
      review: isSubmitted ? REVIEW : null,
    })),
  });
}

function save({ body: { questionId, answer } }) {
  const end = server.ends[QUESTIONS.find(({ id }) => id === questionId).section];
  if (Date.now() >= end + ANSWER_GRACE_SECONDS * 1000) return refusal(409, 'SECTION_CLOSED', 'انتهى القسم');
  server.answers[questionId] = answer;
  return reply(204);
}

function flag({ body }) {
  server.flags[body.questionId] = body.isFlagged;
  return reply(204);
}

function finish() {
  if (section() === 0) server.ends = [Date.now(), Date.now() + MINUTE];
  return present();
}

async function sit(answers = {}) {
  server = { answers, flags: {}, ends: [Date.now() + MINUTE, Date.now() + 2 * MINUTE], isSubmitted: false };
  network.on(READ, present);
  network.on(SAVE, save);
  network.on(FLAG, flag);
  network.on(FINISH, finish);
  network.on(SUBMIT, () => {
    server.isSubmitted = true;
    return present();
  });
  network.on('GET /api/quizzes/2', held());
  await openPage('/quiz-attempts/5');
}

const shown = () => screen.getAllByRole('heading', { name: /^السؤال/ }).map(({ textContent }) => textContent);
const heading = (number) => screen.getByRole('heading', { name: `السؤال ${number}` });

it('asks one question at a time beside its passage, moves the focus, and keeps the place over a reload', async () => {
  await sit();
  expect(shown()).toEqual(['السؤال 1']);
  await choose('الضمة');
  await press('التالي');
  expect(heading(2)).toHaveFocus();
  expect(screen.getByText(PASSAGE)).toBeVisible();
  await press('التالي');
  expect(screen.queryByText(PASSAGE)).toBeNull();

  await reloadPage();
  expect(shown()).toEqual(['السؤال 3']);
  expect(button('السؤال 3، بلا إجابة')).toHaveAttribute('aria-current', 'step');
  await press('السؤال 1، مُجاب');
  expect(screen.getByRole('radio', { name: 'الضمة' })).toBeChecked();
});

it('makes the button that ends a section amber only once every question is answered', async () => {
  await sit({ 11: 1, 12: 'الخريف' });
  expect(button('أنهِ القسم')).not.toHaveClass('MuiButton-colorSecondary');
  await toggle('طار');
  expect(button('أنهِ القسم')).toHaveClass('MuiButton-colorSecondary');
});

it('starts a second device at the first unanswered question', async () => {
  await sit({ 11: 1 });
  expect(shown()).toEqual(['السؤال 2']);
});

it('moves through the navigator with the arrow keys, from the right', async () => {
  await sit();
  fireEvent.keyDown(button(/^السؤال 1/), { key: 'ArrowLeft' });
  expect(button(/^السؤال 2/)).toHaveFocus();
  expect(button(/^السؤال 2/)).toHaveAttribute('tabindex', '-1');
});

it('keeps a flag through a lost connection and a reload, and hands in without waiting for it', async () => {
  await sit();
  network.on(FLAG, NO_ANSWER);
  await press('ضع علامة للمراجعة');
  await reloadPage();
  expect(button('ضع علامة للمراجعة')).toHaveAttribute('aria-pressed', 'true');
  await press('أنهِ القسم');
  await press('ابدأ القسم التالي');
  expect(shown()).toEqual(['السؤال 4']);

  network.on(FLAG, flag);
  await announce('online');
  expect(server.flags).toEqual({ 11: true });
});

it('lists the unanswered and the flagged before a section ends, and leads to them', async () => {
  await sit();
  await choose('الضمة');
  await press('ضع علامة للمراجعة');
  await press('أنهِ القسم');
  expect(screen.getByRole('dialog')).toHaveTextContent('لن تستطيع العودة إلى هذا القسم');
  expect(screen.getByRole('toolbar', { name: 'أسئلة لم تُجب عنها (2)' })).toHaveTextContent('23');
  expect(screen.getByRole('toolbar', { name: 'أسئلة وضعت عليها علامة (1)' })).toHaveTextContent('1');
  await press('السؤال 3، بلا إجابة');
  await wait(100);
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(heading(3)).toHaveFocus();
});

it('ends a section once, after its last answers have arrived', async () => {
  await sit({ 11: 1, 12: 'الخريف' });
  await press(/^السؤال 3/);
  const line = held();
  network.on(SAVE, (request) => line.then(() => save(request)));
  await toggle('يطير');
  await toggle('طار');
  await press('راجع');
  await pressTwice('ابدأ القسم التالي');
  expect(network.sent(FINISH)).toEqual([]);

  line.release();
  await wait(100);
  expect(network.bodies(FINISH)).toEqual([{ section: 0 }]);
  expect(server.answers[13]).toEqual([0, 2]);
  expect(heading(4)).toHaveFocus();
  expect(screen.getByText(/^القسم 2 من 2/)).toBeVisible();
  expect(location.search).toBe('');
});

it('opens the next section by itself, and does not leave the last one’s review over it', async () => {
  await sit();
  await press('أنهِ القسم');
  await wait(MINUTE + 2000);
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(shown()).toEqual(['السؤال 4']);
  expect(screen.getByRole('timer')).toHaveTextContent(/0:5\d/);
  expect([...network.sent(FINISH), ...network.sent(SUBMIT)]).toEqual([]);
});

it('goes on in the same section when the teacher has added time that the page did not know of', async () => {
  await sit();
  await wait(MINUTE - 1000);
  server.ends = server.ends.map((end) => end + 5 * MINUTE);
  await wait(2000);
  expect(screen.getByRole('radio', { name: 'الضمة' })).toBeEnabled();
  expect(screen.getByRole('timer')).toHaveTextContent(/4:5\d/);
});

it('follows a second device into the next section as soon as an answer is refused', async () => {
  await sit();
  finish();
  await wait(10_000);
  await choose('الضمة');
  expect(shown()).toEqual(['السؤال 4']);
  expect(screen.getByText(/انتهى قسم قبل أن يتأكد وصول بعض إجاباتك/)).toBeVisible();
});

it('owns up to what was written offline as a section ended, and lets the exam go on', async () => {
  await sit({ 11: 1 });
  network.on(SAVE, NO_ANSWER);
  network.on(READ, NO_ANSWER);
  await fill('متى تهاجر؟', 'في الخريف');
  await wait(MINUTE + 10_000);
  expect(screen.getByText(/ووقت التالي يجري الآن/)).toBeVisible();
  expect(field('متى تهاجر؟')).toBeDisabled();

  network.on(SAVE, save);
  network.on(READ, present);
  await announce('online');
  await reloadPage();
  expect(screen.getByText(/انتهى قسم قبل أن يتأكد وصول بعض إجاباتك/)).toBeVisible();
  await fill('كم النصف؟', '١/');
  await press('سلّم');
  expect(screen.getByRole('toolbar', { name: 'إجابات ناقصة (1)' })).toHaveTextContent('4');
  await press('سلّم الاختبار');
  await wait(100);
  expect(server.answers).toEqual({ 11: 1, 14: '١/' });
  expect(screen.getByText(/فلم تُحتسب\. أرقام أسئلتها: 2\./)).toBeVisible();
  expect(within(screen.getByRole('region', { name: 'السؤال 2' })).getByText('في الخريف')).toBeVisible();
  expect(Object.keys(localStorage).filter((key) => /answers|place/.test(key))).toEqual([]);
});

describe('the result', () => {
  async function openResult(facts) {
    network.on(READ, attempt({ status: 'graded', submittedAt: NOW, score: 50, earnedPoints: 1, ...facts }));
    network.on('GET /api/quizzes/2', held());
    await openPage('/quiz-attempts/5');
  }

  it('lists the skills, the weakest first, and leads to the practice of those that have any', async () => {
    const skills = [
      { skill: 'الجبر', earnedPoints: 3, totalPoints: 4 },
      { skill: 'س & ص', earnedPoints: 0.5, totalPoints: 2 },
    ];
    network.on('GET /api/courses/3/skills', {
      skills: skills.map(({ skill }) => ({ skill, canPractise: skill !== 'الجبر' })),
    });
    await openResult({ skills });
    expect(screen.queryByRole('link', { name: /الجبر/ })).toBeNull();
    const [weakest] = within(screen.getByRole('region', { name: 'النتيجة حسب المهارة' })).getAllByRole('listitem');
    expect(weakest).toHaveTextContent('0.5 من 2');
    const { pathname, searchParams } = new URL(within(weakest).getByRole('link').href);
    expect([pathname, searchParams.get('skill')]).toEqual(['/course/3/practice', 'س & ص']);
  });

  it.each([
    ['attempts_used', REVIEW, /بعد أن تنجح، أو بعد محاولتك الأخيرة/],
    ['passed', REVIEW, /بعد أن تنجح\.$/],
    ['date', null, /يوم .*2026/],
    ['never', null, /لا يعرض المدرس/],
  ])('says when the keys come under “%s”, and still shows what was answered', async (keysShown, review, message) => {
    await openResult({
      isKeyHeld: true,
      keysShown,
      keysOn: '2026-04-01',
      questions: [question({ answer: 2, review })],
    });
    expect(screen.getByRole('alert')).toHaveTextContent(message);
    expect(screen.getByText('الكسرة').closest('li')).toHaveTextContent('الإجابة المقدَّمة');
    expect(screen.queryAllByRole('img', { name: 'إجابة خاطئة' })).toHaveLength(review ? 1 : 0);
  });

  it('leaves out a question that another open attempt asks', async () => {
    await openResult({ questions: [question({ review: REVIEW }), QUESTIONS[1]] });
    expect(shown()).toEqual(['السؤال 1']);
    expect(screen.getByRole('alert')).toHaveTextContent('في اختبار لم تسلّمه بعد');
  });
});
