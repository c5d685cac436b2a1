import { atOnce, hoursAfter, listedCourse, refusal, signedIn, statusesOf } from '../support/fixtures';
import { mailTo } from '../support/mail';
import { addBankAccount, bought, changeSettings, earningsOf, expectSoundBooks, IBAN, refund } from '../support/money';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
let admin, teacher, course, order;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});
beforeEach(async () => {
  await changeSettings(site, { refundWindowDays: 0 });
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(admin, teacher, { lessonCount: 0, price: 200 });
  order = await sell();
  await addBankAccount(teacher).expect(200);
});

const sell = async () => bought(await signedIn(site, 'student'), course);
const balance = () => teacher.read('/api/teacher/balance');
const request = (amount) => teacher.post('/api/teacher/payouts', { amount });
const requested = async (amount) => (await request(amount).expect(201)).body;
const move = ({ id }, step, body = {}) => admin.post(`/api/admin/payouts/${id}/${step}`, body);

describe('a bank account', () => {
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
  const forTheBank = async () => (await admin.get('/api/admin/payouts/export?format=csv').expect(200)).text;
  expect(await forTheBank()).toContain(`سارة المثال,${IBAN},100,SAR,PAYOUT-${payout.id}`);
  await move(payout, 'paid', { reference: 'FT123' }).expect(200);

  expect(await forTheBank()).not.toContain(`PAYOUT-${payout.id}`);
  expect(await balance()).toMatchObject({ payable: 40, onItsWay: 0, paidOut: 100 });
  expect(await earningsOf(teacher)).toBe(140);
  await expectSoundBooks(admin);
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
    { kind: 'payout_returned', amount: 140 },
    { kind: 'payout', amount: -140 },
    { kind: 'sale', amount: 140, gross: 200, vat: 0, sharePercent: 70 },
  ]);
});

it('a refund between the request and its approval stops the approval', async () => {
  const payout = await requested();
  await refund(admin, order, { amount: 100 }).expect(200);

  expect(await refusal(move(payout, 'approve'))).toEqual([409, 'MORE_THAN_PAYABLE']);
});

it('a refund after a payout leaves a debt that later sales repay', async () => {
  await move(await requested(), 'approve').expect(200);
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
