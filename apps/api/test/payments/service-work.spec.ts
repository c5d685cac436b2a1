import { ReconciliationService } from '../../src/modules/payments/checkout/reconciliation.service';
import { download } from '../support/files';
import { atOnce, CARDS, idsOf, PASSWORD, refusal, signedIn, statusesOf } from '../support/fixtures';
import { changeSettings, earningsOf, expectSoundBooks, refund, SELLER, titlesInInbox } from '../support/money';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
const pdf = (text) => Buffer.from(`%PDF-1.4\n% ${text}\n%%EOF\n`);
let admin, teacher, student, id;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
  await changeSettings(site, SELLER);
});
beforeEach(async () => {
  [teacher, student] = [await signedIn(site, 'teacher'), await signedIn(site, 'student')];
  ({ id } = (await order().expect(201)).body);
});

const order = (fields = {}) =>
  student.post('/api/services/request', {
    serviceTypeId: 1,
    title: 'مراجعة أدبيات',
    description: 'عشر دراسات',
    budget: 100,
    deadline: '2099-01-15',
    ...fields,
  });
const upload = (visitor, bytes, filename = 'ملف ١.pdf') =>
  visitor.post('/api/services/attachments').attach('file', bytes, { filename });
const attached = async (visitor, text) => [(await upload(visitor, pdf(text)).expect(201)).body.url];
const step = (visitor, name, body = {}) => visitor.post(`/api/services/requests/${id}/${name}`, body);
const seenBy = (visitor) => visitor.read(`/api/services/requests/${id}`);
const quote = (amount, fields = {}) => admin.post(`/api/admin/service-requests/${id}/quote`, { amount, ...fields });
const assign = ({ user }) => admin.put(`/api/admin/service-requests/${id}/assignee`, { teacherId: user.id });
const moveTo = (status, fields = {}) => admin.put(`/api/admin/service-requests/${id}`, { status, ...fields });
const pay = ({ card = CARDS.approved, ...fields } = {}) =>
  step(student, 'pay', {
    cardDetails: { number: card, expiry: '12/99', cvv: '123', holderName: 'Sara Example' },
    ...fields,
  });
const deliver = async (visitor = teacher) =>
  step(visitor, 'deliveries', { body: 'نص العمل', attachments: await attached(visitor, 'work') }).expect(204);
const deliveredUrl = async () => (await seenBy(admin)).events.findLast(({ kind }) => kind === 'delivered').files[0].url;

async function paidAndAssigned() {
  await quote(115).expect(200);
  await assign(teacher).expect(200);
  const { body } = await pay().expect(200);
  expect(body.success).toBe(true);
  return body;
}

async function approveAtBank({ redirectUrl }) {
  await student.post(`/api/payments/sandbox/${redirectUrl.split('/').at(-1)}`, { approve: true }).expect(200);
  await site.get(ReconciliationService).settlePending();
}

it('goes from quote to rating, and the teacher earns only at completion', async () => {
  const paid = await paidAndAssigned();
  expect(await student.read(`/api/user/orders/${paid.id}/invoice`)).toMatchObject({
    kind: 'invoice',
    total: 115,
    vat: 15,
  });
  await deliver();
  await step(student, 'revision', { body: 'أضف المراجع' }).expect(204);
  expect(await refusal(step(student, 'revision', { body: 'مرة أخرى' }))).toEqual([409, 'NOTHING_TO_REVISE']);
  await deliver();
  expect([await earningsOf(teacher), await refusal(step(student, 'rating', { rating: 5 }))]).toEqual([
    0,
    [409, 'NOT_RATABLE'],
  ]);

  await moveTo('completed').expect(200);
  await moveTo('completed').expect(200);
  await step(student, 'rating', { rating: 5 }).expect(204);

  expect(await teacher.read('/api/teacher/statement')).toMatchObject([
    { amount: 70, gross: 115, vat: 15, sharePercent: 70 },
  ]);
  expect((await teacher.read('/api/teacher/earnings')).stats).toMatchObject({ totalSales: 1, averageOrderValue: 100 });
  const steps = ['ordered', 'quoted', 'paid', 'delivered', 'revision', 'delivered', 'completed', 'rated'];
  expect((await seenBy(student)).events.map(({ kind }) => kind)).toEqual(steps);
  const audited = await site.rows(
    `SELECT action FROM audit_entries WHERE subject_type = 'request' AND subject_id = $1 ORDER BY id`,
    [id],
  );
  expect(audited.map(({ action }) => action.slice('request.'.length))).toEqual(steps.toSpliced(2, 0, 'assigned'));
  expect(await titlesInInbox(student)).toEqual(expect.arrayContaining(['عرض سعر', 'سُلّم العمل', 'اكتمل الطلب']));
  expect(await titlesInInbox(teacher)).toEqual(
    expect.arrayContaining(['أُسند الطلب إلى مدرس', 'قُبل العرض ودُفع', 'طلب تعديل']),
  );
  await expectSoundBooks(admin);
});

it('paid work is completed only once it is delivered, with no revision outstanding', async () => {
  await paidAndAssigned();
  expect(await refusal(moveTo('completed'))).toEqual([409, 'NOT_DELIVERED']);
  await deliver();
  await step(student, 'revision', { body: 'أضف المراجع' }).expect(204);
  expect(await refusal(moveTo('completed'))).toEqual([409, 'REVISION_OUTSTANDING']);
  expect([(await seenBy(admin)).isRevising, await earningsOf(teacher)]).toEqual([true, 0]);
  await expect(site.rows(`UPDATE service_requests SET status = 'completed' WHERE id = $1`, [id])).rejects.toThrow(
    /check constraint/,
  );

  await deliver();

  expect((await moveTo('completed').expect(200)).body.isRevising).toBe(false);
});

it('with no quote, a teacher delivers only once it is accepted, and an admin completes it at will', async () => {
  await assign(teacher).expect(200);
  expect(await refusal(step(teacher, 'deliveries', { body: 'نص العمل' }))).toEqual([409, 'NOT_ACCEPTED']);
  await moveTo('completed').expect(200);
  await moveTo('in_progress').expect(200);
  await deliver();
});

it('a student cannot be deleted while a paid request is open, and can once it is closed', async () => {
  await paidAndAssigned();
  const leave = () => student.post('/api/user/delete', { currentPassword: PASSWORD });

  for (const deletion of [leave, () => admin.delete(`/api/admin/users/${student.user.id}`)])
    expect((await deletion().expect(409)).body).toMatchObject({
      code: 'PAID_REQUEST_OPEN',
      message: expect.stringContaining(`رقم ${id}`),
    });

  expect((await seenBy(student)).order).toMatchObject({ status: 'paid', cardLastFour: expect.any(String) });
  await moveTo('cancelled').expect(200);
  await leave().expect(204);
  await expectSoundBooks(admin);
});

it('a new quote tells the student its terms, and declining the old one leaves it open', async () => {
  const { quote: shown } = (await quote(115).expect(200)).body;
  const { quote: latest } = (await quote(90, { deliveryDate: '2099-06-01' }).expect(200)).body;
  const terms = expect.stringMatching(/90\.00.*1 يونيو 2099/);

  expect((await student.read('/api/user/notifications'))[0].body).toEqual(terms);
  expect((await pay({ quoteId: shown.id }).expect(409)).body.message).toEqual(terms);
  expect((await step(student, 'decline', { quoteId: shown.id }).expect(409)).body).toMatchObject({
    code: 'DECLINED_QUOTE_CHANGED',
    message: terms,
  });
  expect((await seenBy(student)).quote.status).toBe('open');
  await step(student, 'decline', { quoteId: latest.id }).expect(204);
});

it('an assignment names its teacher, who sees the amounts but not the order', async () => {
  await paidAndAssigned();
  expect(await seenBy(teacher)).toMatchObject({ budget: 100, quote: { amount: 115 }, order: null, managed: null });
  const next = await signedIn(site, 'teacher');

  await assign(next).expect(200);

  expect((await seenBy(admin)).events.filter((event) => event.teacher)).toMatchObject([
    { kind: 'assigned', teacher: { id: teacher.user.id } },
    { kind: 'unassigned', teacher: { id: teacher.user.id } },
    { kind: 'assigned', teacher: { id: next.user.id } },
  ]);
});

describe('paying', () => {
  itOnPostgres('ten times at once charges once', async () => {
    await quote(115).expect(200);

    expect(statusesOf(await atOnce(10, () => pay()))).toEqual([200, ...Array(9).fill(409)]);

    expect(await student.read('/api/user/orders')).toMatchObject([{ status: 'paid', amount: 115 }]);
  });

  it('is refused before a quote, with a coupon, and once paid', async () => {
    expect(await refusal(pay())).toEqual([409, 'NO_OPEN_QUOTE']);
    await quote(115).expect(200);
    await admin.post('/api/admin/coupons', { code: 'EVERYTHING', percentOff: 50 }).expect(201);
    expect(await refusal(pay({ couponCode: 'EVERYTHING' }))).toEqual([400, 'COUPON_FOR_COURSES']);
    await pay().expect(200);
    for (const again of [pay(), quote(200), step(student, 'decline')])
      expect(await refusal(again)).toEqual([409, 'ALREADY_PAID']);
  });

  it('a quote that has changed charges nothing, even at the same price', async () => {
    const { quote: shown } = (await quote(115).expect(200)).body;
    await quote(115, { deliveryDate: '2099-06-01' }).expect(200);
    expect(await refusal(pay({ quoteId: shown.id, expectedAmount: 115 }))).toEqual([409, 'QUOTE_CHANGED']);
    await quote(200).expect(200);
    expect(await refusal(pay({ expectedAmount: 115 }))).toEqual([409, 'PRICE_CHANGED']);

    expect(await student.read('/api/user/orders')).toEqual([]);
  });

  it('at the bank holds the quote still, and comes back to the request', async () => {
    await quote(115).expect(200);
    const { body: pending } = await pay({ card: CARDS.challenged }).expect(200);
    expect(await refusal(quote(500))).toEqual([409, 'BEING_PAID']);

    await approveAtBank(pending);

    expect(await seenBy(student)).toMatchObject({
      status: 'in_progress',
      quote: { status: 'paid', amount: 115 },
      order: { paymentPath: `/services/requests/${id}/payment` },
    });
  });
});

describe('cancelling', () => {
  it('paid work is for an admin, and refunds it once', async () => {
    const paid = await paidAndAssigned();
    await deliver();
    expect(await refusal(step(student, 'cancel'))).toEqual([409, 'CANCEL_AFTER_PAYMENT']);

    await moveTo('cancelled').expect(200);
    await moveTo('cancelled').expect(200);

    expect(await seenBy(student)).toMatchObject({
      status: 'cancelled',
      order: { status: 'refunded', refundedAmount: 115 },
    });
    expect((await student.read(`/api/user/orders/${paid.id}/invoice`)).creditNotes).toHaveLength(1);
    expect(await refusal(student.get(await deliveredUrl()))).toEqual([403, 'DELIVERY_CLOSED']);
    expect(await refusal(moveTo('in_progress'))).toEqual([409, 'REQUEST_CLOSED']);
    await expectSoundBooks(admin);
  });

  it('saves and refunds nothing if the request is not as the admin saw it', async () => {
    await paidAndAssigned();

    for (const stale of [{ expectedQuoteStatus: null }, { expectedQuoteStatus: 'open' }, { expectedStatus: 'pending' }])
      expect(await refusal(moveTo('cancelled', { ...stale, adminResponse: 'نعتذر' }))).toEqual([
        409,
        'REQUEST_CHANGED',
      ]);

    expect(await seenBy(student)).toMatchObject({ adminResponse: null, order: { status: 'paid' } });
    await moveTo('cancelled', {
      expectedStatus: 'in_progress',
      expectedQuoteStatus: 'paid',
      expectedRefundedAmount: 0,
    }).expect(200);
    expect((await seenBy(student)).order.status).toBe('refunded');
  });

  it('does not replace a reply that the admin has not seen', async () => {
    await paidAndAssigned();
    const reply = (adminResponse, expectedAdminResponse) => moveTo(undefined, { adminResponse, expectedAdminResponse });

    await reply('الأول', null).expect(200);
    await reply('الأول', null).expect(200);
    expect(await refusal(reply('الثاني', null))).toEqual([409, 'REPLY_CHANGED']);
    expect((await reply('الثاني', 'الأول')).body.adminResponse).toBe('الثاني');
  });

  it('after a partial refund, which the admin is shown, refunds no more', async () => {
    await refund(admin, await paidAndAssigned(), { amount: 23 }).expect(200);
    expect(await admin.read(`/api/admin/service-requests?q=${student.user.username}`)).toMatchObject([
      { refundedAmount: 23 },
    ]);
    expect(await refusal(moveTo('cancelled', { expectedRefundedAmount: 0 }))).toEqual([409, 'REQUEST_CHANGED']);

    const { body } = await moveTo('cancelled', { expectedRefundedAmount: 23 }).expect(200);

    expect(body).toMatchObject({ status: 'cancelled', refundedAmount: 23 });
  });

  it('follows from a full refund of the order, which takes back the share', async () => {
    const paid = await paidAndAssigned();
    await deliver();
    await moveTo('completed').expect(200);

    await refund(admin, paid).expect(200);

    expect([(await seenBy(student)).status, await earningsOf(teacher)]).toEqual(['cancelled', 0]);
    await expectSoundBooks(admin);
  });

  it('during the bank’s check sends the money back', async () => {
    await quote(115).expect(200);
    const { body: pending } = await pay({ card: CARDS.challenged }).expect(200);
    await step(student, 'cancel').expect(204);

    await approveAtBank(pending);

    expect(await seenBy(student)).toMatchObject({ status: 'cancelled', order: { status: 'refunded' } });
    await expectSoundBooks(admin);
  });
});

it('after a partial refund the share is of what was kept', async () => {
  await refund(admin, await paidAndAssigned(), { amount: 23 }).expect(200);
  await deliver();
  await moveTo('completed').expect(200);

  expect(await earningsOf(teacher)).toBe(56);
});

it('quoted work stays closed until it is paid, and declining does not open it', async () => {
  await quote(115).expect(200);
  await deliver(admin);
  await step(student, 'decline').expect(204);
  const url = await deliveredUrl();

  expect(await refusal(student.get(url))).toEqual([403, 'PAY_FIRST']);
  expect(JSON.stringify([await seenBy(student), await student.read('/api/user/notifications')])).not.toMatch(
    /نص العمل|\/files\//,
  );
  expect(await refusal(moveTo('completed'))).toEqual([409, 'QUOTE_UNPAID']);

  await quote(90).expect(200);
  await pay().expect(200);
  expect((await download(student, url).expect(200)).body).toEqual(pdf('work'));
});

it('only its student, its present assignee and admins reach it, and only admins its notes', async () => {
  const [stranger, next] = [await signedIn(site, 'student'), await signedIn(site, 'teacher')];
  await assign(teacher).expect(200);
  await moveTo('in_progress').expect(200);
  await deliver();
  await admin
    .post(`/api/admin/service-requests/${id}/notes`, { body: 'سرّ الإدارة', attachments: await attached(admin, 'note') })
    .expect(204);
  const noteUrl = (await seenBy(admin)).events.at(-1).files[0].url;
  for (const party of [student, teacher]) {
    expect(JSON.stringify([await seenBy(party), await party.read('/api/user/notifications')])).not.toMatch(
      /سرّ الإدارة|ملاحظة/,
    );
    await party.get(noteUrl).expect(404);
  }
  expect(JSON.stringify(await seenBy(teacher))).not.toContain(student.user.email);
  await step(student, 'deliveries', { body: 'x' }).expect(404);
  await step(teacher, 'cancel').expect(404);

  await assign(next).expect(200);

  expect([
    await teacher.read('/api/teacher/service-requests'),
    idsOf(await next.read('/api/teacher/service-requests')),
  ]).toEqual([[], [id]]);
  for (const outsider of [stranger, teacher, admin.through('storefront')]) {
    await outsider.get(`/api/services/requests/${id}`).expect(404);
    await outsider.get(await deliveredUrl()).expect(404);
    await step(outsider, 'messages', { body: 'x' }).expect(404);
  }
  expect(await refusal(assign(stranger))).toEqual([400, 'NOT_ASSIGNABLE']);
});

it('the queue is by priority and then due day, and marks what is overdue', async () => {
  const [soon, urgent] = [(await order({ deadline: '2098-01-01' })).body.id, (await order()).body.id];
  await admin.put(`/api/admin/service-requests/${urgent}`, { priority: 'high' }).expect(200);
  site.setTime('2098-01-01T21:00:00Z');

  expect(await admin.read(`/api/admin/service-requests?sort=queue&q=${student.user.username}`)).toMatchObject([
    { id: urgent, isOverdue: false },
    { id: soon, isOverdue: true },
    { id, isOverdue: false },
  ]);
});
