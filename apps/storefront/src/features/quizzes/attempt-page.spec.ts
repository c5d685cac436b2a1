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
  wait,
} from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

const [READ, SAVE, SUBMIT] = [
  'GET /api/quiz-attempts/5',
  'PUT /api/quiz-attempts/5/answers',
  'POST /api/quiz-attempts/5/submit',
];
const ESSAY = 'اشرح الفرق بين الفاعل ونائبه';
const WRITTEN = 'الفاعل يفعل الفعل، ونائبه يقع عليه';
const QUESTIONS = [question(), question({ id: 2, number: 2, type: 'essay', question: ESSAY, options: [] })];
const REVIEW = {
  answerId: 1,
  correctAnswer: null,
  acceptedAnswers: [],
  explanation: null,
  earnedPoints: null,
  isMarkedByTeacher: false,
  feedback: null,
  revision: '1',
};
const GRACE_MS = ANSWER_GRACE_SECONDS * 1000;

/** The attempt as the API holds it. */
let server;

const isOver = () => server.submittedAt !== null || Date.now() > server.endsAt + GRACE_MS;

function present() {
  const deadline = new Date(server.endsAt).toISOString();
  const secondsLeft = Math.max(0, Math.ceil((server.endsAt - Date.now()) / 1000));
  return attempt({
    deadline,
    status: isOver() ? 'marking' : 'open',
    submittedAt: isOver() ? (server.submittedAt ?? deadline) : null,
    secondsLeft,
    sectionSecondsLeft: secondsLeft,
    questions: QUESTIONS.map((one) => ({
      ...one,
      answer: server.answers[one.id] ?? null,
      review: isOver() ? REVIEW : null,
    })),
  });
}

function save({ body }) {
  if (isOver()) return refusal(409, 'ATTEMPT_CLOSED', 'انتهت هذه المحاولة');
  server.answers[body.questionId] = body.answer;
  return reply(204);
}

async function sit({ seconds = 600 } = {}) {
  server = { answers: {}, endsAt: Date.now() + seconds * 1000, submittedAt: null };
  network.on(READ, present);
  network.on(SAVE, save);
  network.on(SUBMIT, () => {
    server.submittedAt = NOW;
    return present();
  });
  network.on('GET /api/quizzes/2', held());
  await openPage('/quiz-attempts/5');
}

const radio = (name) => screen.getByRole('radio', { name });

it('names what is unanswered, and submits once, after the last words have arrived', async () => {
  await sit();
  const line = held();
  network.on(SAVE, (request) => line.then(() => save(request)));
  await fill(ESSAY, WRITTEN);
  expect(screen.getByText('أجبت عن 1 من 2')).toBeVisible();
  await press('سلّم');
  expect(screen.getByRole('toolbar', { name: 'أسئلة لم تُجب عنها (1)' })).toHaveTextContent(/^1$/);
  await pressTwice('سلّم الاختبار');
  expect(network.sent(SUBMIT)).toEqual([]);

  line.release();
  await wait();
  expect(network.sent(SUBMIT)).toHaveLength(1);
  expect(server.answers).toEqual({ 2: WRITTEN });
  expect(screen.queryByRole('timer')).toBeNull();
});

it('does not submit while an answer cannot be sent, and sends it when the line is back', async () => {
  await sit();
  network.on(SAVE, NO_ANSWER);
  await choose('الضمة');
  expect(screen.getByText(/انقطع الاتصال\. إجاباتك على جهازك/)).toBeVisible();
  await press('سلّم');
  await press('سلّم الاختبار');
  expect(screen.getByRole('dialog')).toHaveTextContent('تعذّر الاتصال بالخادم');
  expect(network.sent(SUBMIT)).toEqual([]);

  await press('إلغاء');
  network.on(SAVE, save);
  await wait(3000);
  expect(server.answers).toEqual({ 1: 1 });
  expect(screen.getByText('إجاباتك محفوظة')).toBeVisible();
});

it('gives up on a request that hangs, and sends the answer again', async () => {
  await sit();
  network.on(SAVE, held(), save);
  await choose('الضمة');
  expect(screen.getByText('جاري الحفظ...')).toBeVisible();
  await wait(18_000);
  expect(server.answers).toEqual({ 1: 1 });
});

it('shows and sends unsent answers after a reload, with the time that is left', async () => {
  await sit();
  network.on(SAVE, NO_ANSWER);
  await choose('الكسرة');
  await fill(ESSAY, WRITTEN);
  network.on(SAVE, save);
  server.endsAt = Date.now() + 90_000;
  expect(server.answers).toEqual({});

  await reloadPage();
  expect(radio('الكسرة')).toBeChecked();
  expect(field(ESSAY)).toHaveValue(WRITTEN);
  expect(server.answers).toEqual({ 1: 2, 2: WRITTEN });
  expect(screen.getByRole('timer')).toHaveTextContent('1:30');
});

it('shows a refused answer’s reason under its question, and goes on saving the others', async () => {
  await sit();
  network.on(SAVE, refusal(400, 'INVALID_INPUT', 'الإجابة أطول من المسموح'), save);
  await fill(ESSAY, WRITTEN);
  await wait(700);
  await choose('الضمة');
  expect(screen.getByText('الإجابة أطول من المسموح')).toBeVisible();
  expect(server.answers).toEqual({ 1: 1 });
  expect(screen.queryByText('إجاباتك محفوظة')).toBeNull();

  await fill(ESSAY, 'الفاعل يفعل');
  await wait(700);
  expect(screen.queryByText('الإجابة أطول من المسموح')).toBeNull();
  expect(server.answers[2]).toBe('الفاعل يفعل');
  expect(screen.getByText('إجاباتك محفوظة')).toBeVisible();
});

it('shows what was changed on another device when the student comes back', async () => {
  await sit();
  await choose('الفتحة');
  server.answers[1] = 1;
  const answer = held();
  network.on(READ, answer);
  await announce('focus');
  answer.release(present());
  await wait();
  expect(radio('الضمة')).toBeChecked();
});

describe('when time runs out', () => {
  it('locks the answers, and then shows the result by itself', async () => {
    await sit({ seconds: 3 });
    await fill(ESSAY, WRITTEN);
    await wait(2500);
    expect(screen.getByText('انتهى الوقت. تظهر النتيجة بعد لحظات.')).toBeVisible();
    for (const control of [field(ESSAY), radio('الضمة'), button('سلّم')]) expect(control).toBeDisabled();

    await wait(GRACE_MS + 2000);
    expect(screen.getByText('سُلّمت إجاباتك تلقائياً عند انتهاء الوقت.')).toBeVisible();
    expect(screen.getByText(WRITTEN)).toBeVisible();
    expect(screen.queryByText(/لم تُحتسب/)).toBeNull();
  });

  it('gives back the words that never arrived, and does not call lost an answer whose reply was', async () => {
    await sit({ seconds: 3 });
    network.on(SAVE, (request) => save(request) && NO_ANSWER, NO_ANSWER);
    network.on(READ, NO_ANSWER);
    await choose('الضمة');
    await fill(ESSAY, WRITTEN);
    await wait(GRACE_MS + 3000);
    expect(screen.getByText('انتهى الوقت. تظهر النتيجة حين يتصل جهازك بالخادم.')).toBeVisible();

    network.on(SAVE, save);
    network.on(READ, present);
    await announce('online');
    expect(screen.getByText(/فلم تُحتسب\. أرقام أسئلتها: 2\./)).toBeVisible();
    expect(screen.getByText('ما كتبته على هذا الجهاز ولم يصل').parentElement).toHaveTextContent(WRITTEN);
    expect(screen.queryByText(/لم يصل آخر تعديل/)).toBeNull();
    expect(JSON.stringify({ ...localStorage })).not.toContain(WRITTEN);
  });

  it('unlocks again if it was only the device’s clock that jumped', async () => {
    await sit();
    const HOUR = 3_600_000;
    server.endsAt += HOUR;
    jest.setSystemTime(Date.now() + HOUR);
    await wait(500);
    expect(field(ESSAY)).toBeEnabled();
    expect(screen.getByRole('timer')).toHaveTextContent(/9:5\d|10:00/);
  });
});
