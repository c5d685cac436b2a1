import { GatewayRefusal, PaymentGateway } from '../../src/modules/payments';
import { ReconciliationService } from '../../src/modules/payments/checkout/reconciliation.service';
import { PersonalDataService } from '../../src/modules/users';
import { CARDS, hoursAfter, idsOf, listedCourse, PASSWORD, purchase, refusal, signedIn } from '../support/fixtures';
import { bought, changeSettings, expectSoundBooks, payOut, refund, titlesInInbox } from '../support/money';
import { newWork } from '../support/service-work';
import { itOnPostgres, useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
let admin, work, teacher, student;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});
beforeEach(async () => {
  await changeSettings(site, { refundWindowDays: 7 });
  work = await newWork(site, admin);
  ({ teacher, student } = work);
});

const leave = (person) => person.post('/api/user/delete', { currentPassword: PASSWORD });
const remove = ({ user }) => admin.delete(`/api/admin/users/${user.id}`);
const demote = ({ user }, role = 'student') => admin.put(`/api/admin/users/${user.id}`, { role });
const tiesOf = ({ user }, departure = 'deletion') =>
  admin.read(`/api/admin/users/${user.id}/ties?departure=${departure}`);
const codesOf = (ties) => ties.map(({ code }) => code);
const course = () => listedCourse(admin, teacher, { lessonCount: 1 });

/** Both lists name it, and both ways to delete are refused for it. */
async function expectTied(person, code) {
  expect([codesOf(await tiesOf(person)), codesOf(await person.read('/api/user/ties'))]).toEqual([[code], [code]]);
  for (const depart of [leave, remove]) expect(await refusal(depart(person))).toEqual([409, code]);
}

async function answerAtBank({ redirectUrl }, approve) {
  await site
    .visitor()
    .post(`/api/payments/sandbox/${redirectUrl.split('/').at(-1)}`, { approve })
    .expect(200);
  await site.get(ReconciliationService).settlePending();
}

describe('an order', () => {
  it('ties its buyer and its teacher while it is at the bank', async () => {
    const { body: pending } = await purchase(student, await course(), { card: CARDS.challenged }).expect(200);

    await expectTied(student, 'PAYMENT_UNDECIDED');
    await expectTied(teacher, 'SALE_UNSETTLED');

    await answerAtBank(pending, false);
    for (const person of [student, teacher]) await leave(person).expect(204);
  });

  it('ties its buyer while a refund is asked for, and until the gateway has made it', async () => {
    const order = await bought(student, await course());
    await student.post(`/api/user/orders/${order.id}/refund-request`, { reason: 'لم تناسبني' }).expect(200);
    await expectTied(student, 'REFUND_REQUEST_OPEN');
    expect(await tiesOf(student)).toMatchObject([
      { url: `/admin/orders/${order.id}`, message: expect.stringContaining(order.transactionId) },
    ]);

    jest.spyOn(site.get(PaymentGateway), 'refund').mockRejectedValueOnce(new Error('No answer'));
    await refund(admin, order).expect(200);
    await expectTied(student, 'REFUND_UNDER_WAY');

    site.setTime(hoursAfter(new Date(), 0.1));
    await site.get(ReconciliationService).settlePending();
    await leave(student).expect(204);
  });

  it('whose buyer is already gone is sent back when it is paid', async () => {
    const { body: pending } = await purchase(student, await course(), { card: CARDS.challenged }).expect(200);
    await site.get(PersonalDataService).erase(student.user.id);

    await answerAtBank(pending, true);

    expect(await admin.read(`/api/admin/orders/${pending.id}`)).toMatchObject({ status: 'refunded' });
    await expectSoundBooks(admin);
  });

  /** Lets `start` run while a deletion has found no tie and has not committed. */
  async function duringDeletion(person, start) {
    const data = site.get(PersonalDataService);
    const erase = data.erase.bind(data);
    let started;
    jest.spyOn(data, 'erase').mockImplementation(async (id) => {
      started = start().then((reply) => reply);
      await eventually(async () => {
        const waiting = `SELECT 1 FROM pg_locks JOIN pg_database ON oid = database WHERE NOT granted AND datname = current_database()`;
        expect(await site.rows(waiting)).toHaveLength(1);
      });
      await erase(id);
    });
    await remove(person).expect(204);
    return (await started).status;
  }

  itOnPostgres.each([
    ['buyer', 401],
    ['teacher', 404],
  ])('is not made while its %s is being deleted', async (party, status) => {
    const sold = await course();

    const payment = () => purchase(student, sold);
    expect(await duringDeletion(party === 'buyer' ? student : teacher, payment)).toBe(status);

    expect(await site.rows('SELECT 1 FROM orders WHERE buyer_id = $1', [student.user.id])).toEqual([]);
  });

  itOnPostgres('for a service is not assigned to a teacher who is being deleted', async () => {
    await work.quote().expect(200);
    await work.pay().expect(200);

    expect(await duringDeletion(teacher, () => work.assign())).toBe(400);
  });
});

describe('paid work', () => {
  it('ties its assignee until it is handed to another', async () => {
    await work.sell();

    await expectTied(teacher, 'PAID_WORK_ASSIGNED');
    for (const role of ['student', 'admin'])
      expect(await refusal(demote(teacher, role))).toEqual([409, 'PAID_WORK_ASSIGNED']);

    await work.assign(await signedIn(site, 'teacher')).expect(200);
    await demote(teacher).expect(200);
  });

  it('ties its assignee from the moment that the student goes to their bank', async () => {
    const pending = await work.sell(CARDS.challenged);
    await expectTied(teacher, 'PAID_WORK_ASSIGNED');

    await answerAtBank(pending, false);

    expect(await tiesOf(teacher)).toEqual([]);
  });

  it('ties its assignee until it is final and their share is paid out', async () => {
    await changeSettings(site, { refundWindowDays: 0 });
    await work.sell();
    await work.complete();
    expect(codesOf(await tiesOf(teacher))).toEqual(['WORK_NOT_FINAL', 'BALANCE_UNPAID']);

    await work.accept().expect(204);
    await expectTied(teacher, 'BALANCE_UNPAID');

    await payOut(admin, teacher);
    await leave(teacher).expect(204);
  });

  it('ties its student after it is cancelled, if the gateway refused the refund', async () => {
    const order = await work.sell();
    jest.spyOn(site.get(PaymentGateway), 'refund').mockRejectedValueOnce(new GatewayRefusal('No funds'));
    expect((await refusal(work.moveTo('cancelled')))[1]).toBe('REFUND_REFUSED');

    await expectTied(student, 'REFUND_OWED');

    await refund(admin, order).expect(200);
    await leave(student).expect(204);
  });
});

it('every reason is given at once, and a refused edit saves nothing', async () => {
  await bought(student, await course());
  await work.sell();
  const ties = await tiesOf(teacher, 'demotion');
  expect(codesOf(ties)).toEqual(['TEACHER_HAS_COURSES', 'PAID_WORK_ASSIGNED', 'BALANCE_UNPAID']);

  const { body } = await admin
    .put(`/api/admin/users/${teacher.user.id}`, { role: 'student', firstName: 'آخر' })
    .expect(409);

  expect(body.message).toBe(ties.map(({ message }) => message).join(' '));
  expect(await teacher.read('/api/auth/user')).toMatchObject({ role: 'teacher', firstName: teacher.user.firstName });
  expect(await teacher.read('/api/user/ties')).toMatchObject([
    { url: `/teacher/requests/${work.id}` },
    { url: '/teacher/payouts' },
  ]);
});

it.each([
  ['deleted', remove, 204],
  ['made a student', demote, 200],
])('unpaid work is unassigned when its teacher is %s, and admins are told', async (_, depart, status) => {
  await work.assign().expect(200);

  await depart(teacher).expect(status);

  const { managed, events } = await work.seenBy(admin);
  expect([managed.assignee, events.at(-1).kind]).toEqual([null, 'unassigned']);
  expect((await admin.read('/api/user/notifications'))[0]).toMatchObject({
    title: 'طلب خدمة يحتاج إلى مدرس',
    url: `/admin/requests/${work.id}`,
  });
});

it('work whose teacher is suspended is marked and listed, until they are restored', async () => {
  await work.sell();
  const stranded = async () => idsOf(await admin.read('/api/admin/service-requests?stranded=true&sort=queue'));

  await admin.post(`/api/admin/users/${teacher.user.id}/suspend`).expect(200);

  expect([await stranded(), (await work.seenBy(admin)).managed.isStranded]).toEqual([[work.id], true]);
  expect((await titlesInInbox(admin))[0]).toBe('طلب خدمة يحتاج إلى مدرس');
  await admin.post(`/api/admin/users/${teacher.user.id}/restore`).expect(200);
  expect([await stranded(), (await work.seenBy(admin)).managed.isStranded]).toEqual([[], false]);
});
