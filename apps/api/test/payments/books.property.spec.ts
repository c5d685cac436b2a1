import fc from 'fast-check';
import { hoursAfter, listedCourse, purchase, signedIn } from '../support/fixtures';
import { addBankAccount, changeSettings, expectSoundBooks, refund, SELLER } from '../support/money';
import { useSite } from '../support/site';

const site = useSite();
const halalas = (amount) => Math.round(amount * 100);
const halfUp = (amount, part, whole) => Math.floor((2 * amount * part + whole) / (2 * whole));

const sale = fc.record({
  kind: fc.constant('sale'),
  price: fc.integer({ min: 1000, max: 99_999 }),
  percentOff: fc.option(fc.integer({ min: 1, max: 90 })),
  hasVat: fc.boolean(),
});
const step = fc.oneof(
  { arbitrary: sale, weight: 4 },
  {
    arbitrary: fc.record({ kind: fc.constant('refund'), pick: fc.nat(), percent: fc.constantFrom(100, 100, 37, 81) }),
    weight: 2,
  },
  { arbitrary: fc.record({ kind: fc.constant('request'), percent: fc.constantFrom(40, 100, 101) }), weight: 3 },
  {
    arbitrary: fc.record({ kind: fc.constant('decide'), move: fc.constantFrom('approve', 'approve', 'failed') }),
    weight: 3,
  },
  { arbitrary: fc.record({ kind: fc.constant('wait'), days: fc.constantFrom(1, 4) }), weight: 3 },
);

/** One teacher's money, acted out through the API and worked out beside it by hand. */
class Books {
  sales = [];
  paidOut = 0;
  now = new Date();
  waiting = null;
  approved = [];

  constructor(
    readonly admin,
    readonly teacher,
    readonly student,
  ) {}

  get payable() {
    const cleared = this.sales.filter(({ clearsAt }) => clearsAt <= this.now);
    return cleared.reduce((sum, { share }) => sum + share, 0) - this.paidOut;
  }

  async sale({ price, percentOff, hasVat }) {
    await changeSettings(site, { vatNumber: hasVat ? SELLER.vatNumber : null });
    const course = await listedCourse(this.admin, this.teacher, { lessonCount: 1, price: price / 100 });
    const couponCode = percentOff ? `OFF${course.id}` : undefined;
    if (couponCode) await this.teacher.post('/api/teacher/coupons', { code: couponCode, percentOff }).expect(201);
    const paid = price - halfUp(price, percentOff ?? 0, 100);
    const { body: order } = await purchase(this.student, course, { couponCode, expectedAmount: paid / 100 }).expect(
      200,
    );
    const share = halfUp(paid - (hasVat ? halfUp(paid, 15, 115) : 0), 70, 100);
    this.sales.push({ order, paid, share, clearsAt: hoursAfter(this.now, 48) });
  }

  async refund({ pick, percent }) {
    const sold = this.sales[pick % this.sales.length];
    if (!sold) return;
    const amount = Math.max(100, halfUp(sold.paid, percent, 100));
    await refund(this.admin, sold.order, { amount: amount / 100 }).expect(sold.isRefunded ? 409 : 200);
    if (!sold.isRefunded) sold.share -= halfUp(sold.share, amount, sold.paid);
    if (!sold.isRefunded) this.stopUncovered();
    sold.isRefunded = true;
  }

  stopUncovered() {
    if (this.waiting?.amount > this.payable) this.waiting = null;
    while (this.payable < 0) this.paidOut -= this.approved.pop();
  }

  async request({ percent }) {
    const amount = Math.max(100, Math.ceil((this.payable * percent) / 100));
    const isAllowed = !this.waiting && amount <= this.payable;
    const { body } = await this.teacher
      .post('/api/teacher/payouts', { amount: amount / 100 })
      .expect(isAllowed ? 201 : 409);
    if (isAllowed) this.waiting = { id: body.id, amount };
  }

  async decide({ move }) {
    if (!this.waiting) return;
    const { id, amount } = this.waiting;
    await this.admin.post(`/api/admin/payouts/${id}/${move}`, { reason: 'مرفوض' }).expect(200);
    this.waiting = null;
    if (move !== 'approve') return;
    this.paidOut += amount;
    this.approved.push(amount);
  }

  wait({ days }) {
    this.now = hoursAfter(this.now, 24 * days);
  }
}

it('random sales, coupons, refunds and payouts keep the books balanced, and pay no more than is payable', async () => {
  await changeSettings(site, { refundWindowDays: 2 });
  const admin = await signedIn(site, 'admin');
  let paidOut = 0;

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 30 }), async (steps) => {
      const books = new Books(admin, await signedIn(site, 'teacher'), await signedIn(site, 'student'));
      await addBankAccount(books.teacher).expect(200);
      for (const next of steps) {
        site.setTime(books.now);
        await books[next.kind](next);
        site.setTime(books.now);
        const { payable } = await books.teacher.read('/api/teacher/balance');
        expect(halalas(payable)).toBe(books.payable - (books.waiting?.amount ?? 0));
      }
      const rows = await books.teacher.read('/api/teacher/earnings/transactions?limit=100');
      expect(rows.map(({ amount }) => halalas(amount))).toEqual(books.sales.map(({ share }) => share).reverse());
      await expectSoundBooks(admin);
      paidOut += books.paidOut;
    }),
    { seed: 20_261_225, numRuns: 6, endOnFailure: true },
  );

  expect(paidOut).toBeGreaterThan(0);
}, 120_000);
