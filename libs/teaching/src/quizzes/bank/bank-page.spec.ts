import {
  account,
  button,
  choose,
  course,
  field,
  fill,
  list,
  network,
  openPage,
  press,
  refusal,
  reply,
  toggle,
  type,
  wait,
} from '@mirqat/test-browser';
import { fireEvent, screen, within } from '@testing-library/dom';

const TEACHER = account({ role: 'teacher', isTeacherApproved: true });
const BANK = '/api/teacher/bank';
const [LIST, CREATE, READ, UPDATE] = [
  `GET ${BANK}/questions`,
  `POST ${BANK}/questions`,
  `GET ${BANK}/questions/7`,
  `PUT ${BANK}/questions/7`,
];
const COUNT = `GET ${BANK}/selection`;
const COUNTS = { easy: 1, medium: 0, hard: 0, total: 1 };
const PASSAGE = { passageKey: 'k1', passage: 'قطعة النخلة', questionCount: 3 };

const saved = (fields = {}) => ({
  ...{ id: 7, question: 'كم 2*3*4؟', type: 'multiple_choice', format: 'plain', passage: null, passageKey: null },
  ...{ options: ['24', '2*3'], prompts: [], correctAnswer: 0, acceptedAnswers: [], tolerance: null },
  ...{ explanation: 'اضرب بالترتيب', points: 1, skill: 'الضرب', difficulty: 'easy', use: 'exam' },
  ...{ courseId: 3, course: { id: 3, title: '', titleAr: 'القدرات' }, heldBy: [], drawnBy: [], revision: 'r1' },
  ...fields,
});
const counted = (count, fingerprint) => ({ count, fingerprint, reserved: count, reservedInQuizzes: 12 });

const dialog = () => screen.getAllByRole('dialog').at(-1);
async function select(name, value) {
  const reachable = within(screen.queryByRole('dialog') ?? document.body);
  fireEvent.change(reachable.getByLabelText(name, { selector: 'select' }), { target: { value } });
  await wait();
}
async function begin(questionType) {
  await openPage('/teacher/bank?course=3&add=question');
  await select('نوع السؤال', questionType);
  await fill(/نص السؤال/, 'السؤال');
}

beforeEach(() => {
  network.on('GET /api/auth/user', TEACHER);
  network.on('GET /api/teacher/courses', list(course({ id: 3, titleAr: 'القدرات' }), course({ id: 4 })));
  network.on(LIST, ({ query }) =>
    query.noCourse ? list() : reply(200, [saved(), saved({ id: 8, question: 'آخر' })], { 'x-total-count': '300' }),
  );
  network.on(
    `GET ${BANK}/skills`,
    ['الضرب', 'الإحصاء'].map((skill) => ({ skill, total: 1, exam: COUNTS, practice: COUNTS })),
  );
  network.on(`GET ${BANK}/passages`, list(PASSAGE));
  network.on(READ, saved());
  network.on(UPDATE, saved({ revision: 'r2' }));
  network.on(CREATE, ({ body }) => reply(201, saved(body)));
});

describe('the list', () => {
  it('takes its filters from the address, and shows a question’s key and where it is used', async () => {
    network.on(LIST, list(saved({ drawnBy: [{ id: 5, title: 'التجريبي' }] })));
    await openPage('/teacher/bank?course=3&difficulty=easy&noSkill=true&type=nonsense');
    await press(/^الإجابة:/);

    expect(network.sent(LIST).map(({ query }) => query)).toContainEqual({
      ...{ courseId: '3', difficulty: 'easy', noSkill: 'true', page: '1', limit: '20' },
    });
    expect(screen.getByRole('list', { name: 'الأسئلة' })).toHaveTextContent(/اضرب بالترتيب.*قد تسحبه.*التجريبي/);
  });

  it('says why a question cannot be deleted', async () => {
    network.on(`DELETE ${BANK}/questions/8`, refusal(409, 'QUESTION_IN_QUIZ', 'في اختبار «النهائي»'));
    await openPage('/teacher/bank');
    await press(/^حذف: .*آخر/);
    await press('حذف');

    expect(dialog()).toHaveTextContent('في اختبار «النهائي»');
  });
});

describe('a selection', () => {
  it('warns before keys are opened to practice, and sends what was counted', async () => {
    network.on(COUNT, counted(300, 'first'), counted(301, 'second'));
    const edit = `POST ${BANK}/selection/edit`;
    network.on(edit, refusal(409, 'SELECTION_CHANGED', 'تغيّرت الأسئلة'), { done: 301, skipped: 0 });
    await openPage('/teacher/bank?course=3');
    await toggle('حدّد أسئلة هذه الصفحة');
    await press(/حدّد كل النتائج/);
    await press('تعديل');
    await select('ما الذي تغيّره؟', 'use');
    await select('موضع الاستخدام', 'both');
    expect(dialog()).toHaveTextContent(/سيرى الطلاب في التدريب.*300.*12/);

    await press('طبّق التعديل');
    expect(dialog()).toHaveTextContent(/301 سؤال.*تغيّرت الأسئلة/);
    await press('طبّق التعديل');

    expect(network.bodies(edit)).toEqual(
      ['first', 'second'].map((fingerprint) => ({ filter: { courseId: 3 }, fingerprint, use: 'both' })),
    );
    expect(screen.queryByText(/^المحدد/)).toBeNull();
  });

  it('copies the ticked questions, and is dropped when the filters change', async () => {
    network.on(COUNT, counted(1, 'one'));
    network.on(`POST ${BANK}/selection/copy`, { done: 0, skipped: 1 });
    await openPage('/teacher/bank');
    await toggle(/^حدّد: .*كم/);
    await select('مستوى الصعوبة', 'easy');
    await toggle(/^حدّد: .*آخر/);
    await press('نسخ');
    await select('الدورة', '4');
    await press('نسخ');

    expect(network.bodies(`POST ${BANK}/selection/copy`)).toEqual([
      { filter: { difficulty: 'easy', ids: [8] }, fingerprint: 'one', courseId: 4 },
    ]);
    expect(document.body).toHaveTextContent('في الدورة من قبل: سؤال واحد');
  });
});

describe('editing a question', () => {
  it('leaves a plain question plain until one of its texts changes', async () => {
    await openPage('/teacher/bank?edit=7');
    await choose('الخيار 2 هو الصحيح');
    await press('احفظ السؤال');
    await press(/^تعديل: .*كم/);
    await fill('الخيار 1', '**24**');
    await press('احفظ السؤال');

    expect(network.bodies(UPDATE)).toMatchObject([
      { format: 'plain', question: 'كم 2*3*4؟', options: ['24', '2*3'], correctAnswer: 1, expectedRevision: 'r1' },
      { format: 'markdown', question: 'كم 2\\*3\\*4؟', options: ['**24**', '2\\*3'] },
    ]);
  });

  it('merges an edit that was saved elsewhere meanwhile', async () => {
    const current = saved({ skill: 'الإحصاء', revision: 'r2' });
    network.on(UPDATE, reply(409, { statusCode: 409, code: 'EDITED_ELSEWHERE', current }), current);
    await openPage('/teacher/bank?edit=7');
    await fill(/^الدرجة/, '٣');
    await press('احفظ السؤال');

    expect(network.bodies(UPDATE)[1]).toMatchObject({ skill: 'الإحصاء', points: 3, expectedRevision: 'r2' });
  });

  it('names the quizzes whose key practice would show', async () => {
    network.on(READ, saved({ heldBy: [{ id: 5, title: 'النهائي' }] }));
    await openPage('/teacher/bank?edit=7');
    await select('موضع الاستخدام', 'both');

    expect(dialog()).toHaveTextContent(/سيرى الطلاب في التدريب إجابة.*النهائي/);
  });

  it('says so when the address names a question that is gone', async () => {
    network.on(READ, refusal(404, 'QUESTION_NOT_FOUND', 'غير موجود'));
    await openPage('/teacher/bank?edit=7');

    expect(dialog()).toHaveTextContent('السؤال غير موجود في بنكك');
  });

  it('duplicates it as a new one', async () => {
    await openPage('/teacher/bank');
    await press(/^كرّر: .*كم/);
    await press('احفظ السؤال');

    expect(network.bodies(CREATE)).toMatchObject([{ question: 'كم 2*3*4؟', format: 'plain', courseId: 3 }]);
  });
});

describe('writing a question', () => {
  it('asks for the key, then goes on to the next with the same skill and passage', async () => {
    await begin('multiple_choice');
    await fill('الخيار 1', 'جدة');
    await fill('الخيار 3', 'الرياض');
    await fill(/^المهارة/, 'المدن');
    await press('أضف نصاً أو شكلاً مشتركاً');
    await press('اختر نصاً من الدورة');
    await press(/^اختره/);
    await press('احفظ وأضف آخر');
    expect(screen.getByRole('alert')).toHaveTextContent('يرجى إدخال السؤال والإجابة الصحيحة');

    await choose('الخيار 3 هو الصحيح');
    await press('احفظ وأضف آخر');

    expect(network.bodies(CREATE)).toMatchObject([
      { options: ['جدة', 'الرياض'], correctAnswer: 1, skill: 'المدن', passage: 'قطعة النخلة', use: 'exam' },
    ]);
    expect([/نص السؤال/, 'الخيار 1', /^المهارة/, /النص أو الشكل/].map((name) => field(name).value)).toEqual([
      ...['', '', 'المدن', 'قطعة النخلة'],
    ]);
  });

  it('shows how a numeric key is read, and what an answer would earn', async () => {
    await begin('numeric');
    await fill(/^الإجابة الصحيحة/, '٣/٤');
    await fill(/الفرق المسموح/, '٠٫٠٥');
    expect(dialog()).toHaveTextContent(/0\.75.*0\.7\b.*0\.8\b/);

    await press('عاينه كما يراه الطالب');
    await fill('السؤال', '0.8');
    expect(dialog()).toHaveTextContent('تنال هذه الإجابة 1 من 1');
    await press('إغلاق');
    await press('احفظ السؤال');

    expect(network.bodies(CREATE)).toMatchObject([{ type: 'numeric', correctAnswer: '٣/٤', tolerance: 0.05 }]);
  });

  it('offers a shared match once, beside the extra wrong options', async () => {
    await begin('matching');
    for (const [index, [prompt, match]] of [
      ['كتب', 'فعل'],
      ['قلم', 'اسم'],
      ['قرأ', 'فعل'],
    ].entries()) {
      await fill(`العبارة ${index + 1}`, prompt);
      await fill(`مقابل العبارة ${index + 1}`, match);
    }
    await press('أضف خياراً زائداً خاطئاً');
    await fill('الخيار الزائد 1', 'حرف');
    await press('احفظ السؤال');

    expect(network.bodies(CREATE)).toMatchObject([
      { prompts: ['كتب', 'قلم', 'قرأ'], options: ['فعل', 'اسم', 'حرف'], correctAnswer: [0, 1, 0] },
    ]);
  });

  it('keeps the options when the type changes, and orders them with buttons that keep the focus', async () => {
    await begin('multiple_select');
    for (const [index, item] of ['أ', 'ب', 'ج'].entries()) await fill(`الخيار ${index + 1}`, item);
    await select('نوع السؤال', 'ordering');
    await press('أخّر العنصر 1');
    expect(button('أخّر العنصر 2')).toHaveFocus();
    await press('احفظ السؤال');

    expect(network.bodies(CREATE)).toMatchObject([{ options: ['ب', 'أ', 'ج'], correctAnswer: [0, 1, 2] }]);
  });

  it('loses nothing to a stray Escape or an expired sign-in', async () => {
    await begin('multiple_select');
    await fill('الخيار 1', 'أ');
    await fill('الخيار 2', 'ب');
    await toggle('الخيار 2 صحيح');
    await type('الخيار 2', '{Escape}');
    fireEvent.click(screen.getByRole('button', { name: 'تابع التعديل' }));
    await wait();

    const expired = refusal(401, 'SIGN_IN_REQUIRED', 'يجب تسجيل الدخول');
    network.on(CREATE, expired, reply(201, saved()));
    network.on('GET /api/auth/user', expired);
    await press('احفظ السؤال');
    network.on('POST /api/auth/login', TEACHER);
    network.on('GET /api/auth/user', TEACHER);
    await fill(/البريد/, 'sara@example.com');
    await fill(/كلمة المرور/, 'a long password');
    await press('دخول');
    await press('احفظ السؤال');

    const sent = { type: 'multiple_select', options: ['أ', 'ب'], correctAnswer: [1] };
    expect(network.bodies(CREATE)).toMatchObject([sent, sent]);
  });
});

it('warns that a skill’s new name would merge it with another', async () => {
  network.on(`POST ${BANK}/skills/rename`, {});
  await openPage('/teacher/bank?tab=skills');
  await press('غيّر الاسم أو ادمج: الضرب');
  await fill('الاسم الجديد', 'الاحصاء');
  expect(dialog()).toHaveTextContent('مهارة واحدة');
  await press('ادمج المهارتين');

  expect(network.bodies(`POST ${BANK}/skills/rename`)).toEqual([{ courseId: 3, from: 'الضرب', to: 'الاحصاء' }]);
});

it('edits a passage for all its questions', async () => {
  network.on(`POST ${BANK}/passages/rewrite`, { done: 3, skipped: 0 });
  await openPage('/teacher/bank?tab=passages&course=4');
  await press(/^تعديل:/);
  await fill(/النص أو الشكل/, 'قطعة الجمل');
  await press('حفظ');

  expect(network.bodies(`POST ${BANK}/passages/rewrite`)).toEqual([
    { courseId: 4, passageKey: 'k1', passage: 'قطعة الجمل' },
  ]);
});
