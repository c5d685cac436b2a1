import { EntitlementsService } from '../../src/modules/access';
import { AuditService } from '../../src/modules/audit';
import { LedgerService } from '../../src/modules/ledger';
import { GatewayRefusal, PaymentGateway } from '../../src/modules/payments';
import { RECONCILE_ORDERS, ReconciliationService } from '../../src/modules/payments/checkout/reconciliation.service';
import { DatabaseService, JobsService } from '../../src/platform';
import { CARDS, hoursAfter, listedCourse, owns, purchase, refusal, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
let admin, teacher, student, course;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});
beforeEach(async () => {
  [teacher, student] = [await signedIn(site, 'teacher'), await signedIn(site, 'student')];
  course = await listedCourse(admin, teacher, { lessonCount: 1, price: 200 });
});

const reconcile = () => site.get(ReconciliationService).settlePending();
const buy = async (fields = {}) => (await purchase(student, course, fields).expect(200)).body;
const failOnce = (provider, method) =>
  jest.spyOn(site.get(provider), method).mockRejectedValueOnce(new Error('failed on purpose'));

/** Lets the next call do its work, and then fail. */
function failOnceAfter(provider, method) {
  const original = site.get(provider)[method].bind(site.get(provider));
  jest.spyOn(site.get(provider), method).mockImplementationOnce(async (...values) => {
    await original(...values);
    throw new Error('failed on purpose');
  });
}

/** Everything that a sale writes is there once, or not at all. */
async function expectOrder({ id }, status) {
  const sales = status === 'paid' ? 1 : 0;
  expect((await student.read(`/api/user/orders/${id}`)).status).toBe(status);
  expect(await owns(student, course)).toBe(sales === 1);
  expect((await admin.read(`/api/admin/courses/${course.id}`)).enrollmentCount).toBe(sales);
  expect((await teacher.read('/api/teacher/earnings')).stats.totalEarnings).toBe(140 * sales);
  expect(
    await site.rows(
      'SELECT 1 FROM ledger_postings JOIN order_lines line ON line.id = order_line_id WHERE order_id = $1',
      [id],
    ),
  ).toHaveLength(sales);
  expect(
    await site.rows(`SELECT 1 FROM audit_entries WHERE action = 'order.paid' AND subject_id = $1`, [id]),
  ).toHaveLength(sales);
}

it('the gateway is never called inside a transaction', async () => {
  const gateway = site.get(PaymentGateway);
  const calls = [];
  for (const method of ['charge', 'find']) {
    const original = gateway[method].bind(gateway);
    jest.spyOn(gateway, method).mockImplementation((value) => {
      calls.push([method, site.get(DatabaseService).tx.queryRunner?.isTransactionActive ?? false]);
      return original(value);
    });
  }

  await buy();

  expect(calls).toEqual([
    ['charge', false],
    ['find', false],
  ]);
});

it('a charge that never reached the gateway blocks a second one until it is given up', async () => {
  failOnce(PaymentGateway, 'charge');
  const order = await buy();
  expect(order).toMatchObject({
    success: false,
    redirectUrl: null,
    message: expect.stringContaining('لا تدفع مرة أخرى'),
  });
  await reconcile();
  await expectOrder(order, 'pending');
  expect(await refusal(purchase(student, course))).toEqual([409, 'PAYMENT_IN_PROGRESS']);

  site.setTime(hoursAfter(order.createdAt, 0.1));
  await reconcile();

  await expectOrder(order, 'failed');
  await expectOrder(await buy(), 'paid');
});

it('a charge whose answer was lost is found by asking, in the same request', async () => {
  failOnceAfter(PaymentGateway, 'charge');

  await expectOrder(await buy(), 'paid');
});

it('a charge is never given up while the gateway cannot be asked', async () => {
  const find = jest.spyOn(site.get(PaymentGateway), 'find').mockRejectedValue(new Error('gateway down'));
  const order = await buy();
  site.setTime(hoursAfter(order.createdAt, 48));
  await reconcile();
  await expectOrder(order, 'pending');

  find.mockRestore();
  await reconcile();
  await reconcile();

  await expectOrder(order, 'paid');
});

it.each([
  ['the ledger', LedgerService, 'recordSale'],
  ['the audit log', AuditService, 'record'],
  ['the entitlement', EntitlementsService, 'grant'],
])(
  'a failure after writing %s leaves no part of the sale, and reconciliation finishes it',
  async (_, provider, method) => {
    failOnceAfter(provider, method);
    const order = await buy();
    await expectOrder(order, 'pending');

    await reconcile();

    await expectOrder(order, 'paid');
  },
);

it.each([
  [{ amount: 100 }, 'refunded', 'لا يطابق'],
  [{ currency: 'KWD' }, 'refunded', 'لا يطابق'],
  [{ id: '00000000-0000-4000-8000-000000000000' }, 'pending', 'لا تدفع مرة أخرى'],
])('a payment that the gateway reports with %j delivers nothing, and is %s', async (difference, status, message) => {
  const gateway = site.get(PaymentGateway);
  const find = gateway.find.bind(gateway);
  jest.spyOn(gateway, 'find').mockImplementation(async (id) => ({ ...(await find(id)), ...difference }));
  const order = await buy();

  expect(order.message).toContain(message);
  await expectOrder(order, status);
});

it('a flagged payment that the gateway refused to return waits for an admin, who can try again', async () => {
  const order = await buy({ card: CARDS.challenged });
  await teacher.put(`/api/teacher/courses/${course.id}`, { isPublished: false }).expect(200);
  await student.post(`/api/payments/sandbox/${order.redirectUrl.split('/').at(-1)}`, { approve: true });
  const refusing = jest.spyOn(site.get(PaymentGateway), 'refund').mockRejectedValue(new GatewayRefusal('No funds'));
  await reconcile();
  const retry = () => admin.post(`/api/admin/orders/${order.id}/retry-refund`);
  const flagged = () => admin.read(`/api/admin/orders?concern=flagged&courseId=${course.id}`);
  const told = async () => (await student.read(`/api/user/orders/${order.id}`)).message;
  expect(await admin.read(`/api/admin/orders/${order.id}`)).toMatchObject({ canRetryRefund: true });
  expect(await refusal(retry())).toEqual([409, 'REFUND_REFUSED']);
  expect(await flagged()).toHaveLength(1);
  expect(await told()).toMatch(/لم تعد الدورة معروضة.*سيُعاد/);

  refusing.mockRestore();
  expect((await retry().expect(200)).body).toMatchObject({ refundedAmount: 200, canRetryRefund: false });

  await expectOrder(order, 'refunded');
  expect(await flagged()).toEqual([]);
  expect(await told()).toMatch(/لم تعد الدورة معروضة.*أعدنا/);
  expect(await refusal(retry())).toEqual([409, 'NOT_REFUNDABLE']);
});

it('the check against the gateway names an order that has been pending for long', async () => {
  failOnce(PaymentGateway, 'find');
  const order = await buy();
  const faults = async () =>
    (await admin.read('/api/admin/books/gateway-check?from=2020-01-01&limit=100')).faults.filter(
      ({ orderId }) => orderId === order.id,
    );
  expect(await faults()).toEqual([]);

  site.setTime(hoursAfter(order.createdAt, 0.6));
  expect(await faults()).toEqual([{ kind: 'stuck', orderId: order.id, expected: 0, found: 200 }]);
  await reconcile();
  expect(await faults()).toEqual([]);
});

it('a browser that comes back while the gateway is down still reaches its order’s page', async () => {
  const order = await buy({ card: CARDS.challenged });
  const { body: bank } = await student.post(`/api/payments/sandbox/${order.redirectUrl.split('/').at(-1)}`, {
    approve: true,
  });
  failOnce(PaymentGateway, 'find');

  await student.get(bank.returnUrl).expect(302).expect('location', `/course/${course.id}/payment?order=${order.id}`);

  await reconcile();
  await expectOrder(order, 'paid');
});

it('a course that is repriced during a payment is delivered at the price paid', async () => {
  failOnce(PaymentGateway, 'find');
  const order = await buy();
  await teacher.put(`/api/teacher/courses/${course.id}`, { price: 999 }).expect(200);

  await reconcile();

  await expectOrder(order, 'paid');
});

it('one order that cannot be settled does not hold up the next', async () => {
  const find = jest.spyOn(site.get(PaymentGateway), 'find').mockRejectedValue(new Error('gateway down'));
  const order = await buy();
  await purchase(student, await listedCourse(admin, await signedIn(site, 'teacher'), { lessonCount: 1 })).expect(200);
  find.mockRestore();
  failOnce(PaymentGateway, 'find');

  await reconcile();

  await expectOrder(order, 'paid');
});

it('when the API dies after the charge, the reconciliation job enrols the buyer after the restart', async () => {
  failOnce(PaymentGateway, 'find');
  const order = await buy();

  await site.restart();
  await site.get(JobsService).enqueue(RECONCILE_ORDERS, {});
  await site.get(JobsService).startWorking();

  await eventually(() => expectOrder(order, 'paid'));
  expect(await site.rows('SELECT name, cron FROM pgboss.schedule')).toEqual(
    expect.arrayContaining([{ name: 'reconcile-orders', cron: '* * * * *' }]),
  );
});
