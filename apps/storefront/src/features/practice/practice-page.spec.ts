import {
  button,
  choose,
  course,
  coursePath,
  fill,
  list,
  network,
  NO_ANSWER,
  openPage,
  press,
  pressTwice,
  refusal,
  reloadPage,
  wait,
} from '@mirqat/test-browser';
import { fireEvent, screen, within } from '@testing-library/dom';

const { id } = course();
const PAGE = `/course/${id}/practice`;
const [REPORT, START] = [`GET /api/courses/${id}/skills`, `POST /api/courses/${id}/practice-rounds`];
const [READ, ANSWER] = ['GET /api/practice-rounds/7', 'POST /api/practice-rounds/7/answers'];

const asked = (fields) => ({
  ...{ type: 'multiple_choice', format: 'plain', passage: null, options: [], prompts: [] },
  ...{ points: 1, answer: null, review: null, ...fields },
});
const FIRST = asked({ id: 11, question: 'ما ضعف ثلاثة؟', options: ['خمسة', 'ستة'] });
const SECOND = asked({ id: 12, question: 'ما نصف ثمانية؟', type: 'numeric' });
const marked = (question, answer, earnedPoints) => ({
  ...question,
  answer,
  review: { correctAnswer: 1, acceptedAnswers: [], tolerance: null, explanation: 'اضرب في اثنين', earnedPoints },
});
const round = (...questions) => ({ id: 7, courseId: id, skill: 'الجبر', questions });

const skill = (fields) => ({ level: null, answerCount: 0, days: [], canPractise: true, lesson: null, ...fields });
const report = (fields) => ({
  ...{ course: course(), skills: [], weakestSkill: null },
  ...{ hasHiddenAnswers: false, dueCount: 0, nextReviewOn: null, ...fields },
});
const DAYS = [
  { day: '2026-02-20', level: 20 },
  { day: '2026-02-27', level: 40 },
];
const STUDIED = report({
  weakestSkill: 'الجبر',
  dueCount: 2,
  skills: [
    skill({
      skill: 'الجبر',
      level: 40,
      answerCount: 12,
      days: DAYS,
      lesson: { id: 5, title: 'x', titleAr: 'المعادلات' },
    }),
    skill({ skill: 'الهندسة', answerCount: 3, canPractise: false }),
  ],
});

beforeEach(() => {
  network.on(REPORT, STUDIED);
  network.on(START, round(FIRST, SECOND));
  network.on(READ, round(FIRST, SECOND));
});

describe('the report', () => {
  it('leads from the weakest skill to its lesson and its drill', async () => {
    await openPage(PAGE);
    const weakest = within(screen.getByRole('article', { name: 'الجبر' }));
    expect(weakest.getByRole('img')).toHaveAccessibleName(/20٪.*40٪/);
    expect(weakest.getByRole('link', { name: /المعادلات/ })).toHaveAttribute('href', `/course/${id}/content?lesson=5`);
    fireEvent.click(weakest.getByRole('link', { name: 'تدرّب على الجبر' }));
    await wait(0);

    expect([network.bodies(START), location.search]).toEqual([[{ skill: 'الجبر' }], '?round=7']);
  });

  it('gives no figure for a skill with too few answers', async () => {
    await openPage(PAGE);
    const card = screen.getByRole('article', { name: 'الهندسة' });

    expect(card).toHaveTextContent('يظهر مستواك بعد 5 إجابات');
    expect([within(card).queryByRole('progressbar'), within(card).queryByRole('link')]).toEqual([null, null]);
  });

  it.each([
    [report(), null],
    [STUDIED, expect.stringContaining('سؤالان للمراجعة')],
  ])('is linked from the classroom only where there are skills', async (answer, label) => {
    network.on(REPORT, answer);
    network.on(`GET /api/courses/${id}`, course());
    network.on(`GET /api/courses/${id}/access`, { hasAccess: true });
    network.on(`GET /api/courses/${id}/path`, coursePath());
    for (const part of ['messages', 'quizzes']) network.on(`GET /api/courses/${id}/${part}`, list());
    await openPage(`/course/${id}/content?tab=quizzes`);

    expect(screen.queryByRole('link', { name: /التدريب والمهارات/ })?.textContent ?? null).toEqual(label);
  });
});

describe('the drill', () => {
  const open = () => openPage(`${PAGE}?round=7`);

  it('says why a round cannot start, and offers the report', async () => {
    network.on(START, refusal(409, 'NOTHING_TO_REVIEW', 'لا توجد أسئلة حان وقت مراجعتها'));
    await openPage(`${PAGE}?review=due`);

    expect(network.bodies(START)).toEqual([{}]);
    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('لا توجد أسئلة حان وقت مراجعتها');
    expect(screen.getByRole('link', { name: 'عرض مهاراتي' })).toHaveAttribute('href', PAGE);
  });

  it('marks each answer at once, and ends with the mistakes', async () => {
    network.on(ANSWER, marked(FIRST, 1, 1), marked(SECOND, null, 0));
    await open();
    await choose('ستة');
    await pressTwice('تحقّق');
    expect(screen.getByText('اضرب في اثنين')).toBeInTheDocument();
    expect(button('التالي')).toHaveFocus();
    expect(button('التالي')).toHaveAccessibleDescription('إجابة صحيحة');
    await press('التالي');
    await press('لا أعرف');
    await press('عرض النتيجة');

    expect(network.bodies(ANSWER)).toEqual([
      { questionId: 11, answer: 1 },
      { questionId: 12, answer: null },
    ]);
    expect(screen.getByText('الإجابات الصحيحة: 1 من 2')).toBeInTheDocument();
    expect([screen.queryByText(FIRST.question), screen.queryByText(SECOND.question)]).toEqual([
      null,
      expect.anything(),
    ]);
  });

  it('is answered with an option’s number and Enter', async () => {
    network.on(ANSWER, marked(FIRST, 1, 1));
    await open();
    for (const key of ['٢', 'Enter']) {
      fireEvent.keyDown(document.activeElement, { key });
      await wait(0);
    }

    expect(network.bodies(ANSWER)).toEqual([{ questionId: 11, answer: 1 }]);
  });

  it('spends no question on a blank, or on what is no number', async () => {
    network.on(READ, round(SECOND));
    await open();
    await press('تحقّق');
    expect(screen.getByText(/أجب أولاً/)).toBeInTheDocument();
    await fill(SECOND.question, '3/');
    await press('تحقّق');

    expect(network.sent(ANSWER)).toEqual([]);
  });

  it('keeps the answer when the connection fails, and the explanation over a reload', async () => {
    network.on(ANSWER, NO_ANSWER, marked(FIRST, 0, 0));
    await open();
    await choose('خمسة');
    await press('تحقّق');
    expect(screen.getByText(/تعذّر الاتصال/)).toBeInTheDocument();
    await press('تحقّق');
    network.on(READ, round(marked(FIRST, 0, 0), SECOND));
    await reloadPage();

    expect(button('التالي')).toHaveAccessibleDescription(/إجابة غير صحيحة/);
    expect(network.sent(START)).toEqual([]);
  });

  it('passes over a question that the teacher has withdrawn', async () => {
    network.on(READ, round(FIRST, SECOND), round(SECOND));
    network.on(ANSWER, refusal(409, 'QUESTION_LEFT_ROUND', 'لم يعد هذا السؤال متاحاً للتدريب'));
    await open();
    await press('لا أعرف');

    expect(screen.getByText(/فتجاوزناه/)).toBeInTheDocument();
    expect(screen.getByText(SECOND.question)).toBeInTheDocument();
  });
});
