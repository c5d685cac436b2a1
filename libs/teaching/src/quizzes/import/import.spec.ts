import {
  account,
  button,
  chooseFiles,
  course,
  fill,
  list,
  managedQuiz,
  network,
  NO_ANSWER,
  openPage,
  press,
  refusal,
  toggle,
} from '@mirqat/test-browser';
import { screen, within } from '@testing-library/dom';

const [IMPORT, CREATE] = ['POST /api/teacher/bank/import', 'POST /api/teacher/quizzes'];

const entry = (number, facts) => ({
  ...{ question: `عبارة ${number}`, type: 'true_false', format: 'plain', passage: null, options: [], prompts: [] },
  ...{ correctAnswer: 1, acceptedAnswers: [], tolerance: null, explanation: null, points: 1, difficulty: 'easy' },
  ...{ skill: null, use: 'exam', isNew: true, bankQuestionId: null, ...facts },
});
const entries = (count, factsOf = () => ({})) =>
  Array.from({ length: count }, (_, index) => entry(index + 1, factsOf(index + 1)));
const withIds = (number) => ({ bankQuestionId: 100 + number });

function answer(questions, facts) {
  const newCount = questions.filter(({ isNew }) => isNew).length;
  return {
    ...{ format: 'docx', questions, ids: [], newCount, existingCount: questions.length - newCount, ownUseCount: 0 },
    ...{ reservedElsewhereCount: 0, practisedElsewhereCount: 0, problems: [], warnings: [], pictures: [], ...facts },
  };
}

const dialog = () => screen.getByRole('dialog');
const cards = () => within(dialog()).getAllByRole('region');
const sentFields = () => network.bodies(IMPORT).map((form) => Object.fromEntries(form));

async function chooseFile(address) {
  if (address) await openPage(address);
  await press('استورد من ملف');
  await chooseFiles('اختر ملفاً', new File(['x'], 'أسئلة.docx'));
}

beforeEach(() => {
  network.on('GET /api/auth/user', account({ role: 'teacher', isTeacherApproved: true }));
  network.on('GET /api/teacher/courses', list(course({ id: 3 })));
  network.on('GET /api/teacher/quizzes', list());
  network.on('GET /api/teacher/bank/questions', list());
  network.on('GET /api/teacher/bank/skills', []);
  network.on('GET /api/teacher/bank/passages', list());
});

describe('into the bank', () => {
  const BANK_PAGE = '/teacher/bank?course=3';

  it('previews a long file a page at a time, with its problems first and its skills', async () => {
    const problems = [7, 9].map((line) => ({ line, place: `السؤال ${line}`, message: 'لم نجد إجابته' }));
    network.on(
      IMPORT,
      answer(
        entries(5000, (number) => ({ skill: number > 2 ? 'الجبر' : 'الهندسة' })),
        { problems },
      ),
    );
    await chooseFile(BANK_PAGE);

    expect(sentFields()).toMatchObject([{ courseId: '3', dryRun: 'true' }]);
    expect(within(dialog()).getByRole('alert')).toHaveTextContent('لم نجد إجابتهالسؤال 7السؤال 9');
    expect(cards()).toHaveLength(10);
    await press('التالية');
    expect(cards()[0]).toHaveTextContent('عبارة 11');
    await press(/الهندسة/);
    expect(cards()).toHaveLength(2);
  });

  it('keeps the choices through a lost answer, and then says what to do next', async () => {
    network.on(IMPORT, answer(entries(3), { reservedElsewhereCount: 2 }), NO_ANSWER, answer(entries(3, withIds)));
    await chooseFile(BANK_PAGE);
    await fill(/^المهارة \(/, 'النسب');
    await toggle(/في الاختبارات والتدريب/);
    expect(dialog()).toHaveTextContent('يكشف إجاباته');
    await press('أضف إلى البنك');
    expect(dialog()).toHaveTextContent('تعذّر الاتصال');
    await press('أضف إلى البنك');

    expect(sentFields().slice(1)).toMatchObject(Array(2).fill({ courseId: '3', skill: 'النسب', use: 'both' }));
    expect(dialog()).toHaveTextContent('أُضيف إلى البنك: 3 أسئلة');
    expect(within(dialog()).getByRole('link', { name: 'أنشئ اختباراً' })).toHaveAttribute(
      'href',
      '/teacher/quizzes/create?course=3&from=bank',
    );
  });

  it('has nothing to save from a refused file, or from one that the bank already has', async () => {
    const known = entries(2, (number) => ({ ...withIds(number), isNew: false }));
    network.on(IMPORT, refusal(400, 'WORD_DAMAGED', 'ملف Word تالف'), answer(known));
    await chooseFile(BANK_PAGE);
    expect(dialog()).toHaveTextContent('ملف Word تالف');
    await chooseFiles('اختر ملفاً', new File(['y'], 'سليم.docx'));

    expect(dialog()).toHaveTextContent('في بنك الدورة من قبل: سؤالان');
    expect(button('أضف إلى البنك')).toBeDisabled();
  });
});

it('gives a quiz the bank’s questions, each once', async () => {
  const known = entries(2, (number) => ({ ...withIds(number), isNew: false }));
  const saved = [...known, entry(3, withIds(3))];
  network.on(IMPORT, answer(entries(2)), answer(entries(2, withIds)), answer([...known, entry(3)]), answer(saved));
  network.on(CREATE, managedQuiz());
  await chooseFile('/teacher/quizzes/create?course=3');
  await press('أضف إلى الاختبار');
  await chooseFile();
  await press('أضف إلى الاختبار');
  await fill(/عنوان الاختبار/, 'مستورد');
  await press('احفظ الاختبار');

  expect(network.bodies(CREATE)[0].questions.map(({ bankQuestionId }) => bankQuestionId)).toEqual([101, 102, 103]);
});
