import { ReconciliationService } from '../../src/modules/payments/checkout/reconciliation.service';
import { CARDS, listedCourse, purchase, signedIn } from '../support/fixtures';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
const twenty = (start) => Promise.all(Array.from({ length: 20 }, start));
let teacher, student, course;

beforeEach(async () => {
  [teacher, student] = [await signedIn(site, 'teacher'), await signedIn(site, 'student')];
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { price: 200 });
});

async function expectOneSale(chargesBefore) {
  expect(await site.rows('SELECT amount FROM sandbox_payments ORDER BY created_at OFFSET $1', [chargesBefore])).toEqual(
    [{ amount: 20000 }],
  );
  expect(await student.read('/api/user/orders')).toMatchObject([{ status: 'paid', amount: 200 }]);
  expect(await student.read('/api/user/enrollments')).toMatchObject([
    { course: { id: course.id, enrollmentCount: 1 } },
  ]);
  expect((await teacher.read('/api/teacher/earnings')).stats).toMatchObject({ totalEarnings: 140, totalSales: 1 });
}

const countCharges = async () => (await site.rows('SELECT 1 FROM sandbox_payments')).length;

itOnPostgres('twenty purchases at once make one charge, one enrolment and one credit of 140', async () => {
  const chargesBefore = await countCharges();
  const replies = await twenty(() => purchase(student, course));

  expect(replies.filter(({ body }) => body.success)).toHaveLength(1);
  expect(replies.filter(({ status }) => status === 409)).toHaveLength(19);
  await expectOneSale(chargesBefore);
});

itOnPostgres(
  'twenty confirmations of one payment, from the browser and from reconciliation, settle it once',
  async () => {
    const chargesBefore = await countCharges();
    const { body } = await purchase(student, course, { card: CARDS.challenged }).expect(200);
    const paymentId = body.redirectUrl.split('/').at(-1);
    const { body: bank } = await student.post(`/api/payments/sandbox/${paymentId}`, { approve: true }).expect(200);

    await twenty((_, index) =>
      index % 2 ? student.get(bank.returnUrl).expect(302) : site.get(ReconciliationService).settlePending(),
    );

    await expectOneSale(chargesBefore);
  },
);
