import {
  atOnce,
  CARDS,
  hoursAfter,
  listedCourse,
  owns,
  purchase,
  refusal,
  signedIn,
  statusesOf,
} from '../support/fixtures';
import { bought, earningsOf, expectSoundBooks } from '../support/money';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
let admin, teacher, student, course;
let made = 0;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});
beforeEach(async () => {
  [teacher, student] = [await signedIn(site, 'teacher'), await signedIn(site, 'student')];
  course = await listedCourse(admin, teacher, { lessonCount: 1, price: 34.9 });
});

const create = (maker, fields) => maker.post(`/api/${maker.app}/coupons`, { code: `CODE${++made}`, ...fields });
const coupon = async (maker, fields) => (await create(maker, fields).expect(201)).body;
const priceWith = (code, of = course) =>
  student.get(`/api/courses/${of.id}/price?couponCode=${encodeURIComponent(code)}`);

it('15% off 34.90 is the same 5.24, 29.66, 20.76 and 8.90 everywhere', async () => {
  const { code } = await coupon(admin, { percentOff: 15 });
  expect((await priceWith(code)).body).toMatchObject({ discount: 5.24, amount: 29.66 });

  const order = await bought(student, course, { couponCode: code, expectedAmount: 29.66 });

  expect(order).toMatchObject({ discount: 5.24, amount: 29.66, couponCode: code });
  expect(await student.read(`/api/user/orders/${order.id}/invoice`)).toMatchObject({
    price: 34.9,
    discount: 5.24,
    total: 29.66,
  });
  expect(await earningsOf(teacher)).toBe(20.76);
  expect(await teacher.read('/api/teacher/statement')).toMatchObject([
    { gross: 29.66, amount: 20.76, couponCode: code },
  ]);
  expect((await admin.read('/api/admin/books/check')).accounts).toEqual([
    { account: 'gateway_clearing', debit: 29.66, credit: 0 },
    { account: 'platform_revenue', debit: 0, credit: 8.9 },
    { account: 'teacher_payable', debit: 0, credit: 20.76 },
  ]);
});

it('a code is read in any letter case and any digits', async () => {
  await coupon(admin, { code: 'Eid25', amountOff: '٥' });
  expect((await priceWith(' eid٢٥ ')).body.amount).toBe(29.9);
  expect(await refusal(create(teacher, { code: 'EID25', percentOff: 5 }))).toEqual([409, 'COUPON_CODE_TAKEN']);
});

it.each([{ percentOff: 100 }, { amountOff: 500 }])(
  '%j makes it free: no card, no gateway, no receipt',
  async (terms) => {
    const { code } = await coupon(admin, terms);
    const { body } = await student.post('/api/course/purchase', { courseId: course.id, couponCode: code }).expect(200);

    expect(body).toMatchObject({ success: true, amount: 0, discount: 34.9, hasDocument: false });
    expect(await owns(student, course)).toBe(true);
  },
);

it.each([
  [{ amountOff: 33.9 }, 1],
  [{ amountOff: 33.91 }, 0],
  [{ percentOff: 99 }, 0],
])('%j leaves %d to pay, since less than the gateway’s minimum is let go', async (terms, amount) => {
  const { code } = await coupon(admin, terms);
  const price = { amount, discount: 34.9 - amount };

  expect(await student.read(`/api/courses/${course.id}/price?couponCode=${code}`)).toMatchObject(price);
  const { body } = await purchase(student, course, { couponCode: code, expectedAmount: amount }).expect(200);
  expect(body).toMatchObject({ success: true, ...price });
});

it.each([
  {},
  { percentOff: 10, amountOff: 5 },
  { percentOff: 0 },
  { percentOff: 101 },
  { amountOff: -1 },
  { percentOff: 5, maxUses: 0 },
  { percentOff: 5, expiresAt: '2020-01-01' },
])('the terms %j are refused', async (terms) => expect((await create(admin, terms)).status).toBe(400));

it('a teacher’s coupon covers only their own courses, and only they or an admin manage it', async () => {
  const other = await signedIn(site, 'teacher');
  const theirs = await listedCourse(admin, other, { lessonCount: 1 });
  const { id, code } = await coupon(teacher, { percentOff: 50 });

  await priceWith(code).expect(200);
  expect(await refusal(priceWith(code, theirs))).toEqual([400, 'COUPON_NOT_FOR_THIS']);
  expect([403, 404]).toContain((await create(teacher, { percentOff: 50, courseId: theirs.id })).status);
  expect(await other.read('/api/teacher/coupons')).toEqual([]);
  await other.put(`/api/teacher/coupons/${id}`, { isActive: false }).expect(404);
  await priceWith(code).expect(200);

  await admin.put(`/api/admin/coupons/${id}`, { isActive: false }).expect(200);
  expect(await refusal(priceWith(code))).toEqual([400, 'COUPON_UNKNOWN']);
});

it('a last day ends at midnight in Riyadh', async () => {
  const day = hoursAfter(new Date(), 48).toISOString().slice(0, 10);
  const { code } = await coupon(admin, { percentOff: 10, expiresAt: day });

  site.setTime(`${day}T20:59:59Z`);
  await priceWith(code).expect(200);
  site.setTime(`${day}T21:00:00Z`);
  expect(await refusal(priceWith(code))).toEqual([409, 'COUPON_EXPIRED']);
});

it('a declined card gives its use back', async () => {
  const { code } = await coupon(admin, { percentOff: 10, maxUses: 1 });
  await purchase(student, course, { couponCode: code, card: CARDS.declined }).expect(200);
  await bought(student, course, { couponCode: code });

  const late = await signedIn(site, 'student');
  expect(await refusal(purchase(late, course, { couponCode: code }))).toEqual([409, 'COUPON_USED_UP']);
});

it('a buyer whose own unfinished payment holds the last use is told so', async () => {
  const { code } = await coupon(admin, { percentOff: 10, maxUses: 1 });
  const other = await listedCourse(admin, teacher, { lessonCount: 1 });
  await purchase(student, course, { couponCode: code, card: CARDS.challenged }).expect(200);

  expect(await refusal(purchase(student, course, { couponCode: code }))).toEqual([409, 'PAYMENT_IN_PROGRESS']);
  expect(await refusal(priceWith(code, other))).toEqual([409, 'COUPON_IN_YOUR_PAYMENT']);
});

itOnPostgres('of twenty buyers who claim the last use, one gets it', async () => {
  const { code } = await coupon(admin, { percentOff: 10, maxUses: 1 });
  const buyers = await atOnce(20, () => signedIn(site, 'student'));

  const replies = await atOnce(20, (index) => purchase(buyers[index], course, { couponCode: code }));

  expect(statusesOf(replies)).toEqual([200, ...Array(19).fill(409)]);
  expect(await earningsOf(teacher)).toBe(21.99);
  await expectSoundBooks(admin);
});

it('coupons are found by part of their code, and they and orders sort either way', async () => {
  for (const code of ['EID2027', 'EID2028', 'SUMMER']) await coupon(teacher, { code, percentOff: 10 });
  const codes = async (query) => (await admin.read(encodeURI(`/api/admin/coupons?${query}`))).map(({ code }) => code);
  const orders = [await bought(student, course), await bought(await signedIn(site, 'student'), course)];
  const oldestFirst = await admin.read(`/api/admin/orders?courseId=${course.id}&sort=oldest`);

  expect([await codes('q=eid٢٠'), await codes('q=eid20&sort=oldest')]).toEqual([
    ['EID2028', 'EID2027'],
    ['EID2027', 'EID2028'],
  ]);
  expect(oldestFirst.map(({ id }) => id)).toEqual(orders.map(({ id }) => id));
});
