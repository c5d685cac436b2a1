import { PaymentGateway } from '../../src/modules/payments';
import { atOnce, hoursAfter, listedCourse, PASSWORD, refusal, signedIn, statusesOf } from '../support/fixtures';
import { mailTo } from '../support/mail';
import {
  addBankAccount,
  bought,
  changeSettings,
  earningsOf,
  expectSoundBooks,
  IBAN,
  refund,
  titlesInInbox,
} from '../support/money';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
const OTHER_IBAN = 'SA4420000001234567891234';
let admin, teacher, course, order;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});
beforeEach(async () => {
  // Whatever an earlier test approved stays out of this one's file.
  await exported();
  await changeSettings(site, { refundWindowDays: 0 });
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(admin, teacher, { lessonCount: 1, price: 200 });
  order = await sell();
  await addBankAccount(teacher).expect(200);
});

const sell = async () => bought(await signedIn(site, 'student'), course);
const balance = () => teacher.read('/api/teacher/balance');
const request = (amount) => teacher.post('/api/teacher/payouts', { amount });
const requested = async (amount) => (await request(amount).expect(201)).body;
const move = ({ id }, step, body = {}) => admin.post(`/api/admin/payouts/${id}/${step}`, body);
const exported = async () => (await admin.post('/api/admin/payouts/export').expect(200)).body;
const fileOf = ({ batchId }) => admin.get(`/api/admin/payouts/batches/${batchId}/file?format=csv`);
const referencesIn = async (batch) => (await fileOf(batch).expect(200)).text.match(/PAYOUT-\d+/g);
const myPayouts = () => teacher.read('/api/teacher/payouts');

async function approved(amount) {
  const payout = await requested(amount);
  await move(payout, 'approve').expect(200);
  return payout;
}

describe('a bank account', () => {
  it('that changes fails what is in no bank file yet, says why, and warns the admins of the rest', async () => {
    await approved(10);
    await exported();
    await approved(20);
    await requested(30);

    await addBankAccount(teacher, { iban: OTHER_IBAN }).expect(200);

    const stopped = { status: 'failed', stop: 'account_changed' };
    expect(await myPayouts()).toMatchObject([stopped, stopped, { status: 'approved', iban: IBAN }]);
    expect(await balance()).toMatchObject({ payable: 130, onItsWay: 10 });
    expect(JSON.stringify(await teacher.read('/api/user/notifications'))).toContain('تغيّر الحساب البنكي قبل التحويل');
    expect(await titlesInInbox(admin)).toContain('غيّر مدرس حسابه بعد تصدير سحبه');
    expect((await exported()).batchId).toBeNull();
    expect((await requested()).iban).toBe(OTHER_IBAN);
  });

  it('that is saved again as it was fails nothing, and keeps its date', async () => {
    const { accountChangedAt } = await approved(10);
    await addBankAccount(teacher).expect(200);
    await requested(10);

    expect(await myPayouts()).toMatchObject([{ accountChangedAt }, { status: 'approved' }]);
  });

  it('takes an IBAN as people write it, and tells the teacher even with e-mail switched off', async () => {
    await teacher.put('/api/user/preferences', { emailNotifications: false }).expect(200);
    const before = await mailTo(site, teacher.user.email);

    const { body } = await addBankAccount(teacher, { iban: 'sa03 8000 0000 6080 1016 7519' }).expect(200);

    expect(body.bankAccount.iban).toBe(IBAN);
    expect(await mailTo(site, teacher.user.email)).toHaveLength(before.length + 1);
  });

  it.each([{ iban: 'sa04 8000 0000 6080 1016 7519' }, { currentPassword: 'not-the-password' }])(
    'is not changed with %j',
    async (fields) => {
      await addBankAccount(teacher, { holderName: 'شخص آخر', ...fields }).expect(400);
      expect((await balance()).bankAccount.holderName).toBe('سارة المثال');
    },
  );
});

it('a payout is requested, approved, exported for the bank and marked paid', async () => {
  const payout = await requested(100);
  expect(await balance()).toMatchObject({ payable: 40, onItsWay: 100, paidOut: 0 });
  expect(await refusal(move(payout, 'paid'))).toEqual([409, 'PAYOUT_MOVED_ON']);

  await move(payout, 'approve').expect(200);
  expect(await refusal(move(payout, 'paid'))).toEqual([409, 'PAYOUT_NOT_EXPORTED']);
  const batch = await exported();
  expect((await fileOf(batch).expect(200)).text).toContain(`سارة المثال,${IBAN},100,SAR,PAYOUT-${payout.id}`);
  await move(payout, 'paid', { reference: 'FT123' }).expect(200);

  expect(await refusal(fileOf(batch))).toEqual([409, 'BATCH_FINISHED']);
  expect(await balance()).toMatchObject({ payable: 40, onItsWay: 0, paidOut: 100 });
  expect(await earningsOf(teacher)).toBe(140);
  await expectSoundBooks(admin);
});

describe('a bank file', () => {
  it('takes each payout once, can be downloaded again, and is audited', async () => {
    const [one, first] = [await approved(10), await exported()];
    const [two, second] = [await approved(20), await exported()];

    expect(await exported()).toEqual({ batchId: null, size: 0, stopped: 0 });
    for (const [batch, { id }] of [
      [first, one],
      [second, two],
      [first, one],
    ])
      expect(await referencesIn(batch)).toEqual([`PAYOUT-${id}`]);
    expect(await admin.read('/api/admin/payouts/batches?limit=1')).toMatchObject([
      { id: second.batchId, size: 1, total: 20, waiting: 1 },
    ]);
    const log = await admin.read(`/api/admin/audit?subjectType=payout_batch&subjectId=${second.batchId}`);
    expect(log.map(({ action }) => action)).toEqual(['payout_batch.downloaded', 'payout_batch.exported']);
  });

  it('no longer lists a payout that went back to the balance', async () => {
    const [kept, failed] = [await approved(10), await approved(20)];
    const batch = await exported();
    await move(failed, 'failed', { reason: 'الحساب مغلق' }).expect(200);

    expect(await referencesIn(batch)).toEqual([`PAYOUT-${kept.id}`]);
  });

  it('leaves out, newest first, what a refund since the approval left uncovered', async () => {
    const [older] = [await approved(60), await approved(80)];
    await refund(admin, order, { amount: 100 }).expect(200);

    const batch = await exported();

    expect(batch).toMatchObject({ size: 1 });
    expect(await referencesIn(batch)).toEqual([`PAYOUT-${older.id}`]);
    expect((await myPayouts())[0]).toMatchObject({ status: 'failed', stop: 'balance_fell' });
    expect(await balance()).toMatchObject({ payable: 10, onItsWay: 60 });
    await expectSoundBooks(admin);
  });

  itOnPostgres('that ten admins ask for at once is made once', async () => {
    await approved();
    expect((await atOnce(10, exported)).filter(({ batchId }) => batchId !== null)).toHaveLength(1);
  });
});

describe('a share is held back', () => {
  it('past the window while the buyer’s request is open, until it is declined', async () => {
    await changeSettings(site, { refundWindowDays: 1 });
    const buyer = await signedIn(site, 'student');
    const { id, paidAt } = await bought(buyer, course);
    await buyer.post(`/api/user/orders/${id}/refund-request`, { reason: 'ليست كما توقعت' }).expect(200);
    site.setTime(hoursAfter(paidAt, 25));

    expect(await balance()).toMatchObject({ payable: 140, pending: 0, held: 140 });
    expect(await teacher.read('/api/teacher/statement')).toMatchObject([{ isHeld: true }, { isHeld: false }]);
    expect(await refusal(request(140.01))).toEqual([409, 'MORE_THAN_PAYABLE']);

    await admin.post(`/api/admin/orders/${id}/decline-refund`, { reason: 'أكملت الدورة' }).expect(200);
    expect(await balance()).toMatchObject({ payable: 280, held: 0 });
  });

  it.each([
    ['requested', requested, 0],
    ['approved', approved, 1],
  ])('from a payout that is %s, which is no debt', async (_status, ask, stopped) => {
    const payout = await ask();
    jest.spyOn(site.get(PaymentGateway), 'refund').mockRejectedValueOnce(new Error('no answer'));
    await refund(admin, order).expect(200);

    expect(await balance()).toMatchObject({ payable: 0, held: 140 });
    await move(payout, 'approve').expect(409);
    expect(await exported()).toEqual({ batchId: null, size: 0, stopped });
  });

  it('while the gateway has not confirmed its refund', async () => {
    jest.spyOn(site.get(PaymentGateway), 'refund').mockRejectedValueOnce(new Error('no answer'));
    await refund(admin, order).expect(200);

    expect(await balance()).toMatchObject({ payable: 0, held: 140 });
  });
});

it('a payout under 1.00 is refused, unless it empties the balance', async () => {
  expect(await refusal(request(0.01))).toEqual([400, 'PAYOUT_TOO_SMALL']);
  await approved(139.5);
  expect(await refusal(request(0.01))).toEqual([400, 'PAYOUT_TOO_SMALL']);
  expect((await requested()).amount).toBe(0.5);
});

describe('a teacher’s account', () => {
  const remove = () => admin.delete(`/api/admin/users/${teacher.user.id}`);

  it('is deleted only once all that they earned has been paid', async () => {
    const { body } = await teacher.post('/api/user/delete', { currentPassword: PASSWORD }).expect(409);
    expect(body).toMatchObject({ code: 'BALANCE_UNPAID', message: expect.stringContaining('140.00') });
    const payout = await approved();
    expect(await refusal(remove())).toEqual([409, 'PAYOUT_UNDER_WAY']);
    await exported();
    await move(payout, 'paid').expect(200);

    await remove().expect(204);
    expect((await admin.read('/api/admin/payouts'))[0]).toMatchObject({ iban: '7519', holderName: '' });
  });

  it('is not deleted while it owes money', async () => {
    const payout = await approved();
    await exported();
    await move(payout, 'paid').expect(200);
    await refund(admin, order).expect(200);

    expect(await refusal(remove())).toEqual([409, 'BALANCE_IN_DEBT']);
  });

  it('keeps its role while it has a balance', async () => {
    await teacher.delete(`/api/teacher/courses/${course.id}`).expect(204);
    expect(await refusal(admin.put(`/api/admin/users/${teacher.user.id}`, { role: 'student' }))).toEqual([
      409,
      'BALANCE_UNPAID',
    ]);
  });
});

it('earnings inside the refund window cannot be asked for', async () => {
  await changeSettings(site, { refundWindowDays: 7 });
  const { paidAt } = await sell();
  expect(await balance()).toMatchObject({ payable: 140, pending: 140 });
  expect(await refusal(request(140.01))).toEqual([409, 'MORE_THAN_PAYABLE']);

  site.setTime(hoursAfter(paidAt, 7 * 24));
  expect((await requested()).amount).toBe(280);
});

it('a transfer that fails comes back once', async () => {
  const payout = await requested();
  await move(payout, 'approve').expect(200);
  await move(payout, 'failed', { reason: 'الحساب مغلق' }).expect(200);
  await move(payout, 'failed', { reason: 'الحساب مغلق' }).expect(409);

  expect(await balance()).toMatchObject({ payable: 140, onItsWay: 0 });
  expect(await teacher.read('/api/teacher/statement')).toMatchObject([
    { kind: 'payout_returned', amount: 140, reference: `PAYOUT-${payout.id}` },
    { kind: 'payout', amount: -140, reference: `PAYOUT-${payout.id}` },
    { kind: 'sale', amount: 140, gross: 200, vat: 0, sharePercent: 70, reference: order.transactionId },
  ]);
});

it.each([
  ['requested', requested],
  ['approved', approved],
])('a refund cancels a %s payout that it leaves uncovered, and leaves no debt', async (_status, ask) => {
  const payout = await ask();
  await refund(admin, order, { amount: 100 }).expect(200);

  expect(await balance()).toMatchObject({ payable: 70, onItsWay: 0 });
  expect(await myPayouts()).toMatchObject([{ status: 'failed', stop: 'balance_fell' }]);
  expect(await titlesInInbox(teacher)).toContain('أُلغي طلب السحب');
  expect(await refusal(move(payout, 'approve'))).toEqual([409, 'PAYOUT_MOVED_ON']);
  expect((await requested()).amount).toBe(70);
});

it('a refund leaves alone a request that the rest still covers', async () => {
  await requested(70);
  await refund(admin, order, { amount: 100 }).expect(200);

  expect(await balance()).toMatchObject({ payable: 0, onItsWay: 70 });
});

it('a refund after a payout leaves a debt that later sales repay', async () => {
  await approved();
  await exported();
  await refund(admin, order).expect(200);
  expect((await balance()).payable).toBe(-140);

  await sell();
  expect(await refusal(request())).toEqual([409, 'NOTHING_PAYABLE']);
  await sell();
  expect((await requested()).amount).toBe(140);
});

it('a teacher with no account, or an unverified address, is not paid', async () => {
  expect(await refusal((await signedIn(site, 'teacher')).post('/api/teacher/payouts', {}))).toEqual([
    409,
    'BANK_ACCOUNT_MISSING',
  ]);
  await teacher.put('/api/user/profile', { email: `new.${teacher.user.email}` }).expect(200);
  expect(await refusal(request())).toEqual([403, 'EMAIL_NOT_VERIFIED']);
});

itOnPostgres('ten requests and ten approvals at once pay once', async () => {
  expect(statusesOf(await atOnce(10, () => request(140)))).toEqual([201, ...Array(9).fill(409)]);
  const [payout] = await teacher.read('/api/teacher/payouts');
  expect(statusesOf(await atOnce(10, () => move(payout, 'approve')))).toEqual([200, ...Array(9).fill(409)]);

  expect(await balance()).toMatchObject({ payable: 0, onItsWay: 140 });
});
