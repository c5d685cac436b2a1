import { MoyasarStandIn } from '@mirqat/stand-ins';
import { backup } from '../../src/commands/backup';
import { restore } from '../../src/commands/restore';
import { GatewaySearchService } from '../../src/modules/payments/recovery/gateway-search.service';
import { connect } from '../../src/platform/database/connection';
import { schema } from '../../src/schema';
import { ownedDatabase, useScratch } from '../support/backups';
import {
  atOnce,
  CARDS,
  hoursAfter,
  listedCourse,
  owns,
  refusal,
  sampleFile,
  signedIn,
  statusesOf,
} from '../support/fixtures';
import { addIntake } from '../support/intakes/intakes';
import {
  addBankAccount,
  bought,
  COMPANY,
  earningsOf,
  expectSoundBooks,
  refund,
  SELLER,
  titlesInInbox,
} from '../support/money';
import { Site } from '../support/site';

const newPath = useScratch();
const RECORDS = '/api/admin/books/missing-records';
let site, admin, teacher, course, printed;

beforeEach(() => {
  printed = [];
  jest.spyOn(console, 'log').mockImplementation((line) => printed.push(line));
});
afterEach(() => jest.restoreAllMocks());

async function openShop(settings) {
  await (site = new Site()).start(settings);
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  course = await listedCourse(admin, teacher, { lessonCount: 1, price: 200 });
}

async function whileStopped(work) {
  await site.api.close();
  await work();
  await site.start();
}

const restoreHere = (file) => whileStopped(() => restore([file, '--no-copy'], site.config));

async function takeBackup(file = newPath()) {
  await (site.config.databaseUrl ? backup([file], site.config) : whileStopped(() => backup([file], site.config)));
  return file;
}

/** The old database is out of reach from here on. */
async function moveToEmptyServer() {
  const databaseUrl = site.config.databaseUrl && (await ownedDatabase());
  Object.assign(site.config, { databaseUrl, dataDir: newPath() });
}

const search = () => site.get(GatewaySearchService).searchIfDue();
const enter = ({ id }, body = {}) => admin.post(`${RECORDS}/${id}/record`, body);
const documentsOf = ({ transactionId }) =>
  site.rows('SELECT number, issued_at, total FROM documents WHERE transaction_id = $1 ORDER BY id', [transactionId]);
const numberOf = async (order) => (await documentsOf(order))[0].number;

describe('a company’s lost document', () => {
  beforeEach(() => openShop());
  afterEach(() => site.stop());

  it.each([
    ['invoice', true],
    ['receipt', false],
  ])(
    'comes back as the %s that it was, with its buyer, who is on its credit note too',
    async (kind, issuesTaxDocuments) => {
      await admin.put('/api/admin/settings', { ...SELLER, issuesTaxDocuments: !issuesTaxDocuments }).expect(200);
      const buyer = await signedIn(site, 'student');
      const file = await takeBackup();
      await admin.put('/api/admin/settings', { issuesTaxDocuments }).expect(200);
      const lost = await buyer.read(
        `/api/user/orders/${(await bought(buyer, course, { company: COMPANY })).id}/invoice`,
      );
      await restoreHere(file);

      await enter((await admin.read(RECORDS))[0]).expect(204);
      const [order] = await buyer.read('/api/user/orders');
      await refund(admin, order).expect(200);

      const { creditNotes, ...restored } = await buyer.read(`/api/user/orders/${order.id}/invoice`);
      expect({ ...restored, creditNotes: [] }).toEqual({ ...lost, kind, buyer: COMPANY });
      expect(creditNotes).toMatchObject([{ buyer: COMPANY, vatNumber: lost.vatNumber }]);
      await expectSoundBooks(admin);
    },
  );
});

describe('a lost sale of a seat for a term', () => {
  beforeAll(() => openShop());
  afterAll(() => site.stop());

  it('comes back in its intake and for its term, and so does its renewal', async () => {
    const buyer = await signedIn(site, 'student');
    const [, intake] = [await addIntake(teacher, course), await addIntake(teacher, course, { seats: 1 })];
    const access = () => buyer.read(`/api/courses/${course.id}/access`);
    const file = await takeBackup();
    await teacher.put(`/api/teacher/courses/${course.id}`, { accessTerm: 'P30D' }).expect(200);
    await bought(buyer, course, { intakeId: intake.id });
    await bought(buyer, course, { renewsFrom: (await access()).endsAt });
    const before = await access();
    await restoreHere(file);

    const records = await admin.read(RECORDS);
    expect((await enter(records[1]).expect(409)).body.code).toBe('EARLIER_PAYMENT_OPEN');
    for (const record of records) await enter(record).expect(204);

    expect(await access()).toEqual(before);
    expect((await buyer.read(`/api/courses/${course.id}/intakes`)).mine.id).toBe(intake.id);
    await expectSoundBooks(admin);
  });
});

describe('a restore over the site that made the backup', () => {
  let file, first, sale, lateBuyer, lostDocuments;
  const nextNumber = async () => numberOf(await bought(await signedIn(site, 'student'), course));

  beforeAll(() => openShop());
  afterAll(() => site.stop());

  it('goes on from the highest numbers, catches up on refunds, and lists the payments and payouts since', async () => {
    site.setTime(hoursAfter(new Date(), -30 * 24));
    const dear = await listedCourse(admin, teacher, { lessonCount: 1, price: 1000 });
    await bought(await signedIn(site, 'student'), dear);
    site.setTime(new Date());
    [first, lateBuyer] = [await bought(await signedIn(site, 'student'), course), await signedIn(site, 'student')];
    await addBankAccount(teacher).expect(200);
    const { body: payout } = await teacher.post('/api/teacher/payouts', {}).expect(201);
    file = await takeBackup();

    sale = await bought(lateBuyer, course);
    expect(await nextNumber()).toBe('RC-000004');
    await refund(admin, first).expect(200);
    for (const step of [`${payout.id}/approve`, 'export', `${payout.id}/paid`])
      await admin.post(`/api/admin/payouts/${step}`, {}).expect(200);
    lostDocuments = [await documentsOf(first), await documentsOf(sale)];
    await restoreHere(file);

    expect(printed.filter((line) => line.startsWith('Not in these books'))).toHaveLength(3);
    expect(await nextNumber()).toBe('RC-000005');
    await search();
    expect(await documentsOf(first)).toEqual(lostDocuments[0]);
    const records = await admin.read(RECORDS);
    expect(records).toHaveLength(3);
    expect(records).toEqual(
      expect.arrayContaining(
        [
          { kind: 'payout', amount: 700, email: teacher.user.email, reference: `PAYOUT-${payout.id}` },
          { kind: 'payment', amount: 200, email: lateBuyer.user.email, documentNumber: 'RC-000003' },
          { kind: 'payment', amount: 200, documentNumber: 'RC-000004', resolution: null },
        ].map((record) => expect.objectContaining(record)),
      ),
    );
    expect(await titlesInInbox(admin)).toContain('مبالغ ليست في الدفاتر بعد الاستعادة');
    await expectSoundBooks(admin);
  });

  const recordOf = async (number) => (await admin.read(RECORDS)).find((record) => record.documentNumber === number);

  it('enters a payment once, with its course, its share and the very receipt that the buyer has', async () => {
    const [record, before] = [await recordOf('RC-000003'), await earningsOf(teacher)];
    expect(statusesOf(await atOnce(2, () => enter(record)))).toEqual([204, 409]);
    expect([await owns(lateBuyer, course), await earningsOf(teacher)]).toEqual([true, before + 140]);
    expect(await documentsOf(sale)).toEqual(lostDocuments[1]);
    await expectSoundBooks(admin);
  });

  it('gives no payment to an account that is lost or has the course, and closes it with a reason', async () => {
    const record = await recordOf('RC-000004');
    expect(await refusal(enter(record))).toEqual([400, 'NO_SUCH_BUYER']);
    expect(await refusal(enter(record, { email: lateBuyer.user.email }))).toEqual([409, 'BUYER_HAS_COURSE']);
    await admin.post(`${RECORDS}/${record.id}/close`, { reason: 'أُعيد من البوابة' }).expect(204);
    expect(await recordOf('RC-000004')).toMatchObject({ resolution: 'closed', email: null });
  });

  it('makes no file for the bank until the payout that it already has is in the books', async () => {
    expect(await refusal(admin.post('/api/admin/payouts/export', {}))).toEqual([409, 'PAYOUTS_UNACCOUNTED']);
    await enter(await recordOf(null)).expect(204);
    expect(await teacher.read('/api/teacher/balance')).toMatchObject({ payable: 0, onItsWay: 0, paidOut: 700 });
    await admin.post('/api/admin/payouts/export', {}).expect(200);
  });

  it('forgets neither a number nor a decision when the same backup is restored again', async () => {
    await restoreHere(file);
    expect(await nextNumber()).toBe('RC-000006');
    await search();
    const outcomes = (await admin.read(RECORDS)).map((record) => `${record.documentNumber} ${record.resolution}`);
    expect(outcomes.sort()).toEqual(['RC-000003 null', 'RC-000004 closed', 'RC-000005 null', 'null null']);
    await expectSoundBooks(admin);
  });

  it('starts a new series over books that cannot be read, and again over another site', async () => {
    await whileStopped(async () => {
      const { dataSource, close } = await connect(site.config, schema);
      await dataSource.query('DROP TABLE documents CASCADE').finally(close);
      await restore([file, '--no-copy'], site.config);
    });
    const number = await nextNumber();
    expect(number).toMatch(/^RC-\d{6}\w{4}-000001$/);

    await restoreHere(sampleFile('format-1-with-sales.tar'));
    admin = await signedIn(site, 'admin');
    course = await listedCourse(admin, await signedIn(site, 'teacher'), { lessonCount: 1 });
    const another = await nextNumber();
    expect(another).not.toBe(number);
    const numbers = (await site.rows('SELECT number FROM documents ORDER BY id')).map((row) => row.number);
    expect(numbers).toEqual(['RC-000001', 'RC-000002', 'CN-000001', expect.stringMatching(/^RC-\w{10}-000001$/)]);
    expect(await admin.read(RECORDS)).toEqual([]);
    await expectSoundBooks(admin);
  });
});

describe('a restore where the site is gone', () => {
  const moyasar = new MoyasarStandIn();
  const pay = async (student, card) =>
    (await student.post('/api/course/purchase', { courseId: course.id, paymentToken: moyasar.tokenFor(card) })).body;
  const lastAtGateway = () => [...moyasar.payments.values()].at(-1);
  const lastRestore = () => admin.read('/api/admin/books/last-restore');

  beforeAll(async () => openShop(await moyasar.start()));
  afterAll(async () => {
    await site.stop();
    moyasar.stop();
  });

  it('starts a new series, and finds at the gateway what was paid since, however late it answers', async () => {
    expect(await lastRestore()).toBeNull();
    const [early, known, slow] = await atOnce(3, () => signedIn(site, 'student'));
    const old = await pay(early);
    const refunded = lastAtGateway();
    const file = await takeBackup();
    await pay(await signedIn(site, 'student'), CARDS.declined);
    moyasar.passChallenge(lastAtGateway().id);
    const lost = await pay(known);
    await pay(await signedIn(site, 'student'));
    moyasar.payments.set('another', {
      ...lastAtGateway(),
      id: crypto.randomUUID(),
      callback_url: 'https://shop.example',
    });
    await pay(slow, CARDS.challenged);
    const challenged = lastAtGateway();
    moyasar.refund(refunded.id, 20_000);
    await whileStopped(async () => {
      await moveToEmptyServer();
      await restore([file], site.config);
    });

    // They take the ids that the lost accounts had.
    const [newcomer] = await atOnce(2, () => signedIn(site, 'student'));
    const { series } = await lastRestore();
    expect(await numberOf(await pay(newcomer))).toBe(`RC-${series}-000001`);
    moyasar.faults = [{ call: 'list', when: 'before', answer: 503, times: 3 }];
    await search();
    expect(await lastRestore()).toMatchObject({ hadSite: false, gatewayCheckedAt: null });
    await search();
    const records = await admin.read(RECORDS);
    expect(records).toMatchObject([
      { amount: 200, email: known.user.email, transactionId: lost.transactionId, isRecordable: true },
      { amount: 200, email: null, isRecordable: true },
    ]);
    expect((await documentsOf(old)).map(({ number }) => number)).toEqual(['RC-000001', `CN-${series}-000001`]);

    await enter(records[0]).expect(204);
    expect([await owns(known, course), await numberOf(lost)]).toEqual([true, `RC-${series}-000002`]);
    await expectSoundBooks(admin);

    moyasar.passChallenge(challenged.id);
    site.setTime(hoursAfter(new Date(), 0.6));
    await search();
    expect((await admin.read(RECORDS)).map(({ email }) => email)).toEqual([null, slow.user.email, null]);
  });

  it('is shown until it is a month old and every item is dealt with', async () => {
    const restoredDaysAgo = (days) =>
      site.rows('UPDATE restores SET restored_at = now() - make_interval(days => $1)', [days]);
    await restoredDaysAgo(31);
    expect(await lastRestore()).not.toBeNull();
    for (const { id, resolution } of await admin.read(RECORDS))
      if (!resolution) await admin.post(`${RECORDS}/${id}/close`, { reason: 'أعيد المبلغ' }).expect(204);
    expect(await lastRestore()).toBeNull();
    await restoredDaysAgo(29);
    expect(await lastRestore()).not.toBeNull();
  });
});
