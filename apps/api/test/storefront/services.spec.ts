import { refusal, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
const ORDER = {
  serviceTypeId: 1,
  title: 'مراجعة أدبيات',
  description: 'عشر دراسات',
  budget: '٥٠٫٥',
  deadline: '2099-01-15',
};
let admin;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});

const order = (student, fields = {}) => student.post('/api/services/request', { ...ORDER, ...fields });

it('a request is its student’s alone, under both spellings, and the admins hear of it', async () => {
  const student = await signedIn(site, 'student');
  const { body } = await order(student, { status: 'completed' }).expect(201);

  expect(body).toMatchObject({
    status: 'pending',
    budget: 50.5,
    deadline: '2099-01-15',
    serviceType: { minDays: 3, maxDays: 5 },
  });
  for (const path of ['/api/services/requests', '/api/user/service-requests']) {
    expect(await student.read(path)).toEqual([body]);
    expect(await (await signedIn(site, 'student')).read(path)).toEqual([]);
  }
  expect((await admin.read('/api/user/notifications'))[0]).toMatchObject({
    title: 'طلب خدمة جديد',
    url: expect.stringMatching(/^\/admin\/requests\/\d+$/),
  });
});

it.each([
  [{ budget: 19.99 }, 'budget'],
  [{ serviceTypeId: 999 }, 'serviceTypeId'],
  [{ deadline: '2099-02-30' }, 'deadline'],
  [{ title: ' ' }, 'title'],
])('%j is refused beside its field', async (fields, name) => {
  const { body } = await order(await signedIn(site, 'student'), fields).expect(400);
  expect(Object.keys(body.fields)).toEqual([name]);
});

it('“today” is Riyadh’s', async () => {
  const student = await signedIn(site, 'student');
  site.setTime('2027-01-14T21:30:00Z');
  expect(await refusal(order(student, { deadline: '2027-01-14' }))).toEqual([400, 'DEADLINE_PASSED']);
  await order(student, { deadline: '2027-01-15' }).expect(201);
});

it('the admin finds a request by its student and answers; a change of priority alone tells nobody', async () => {
  const student = await signedIn(site, 'student', { firstName: 'أسامة' });
  const { id } = (await order(student).expect(201)).body;
  expect(await admin.read(`/api/admin/service-requests?q=${encodeURIComponent('اسامه ادبيات')}`)).toMatchObject([
    { id, priority: 'medium' },
  ]);

  await admin.put(`/api/admin/service-requests/${id}`, { priority: 'high' }).expect(200);
  await admin.put(`/api/admin/service-requests/${id}`, { status: 'in_progress', adminResponse: 'بدأنا' }).expect(200);

  expect(await student.read('/api/services/requests')).toMatchObject([
    { status: 'in_progress', adminResponse: 'بدأنا' },
  ]);
  expect(await student.read('/api/user/notifications')).toMatchObject([{ title: 'الطلب قيد التنفيذ' }]);
});
