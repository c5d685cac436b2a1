import { account, course, field, fill, list, network, openPage, press, refusal, select } from '@mirqat/test-browser';
import { screen, within } from '@testing-library/dom';

const taught = { ...course(), status: 'published', reviewRemarks: null, approvedAt: null, revision: '1' };
const PATH = `/api/teacher/courses/${taught.id}`;
const member = (id, firstName, role) => ({
  ...{ id, firstName, lastName: '', profileImageUrl: null },
  ...{ role, isTeacher: role !== 'assistant', isSuspended: false },
});
const buttonsOf = (name) =>
  within(screen.getByRole('listitem', { name }))
    .queryAllByRole('button')
    .map(({ textContent }) => textContent);

function signIn(user, myRole) {
  network.on('GET /api/auth/user', account(user));
  network.on('GET /api/teacher/courses', list({ ...taught, myRole }));
  network.on(`GET ${PATH}`, { ...taught, myRole });
  network.on(`GET ${PATH}/staff`, [
    member(1, 'خالد', 'owner'),
    member(2, 'نورة', 'co_teacher'),
    member(3, 'هند', 'assistant'),
  ]);
}

it('tells the owner who earns, and keeps the address when it names nobody', async () => {
  signIn({ id: 1, role: 'teacher' }, 'owner');
  network.on(`POST ${PATH}/staff`, refusal(404, 'NO_SUCH_TEACHER', 'لا يوجد مدرس معتمد'));
  await openPage(`/teacher/courses/${taught.id}/staff`);
  expect(['خالد', 'نورة', 'هند'].map(buttonsOf)).toEqual([[], ['اجعله مساعداً', 'إزالة'], ['إزالة']]);

  await press('أضف عضواً');
  await fill(/اسم المستخدم/, 'ali@example.com');
  await select(/الدور/, 'مدرس مشارك');
  expect(screen.getByRole('dialog')).toHaveTextContent('تبقى الأرباح كلها لصاحب الدورة');
  await press('أضفه');

  expect(network.bodies(`POST ${PATH}/staff`)).toEqual([{ identifier: 'ali@example.com', role: 'co_teacher' }]);
  expect(screen.getByRole('dialog')).toHaveTextContent('لا يوجد مدرس معتمد');
  expect(field(/اسم المستخدم/)).toHaveValue('ali@example.com');
});

describe('a student’s account that assists', () => {
  beforeEach(() => signIn({ id: 3, role: 'student', isAssistant: true }, 'assistant'));

  it('can only leave', async () => {
    await openPage(`/teacher/courses/${taught.id}/staff`);

    expect(['خالد', 'نورة', 'هند'].map(buttonsOf)).toEqual([[], [], ['غادر الفريق']]);
    expect(screen.queryByRole('button', { name: 'أضف عضواً' })).toBeNull();
  });

  it('has a dashboard and a menu with no money and nothing to create', async () => {
    network.on('GET /api/teacher/enrollments/recent', list());
    network.on('GET /api/teacher/marking', list());
    await openPage('/teacher/dashboard');

    const addresses = screen.getAllByRole('link').map((link) => link.getAttribute('href'));
    expect(addresses).toContain('/teacher/marking');
    expect(addresses.filter((address) => /earnings|payouts|coupons|analytics|create/.test(address))).toEqual([]);
  });
});
