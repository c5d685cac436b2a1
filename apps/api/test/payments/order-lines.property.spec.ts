import fc from 'fast-check';
import { atOnce, listedCourse, owns, signedIn } from '../support/fixtures';
import {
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
} from '../support/money';
import { useSite } from '../support/site';

const site = useSite();
const PRICES = [0, 100, 101, 2966, 4999, 19_900, 99_999];

const sum = (rows, name) => rows.reduce((total, row) => total + row[name], 0);
const halfUp = (amount, part, whole) => Math.floor((2 * amount * part + whole) / (2 * whole));

const scenario = fc.record({
  picks: fc.uniqueArray(fc.tuple(fc.nat(PRICES.length - 1), fc.boolean()), {
    minLength: 2,
    maxLength: 5,
    selector: String,
  }),
  hasVat: fc.boolean(),
  teacherSharePercent: fc.constantFrom(33, 70),
  coupon: fc.option(
    fc.oneof(
      fc.record({ percentOff: fc.integer({ min: 1, max: 99 }) }),
      fc.record({ amountOff: fc.integer({ min: 1, max: 3000 }) }),
    ),
  ),
  isTeachersCoupon: fc.boolean(),
  // The first refund is an admin's, of a line or across the order. The rest are made at the gateway.
  line: fc.option(fc.nat(), { freq: 2 }),
  percents: fc.array(fc.constantFrom(1, 37, 50, 81, 100), { minLength: 1, maxLength: 4 }),
});

/** What a line should have left its teacher, worked out by hand. */
function shareOf({ amount, refundedAmount, vatPercent, teacherPercent }) {
  const share = halfUp(amount - halfUp(amount, vatPercent, 100 + vatPercent), teacherPercent, 100);
  return amount === 0 ? 0 : share - halfUp(share, refundedAmount, amount);
}

async function expectToAddUp(order) {
  const { lines } = order;
  for (const name of ['amount', 'discount', 'refundedAmount']) expect(sum(lines, name)).toBe(order[name]);
  for (const { id, amount, refundedAmount, ...line } of lines) {
    expect(refundedAmount).toBeLessThanOrEqual(amount);
    const entries = await site.rows(
      'SELECT account, amount FROM ledger_entries JOIN ledger_postings posting ON posting.id = posting_id WHERE order_line_id = $1',
      [id],
    );
    const balanceOf = (account) =>
      Math.abs(
        sum(
          entries.filter((entry) => entry.account === account),
          'amount',
        ),
      );
    const vat = halfUp(amount, line.vatPercent, 100 + line.vatPercent);
    expect(['gateway_clearing', 'vat_payable', 'teacher_payable'].map(balanceOf)).toEqual([
      amount - refundedAmount,
      amount && vat - halfUp(vat, refundedAmount, amount),
      shareOf({ ...line, amount, refundedAmount }),
    ]);
  }
  const papers = await site.rows(
    `SELECT sign * line.total AS total, sign * line.vat AS vat FROM document_lines line JOIN documents ON documents.id = document_id,
       LATERAL (SELECT CASE kind WHEN 'credit_note' THEN -1 ELSE 1 END AS sign) signed WHERE order_id = $1`,
    [order.id],
  );
  const [{ vat }] = await site.rows(
    `SELECT coalesce(-sum(amount), 0)::int AS vat FROM ledger_entries JOIN ledger_postings posting ON posting.id = posting_id
     WHERE account = 'vat_payable' AND order_line_id = ANY($1)`,
    [lines.map(({ id }) => id)],
  );
  expect([sum(papers, 'total'), sum(papers, 'vat')]).toEqual([order.amount - order.refundedAmount, vat]);
}

it('the lines of random orders add up through coupons, VAT and refunds, and so do the books', async () => {
  await changeSettings(site, SELLER);
  const admin = await signedIn(site, 'admin');
  const teachers = await atOnce(3, () => signedIn(site, 'teacher'));
  const courses = [];
  for (const [index, price] of PRICES.entries())
    courses.push(await listedCourse(admin, teachers[index % 3], { lessonCount: 1, price: price / 100 }));
  const sold = [];

  async function buy({ picks, hasVat, teacherSharePercent, coupon, isTeachersCoupon }, payer, learner) {
    await changeSettings(site, { vatNumber: hasVat ? SELLER.vatNumber : null, teacherSharePercent });
    const couponCode = coupon ? `OFF${payer.user.id}` : undefined;
    const owner = picks[0][0] % 3;
    if (coupon) {
      const terms = {
        code: couponCode,
        percentOff: coupon.percentOff,
        amountOff: coupon.amountOff && coupon.amountOff / 100,
      };
      const [maker, path] = isTeachersCoupon ? [teachers[owner], 'teacher'] : [admin, 'admin'];
      await maker.post(`/api/${path}/coupons`, terms).expect(201);
    }
    const items = picks.map(([index, isGift]) => seat(courses[index], isGift ? learner : undefined));
    const order = await checkOut(site, payer, items, { couponCode });

    const priceOf = (some) => some.reduce((total, [index]) => total + PRICES[index], 0);
    const covered = coupon ? priceOf(picks.filter(([index]) => !isTeachersCoupon || index % 3 === owner)) : 0;
    const promised = Math.min(covered, coupon?.amountOff ?? halfUp(covered, coupon?.percentOff ?? 0, 100));
    const discount = priceOf(picks) - promised < 100 ? covered : promised;
    expect(order).toMatchObject({ status: 'paid', discount, amount: priceOf(picks) - discount });
    for (const line of order.lines)
      expect(line.amount + line.discount).toBe(PRICES[courses.findIndex(({ id }) => id === line.courseId)]);
    return order;
  }

  async function refundOnce(order, percent, place) {
    const left = order.amount - order.refundedAmount;
    if (order.refundedAmount > 0) return refundAtGateway(site, order, Math.ceil((left * percent) / 100));
    const refundable = order.lines.filter(({ amount }) => amount >= 100);
    const line = place === null ? undefined : refundable[place % refundable.length];
    const amount = Math.max(100, Math.ceil(((line?.amount ?? left) * percent) / 100));
    await (line ? refundLine(site, admin, line, amount) : refund(admin, order, { amount: amount / 100 }).expect(200));
    if (line)
      expect((await storedOrder(site, order)).lines).toContainEqual(
        expect.objectContaining({ id: line.id, refundedAmount: amount }),
      );
  }

  await fc.assert(
    fc.asyncProperty(scenario, async (terms) => {
      const [payer, learner] = await atOnce(2, () => signedIn(site, 'student'));
      let order = await buy(terms, payer, learner);
      await expectToAddUp(order);
      for (const percent of terms.percents) {
        if (order.refundedAmount === order.amount) break;
        await refundOnce(order, percent, terms.line);
        order = await storedOrder(site, order);
        await expectToAddUp(order);
      }
      for (const { learnerId, courseId, amount, refundedAmount } of order.lines) {
        const isOver = order.status === 'refunded' || (amount > 0 && refundedAmount === amount);
        expect(await owns(learnerId === payer.user.id ? payer : learner, { id: courseId })).toBe(!isOver);
      }
      sold.push(...order.lines.map((line) => ({ ...line, share: shareOf(line) })));
    }),
    { seed: 20_261_231, numRuns: 30, endOnFailure: true },
  );

  for (const teacher of teachers) {
    const theirs = sold.filter(({ teacherId }) => teacherId === teacher.user.id);
    expect(await earningsOf(teacher)).toBe(sum(theirs, 'share') / 100);
  }
  expect(new Set(sold.map(({ status }) => status))).toEqual(new Set(['paid', 'refunded']));
  await expectSoundBooks(admin);
}, 120_000);
