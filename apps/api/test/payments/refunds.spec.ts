import { atOnce, hoursAfter, listedCourse, owns, refusal, signedIn, statusesOf } from '../support/fixtures';
import { mailTo } from '../support/mail';
import { bought, earningsOf, expectSoundBooks, refund } from '../support/money';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
let admin, teacher, student, course, order;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});
beforeEach(async () => {
  [teacher, student] = [await signedIn(site, 'teacher'), await signedIn(site, 'student')];
  course = await listedCourse(admin, teacher, { lessonCount: 1, price: 200 });
  order = await bought(student, course);
});

const lessonOf = ({ lessons: [{ id }] }) => student.get(`/api/lessons/${id}`);
const creditNotes = async () => (await student.read(`/api/user/orders/${order.id}/invoice`)).creditNotes;
const ask = (asker = student) =>
  asker.post(`/api/user/orders/${order.id}/refund-request`, { reason: 'ليست كما توقعت' });

it('refunding A locks A, leaves B open, and lets A be bought again', async () => {
  const other = await listedCourse(admin, teacher, { lessonCount: 1, price: 100 });
  await bought(student, other);

  expect((await refund(admin, order).expect(200)).body).toMatchObject({ status: 'refunded', refundedAmount: 200 });

  await lessonOf(course).expect(403);
  await lessonOf(other).expect(200);
  expect(await earningsOf(teacher)).toBe(70);
  expect((await admin.read(`/api/admin/courses/${course.id}`)).enrollmentCount).toBe(0);
  expect(await creditNotes()).toMatchObject([{ kind: 'credit_note', total: 200, reason: 'طلب الطالب' }]);

  await bought(student, course);
  await admin.post(`/api/admin/orders/${order.id}/settle`).expect(200);
  expect(await site.rows(`SELECT actor_id FROM audit_entries WHERE action = 'order.checked'`)).toEqual([
    { actor_id: admin.user.id },
  ]);
  await lessonOf(course).expect(200);
  expect(await earningsOf(teacher)).toBe(210);
  await expectSoundBooks(admin);
});

it('the mail about a refund leads to its credit note', async () => {
  await refund(admin, order).expect(200);

  const { text } = (await mailTo(site, student.user.email)).find(({ subject }) => subject.includes('أُعيد إليك'));
  expect(text).toContain(`/orders/${order.id}/invoice`);
});

it('a partial refund keeps access and reverses the share in proportion', async () => {
  expect((await refund(admin, order, { amount: 50 }).expect(200)).body).toMatchObject({
    status: 'paid',
    refundedAmount: 50,
  });

  expect(await owns(student, course)).toBe(true);
  expect(await earningsOf(teacher)).toBe(105);
  expect(await refusal(refund(admin, order))).toEqual([409, 'ALREADY_REFUNDED']);
  await expectSoundBooks(admin);
});

it.each([{ amount: 200.01 }, { amount: 0.5 }, { amount: -1 }, { reason: ' ' }])(
  '%j refunds nothing',
  async (fields) => {
    await refund(admin, order, fields).expect(400);
    expect(await earningsOf(teacher)).toBe(140);
  },
);

itOnPostgres('two admins at once make one refund, one credit note and one reversal', async () => {
  const admins = [admin, await signedIn(site, 'admin')];

  expect(statusesOf(await atOnce(6, (index) => refund(admins[index % 2], order)))).toEqual([
    200,
    ...Array(5).fill(409),
  ]);

  expect(await creditNotes()).toHaveLength(1);
  expect(await teacher.read('/api/teacher/statement')).toMatchObject([
    { kind: 'refund', amount: -140 },
    { kind: 'sale', amount: 140 },
  ]);
  await expectSoundBooks(admin);
});

it('a full refund withdraws the buyer’s review', async () => {
  await student.post(`/api/courses/${course.id}/reviews`, { rating: 1, comment: 'لم تعجبني' });

  expect((await student.read(`/api/courses/${course.id}`)).totalReviews).toBe(1);

  await refund(admin, order).expect(200);
  expect((await student.read(`/api/courses/${course.id}`)).totalReviews).toBe(0);
});

describe('a buyer’s request', () => {
  const waiting = async () =>
    (await admin.read('/api/admin/orders?concern=refund-requested')).some(({ id }) => id === order.id);

  it('waits for an admin, and a refund grants it', async () => {
    expect((await ask().expect(200)).body.refundRequest).toBe('open');
    expect(await refusal(ask())).toEqual([409, 'REFUND_ALREADY_REQUESTED']);
    expect([await waiting(), await owns(student, course)]).toEqual([true, true]);

    const { body } = await refund(admin, order).expect(200);

    expect([body.refundRequest, await waiting()]).toEqual(['granted', false]);
    expect(body.history.map(({ action }) => action)).toEqual([
      'order.paid',
      'order.refund_requested',
      'order.refund_sent',
      'order.refunded',
    ]);
  });

  it('can be declined with a reason that the buyer sees', async () => {
    await ask().expect(200);
    await admin.post(`/api/admin/orders/${order.id}/decline-refund`, { reason: 'أكملت الدورة' }).expect(200);

    expect(await student.read(`/api/user/orders/${order.id}`)).toMatchObject({
      refundRequest: 'declined',
      refundRejection: 'أكملت الدورة',
    });
    expect(await waiting()).toBe(false);
  });

  it('is refused after the window, and for another buyer’s order', async () => {
    await ask(await signedIn(site, 'student')).expect(404);
    site.setTime(hoursAfter(order.paidAt, 7 * 24));
    expect(await refusal(ask())).toEqual([409, 'REFUND_WINDOW_CLOSED']);
  });
});

it('an admin finds an order by its number, its buyer or the gateway’s id', async () => {
  const { gatewayPaymentId } = await admin.read(`/api/admin/orders/${order.id}`);
  for (const q of [order.transactionId.toLowerCase(), student.user.email, gatewayPaymentId])
    expect(await admin.read(`/api/admin/orders?q=${encodeURIComponent(q)}`)).toMatchObject([{ id: order.id }]);
});

it('the books’ check names an order that was tampered with', async () => {
  await site.rows(
    `WITH line AS (UPDATE order_lines SET amount = amount + 100 WHERE order_id = $1)
     UPDATE orders SET amount = amount + 100 WHERE id = $1`,
    [order.id],
  );

  expect((await admin.read('/api/admin/books/check')).faults).toEqual([
    { kind: 'ledger', orderId: order.id, expected: 201, found: 200 },
    { kind: 'documents', orderId: order.id, expected: 201, found: 200 },
  ]);
  expect((await admin.read('/api/admin/books/gateway-check?limit=100')).faults).toEqual([
    { kind: 'gateway', orderId: order.id, expected: 201, found: 200 },
  ]);
});
