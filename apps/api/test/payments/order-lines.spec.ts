import { SettlementService } from '../../src/modules/payments';
import { PdfService } from '../../src/platform';
import { download } from '../support/files';
import { atOnce, CARDS, listedCourse, owns, purchase, refusal, signedIn } from '../support/fixtures';
import {
  bought,
  changeSettings,
  checkOut,
  earningsOf,
  expectSoundBooks,
  refund,
  refundAtGateway,
  refundLine,
  seat,
  SELLER,
  storedOrder,
  titlesInInbox,
} from '../support/money';
import { newWork } from '../support/service-work';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
let admin, payer, learner, teachers, dear, cheap;

const newCourse = (teacher, price, title) =>
  listedCourse(admin, teacher, { lessonCount: 1, price, title, titleAr: title });
const both = (fields) => checkOut(site, payer, [seat(cheap, learner), seat(dear, learner)], fields);
const owned = async (person = learner) => [await owns(person, dear), await owns(person, cheap)];
const earnings = () => Promise.all(teachers.map(earningsOf));
const invoiceOf = ({ id }) => payer.read(`/api/user/orders/${id}/invoice`);
const codeOf = (call) => call.catch(({ code }) => code);

async function passChallenge(order) {
  await site.visitor().post(`/api/payments/sandbox/${order.gatewayPaymentId}`, { approve: true }).expect(200);
  return site.get(SettlementService).settle(order);
}

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
  await changeSettings(site, SELLER);
});
beforeEach(async () => {
  await changeSettings(site, { refundWindowDays: 7 });
  [payer, learner] = await atOnce(2, () => signedIn(site, 'student'));
  teachers = await atOnce(2, () => signedIn(site, 'teacher'));
  [dear, cheap] = [await newCourse(teachers[0], 230, 'الجبر'), await newCourse(teachers[1], 115, 'النحو')];
});
afterEach(() => expectSoundBooks(admin));

describe('an order of two courses for someone else', () => {
  it('is one payment, which gives the learner both and each teacher their share', async () => {
    const report = () => admin.read('/api/admin/reports/revenue/7');
    const before = await report();

    const order = await both();

    expect([await owned(), await owned(payer), await earnings()]).toEqual([
      [true, true],
      [false, false],
      [140, 70],
    ]);
    expect(await payer.read('/api/user/orders')).toMatchObject([
      { id: order.id, status: 'paid', amount: 345, titleAr: 'الجبر، النحو', courseId: null, paymentPath: '/orders' },
    ]);
    expect(await learner.read('/api/user/orders')).toEqual([]);
    expect(await refusal(learner.get(`/api/user/orders/${order.id}/invoice`))).toEqual([404, 'ORDER_NOT_FOUND']);
    expect(await admin.read(`/api/admin/orders?courseId=${cheap.id}`)).toMatchObject([{ id: order.id }]);
    expect(await teachers[1].read('/api/teacher/statement')).toMatchObject([
      { reference: order.transactionId, titleAr: 'النحو', gross: 115, vat: 15, amount: 70 },
    ]);
    expect(await teachers[1].read('/api/teacher/earnings')).toMatchObject({
      stats: { totalSales: 1, averageOrderValue: 100 },
      recentTransactions: [{ course: { id: cheap.id }, user: { id: learner.user.id }, saleAmount: 115 }],
    });
    for (const teacher of teachers) expect(await titlesInInbox(teacher)).toContain('عملية بيع جديدة');
    const after = await report();
    expect(['totalRevenue', 'teacherShare', 'vat'].map((name) => after[name] - before[name])).toEqual([300, 210, 45]);
    const revenues = await site.rows(
      'SELECT sum(revenue)::int FROM course_hours WHERE course_id = ANY($1) GROUP BY course_id ORDER BY course_id',
      [[dear.id, cheap.id]],
    );
    expect(revenues).toEqual([{ sum: 20_000 }, { sum: 10_000 }]);
  });

  it('has one invoice, whose PDF and export give each line', async () => {
    const order = await both();
    const render = jest.spyOn(site.get(PdfService), 'render');

    await download(payer, `/api/user/orders/${order.id}/invoice/pdf`).expect(200).expect('content-type', /pdf/);

    expect(await invoiceOf(order)).toMatchObject({ kind: 'invoice', net: 300, vat: 45, total: 345, vatPercent: 15 });
    const printed = render.mock.calls[0][1].groups
      .slice(2)
      .map((facts) => facts.map(({ value }) => value.split(' ')[0]));
    expect(printed).toEqual([
      ['الجبر', '1', '230.00', '200.00', '30.00', '230.00'],
      ['النحو', '1', '115.00', '100.00', '15.00', '115.00'],
      ['345.00', '300.00', '45.00', '345.00', '0.00'],
    ]);
    const copy = await payer.read('/api/user/export');
    expect(copy.orders.map(({ amount }) => amount).sort()).toEqual([115, 230]);
    expect(copy.invoices.map(({ total }) => total).sort()).toEqual([115, 230]);
    expect(await learner.read('/api/user/export')).toMatchObject({ orders: [], invoices: [] });
  });

  it('counts once among a course’s orders, however many of its lines are for that course', async () => {
    await both();
    await checkOut(site, payer, [seat(dear), seat(dear, await signedIn(site, 'student'))]);

    await admin.get(`/api/admin/orders?courseId=${dear.id}&limit=1`).expect(200).expect('x-total-count', '2');
  });

  it('gives a teacher’s coupon to their line alone', async () => {
    const couponCode = `OFF${dear.id}`;
    await teachers[0].post('/api/teacher/coupons', { code: couponCode, percentOff: 50 }).expect(201);

    const order = await both({ couponCode });

    expect(order).toMatchObject({ amount: 23_000, lines: [{ discount: 11_500 }, { discount: 0 }] });
    const statements = await Promise.all(teachers.map((teacher) => teacher.read('/api/teacher/statement')));
    expect(statements).toMatchObject([[{ couponCode, amount: 70 }], [{ couponCode: null, amount: 70 }]]);
  });

  it('is not stored if the learner has one of them, teaches one, or does not exist', async () => {
    await bought(learner, cheap);

    expect(await codeOf(both())).toBe('ALREADY_OWNED');
    expect(await codeOf(checkOut(site, payer, [seat(dear, teachers[0])]))).toBe('OWN_COURSE');
    expect(await codeOf(checkOut(site, payer, [seat(dear, { user: { id: 999_999 } })]))).toBe('USER_NOT_FOUND');
    expect(await codeOf(checkOut(site, payer, [seat(dear), seat(dear, payer)]))).toBe('PAYMENT_IN_PROGRESS');
    expect(await payer.read('/api/user/orders')).toEqual([]);
  });

  it.each([
    ['a course is withdrawn', () => admin.put(`/api/admin/courses/${cheap.id}`, { isPublished: false }).expect(200)],
    [
      'the learner is given a course',
      () => admin.post(`/api/admin/users/${learner.user.id}/enrollments`, { courseId: cheap.id }).expect(204),
    ],
    ['the learner is deleted', () => admin.delete(`/api/admin/users/${learner.user.id}`).expect(204)],
  ])('goes back whole if %s while the payer is at their bank', async (_what, meanwhile) => {
    const pending = await both({ card: CARDS.challenged });
    await meanwhile();

    const order = await passChallenge(pending);

    expect(order).toMatchObject({ flag: 'undeliverable', status: 'refunded', refundedAmount: 34_500 });
    expect(order.lines).toMatchObject(
      [23_000, 11_500].map((refundedAmount) => ({ status: 'refunded', refundedAmount })),
    );
    expect(await site.rows('SELECT 1 FROM enrollments WHERE course_id = $1', [dear.id])).toEqual([]);
    expect(await earnings()).toEqual([0, 0]);
    expect(await refusal(payer.get(`/api/user/orders/${order.id}/invoice`))).toEqual([404, 'DOCUMENT_NOT_FOUND']);
  });

  it('ties both teachers to the site while it is undecided', async () => {
    const pending = await both({ card: CARDS.challenged });

    for (const { user } of teachers)
      expect(await admin.read(`/api/admin/users/${user.id}/ties?departure=deletion`)).toContainEqual(
        expect.objectContaining({ code: 'SALE_UNSETTLED' }),
      );
    expect((await passChallenge(pending)).status).toBe('paid');
  });
});

describe('a refund', () => {
  it('of one line takes back that course and that share, and lets it be bought again', async () => {
    const salesCount = async () => (await admin.read('/api/admin/revenue')).totalSales;
    const [before, order] = [await salesCount(), await both()];

    await refundLine(site, admin, order.lines[1]);

    expect(await salesCount()).toBe(before + 1);
    expect([await owned(), await earnings()]).toEqual([
      [true, false],
      [140, 0],
    ]);
    expect(await storedOrder(site, order)).toMatchObject({
      status: 'paid',
      refundedAmount: 11_500,
      lines: [{ status: 'paid' }, { status: 'refunded' }],
    });
    expect((await invoiceOf(order)).creditNotes).toMatchObject([{ titleAr: 'النحو', total: 115, vat: 15 }]);
    expect(await titlesInInbox(teachers[0])).not.toContain('استُرد مبلغ من مبيعاتك');
    expect(await teachers[1].read('/api/teacher/earnings/transactions')).toMatchObject([{ isRefunded: true }]);
    await bought(learner, cheap);
  });

  it('of one line cannot be for more than that line, or for a line of another order', async () => {
    const [order, other] = [await both(), await checkOut(site, payer, [seat(dear)])];

    expect(await codeOf(refundLine(site, admin, order.lines[1], 11_501))).toBe('REFUND_OUT_OF_RANGE');
    expect(await codeOf(refundLine(site, admin, { ...other.lines[0], orderId: order.id }))).toBe('NOT_REFUNDABLE');
  });

  it('of an amount falls on every line in proportion, and keeps access', async () => {
    const order = await both();

    await refund(admin, order, { amount: 69 }).expect(200);

    expect([await owned(), await earnings()]).toEqual([
      [true, true],
      [112, 56],
    ]);
    expect((await invoiceOf(order)).creditNotes).toMatchObject([{ titleAr: 'الجبر، النحو', total: 69, vat: 9 }]);
  });

  it('of everything also ends a line that was free', async () => {
    const free = await newCourse(teachers[0], 0, 'مقدمة');
    const order = await checkOut(site, payer, [seat(dear), seat(free)]);

    await refund(admin, order).expect(200);

    expect([await owns(payer, dear), await owns(payer, free)]).toEqual([false, false]);
  });

  it('of the only line that cost money leaves a free one alone, and the order ends with that', async () => {
    const free = await newCourse(teachers[1], 0, 'مقدمة');
    const order = await checkOut(site, payer, [seat(dear), seat(free)]);

    await refundLine(site, admin, order.lines[0]);

    expect([await owns(payer, dear), await owns(payer, free)]).toEqual([false, true]);
    expect(await storedOrder(site, order)).toMatchObject({ status: 'paid', refundedAmount: 23_000 });
    await admin.delete(`/api/admin/users/${payer.user.id}/enrollments/${free.id}`).expect(204);
    expect((await storedOrder(site, order)).status).toBe('refunded');
  });

  it('holds every teacher’s share while it is asked for, and only its line’s once it is sent', async () => {
    const order = await both();
    const held = () => Promise.all(teachers.map(async (one) => (await one.read('/api/teacher/statement'))[0].isHeld));
    await payer.post(`/api/user/orders/${order.id}/refund-request`, { reason: 'لم تناسبه' }).expect(200);
    expect(await held()).toEqual([true, true]);
    await admin.post(`/api/admin/orders/${order.id}/decline-refund`, { reason: 'دورة واحدة فقط' }).expect(200);
    jest.spyOn(site.get(SettlementService), 'settle').mockResolvedValueOnce(order);

    await refundLine(site, admin, order.lines[1]);

    expect(await held()).toEqual([false, true]);
  });
});

it('an admin takes a free line away without touching the rest of its order', async () => {
  const free = await newCourse(teachers[0], 0, 'مقدمة');
  const order = await checkOut(site, payer, [seat(dear, learner), seat(free, learner)]);
  const revoke = ({ id }) => admin.delete(`/api/admin/users/${learner.user.id}/enrollments/${id}`);

  expect(await refusal(revoke(dear))).toEqual([409, 'COURSE_WAS_PAID_FOR']);
  await revoke(free).expect(204);

  expect(await storedOrder(site, order)).toMatchObject({
    status: 'paid',
    lines: [{ status: 'paid' }, { status: 'refunded' }],
  });
  await bought(learner, free);
});

describe('a quote that is paid with a course', () => {
  let work, order;
  beforeEach(async () => {
    work = await newWork(site, admin);
    await work.quote(115).expect(200);
    await work.assign().expect(200);
    order = await checkOut(site, work.student, [{ subjectType: 'quote', subjectId: work.id }, seat(dear)]);
  });

  it('gives its teacher a share of its own line', async () => {
    await work.complete();

    expect([await earningsOf(work.teacher), await earningsOf(teachers[0])]).toEqual([70, 140]);
  });

  it('is refunded alone when its work is cancelled', async () => {
    await work.moveTo('cancelled').expect(200);

    expect((await storedOrder(site, order)).lines).toMatchObject([{ refundedAmount: 0 }, { refundedAmount: 11_500 }]);
    expect(await owns(work.student, dear)).toBe(true);
  });

  it('is not cancelled with its money kept once the course has used the order’s one refund', async () => {
    await refundLine(site, admin, order.lines[0]);

    expect(await refusal(work.moveTo('cancelled'))).toEqual([409, 'ALREADY_REFUNDED']);

    await refundAtGateway(site, order, 11_500);
    expect((await admin.read(`/api/services/requests/${work.id}`)).status).toBe('cancelled');
  });
});

describe('the database', () => {
  itOnPostgres(
    'lets a learner be paid for once, however payers race and in whatever order they list things',
    async () => {
      const payers = await atOnce(6, () => signedIn(site, 'student'));
      const items = [seat(dear, learner), seat(cheap, learner)];

      const outcomes = await Promise.all([
        ...payers.map((one, index) => codeOf(checkOut(site, one, index % 2 ? items : items.toReversed()))),
        purchase(learner, dear).then(({ body }) => body.code ?? body),
      ]);

      const refusals = outcomes.filter(({ status }) => status !== 'paid');
      expect(refusals).toHaveLength(6);
      for (const code of refusals) expect(['PAYMENT_IN_PROGRESS', 'ALREADY_OWNED']).toContain(code);
      expect(await earningsOf(teachers[0])).toBe(140);
    },
  );

  it.each([
    'UPDATE orders SET amount = amount + 1 WHERE id = $1',
    'UPDATE orders SET refunded_amount = 1 WHERE id = $1',
    'UPDATE order_lines SET discount = 1 WHERE order_id = $1',
    `UPDATE order_lines SET status = 'failed' WHERE order_id = $1`,
    'DELETE FROM order_lines WHERE order_id = $1',
    `INSERT INTO orders (transaction_id, status, buyer_id, amount, currency, created_at)
     SELECT 'bare', 'failed', buyer_id, 0, currency, created_at FROM orders WHERE id = $1`,
    `INSERT INTO document_lines (document_id, title, title_ar, discount, total, vat, vat_percent)
     SELECT id, '', '', 0, 1, 0, 15 FROM documents WHERE order_id = $1`,
    `INSERT INTO documents (kind, sequence, number, order_id, transaction_id, seller_name, discount, total, vat, currency, issued_at, timezone)
     VALUES ('credit_note', 999, 'bare', $1, '', '', 0, 0, 0, 'SAR', now(), 'UTC')`,
  ])('refuses lines that do not add up: %s', async (statement) => {
    await expect(site.rows(statement, [(await both()).id])).rejects.toThrow('do not add up');
  });
});
