import {
  attempt,
  button,
  course,
  coursePath,
  held,
  list,
  managedQuiz,
  network,
  openPage,
  press,
  refusal,
  wait,
} from '@mirqat/test-browser';
import { screen, within } from '@testing-library/dom';

const { id } = course();
const [PAGE, PATH] = [`/course/${id}/content`, `GET /api/courses/${id}/path`];
const [EARLIER, LATER] = ['2026-02-20T09:00:00.000Z', '2026-03-08T09:00:00.000Z'];

/** Its subject has the same id, plus 10. */
const item = (number, kind, titleAr, fields = {}) => ({
  id: number,
  kind,
  subjectId: number + 10,
  title: titleAr,
  titleAr,
  isRequired: true,
  state: 'new',
  ...{ section: null, lesson: null, lock: null, startsAt: null, endsAt: null, dueAt: null, lastStudiedAt: null },
  ...{ score: null, passMark: null, isLate: false, hasVideoLeft: false },
  ...fields,
});
const after = (itemId) => ({ lock: { reason: 'previous', opensAt: null, itemId } });
const from = (opensAt, reason = 'date') => ({ lock: { reason, opensAt, itemId: null } });
const DONE = { state: 'done', lastStudiedAt: EARLIER };

const first = (fields) => item(1, 'lesson', 'الفاعل', fields);
const exam = (fields) => item(2, 'quiz', 'اختبار الوحدة', { passMark: 70, ...fields });
const last = (fields) => item(3, 'lesson', 'المفعول', fields);
const pathOf = (...items) => coursePath({ items });

const lesson = (titleAr, fields = {}) => ({
  ...{ id: 11, courseId: id, title: titleAr, titleAr, description: `شرح ${titleAr}`, materialList: [], captions: [] },
  ...{ isCompleted: false, mustBePlayed: false, watchedPercent: 0, ...fields },
});
const standing = {
  attemptsUsed: 0,
  bestScore: null,
  lastAttemptId: null,
  openAttemptId: null,
  submittedAttemptIds: [],
};
const quiz = { ...managedQuiz({ id: 12, questionCount: 0 }), standing };

const rows = () => within(screen.getByRole('list', { name: 'الدروس' })).getAllByRole('listitem');
const openTitle = () => screen.getAllByRole('heading', { level: 2 })[0].textContent;
const hasButton = (name) => screen.queryByRole('button', { name }) !== null;

beforeEach(() => {
  network.on(`GET /api/courses/${id}`, course());
  network.on(`GET /api/courses/${id}/access`, { hasAccess: true });
  network.on(`GET /api/courses/${id}/messages`, list());
  network.on(`GET /api/courses/${id}/skills`, { skills: [], dueCount: 0 });
  network.on('GET /api/lessons/11', lesson('الفاعل'));
  network.on('GET /api/lessons/13', lesson('المفعول', { id: 13 }));
  for (const number of [11, 13])
    for (const part of ['questions', 'notes']) network.on(`GET /api/lessons/${number}/${part}`, list());
  network.on('GET /api/quizzes/12', quiz);
});

it('lists every kind with its state, and says why one is locked', async () => {
  network.on(
    PATH,
    pathOf(
      first({ section: { id: 1, title: 'One', titleAr: 'الأسبوع الأول', order: 1 } }),
      exam({ state: 'failed', score: 40 }),
      last(after(2)),
      item(4, 'assignment', 'أعرب', { state: 'waiting', isLate: true, dueAt: EARLIER, isRequired: false }),
      item(5, 'assignment', 'لخّص', { dueAt: EARLIER }),
      item(6, 'live', 'لقاء', { startsAt: LATER, ...from(LATER) }),
    ),
  );
  await openPage(PAGE);

  expect(rows().map(({ textContent }) => textContent)).toEqual(
    [
      /^الأسبوع الأول.*درس · مطلوب$/,
      /اختبار · مطلوب.*لم يجتز · 40٪/,
      /أتمّ «.?اختبار الوحدة.?» أولاً/,
      /واجب · اختياري · التسليم حتى 20.*بانتظار التصحيح.*سُلّم متأخراً$/,
      /فات موعد التسليم/,
      /جلسة مباشرة · الحضور مطلوب · 8.*12:00.*يُفتح في 8/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(within(rows()[2]).getByRole('link')).toHaveAttribute('href', `${PAGE}?item=quiz-12`);
});

it('goes on through every kind, stops at a locked item to explain it, and opens what finishing unlocks', async () => {
  network.on(PATH, pathOf(first(), exam(after(1)), last(after(2))), pathOf(first(DONE), exam(), last(after(2))));
  network.on('POST /api/lessons/11/complete', { progress: 33, isCompleted: true });
  await openPage(PAGE);
  await press('إلى الاختبار');
  expect([openTitle(), hasButton('ابدأ الاختبار')]).toEqual(['اختبار الوحدة', false]);
  expect(screen.getByText('لم يُفتح لك بعد')).toBeInTheDocument();

  await press('السابق');
  await press('أنهيت الدرس');
  await press('إلى الاختبار');
  expect(button('ابدأ الاختبار')).toBeInTheDocument();
  await press('الدرس التالي');
  expect([openTitle(), network.sent('GET /api/lessons/13')]).toEqual(['المفعول', []]);
});

it.each([
  ['a required quiz before the next lesson', [first(DONE), exam(), last()], 'اختبار الوحدة'],
  ['an optional quiz that comes next', [first(DONE), exam({ isRequired: false }), last()], 'اختبار الوحدة'],
  ['not an optional quiz that was passed over', [exam({ isRequired: false }), first(DONE), last()], 'المفعول'],
  ['not work that waits for a mark', [first(DONE), exam({ state: 'waiting' }), last()], 'المفعول'],
  ['the lesson left halfway', [first(), last({ state: 'started', lastStudiedAt: EARLIER })], 'المفعول'],
  ['the end of a video that already counts', [first({ ...DONE, hasVideoLeft: true }), last()], 'الفاعل'],
  ['the next lock when nothing is open', [first(DONE), last(from(LATER))], 'المفعول'],
])('continues with %s', async (_, items, title) => {
  network.on(PATH, pathOf(...items));
  await openPage(PAGE);

  expect(openTitle()).toBe(title);
});

it('opens a lock when the server’s clock reaches it, whatever the device’s says', async () => {
  const serverTime = '2026-03-08T08:59:40.000Z';
  network.on(PATH, coursePath({ serverTime, items: [first(from(LATER))] }), pathOf(first()));
  await openPage(PAGE);
  await wait(10_000);
  expect(network.sent(PATH)).toHaveLength(1);
  await wait(11_000);

  expect(screen.getByText('شرح الفاعل')).toBeInTheDocument();
});

it('shows the reason when an old tab meets a lock', async () => {
  network.on(PATH, pathOf(first(), last()), pathOf(first(), last(after(1))));
  network.on('GET /api/lessons/13', refusal(403, 'ITEM_WAITS_FOR_PREVIOUS', 'يُفتح بعد ما قبله'));
  await openPage(PAGE);
  await press('الدرس التالي');

  expect(screen.getAllByRole('link', { name: /أتمّ.*الفاعل/ })).toHaveLength(2);
  expect(network.sent('GET /api/lessons/13')).toHaveLength(1);
});

it('leads from a quiz’s result back to its place on the path', async () => {
  const result = { status: 'graded', passed: true, score: 100, earnedPoints: 2, submittedAt: LATER, questions: [] };
  network.on('GET /api/quiz-attempts/5', attempt({ quizId: 12, ...result }));
  await openPage('/quiz-attempts/5');

  expect(screen.getByRole('link', { name: 'تابع الدورة' })).toHaveAttribute('href', `${PAGE}?item=quiz-12`);
});

it('offers no "mark as done" on a recording that must be played, and says how much was', async () => {
  network.on(PATH, pathOf(first()));
  network.on('GET /api/lessons/11', lesson('الفاعل', { mustBePlayed: true, watchedPercent: 35 }));
  await openPage(PAGE);

  expect(hasButton('أنهيت الدرس')).toBe(false);
  expect(screen.getByRole('main')).toHaveTextContent(/بتشغيل 90٪.*شغّلت 35٪/);
});

it('opens on a class that is under way, and says that it counts', async () => {
  const now = item(4, 'live', 'لقاء', { startsAt: EARLIER, endsAt: LATER, isRequired: false });
  network.on(PATH, coursePath({ items: [first(), now], attendance: { attended: 0, classes: 1, needed: 1 } }));
  network.on('GET /api/tutorials/14', held());
  await openPage(PAGE);

  expect(openTitle()).toBe('لقاء');
  expect(rows()[1]).toHaveTextContent('تُحتسب في حضورك');
});

it('says what is left for the certificate, and leads to it', async () => {
  const items = [
    first(DONE),
    exam({ state: 'failed', score: 40 }),
    last({ isRequired: false }),
    item(4, 'live', 'لقاء', { state: 'missed', startsAt: EARLIER, isRequired: false }),
  ];
  network.on(PATH, coursePath({ items, waitsForHidden: true, attendance: { attended: 1, classes: 2, needed: 2 } }));
  await openPage(`${PAGE}?lesson=11`);
  await press(/ما بقي للشهادة/);
  const dialog = screen.getByRole('dialog');
  expect(dialog).toHaveTextContent(/1 من 2.*حضورك.*1 من 2.*لا تكفي.*أخفى المدرس.*درجة النجاح 70٪.*40٪/);
  expect(within(dialog).getAllByRole('listitem')).toHaveLength(1);

  await press(/اختبار الوحدة/);
  expect([screen.queryByRole('dialog'), openTitle()]).toEqual([null, 'اختبار الوحدة']);
});

it('says that the certificate waits for the intake to begin', async () => {
  const intake = { id: 1, name: 'دفعة رجب', startsAt: LATER, endsAt: null };
  network.on(PATH, coursePath({ items: [first(DONE)], intake }));
  await openPage(`${PAGE}?lesson=11`);
  await press(/ما بقي للشهادة/);
  expect(screen.getByRole('dialog')).toHaveTextContent('لا تصدر الشهادة قبل بداية دفعتك');
});

it('says when an intake begins, in a course that has nothing yet', async () => {
  network.on(PATH, coursePath({ intake: { id: 1, name: 'دفعة رجب', startsAt: LATER, endsAt: null } }));
  await openPage(PAGE);

  expect(screen.getByRole('main')).toHaveTextContent(/لا توجد دروس بعد.*تبدأ دفعتك.*دفعة رجب.*8 مارس/);
});

it('explains a link to what the course no longer has', async () => {
  network.on(PATH, pathOf(first()));
  await openPage(`${PAGE}?item=quiz-99`);

  expect([screen.getByRole('alert').textContent, openTitle()]).toEqual([expect.stringContaining('لم يعد'), 'الفاعل']);
});

it('tells someone on a trial that a lesson waits for a quiz outside it', async () => {
  const day = { ...lesson('المفعول', { id: 13 }), day: 1, isOpen: true, opensAt: EARLIER, ...after(2) };
  network.on(`GET /api/courses/${id}/access`, { hasAccess: false });
  network.on(`GET /api/courses/${id}/trial-status`, {
    isActive: true,
    dayAccessed: 1,
    daysRemaining: 3,
    serverTime: EARLIER,
  });
  network.on(`GET /api/courses/${id}/trial-lessons`, [day]);
  network.on(`GET /api/courses/${id}/items`, [exam(), last()]);
  await openPage(`/course/${id}/trial`);

  expect(screen.getByRole('main')).toHaveTextContent(/لم يُفتح هذا الدرس بعد.*اختبار الوحدة.*غير متاح في التجربة/);
});
