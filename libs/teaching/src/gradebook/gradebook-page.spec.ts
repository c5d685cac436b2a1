import { isolate } from '@mirqat/domain';
import { account, course, network, openPage, press, pressTwice, refusal, reply, select } from '@mirqat/test-browser';
import { screen, within } from '@testing-library/dom';

const saved = { ...course(), status: 'published', myRole: 'assistant', revision: '1' };
const PATH = `/api/teacher/courses/${saved.id}`;
const BOOK = `${PATH}/gradebook`;
const EXEMPTION = `${BOOK}/students/5/exemptions/2`;

const column = (id, kind, titleAr) => ({ id, kind, subjectId: id * 10, title: titleAr, titleAr, isRequired: true });
const columns = [column(1, 'assignment', 'التلاوة'), column(2, 'quiz', 'النهائي'), column(3, 'live', 'لقاء')];
const rowWith = (state) => ({
  id: 5,
  student: { id: 5, firstName: 'أمل', lastName: 'المثال', email: 'amal@example.com', profileImageUrl: null },
  ...{ intakeName: 'الأولى', hasAccess: false, progress: 50, averageScore: 65, classesAttended: 0, classes: 0 },
  certificateCode: null,
  grades: [
    { itemId: 1, state: 'done', score: 90, isLate: true, workId: 77 },
    { itemId: 2, state, score: 40, isLate: false, workId: 88 },
  ],
});
const bookWith = (state) => ({ columns, items: [rowWith(state)], total: 1 });

beforeEach(() => {
  network.on('GET /api/auth/user', account({ role: 'teacher' }));
  network.on(`GET ${PATH}`, saved);
  network.on(`GET ${PATH}/intakes`, [{ id: 4, name: 'الأولى' }]);
  network.on(`GET ${BOOK}`, bookWith('failed'), bookWith('excused'));
});

it('shows each cell’s state, score and lateness, and leads to the work', async () => {
  await openPage(`/teacher/courses/${saved.id}/gradebook`);

  expect(screen.getByRole('rowheader')).toHaveTextContent('انتهت مدة وصوله');
  expect(screen.getAllByRole('cell').map(({ textContent }) => textContent)).toEqual([
    ...['50٪', '65٪', '—', '—'],
    ...[`مكتمل · ${isolate('90٪')} · متأخر`, `لم يجتز · ${isolate('40٪')}`, '—'],
  ]);
  await press(/التلاوة/);
  const dialog = within(screen.getByRole('dialog'));
  expect(dialog.getByRole('link', { name: 'افتح التسليم' })).toHaveAttribute('href', '/teacher/submissions/77');
  expect(dialog.queryByRole('button', { name: 'أعفِ الطالب' })).toBeNull();
});

it('asks for the chosen intake and kind', async () => {
  await openPage(`/teacher/courses/${saved.id}/gradebook`);
  await select('الدفعة', 'الأولى');
  await select('نوع العنصر', 'الاختبارات');

  expect(network.sent(`GET ${BOOK}`).at(-1).query).toMatchObject({ intakeId: '4', kind: 'quiz' });
});

it('excuses a student from their own record, after a refusal, and then offers to undo it', async () => {
  network.on(`GET ${BOOK}/students/5`, { ...rowWith('failed'), columns }, { ...rowWith('excused'), columns });
  network.on(`PUT ${EXEMPTION}`, refusal(429, 'TOO_MANY', 'محاولات كثيرة'), reply(204));
  network.on(`DELETE ${EXEMPTION}`, reply(204));
  await openPage(`/teacher/courses/${saved.id}/gradebook?student=5`);
  await press(/النهائي/);
  await press('أعفِ الطالب');
  expect(screen.getByRole('alert')).toHaveTextContent('محاولات كثيرة');

  await pressTwice('أعفِ الطالب');
  await press(/النهائي.*مُعفى/);
  await press('ألغِ الإعفاء');
  expect([network.sent(`PUT ${EXEMPTION}`).length, network.sent(`DELETE ${EXEMPTION}`).length]).toEqual([2, 1]);
});
