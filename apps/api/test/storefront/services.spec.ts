import { Result } from 'pg';
import { RequestAttachmentsService } from '../../src/modules/services/requests/request-attachments.service';
import { download } from '../support/files';
import { hoursAfter, idsOf, PASSWORD, refusal, signedIn } from '../support/fixtures';
import { changeSettings } from '../support/money';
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

it('a request is found by its number, and in the audit log by its title however that is spelt', async () => {
  const { id } = (await order(await signedIn(site, 'student'), { title: 'خطة أطروحة' }).expect(201)).body;
  await admin.put(`/api/admin/service-requests/${id}`, { priority: 'high' }).expect(200);
  const found = (list, q) => admin.read(`/api/admin/${list}?${new URLSearchParams({ q })}`);

  for (const q of [`#${id}`, id.toLocaleString('ar-EG')])
    expect(idsOf(await found('service-requests', q))).toContain(id);
  expect(await found('audit', 'خطه اطروحه')).toMatchObject([
    { action: 'request.prioritised', subjectId: id },
    { action: 'request.ordered', subjectId: id },
  ]);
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

it('a service that an admin adds can be ordered until it is hidden', async () => {
  const student = await signedIn(site, 'student');
  const details = {
    nameAr: 'تدقيق لغوي',
    name: 'Proofreading',
    descriptionAr: 'وصف',
    description: 'Text',
    basePrice: 40,
    minDays: 1,
    maxDays: 2,
    isActive: true,
  };
  await admin.post('/api/admin/service-types', { ...details, minDays: 3 }).expect(400);
  const { body: type } = await admin.post('/api/admin/service-types', details).expect(201);
  await order(student, { serviceTypeId: type.id }).expect(201);

  await admin.put(`/api/admin/service-types/${type.id}`, { ...details, isActive: false }).expect(200);

  expect(idsOf(await student.read('/api/services'))).not.toContain(type.id);
  expect(await refusal(order(student, { serviceTypeId: type.id }))).toEqual([400, 'SERVICE_NOT_FOUND']);
});

describe('an attachment', () => {
  const pdf = (text) => Buffer.from(`%PDF-1.4\n% ${text}\n%%EOF\n`);
  const upload = (visitor, bytes) => visitor.post('/api/services/attachments').attach('file', bytes, 'ملف ١.pdf');
  const attached = async (text) => (await upload(student, pdf(text)).expect(201)).body.url;
  const post = (visitor, { id }, body = {}) => visitor.post(`/api/services/requests/${id}/messages`, body);
  let student;

  beforeEach(async () => {
    student = await signedIn(site, 'student');
  });

  it('keeps its name and bytes, and must be the sender’s own', async () => {
    const attachments = [await attached('brief')];
    const { body: request } = await order(student, { attachments }).expect(201);

    const [{ name, url }] = (await admin.read(`/api/services/requests/${request.id}`)).events[0].files;
    expect([name, (await download(admin, url).expect(200)).body]).toEqual(['ملف ١.pdf', pdf('brief')]);
    await post(admin, request, { attachments }).expect(404);
    await post(student, request, { attachments: ['https://example.com/a.pdf'] }).expect(404);
    expect(await refusal(post(student, request))).toEqual([400, 'EMPTY_POST']);
  });

  it('of the wrong type, or over the site’s limit for students, is refused with the reason', async () => {
    await changeSettings(site, { maxUploadSize: 1 });
    const large = pdf('x'.repeat(2 ** 20));

    expect(await refusal(upload(student, Buffer.alloc(100, 1)))).toEqual([400, 'NOT_AN_ATTACHMENT']);
    expect(await refusal(upload(student, large))).toEqual([400, 'FILE_TOO_LARGE']);
    await upload(await signedIn(site, 'teacher'), large).expect(201);
    const overEveryLimit = await upload(student, Buffer.alloc(101 * 2 ** 20)).expect(400);
    expect(overEveryLimit.body.message).toMatch(/ 1 /);
  });

  it('is not read by the nightly sweep while a request uses it, since a site keeps them by the thousand', async () => {
    const { body: request } = await order(student).expect(201);
    const [used, unused] = [await attached('used'), await attached('unused')];
    await post(student, request, { attachments: [used] }).expect(204);
    site.setTime(hoursAfter(new Date(), 25));

    const rows = jest.spyOn(Result.prototype, 'addRow');
    await site.get(RequestAttachmentsService).sweep();
    const read = JSON.stringify(rows.mock.calls);
    rows.mockRestore();
    expect([used, unused].map((url) => read.includes(url.split('/').at(-1)))).toEqual([false, true]);
  });

  it('goes after a day unless a request uses it, and with the student’s account', async () => {
    const { body: request } = await order(student).expect(201);
    const [used, unused] = [await attached('used'), await attached('unused')];
    await post(student, request, { attachments: [used] }).expect(204);
    const sweepTomorrow = () => (site.setTime(hoursAfter(new Date(), 25)), site.get(RequestAttachmentsService).sweep());
    await sweepTomorrow();
    await student.get(used).expect(200);
    await student.get(unused).expect(404);

    await student.post('/api/user/delete', { currentPassword: PASSWORD }).expect(204);
    await sweepTomorrow();
    expect(await site.rows('SELECT 1 FROM files WHERE owner_id = $1', [student.user.id])).toEqual([]);
  });
});
