import { ReconciliationService } from '../../src/modules/payments/checkout/reconciliation.service';
import { CARDS, draftCourse, hoursAfter, listedCourse, owns, purchase, refusal, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
const CARD = { number: CARDS.approved, expiry: '12/99', cvv: '123', holderName: 'Sara Example' };
let admin, teacher, student, course;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  course = await listedCourse(admin, teacher, { lessonCount: 1, price: 200 });
});
beforeEach(async () => {
  student = await signedIn(site, 'student');
});

const buy = async (fields = {}) => (await purchase(student, course, fields).expect(200)).body;
const orders = () => student.read('/api/user/orders');
const countCharges = async () => (await site.rows('SELECT 1 FROM sandbox_payments')).length;

async function expectNoCharge(call, expected) {
  const [ordersBefore, chargesBefore] = [await orders(), await countCharges()];
  expect(await refusal(call)).toEqual(expected);
  expect([await orders(), await countCharges()]).toEqual([ordersBefore, chargesBefore]);
}

it('checkout is told that the gateway is a test', async () => {
  expect(await site.visitor().read('/api/payments/options')).toEqual({
    gateway: 'sandbox',
    isTest: true,
    tokens: null,
  });
});

it.each([CARDS.approved, '4242424242424242'])(
  'the card %s pays the server’s price and opens the course',
  async (card) => {
    const { success, ...order } = await buy({ card, amount: 1, price: 1 });

    expect(success).toBe(true);
    expect(order).toMatchObject({
      status: 'paid',
      amount: 200,
      currency: 'SAR',
      courseId: course.id,
      redirectUrl: null,
    });
    expect(order).toMatchObject({
      cardLastFour: card.slice(-4),
      transactionId: expect.stringMatching(/^[0-9A-Z]{20}$/),
    });
    expect([await orders(), await owns(student, course)]).toEqual([[order], true]);
  },
);

it.each([
  ['has no funds', { number: CARDS.declined }, 'رصيد البطاقة غير كافٍ'],
  ['has expired', { expiry: '01/20' }, 'منتهية الصلاحية'],
  ['is not a test card', { number: '4012888888881881' }, 'بطاقات الاختبار فقط'],
])('a card that %s is declined with the reason, and another can then pay', async (_, details, reason) => {
  const { totalRevenue } = await admin.read('/api/admin/revenue');

  expect(await buy({ cardDetails: { ...CARD, ...details } })).toMatchObject({
    success: false,
    status: 'failed',
    redirectUrl: null,
    message: expect.stringContaining(reason),
  });
  expect([await owns(student, course), (await admin.read('/api/admin/revenue')).totalRevenue]).toEqual([
    false,
    totalRevenue,
  ]);

  await buy();
  expect(await orders()).toMatchObject([{ status: 'paid' }, { status: 'failed' }]);
});

it('a card and a phone number may be typed in Arabic-Indic digits', async () => {
  const cardDetails = { number: '٤١١١ ١١١١ ١١١١ ١١١١', expiry: '١٢/٩٩', cvv: '١٢٣', holderName: 'سارة المثال' };
  const { id } = await buy({ cardDetails, customerInfo: { phone: '٠٥٠١٢٣٤٥٦٧' } });

  expect(await site.rows('SELECT status, contact_phone FROM orders WHERE id = $1', [id])).toEqual([
    { status: 'paid', contact_phone: '+966501234567' },
  ]);
});

it('a mistyped card names each bad field, without repeating it', async () => {
  const cardDetails = { ...CARD, number: '4111111111111112', expiry: '13/30', cvv: '12' };
  const { body, text } = await purchase(student, course, { cardDetails }).expect(400);

  expect(Object.keys(body.fields)).toEqual(['cardDetails.number', 'cardDetails.expiry', 'cardDetails.cvv']);
  expect(text).not.toContain('4111');
  expect(await orders()).toEqual([]);
});

it('a free course takes one request with no card, and moves no money', async () => {
  const free = await listedCourse(admin, teacher, { lessonCount: 1, price: 0 });
  const before = [await countCharges(), await admin.read('/api/admin/revenue')];
  const { body } = await student.post('/api/course/purchase', { courseId: free.id }).expect(200);

  expect(body).toMatchObject({ success: true, amount: 0, cardLastFour: null });
  expect(await owns(student, free)).toBe(true);
  expect([await countCharges(), await admin.read('/api/admin/revenue')]).toEqual(before);
});

describe('nothing is charged', () => {
  it('without a card', () =>
    expectNoCharge(purchase(student, course, { cardDetails: undefined }), [400, 'CARD_REQUIRED']));

  it('when the price is not the one that was shown', async () => {
    for (const expectedAmount of [0, 199.99, 200.01])
      await expectNoCharge(purchase(student, course, { expectedAmount }), [409, 'PRICE_CHANGED']);

    expect((await buy({ expectedAmount: 200 })).success).toBe(true);
  });

  it('for a course that the buyer owns', async () => {
    await buy();
    await expectNoCharge(purchase(student, course), [409, 'ALREADY_OWNED']);
  });

  it('for a course that the buyer teaches', () => expectNoCharge(purchase(teacher, course), [409, 'OWN_COURSE']));

  it('for a course that is not listed', async () => {
    const inReview = await draftCourse(teacher, { lessonCount: 0, isPublished: true });
    await expectNoCharge(purchase(student, inReview), [404, 'COURSE_NOT_FOUND']);
  });

  it('after sixty attempts in ten minutes', async () => {
    for (let attempt = 0; attempt < 60; attempt++) await purchase(student, { id: 999_999 }).expect(404);
    await expectNoCharge(purchase(student, course), [429, 'TOO_MANY_ATTEMPTS']);
  });
});

describe('a 3-D Secure challenge', () => {
  let order, bankPath, returnUrl;

  beforeEach(async () => {
    order = await buy({ card: CARDS.challenged });
    bankPath = `/api/payments/sandbox/${order.redirectUrl.split('/').at(-1)}`;
    ({ returnUrl } = await site.visitor().read(bankPath));
  });

  const answer = (approve) => site.visitor().post(bankPath, { approve }).expect(200);
  const comeBack = () =>
    site.visitor().get(returnUrl).expect(302).expect('location', `/course/${course.id}/payment?order=${order.id}`);
  const outcome = async () => [
    (await student.read(`/api/user/orders/${order.id}`)).status,
    await owns(student, course),
  ];

  it('gives nothing for coming back unanswered, and blocks a second payment', async () => {
    expect(order).toMatchObject({ success: false, status: 'pending' });
    await comeBack();

    expect(await outcome()).toEqual(['pending', false]);
    expect(await orders()).toMatchObject([{ redirectUrl: order.redirectUrl }]);
    await expectNoCharge(purchase(student, course), [409, 'PAYMENT_IN_PROGRESS']);
  });

  it('that is approved pays, in whichever browser comes back', async () => {
    await answer(true);
    await comeBack();
    await comeBack();

    expect(await outcome()).toEqual(['paid', true]);
  });

  it('that is approved pays even if the tab is closed', async () => {
    await answer(true);
    await site.get(ReconciliationService).settlePending();

    expect(await outcome()).toEqual(['paid', true]);
  });

  it('that is declined fails for good, and another card can pay', async () => {
    await answer(false);
    await answer(true);
    await comeBack();

    expect(await outcome()).toEqual(['failed', false]);
    expect((await buy()).success).toBe(true);
  });

  it('that is abandoned fails after fifteen minutes, and a late approval takes nothing', async () => {
    site.setTime(hoursAfter(order.createdAt, 0.24));
    await site.get(ReconciliationService).settlePending();
    expect(await outcome()).toEqual(['pending', false]);

    site.setTime(hoursAfter(order.createdAt, 0.3));
    await answer(true);
    await site.get(ReconciliationService).settlePending();

    expect(await outcome()).toEqual(['failed', false]);
    expect((await buy()).success).toBe(true);
  });

  it('is hidden from other buyers, and its address even from an admin', async () => {
    const other = await signedIn(site, 'student');

    await other.get(`/api/user/orders/${order.id}`).expect(404);
    expect(await other.read('/api/user/orders')).toEqual([]);
    expect(await admin.read('/api/admin/orders?status=pending&limit=1')).toMatchObject([
      { id: order.id, redirectUrl: null },
    ]);
  });
});

it('no table holds a card’s number, expiry, code or holder', async () => {
  const details = { expiry: '11/87', cvv: '9731', holderName: 'Unique Cardholder' };
  for (const number of [CARDS.declined, CARDS.challenged]) await buy({ cardDetails: { ...details, number } });
  await purchase(await signedIn(site, 'student'), course, {
    cardDetails: { ...details, number: CARDS.approved },
  }).expect(200);

  const tables = await site.rows(
    `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables WHERE schemaname IN ('public', 'pgboss')`,
  );
  const secrets = new RegExp(
    [...Object.values(CARDS), '11/87', '[":]9731[",}]', '[":]2087[",}]', details.holderName].join('|'),
  );
  expect(tables).toContainEqual({ name: 'public.orders' });
  for (const { name } of tables) expect(JSON.stringify(await site.rows(`SELECT * FROM ${name}`))).not.toMatch(secrets);
});
