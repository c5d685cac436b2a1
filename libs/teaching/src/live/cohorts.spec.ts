import {
  account,
  button,
  course,
  fill,
  list,
  network,
  NOW,
  openPage,
  press,
  reply,
  select,
} from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

const PATH = '/api/teacher/live-sessions';

beforeEach(() => network.on('GET /api/auth/user', account({ role: 'teacher' })));

it('marks one student or all at a class on an outside link', async () => {
  const session = { id: 3, title: 'لقاء', scheduledTime: NOW, status: 'ended', isBuiltIn: false, isHost: true };
  const student = { id: 5, firstName: 'أمل', lastName: 'المثال', profileImageUrl: null };
  const register = (isPresent) => ({
    heldMinutes: 0,
    studentCount: 1,
    total: 1,
    items: [{ id: 5, student, isPresent }],
  });
  network.on('GET /api/tutorials/3', { ...session, presentCount: 0 });
  network.on(`GET ${PATH}/3/register`, register(null), register(false));
  network.on(`PUT ${PATH}/3/register/5`, reply(204));
  network.on(`PUT ${PATH}/3/register`, reply(204));
  await openPage('/teacher/live-sessions/3/attendance');

  expect(screen.getByRole('alert')).toHaveTextContent('حتى ترصده هنا');
  await press('غائب');
  expect(button('غائب')).toHaveAttribute('aria-pressed', 'true');
  await press('الجميع حاضرون');
  expect(network.sent(`PUT ${PATH}/3/register`)).toEqual([]);
  await press('الجميع حاضرون');
  expect([...network.bodies(`PUT ${PATH}/3/register/5`), ...network.bodies(`PUT ${PATH}/3/register`)]).toEqual([
    { isPresent: false },
    { isPresent: true },
  ]);
});

it.each([
  ['for the chosen intake', false, { courseId: 1, intakeId: 4 }],
  ['for everyone once another course is chosen', true, { courseId: 2, intakeId: null }],
])('creates a class %s', async (_name, changesCourse, audience) => {
  network.on(
    'GET /api/teacher/courses',
    list(course({ id: 1, titleAr: 'التجويد' }), course({ id: 2, titleAr: 'النحو' })),
  );
  network.on('GET /api/teacher/courses/1/intakes', [{ id: 4, name: 'الأولى' }]);
  network.on('GET /api/teacher/courses/2/intakes', []);
  network.on(`GET ${PATH}/options`, { mediaLimit: null, canRecord: true });
  network.on(`GET ${PATH}`, list());
  network.on(`POST ${PATH}`, { id: 3, isBuiltIn: true, scheduledTime: NOW });
  await openPage('/teacher/live-sessions/create?course=1');
  await fill(/عنوان الجلسة/, 'لقاء');
  await fill(/التاريخ/, '2099-01-01');
  await fill(/الوقت/, '20:00');
  await select(/الدفعة/, 'الأولى');
  if (changesCourse) await select(/الدورة/, 'النحو');
  await press('أنشئ الجلسة');

  expect(network.bodies(`POST ${PATH}`)).toMatchObject([audience]);
});
