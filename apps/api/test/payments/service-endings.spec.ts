import { atOnce, hoursAfter, refusal, signedIn } from '../support/fixtures';
import { changeSettings, earningsOf, expectSoundBooks, refund, titlesInInbox } from '../support/money';
import { newWork } from '../support/service-work';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
let admin, work, teacher, student;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});
beforeEach(async () => {
  await setShare(70);
  await changeSettings(site, { refundWindowDays: 0, enableNotifications: true });
  work = await newWork(site, admin);
  ({ teacher, student } = work);
});

const setShare = (teacherSharePercent) => admin.put('/api/admin/settings', { teacherSharePercent }).expect(200);
const balance = () => teacher.read('/api/teacher/balance');

describe('the teacher’s rate', () => {
  it('is that of the sale, and a later refund takes back as much', async () => {
    const paid = await work.sell();
    await setShare(40);

    await work.complete();

    expect(await teacher.read('/api/teacher/statement')).toMatchObject([{ amount: 70, sharePercent: 70 }]);
    await refund(admin, paid, { amount: 50 }).expect(200);
    expect(await earningsOf(teacher)).toBe(35);
    await expectSoundBooks(admin);
  });
});

describe('accepting', () => {
  it('needs a delivery that is open to the student', async () => {
    expect(await refusal(work.accept())).toEqual([409, 'NOTHING_TO_ACCEPT']);
    await work.quote().expect(200);
    await work.deliver(admin);
    expect(await refusal(work.accept())).toEqual([409, 'NOTHING_TO_ACCEPT']);
    await work.pay().expect(200);
    await work.revise().expect(204);
    expect(await refusal(work.accept())).toEqual([409, 'NOTHING_TO_ACCEPT']);
    await work.moveTo('cancelled').expect(200);
    expect(await refusal(work.accept())).toEqual([409, 'REQUEST_CLOSED']);
  });

  it('completes the work, pays its teacher once, and is final', async () => {
    await work.sell();
    await work.deliver();

    await atOnce(3, () => work.accept().expect(204));

    const { events, ...request } = await work.seenBy(student);
    expect(request).toMatchObject({ status: 'completed', isAccepted: true, isRevisable: false });
    expect(events.filter(({ kind }) => kind === 'accepted')).toHaveLength(1);
    expect(await balance()).toMatchObject({ payable: 70, held: 0 });
    expect(await titlesInInbox(teacher)).toContain('قبِل الطالب العمل');
    await work.moveTo('completed').expect(200);
    expect(await refusal(work.revise())).toEqual([409, 'ALREADY_ACCEPTED']);
    await expectSoundBooks(admin);
  });
});

describe('work that an admin completed', () => {
  beforeEach(async () => {
    work.order = await work.sell();
    await work.complete();
  });

  it('can be revised for five days, and its share is held until then', async () => {
    const { revisableUntil, events } = await work.seenBy(student);
    expect(new Date(revisableUntil) - new Date(events.at(-1).createdAt)).toBeCloseTo(5 * 86_400_000, -4);
    expect((await student.read('/api/user/notifications'))[0].body).toContain('اطلب تعديله خلال');
    site.setTime(hoursAfter(revisableUntil, 0, -1));
    expect([(await work.seenBy(student)).isRevisable, await balance()]).toMatchObject([true, { payable: 0, held: 70 }]);

    site.setTime(revisableUntil);

    expect(await refusal(work.revise())).toEqual([409, 'REVISIONS_OVER']);
    expect(await balance()).toMatchObject({ payable: 70, held: 0 });
  });

  it('reopens with its share held and its rating withdrawn, and pays no second share', async () => {
    await work.step(student, 'rating', { rating: 2 }).expect(204);

    await work.revise().expect(204);

    expect(await work.seenBy(student)).toMatchObject({ status: 'in_progress', isRevising: true, rating: null });
    expect(await refusal(work.moveTo('completed'))).toEqual([409, 'REVISION_OUTSTANDING']);
    expect(await refusal(work.assign(await signedIn(site, 'teacher')))).toEqual([409, 'SHARE_GRANTED']);
    site.setTime(hoursAfter(new Date(), 6 * 24));
    expect(await balance()).toMatchObject({ payable: 0, held: 70 });
    await work.deliver();
    await work.accept().expect(204);
    await work.step(student, 'rating', { rating: 5 }).expect(204);
    expect([await earningsOf(teacher), await balance()]).toMatchObject([70, { payable: 70, held: 0 }]);
  });

  it('stays completed when the request for a revision is refused', async () => {
    expect(await refusal(work.step(student, 'revision'))).toEqual([400, 'EMPTY_POST']);
    expect(await work.seenBy(student)).toMatchObject({ status: 'completed', reopenings: 0, isRevisable: true });
  });

  it('reopens three times at most', async () => {
    for (let round = 0; round < 3; round++) {
      await work.revise().expect(204);
      await work.complete();
    }

    expect(await refusal(work.revise())).toEqual([409, 'REVISIONS_OVER']);
    expect(await balance()).toMatchObject({ payable: 70, held: 0 });
  });

  it.each([false, true])('is refunded, share and all, when it is cancelled (reopened: %s)', async (isReopened) => {
    if (isReopened) await work.revise().expect(204);

    await work.moveTo('cancelled').expect(200);

    expect(await work.seenBy(student)).toMatchObject({ isRevisable: false, order: { refundedAmount: 100 } });
    expect(await balance()).toMatchObject({ payable: 0, held: 0, pending: 0 });
    await expectSoundBooks(admin);
  });

  itOnPostgres('is either accepted or reopened when both are sent at once', async () => {
    const replies = await Promise.all([work.accept(), work.revise()]);

    expect(replies.map(({ status }) => status).sort()).toEqual([204, 409]);
  });
});

it('with no quote, the plain buttons move it either way, and the student can still reopen it', async () => {
  await work.moveTo('completed').expect(200);
  await work.revise().expect(204);
  expect((await work.moveTo('completed').expect(200)).body).toMatchObject({ isRevising: false, reopenings: 1 });
  await work.accept().expect(204);

  expect((await work.moveTo('in_progress').expect(200)).body).toMatchObject({ isAccepted: false });
});

it('every side is shown an open refund request, until it is answered', async () => {
  await changeSettings(site, { refundWindowDays: 7 });
  const { id } = await work.sell();
  const shown = () =>
    Promise.all([student, teacher, admin].map(async (side) => (await work.seenBy(side)).isRefundRequested));

  await student.post(`/api/user/orders/${id}/refund-request`, { reason: 'تأخر العمل' }).expect(200);
  expect(await shown()).toEqual([true, true, true]);

  await admin.post(`/api/admin/orders/${id}/decline-refund`, { reason: 'العمل جارٍ' }).expect(200);
  expect(await shown()).toEqual([false, false, false]);
});

it('an answer says that the student was notified only if they were', async () => {
  const answer = async (changes) => {
    const before = (await titlesInInbox(student)).length;
    const { body } = await admin.put(`/api/admin/service-requests/${work.id}`, changes).expect(200);
    return [body.isStudentNotified, (await titlesInInbox(student)).length - before];
  };
  expect(await answer({ adminResponse: 'نبدأ غداً' })).toEqual([true, 1]);
  expect(await answer({ priority: 'high' })).toEqual([false, 0]);
  expect(await answer({ adminResponse: null })).toEqual([false, 0]);

  await changeSettings(site, { enableNotifications: false });

  expect(await answer({ status: 'in_progress' })).toEqual([false, 0]);
  expect(await site.visitor().read('/api/settings/public')).toMatchObject({ enableNotifications: false });
});

it('the least quote is the least that a card can pay', async () => {
  for (const amount of [0, 0.5, 0.99])
    expect((await work.quote(amount).expect(400)).body.fields.amount).toContain('ألا يقل عن 1');
  await work.quote(1).expect(200);

  expect((await work.pay().expect(200)).body.success).toBe(true);
});
