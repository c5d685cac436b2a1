import fc from 'fast-check';
import { PaymentGateway } from '../../src/modules/payments';
import { ReconciliationService } from '../../src/modules/payments/checkout/reconciliation.service';
import { SettingsService } from '../../src/modules/settings';
import { buyerOf, CARDS, hoursAfter, listedCourse, purchase, signedIn } from '../support/fixtures';
import { refund } from '../support/money';
import { useSite } from '../support/site';

const site = useSite();
const VAT_NUMBER = '300000000000003';
const configure = (settings) => site.get(SettingsService).update(settings);
let admin, teacher, student;

beforeAll(async () => {
  [admin, student] = [await signedIn(site, 'admin'), await signedIn(site, 'student')];
});
beforeEach(async () => {
  teacher = await signedIn(site, 'teacher');
});
afterEach(() => configure({ vatNumber: null, teacherSharePercent: 70, refundWindowDays: 7 }));

const earnings = () => teacher.read('/api/teacher/earnings');
const offer = (price) => listedCourse(admin, teacher, { lessonCount: 1, price });
const sell = async (price) => (await purchase(student, await offer(price)).expect(200)).body;

/** An order's ledger entries in halalas, by account. Credits are negative. */
async function entriesOf({ id }) {
  const rows = await site.rows(
    'SELECT account, ledger_entries.amount FROM ledger_entries JOIN ledger_postings posting ON posting.id = posting_id JOIN order_lines line ON line.id = order_line_id WHERE order_id = $1',
    [id],
  );
  return Object.fromEntries(rows.map(({ account, amount }) => [account, amount]));
}

describe('a sale', () => {
  it.each([
    [200, null, { gateway_clearing: 20000, teacher_payable: -14000, platform_revenue: -6000 }],
    [29.66, null, { gateway_clearing: 2966, teacher_payable: -2076, platform_revenue: -890 }],
    [1.05, null, { gateway_clearing: 105, teacher_payable: -74, platform_revenue: -31 }],
    [115, VAT_NUMBER, { gateway_clearing: 11500, vat_payable: -1500, teacher_payable: -7000, platform_revenue: -3000 }],
  ])('of %d with the VAT number %s posts %j', async (price, vatNumber, entries) => {
    await configure({ vatNumber });
    const order = await sell(price);

    expect([order.amount, await entriesOf(order)]).toEqual([price, entries]);
    expect((await earnings()).recentTransactions).toMatchObject([
      { amount: -entries.teacher_payable / 100, saleAmount: price },
    ]);
  });

  it('keeps the rates of the moment when it was ordered', async () => {
    await sell(100);
    jest.spyOn(site.get(PaymentGateway), 'find').mockRejectedValueOnce(new Error('gateway down'));
    expect((await sell(200)).status).toBe('pending');

    await configure({ teacherSharePercent: 50, vatNumber: VAT_NUMBER });
    await site.get(ReconciliationService).settlePending();
    await sell(115);

    expect((await earnings()).recentTransactions.map(({ amount }) => amount)).toEqual([50, 140, 70]);
  });

  it('of a course that the platform owns pays no share', async () => {
    const course = await offer(200);
    await site.rows('UPDATE courses SET teacher_id = NULL WHERE id = $1', [course.id]);

    expect(await entriesOf((await purchase(student, course)).body)).toEqual({
      gateway_clearing: 20000,
      platform_revenue: -20000,
    });
  });

  it('at any price and rate balances, and gives the teacher their share to the nearest halala', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 100, max: 100_000_000 }),
        fc.nat(100),
        fc.boolean(),
        async (paid, percent, hasVat) => {
          await configure({ teacherSharePercent: percent, vatNumber: hasVat ? VAT_NUMBER : null });
          const entries = await entriesOf(await sell(paid / 100));
          const { vat_payable: vat = 0, teacher_payable: share = 0, platform_revenue: rest = 0 } = entries;

          expect([entries.gateway_clearing, -(vat + share + rest)]).toEqual([paid, paid]);
          expect(Math.abs(vat)).toBe(hasVat ? Math.round((paid * 15) / 115) : 0);
          expect(Math.abs(share)).toBe(Math.round(((paid + vat) * percent) / 100));
        },
      ),
      { seed: 1, numRuns: 20 },
    );
  });
});

describe('a teacher’s figures', () => {
  it('start at zero, with no average or growth, whatever others have sold', async () => {
    expect(await earnings()).toMatchObject({
      stats: { totalEarnings: 0, pendingEarnings: 0, totalSales: 0, averageOrderValue: null },
      recentTransactions: [],
    });
    expect(await teacher.read('/api/teacher/stats')).toMatchObject({
      totalStudents: 0,
      earningsGrowth: null,
      averageRating: null,
    });
    expect(await teacher.read('/api/teacher/enrollments/recent')).toEqual([]);
  });

  it('count a student once, and leave out trials and declined cards', async () => {
    await sell(100);
    await sell(200);
    const [course, visitor] = [await listedCourse(admin, teacher, { lessonCount: 1 }), await signedIn(site, 'student')];
    await visitor.post(`/api/courses/${course.id}/start-trial`).expect(201);
    await purchase(visitor, course, { card: CARDS.declined }).expect(200);

    expect((await earnings()).stats).toMatchObject({ totalEarnings: 210, totalSales: 2, averageOrderValue: 150 });
    expect(await teacher.read('/api/teacher/stats')).toMatchObject({ totalCourses: 3, totalStudents: 1 });
    const theirs = { student: { email: student.user.email } };
    expect(await teacher.read('/api/teacher/enrollments/recent')).toMatchObject([theirs, theirs]);
    await teacher.get('/api/teacher/earnings/transactions?limit=1').expect('x-total-count', '2');
  });

  it('add up after refunds, in the list, the export, the average and the admin’s count', async () => {
    const { totalSales: before } = await admin.read('/api/admin/revenue');
    const [, part, whole] = [await sell(100), await sell(200), await sell(300)];
    await refund(admin, part, { amount: 50 }).expect(200);
    await refund(admin, whole).expect(200);

    expect(await earnings()).toMatchObject({
      stats: { totalEarnings: 175, pendingEarnings: 175, totalSales: 2, averageOrderValue: 125 },
      recentTransactions: [
        { amount: 0, saleAmount: 300, refundedAmount: 300, isRefunded: true },
        { amount: 105, saleAmount: 200, refundedAmount: 50, isRefunded: false },
        { amount: 70, saleAmount: 100, refundedAmount: 0, isRefunded: false },
      ],
    });
    const { text } = await teacher.get('/api/teacher/earnings/export?format=csv').expect(200);
    for (const row of [',300,0,مسترد,300', ',200,105,معلق,50', ',100,70,معلق,0']) expect(text).toContain(row);
    expect((await admin.read('/api/admin/revenue')).totalSales).toBe(before + 2);
  });

  it('are pending for the refund window that applied at the sale, then completed', async () => {
    site.setTime('2027-02-10T10:00:00Z');
    const { paidAt } = await sell(200);
    await configure({ refundWindowDays: 30 });

    site.setTime(hoursAfter(paidAt, 7 * 24, -1));
    expect(await earnings()).toMatchObject({
      stats: { totalEarnings: 140, pendingEarnings: 140, completedEarnings: 0 },
      recentTransactions: [{ status: 'pending', availableAt: '2027-02-17T10:00:00.000Z' }],
    });
    site.setTime(hoursAfter(paidAt, 7 * 24));
    expect(await earnings()).toMatchObject({
      stats: { totalEarnings: 140, pendingEarnings: 0, completedEarnings: 140 },
      recentTransactions: [{ status: 'completed' }],
    });
  });

  it('start a month at midnight in Riyadh', async () => {
    site.setTime('2030-12-31T20:59:59.999Z');
    await sell(100);
    expect((await earnings()).stats.thisMonthEarnings).toBe(70);

    site.setTime('2030-12-31T21:00:00.000Z');
    await buyerOf(site, await offer(200));

    const { stats, months } = await earnings();
    expect(stats).toMatchObject({ totalEarnings: 210, thisMonthEarnings: 140 });
    expect(months).toEqual([
      ...['08', '09', '10', '11'].map((month) => ({ month: `2030-${month}`, amount: 0 })),
      { month: '2030-12', amount: 70 },
      { month: '2031-01', amount: 140 },
    ]);
    expect(await teacher.read('/api/teacher/stats')).toMatchObject({
      monthlyEarnings: 140,
      newCoursesThisMonth: 1,
      newStudentsThisMonth: 1,
    });
    expect((await admin.read('/api/admin/revenue')).months.slice(-2)).toEqual([
      { month: '2030-12', amount: 100 },
      { month: '2031-01', amount: 200 },
    ]);
  });

  it('compare the month so far with the same span of the month before', async () => {
    for (const [day, price] of [
      ['02-05', 100],
      ['02-20', 900],
      ['03-03', 150],
    ]) {
      site.setTime(`2028-${day}T12:00:00Z`);
      await sell(price);
    }
    const growthOn = async (day) => {
      site.setTime(`2028-${day}T12:00:00Z`);
      return (await teacher.read('/api/teacher/stats')).earningsGrowth;
    };

    expect([await growthOn('03-04'), await growthOn('03-10'), await growthOn('03-31')]).toEqual([null, 50, -85]);
  });
});

it('the admin’s revenue is the ledger’s, and the ledger agrees with the paid orders', async () => {
  await sell(34.9);
  await configure({ vatNumber: VAT_NUMBER });
  await sell(149.5);
  const balances = await site.rows('SELECT account, sum(amount)::bigint AS total FROM ledger_entries GROUP BY account');
  const books = Object.fromEntries(balances.map(({ account, total }) => [account, Math.abs(total)]));
  const [orders] = await site.rows(
    `SELECT sum(amount - refunded_amount)::bigint AS paid, count(*) AS sales FROM orders WHERE status = 'paid'`,
  );
  const totalRevenue = (orders.paid - books.vat_payable) / 100;

  expect(books.gateway_clearing).toBe(orders.paid);
  expect(await admin.read('/api/admin/revenue')).toMatchObject({
    totalRevenue,
    teacherShare: books.teacher_payable / 100,
    platformShare: books.platform_revenue / 100,
    vat: books.vat_payable / 100,
    totalSales: orders.sales,
  });
  expect((await admin.read('/api/admin/stats')).totalRevenue).toBe(totalRevenue);
});
