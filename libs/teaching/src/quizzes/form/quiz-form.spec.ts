import {
  account,
  button,
  course,
  field,
  fill,
  list,
  managedQuiz,
  network,
  NO_ANSWER,
  openPage,
  press,
  refusal,
  reply,
  select,
  toggle,
  wait,
} from '@mirqat/test-browser';
import { screen, within } from '@testing-library/dom';

const [CREATE, UPDATE, BANK] = [
  'POST /api/teacher/quizzes',
  'PUT /api/teacher/quizzes/2',
  'GET /api/teacher/bank/questions',
];
const MORE = /^خيارات متقدمة/;
const SKILLS = [
  {
    skill: 'الجبر',
    total: 12,
    exam: { easy: 4, medium: 6, hard: 0, total: 10 },
    practice: { easy: 5, medium: 0, hard: 0, total: 5 },
  },
];

const asked = (question, facts) => ({
  ...{ question, type: 'true_false', format: 'plain', passage: null, options: [], prompts: [], correctAnswer: 1 },
  ...{ acceptedAnswers: [], tolerance: null, explanation: null, points: 1, skill: null, difficulty: null, use: 'exam' },
  ...facts,
});
const saved = (id, section = 0) => asked(`عبارة ${id}`, { id, bankQuestionId: id + 100, section });

beforeEach(() => {
  network.on('GET /api/auth/user', account({ role: 'teacher' }));
  network.on('GET /api/teacher/courses', list(course({ id: 3 })));
  network.on('GET /api/teacher/quizzes', list());
  network.on('GET /api/teacher/bank/skills', SKILLS);
  network.on('GET /api/teacher/bank/passages', list());
  network.on(
    BANK,
    list(
      asked('س = 1', { id: 40, courseId: 3, skill: 'الجبر', use: 'both' }),
      asked('ص = 2', { id: 101, courseId: 3 }),
    ),
  );
  network.on(CREATE, managedQuiz());
  network.on(UPDATE, managedQuiz());
});

async function create() {
  await openPage('/teacher/quizzes/create?course=3');
  await fill(/عنوان الاختبار/, 'تجريبي');
}

async function edit(facts) {
  network.on('GET /api/teacher/quizzes', list(managedQuiz(facts)));
  await openPage('/teacher/quizzes');
  await press('تعديل');
}

it('shows nothing of the bank, sections or keys until asked, and refuses an empty quiz', async () => {
  await create();
  expect(screen.queryByText(/اختر من البنك|اسحب عشوائياً|قسّمه|إظهار الإجابات الصحيحة/)).toBeNull();
  await press('احفظ الاختبار');
  expect(screen.getByRole('alert')).toHaveTextContent('يجب إضافة سؤال واحد على الأقل');
  expect(network.sent(CREATE)).toEqual([]);
});

it('offers the bank at once to a teacher who comes from an import', async () => {
  await openPage('/teacher/quizzes/create?course=3&from=bank');
  expect(button('اختر من البنك')).toBeVisible();
});

it('makes a quiz of draws alone, and shows what the bank has and the server’s refusal beside them', async () => {
  await create();
  await press(MORE);
  await press('اسحب عشوائياً');
  await select(/المهارة/, 'الجبر');
  await select(/مستوى الصعوبة/, 'سهل');
  await fill(/عدد الأسئلة/, '٥');
  const draw = screen.getByRole('group', { name: 'السحب 1' });
  expect(draw).toHaveTextContent('المتاح في البنك: 4، والمطلوب: 5');
  expect(draw).toHaveTextContent('(3) متاح للتدريب أيضاً');

  network.on(CREATE, refusal(400, 'BANK_TOO_SMALL', 'لا تكفي', { draws: 'لا تكفي' }), managedQuiz());
  await press('احفظ الاختبار');
  expect(draw.nextElementSibling).toBe(screen.getByRole('alert'));
  await select(/مستوى الصعوبة/, 'متوسط');
  expect(screen.queryByRole('alert')).toBeNull();
  expect(draw).not.toHaveTextContent('للتدريب');
  await select(/إظهار الإجابات الصحيحة/, 'date');
  await fill(/يوم إظهار الإجابات/, '2026-04-01');
  await press('احفظ الاختبار');
  expect(network.bodies(CREATE)[1]).toMatchObject({
    questions: [],
    draws: [{ skill: 'الجبر', difficulty: 'medium', count: 5, section: 0 }],
    keysShown: 'date',
    keysOn: '2026-04-01',
  });
});

it('picks from the bank by id, keeps ticks through a search, and warns of practice', async () => {
  await edit({ questions: [saved(1)] });
  await press(MORE);
  await press('اختر من البنك');
  expect(field(/ص = 2/)).toBeDisabled();
  await toggle(/س = 1/);
  network.on(BANK, list());
  await fill('ابحث في الأسئلة', 'مثلث');
  await wait(300);
  expect(screen.getByText('لا أسئلة مطابقة في بنكك')).toBeVisible();
  await press('أضف المحدد (1)');
  expect(screen.getByText(/^متاح للتدريب، فقد يرى/)).toBeVisible();
  await press('احفظ الاختبار');
  const [, picked] = network.bodies(UPDATE)[0].questions;
  expect(picked).toMatchObject({ bankQuestionId: 40, question: 'س = 1' });
  expect(picked).not.toHaveProperty('id');
});

it('does not add a question twice when the reply to a save was lost', async () => {
  await edit({ questions: [saved(1)] });
  await press(MORE);
  await press('اختر من البنك');
  await toggle(/س = 1/);
  await press('أضف المحدد (1)');
  network.on(UPDATE, NO_ANSWER);
  await press('احفظ الاختبار');
  const [own, picked] = network.bodies(UPDATE)[0].questions;
  const current = managedQuiz({ revision: '2', questions: [own, { ...picked, id: 40, addedByApi: true }] });
  network.on(UPDATE, reply(409, { statusCode: 409, code: 'EDITED_ELSEWHERE', message: 'عُدّل', current }), current);
  await press('احفظ الاختبار');
  expect(network.bodies(UPDATE).at(-1)).toEqual({ expectedRevision: '2' });
});

it('splits a quiz into sections, whose minutes replace its time limit', async () => {
  await edit({ questions: [saved(1), saved(2)] });
  await press(MORE);
  await press('قسّمه إلى أقسام موقوتة');
  expect(screen.queryByLabelText(/المدة بالدقائق/)).toBeNull();
  await select('قسم السؤال 1', 'القسم 2');
  expect(screen.getByRole('group', { name: 'القسم 2' })).toHaveTextContent('2. عبارة 1');
  await press('احفظ الاختبار');
  expect(network.bodies(UPDATE)[0]).toMatchObject({
    sections: [
      { title: 'القسم 1', timeLimit: 25 },
      { title: 'القسم 2', timeLimit: 25 },
    ],
    questions: [
      { id: 2, section: 0 },
      { id: 1, section: 1 },
    ],
  });
});

it('takes a section’s questions and draws along when it moves, and keeps them when it is removed', async () => {
  await edit({
    sections: ['أ', 'ب', 'ج'].map((title) => ({ title, timeLimit: 10, questionCount: 1 })),
    questions: [saved(1, 0), saved(2, 1)],
    draws: [{ skill: 'الجبر', difficulty: null, count: 2, section: 2 }],
  });
  await press('قدّم القسم 3');
  expect(within(screen.getByRole('group', { name: 'القسم 2' })).getByLabelText(/عدد الأسئلة/)).toHaveValue('2');
  await press('أزل القسم 1 وأبقِ أسئلته');
  await press('احفظ الاختبار');
  expect(network.bodies(UPDATE)[0]).toMatchObject({
    sections: [{ title: 'ج' }, { title: 'ب' }],
    draws: [{ count: 2, section: 0 }],
  });
});

it('says that an edit of a saved question reaches the bank, and keeps its link', async () => {
  await edit({ questions: [saved(1)] });
  expect(() => button('احذف السؤال 1')).toThrow();
  await press('عدّل السؤال 1');
  await fill(/^الدرج/, '3');
  await press('اعتمد السؤال');
  expect(screen.getByText(/يصل تعديلك إلى بنك الأسئلة/)).toBeVisible();
  await press('احفظ الاختبار');
  expect(network.bodies(UPDATE)[0].questions).toMatchObject([{ id: 1, bankQuestionId: 101, points: 3 }]);
});
