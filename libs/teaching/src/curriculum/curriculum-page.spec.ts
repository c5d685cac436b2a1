import {
  account,
  course,
  fill,
  follow,
  list,
  managedQuiz,
  network,
  openPage,
  pickFromMenu,
  press,
  pressTwice,
  select,
  toggle,
} from '@mirqat/test-browser';
import { screen, within } from '@testing-library/dom';

const taught = {
  ...course({ id: 3, price: 200, trialEnabled: true }),
  status: 'draft',
  reviewRemarks: null,
  approvedAt: null,
  myRole: 'owner',
  revision: '1',
};
const API = '/api/teacher/courses/3';
const SECTIONS = [1, 2].map((id) => ({ id, title: `قسم ${id}`, titleAr: `قسم ${id}`, order: id, revision: '1' }));

const item = (id, kind, title, facts) => ({
  ...{ id, kind, subjectId: id + 10, title, titleAr: title, sectionId: 1, order: id, isPublished: true },
  ...{ isRequired: kind === 'lesson', waitsForPrevious: false, opensAt: null, opensAfterDays: null },
  ...{ holdsCertificates: false, intakeId: null, startsAt: null, revision: '1' },
  ...facts,
});
const [FIRST, QUIZ, SECOND] = [
  item(1, 'lesson', 'الأول'),
  item(2, 'quiz', 'القصير'),
  item(3, 'lesson', 'الثاني', { sectionId: 2 }),
];

async function open(items = [FIRST, QUIZ, SECOND], { page = 'lessons', minAttendance = 0 } = {}) {
  const lessons = items
    .filter(({ kind }) => kind === 'lesson')
    .map(({ subjectId, title, titleAr, sectionId, isPublished }, index) => ({
      ...{ id: subjectId, title, titleAr, isPublished, order: index + 1, section: SECTIONS[sectionId - 1] },
      ...{ type: 'text', hasText: true, video: null, durationSeconds: 60 },
    }));
  network.on(`GET ${API}/curriculum`, { sections: SECTIONS, lessons, items });
  network.on(`GET ${API}/completion`, { minAttendance, mustWatch: false, revision: '1' });
  await openPage(`/teacher/courses/3/${page}`);
}

const warnings = () => screen.queryAllByText('قد يتعثر الطالب هنا').at(-1)?.parentElement ?? null;

beforeEach(() => {
  network.on('GET /api/auth/user', account({ role: 'teacher' }));
  network.on(`GET ${API}`, taught);
  network.on('GET /api/teacher/courses', list(taught));
  network.on('GET /api/teacher/resumable-uploads', []);
  network.on('GET /api/teacher/storage', { usedSpace: 0, totalSpace: 1000, convertsVideo: true });
  network.on('GET /api/teacher/quizzes/12', managedQuiz({ id: 12, passingScore: 80 }));
  for (const saved of [FIRST, QUIZ, SECOND]) network.on(`PUT /api/teacher/items/${saved.id}`, saved);
});

describe('the curriculum', () => {
  it('shows each item’s kind and rules, and nothing of them on a plain lesson', async () => {
    await open([FIRST, { ...QUIZ, isRequired: true, waitsForPrevious: true, opensAfterDays: 7 }, SECOND]);
    const [, lesson, quiz] = within(screen.getByRole('list', { name: 'منهج الدورة' })).getAllByRole('listitem');

    expect(lesson).not.toHaveTextContent(/مطلوب|اختياري|يُفتح/);
    expect(quiz).toHaveTextContent(/اختبار.*مطلوب.*بعد إتمام ما قبله · يُفتح بعد 7 أيام/);
    expect(warnings()).toBeNull();
  });

  it('moves a quiz past a heading into that section', async () => {
    await open();
    await pickFromMenu(/^خيارات .*القصير/, 'انقله إلى أسفل');

    expect(network.bodies('PUT /api/teacher/items/2')).toEqual([{ order: 2, sectionId: 2 }]);
  });

  it('adds a lesson to the end of the section that was asked for', async () => {
    network.on('POST /api/teacher/lessons', { id: 20, courseId: 3, revision: '1' });
    await open();
    await pickFromMenu(/^أضف إلى قسم .*قسم 1/, 'درس');
    for (const label of [/عنوان الدرس/, /وصف الدرس/, /محتوى الدرس/, /مدة الدرس/]) await fill(label, '5');
    await press('احفظ الدرس');

    expect(network.bodies('POST /api/teacher/lessons')).toMatchObject([{ sectionId: 1 }]);
    expect(screen.getByRole('list', { name: 'منهج الدورة' })).toBeVisible();
  });

  it('saves only the rules that were changed, with a date in the site’s zone', async () => {
    await open([FIRST, { ...QUIZ, opensAfterDays: 7 }, SECOND]);
    await press(/^شروط .*القصير/);
    await toggle(/مطلوب لنيل الشهادة/);
    await select(/موعد الفتح/, 'في تاريخ محدد');
    await fill(/تاريخ الفتح/, '2026-04-01');
    await press('حفظ');

    expect(network.bodies('PUT /api/teacher/items/2')).toEqual([
      { isRequired: true, opensAt: '2026-04-01T00:00', opensAfterDays: null, expectedRevision: '1' },
    ]);
  });

  it('warns before a trial’s lesson is put behind a quiz', async () => {
    await open();
    await press(/^شروط .*الثاني/);
    expect(warnings()).toBeNull();
    await toggle(/يُفتح بعد إتمام ما قبله/);

    expect(warnings()).toHaveTextContent(/الثاني.*التجربة المجانية.*القصير/);
  });

  it.each([
    ['nothing is required', [{ ...FIRST, isRequired: false }, QUIZ], 0, /لا شيء مطلوب/],
    ['attendance is needed and there is no class', [FIRST], 50, /ليس في الدورة جلسة/],
    [
      'every class is past',
      [FIRST, item(2, 'live', 'لقاء', { startsAt: '2026-01-01T09:00:00Z' })],
      50,
      /لا جلسة قادمة/,
    ],
    ['a trial’s lesson opens after the trial', [{ ...FIRST, opensAfterDays: 3 }], 0, /لا يُفتح قبل انتهائها/],
  ])('warns when %s', async (_case, items, minAttendance, words) => {
    await open(items, { minAttendance });

    expect(warnings()).toHaveTextContent(words);
  });

  it('warns when the only class ahead belongs to another intake than the one on sale', async () => {
    network.on(`GET ${API}`, { ...taught, hasIntakes: true });
    network.on(`GET ${API}/intakes`, [
      { id: 1, name: 'رجب', state: 'closed' },
      { id: 2, name: 'شعبان', state: 'open' },
    ]);
    await open([FIRST, item(2, 'live', 'لقاء', { startsAt: '2099-01-01T09:00:00Z', intakeId: 1 })], {
      minAttendance: 50,
    });

    expect(warnings()).toHaveTextContent('دفعة تقبل التسجيل وليس لها جلسة قادمة');
  });
});

describe('publishing', () => {
  it('links each thing that is missing to its fix', async () => {
    await open([FIRST, QUIZ, { ...SECOND, waitsForPrevious: true }], { page: 'publishing' });
    await follow(/الثاني.*التجربة المجانية/);

    expect(screen.getByRole('dialog')).toHaveTextContent(/شروط .*الثاني/);
  });

  it('asks before a course with nothing to sell is sent', async () => {
    network.on(`GET ${API}`, { ...taught, totalLessons: 0, classesEndAt: null });
    network.on(`PUT ${API}`, { ...taught, status: 'in_review' });
    await open([], { page: 'publishing' });
    await press('أرسل للمراجعة');
    expect(network.sent(`PUT ${API}`)).toEqual([]);
    await press('أرسل للمراجعة');

    expect(network.bodies(`PUT ${API}`)).toEqual([{ isPublished: true }]);
  });

  it('duplicates the course once, however often the button is pressed, and opens the copy', async () => {
    const copy = { ...taught, id: 4, titleAr: 'النسخة' };
    network.on(`POST ${API}/duplicate`, copy);
    network.on('GET /api/teacher/courses/4', copy);
    network.on('GET /api/categories', []);
    await open([FIRST], { page: 'publishing' });
    await press('نسخ الدورة');
    await pressTwice('أنشئ النسخة');

    expect(network.sent(`POST ${API}/duplicate`)).toHaveLength(1);
    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('النسخة');
  });

  it('shows a required quiz’s pass mark, and saves the attendance', async () => {
    network.on(`PUT ${API}/completion`, { minAttendance: 75, mustWatch: false, revision: '2' });
    await open([FIRST, { ...QUIZ, isRequired: true }], { page: 'completion' });
    expect(screen.getByRole('link', { name: /درجة النجاح 80/ })).toBeVisible();
    await press('عدّل الشروط');
    await fill(/نسبة الحضور/, '٧٥');
    await press('حفظ');

    expect(network.bodies(`PUT ${API}/completion`)).toEqual([{ minAttendance: 75, expectedRevision: '1' }]);
  });
});

it('the preview lists every published item in its place, and leads to a quiz’s questions', async () => {
  await open([QUIZ, { ...FIRST, isPublished: false }, SECOND], { page: 'preview' });
  const rows = within(screen.getByRole('list', { name: /دروس/ })).getAllByRole('button');

  expect(rows.map(({ textContent }) => textContent)).toEqual(['1القصيراختبار', '2الثاني1:00']);
  expect(screen.getByRole('link', { name: 'معاينة أسئلة الاختبار' })).toHaveAttribute('href', '/quiz/12/preview');
});
