import {
  account,
  course,
  field,
  fill,
  intake,
  list,
  network,
  openPage,
  press,
  refusal,
  select,
  toggle,
} from '@mirqat/test-browser';
import { screen } from '@testing-library/dom';

const COURSE = '/api/teacher/courses/3';
const saved = {
  ...course({ hasIntakes: true }),
  status: 'published',
  reviewRemarks: null,
  approvedAt: null,
  revision: '1',
  myRole: 'owner',
};
const student = { id: 21, firstName: 'سارة', lastName: 'المثال', email: 'sara@example.com', avatarUrl: null };

beforeEach(() => {
  network.on('GET /api/auth/user', account({ role: 'teacher' }));
  network.on('GET /api/categories', []);
  network.on(`GET ${COURSE}`, saved);
  network.on(`GET ${COURSE}/intakes`, [intake(), intake({ id: 8, name: 'دفعة شعبان', state: 'full', seatsLeft: 0 })]);
});

it('makes an intake, and keeps what was typed when a date is refused', async () => {
  const LATE = 'آخر يوم في الدفعة يسبق أول يوم فيها';
  network.on(`POST ${COURSE}/intakes`, refusal(400, 'INTAKE_ENDS_TOO_SOON', LATE, { endsAt: LATE }), intake());
  await openPage('/teacher/courses/3/intakes');
  await press('دفعة جديدة');
  await fill(/اسم الدفعة/, 'دفعة رمضان');
  await fill(/عدد المقاعد/, '٢٥');
  await fill(/^أول يوم/, '2099-03-01');
  await press('حفظ');
  expect(screen.getByRole('dialog')).toHaveTextContent(LATE);
  expect(field(/اسم الدفعة/)).toHaveValue('دفعة رمضان');

  expect(network.bodies(`POST ${COURSE}/intakes`)).toMatchObject([
    { name: 'دفعة رمضان', seats: 25, startsAt: '2099-03-01' },
  ]);
});

it('moves a student to a full intake with an extra seat', async () => {
  const MOVE = 'POST /api/teacher/intakes/8/students/21';
  const row = {
    id: 1,
    courseId: 3,
    progress: 40,
    enrolledAt: saved.createdAt,
    student,
    user: student,
    course: saved,
    intake: { id: 7, name: 'دفعة رجب' },
  };
  network.on('GET /api/teacher/students', list(row));
  network.on(MOVE, null);
  await openPage('/teacher/courses/3/intakes?intake=7');
  await press('انقل');
  await select(/^الدفعة/, '8');
  await toggle(/أضف له مقعداً/);
  await press('انقل');

  expect(network.sent('GET /api/teacher/students')[0].query.intakeId).toBe('7');
  expect(network.bodies(MOVE)).toEqual([{ addsSeat: true }]);
});

it('sells a term in months, and refuses one without a number', async () => {
  network.on(`PUT ${COURSE}`, { ...saved, accessTerm: 'P6M', revision: '2' });
  await openPage('/teacher/courses/3/price');
  await select(/مدة الوصول/, 'M');
  await press('حفظ');
  expect(network.sent(`PUT ${COURSE}`)).toEqual([]);

  await fill('عدد الأشهر', '٦');
  await press('حفظ');
  expect(network.bodies(`PUT ${COURSE}`)).toEqual([{ accessTerm: 'P6M', expectedRevision: '1' }]);
});
