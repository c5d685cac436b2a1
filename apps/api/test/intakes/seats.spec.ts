import { SettlementService } from '../../src/modules/payments';
import { JobsService } from '../../src/platform';
import { atOnce, CARDS, hoursAfter, listedCourse, owns, purchase, refusal, signedIn } from '../support/fixtures';
import { addIntake, daysAfter, runJob } from '../support/intakes/intakes';
import { bought, expectSoundBooks, refund, storedOrder, titlesInInbox } from '../support/money';
import { scheduleClass } from '../support/rooms';
import { itOnPostgres, useSite } from '../support/site';

const OFFERED = 'حجزنا لك مقعداً';

const site = useSite();
let admin, teacher, course, first, second, third;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  [first, second, third] = await atOnce(3, () => signedIn(site, 'student'));
});
beforeEach(async () => {
  course = await listedCourse(admin, teacher, { lessonCount: 2 });
  await site.rows('DELETE FROM notifications');
  await site.rows('DELETE FROM intake_waiters');
});

const add = (fields) => addIntake(teacher, course, fields);
const edit = ({ id }, changes) => teacher.put(`/api/teacher/intakes/${id}`, changes);
const managed = async ({ id }) =>
  (await teacher.read(`/api/teacher/courses/${course.id}/intakes`)).find((one) => one.id === id);
const seenBy = (person) => person.read(`/api/courses/${course.id}/intakes`);
const wait = (student, intake) => student.post(`/api/courses/${course.id}/waiting-list`, { intakeId: intake?.id });
const move = (student, { id }, body = {}) =>
  teacher.post(`/api/teacher/intakes/${id}/students/${student.user.id}`, body);
const grant = (student, intakeId) =>
  admin.post(`/api/admin/users/${student.user.id}/enrollments`, { courseId: course.id, intakeId });
const tend = () => runJob(site, 'tend-waiting-lists');
const challenged = async (student) => (await purchase(student, course, { card: CARDS.challenged }).expect(200)).body;

async function answerBank(order, approve) {
  await site
    .visitor()
    .post(`/api/payments/sandbox/${order.redirectUrl.split('/').at(-1)}`, { approve })
    .expect(200);
  return site.get(SettlementService).settle(await storedOrder(site, order));
}

describe('managing intakes', () => {
  it('reads a day in the site’s zone, and closes enrolment with the first day unless told', async () => {
    expect(await add({ startsAt: '2099-03-01', endsAt: '2099-03-28' })).toMatchObject({
      startsAt: '2099-02-28T21:00:00.000Z',
      endsAt: '2099-03-28T20:59:59.000Z',
      enrollmentClosesAt: '2099-03-01T20:59:59.000Z',
      state: 'open',
      seatsLeft: null,
    });
  });

  it.each([
    [{ endsAt: '2099-02-27' }, 'INTAKE_ENDS_TOO_SOON'],
    [{ enrollmentOpensAt: '2099-03-02' }, 'ENROLLMENT_CLOSES_TOO_SOON'],
    [{ endsAt: '2099-03-05', enrollmentClosesAt: '2099-03-06' }, 'ENROLLMENT_CLOSES_TOO_LATE'],
  ])('refuses dates out of order: %j', async (changes, code) => {
    expect(await refusal(edit(await add({ startsAt: '2099-03-01' }), changes))).toEqual([400, code]);
  });

  it('keeps its students’ seats, and is deleted only when empty', async () => {
    const intake = await add({ seats: 3 });
    const orders = [await bought(first, course), await bought(second, course)];
    const remove = () => teacher.delete(`/api/teacher/intakes/${intake.id}`);
    const hasIntakes = async () => (await first.read(`/api/courses/${course.id}`)).hasIntakes;

    expect(await refusal(edit(intake, { seats: 1 }))).toEqual([409, 'SEATS_ALREADY_TAKEN']);
    expect([await refusal(remove()), await hasIntakes()]).toEqual([[409, 'INTAKE_HAS_STUDENTS'], true]);
    for (const order of orders) await refund(admin, order).expect(200);
    await remove().expect(204);
    expect(await hasIntakes()).toBe(false);
  });

  it('releases an item on a date of its own, which moves with the start', async () => {
    const intake = await add({ startsAt: '2099-03-01' });
    await bought(first, course);
    const [, item] = await teacher.read(`/api/teacher/intakes/${intake.id}/releases`);
    await teacher.put(`/api/teacher/intakes/${intake.id}/releases/${item.id}`, { opensAt: '2099-03-08' }).expect(200);
    await edit(intake, { startsAt: '2099-03-03' }).expect(200);

    expect((await first.read(`/api/courses/${course.id}/path`)).items.map(({ lock }) => lock)).toMatchObject([
      { reason: 'intake', opensAt: '2099-03-02T21:00:00.000Z' },
      { reason: 'date', opensAt: '2099-03-09T21:00:00.000Z' },
    ]);
    expect(await titlesInInbox(first)).toContain('تغيّر موعد دفعتك');
  });

  it('leaves earlier students at their own pace, and moves a student with their progress', async () => {
    await bought(first, course);
    await first.post(`/api/lessons/${course.lessons[0].id}/complete`).expect(200);
    const [early, late] = [await add(), await add({ name: 'دفعة شعبان', seats: 1 })];
    await bought(second, course, { intakeId: late.id });
    await wait(third, late).expect(204);
    await first.get(`/api/lessons/${course.lessons[1].id}`).expect(200);

    await move(first, early).expect(204);
    expect(await refusal(move(first, late))).toEqual([409, 'INTAKE_FULL']);
    await atOnce(2, () => move(first, late, { addsSeat: true }).expect(204));

    expect(await managed(late)).toMatchObject({ seats: 2, students: 2, waiting: 1 });
    expect(await managed(early)).toMatchObject({ students: 0 });
    expect(await first.read(`/api/courses/${course.id}/enrollment`)).toMatchObject({ progress: 50 });
    expect(await titlesInInbox(first)).toContain('نُقلت إلى دفعة أخرى');
    expect(await site.rows(`SELECT 1 FROM audit_entries WHERE action = 'user.intake_changed'`)).toHaveLength(2);
    expect(await refusal(move(third, early))).toEqual([409, 'STUDENT_NOT_IN_COURSE']);
  });

  it('filters the students and their export', async () => {
    const [early, late] = [await add(), await add({ name: 'دفعة شعبان' })];
    await bought(first, course, { intakeId: early.id });
    await bought(second, course, { intakeId: late.id });
    const { text } = await teacher.get(`/api/teacher/students/export?intakeId=${late.id}`).expect(200);

    expect(await teacher.read(`/api/teacher/students?intakeId=${late.id}`)).toMatchObject([
      { student: { id: second.user.id }, intake: { id: late.id, name: 'دفعة شعبان' } },
    ]);
    expect([second.user.email, 'دفعة شعبان', first.user.email].map((word) => text.includes(word))).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe('a student who has done all but a required class', () => {
  let order, later, enqueue;
  const requireClass = ({ id: intakeId }) =>
    scheduleClass(teacher, course, {
      intakeId,
      scheduledTime: daysAfter(new Date(), 2).toISOString(),
      isRequired: true,
    });
  const path = () => first.read(`/api/courses/${course.id}/path`);

  beforeEach(async () => {
    const running = await add({ startsAt: daysAfter(new Date(), -1), enrollmentClosesAt: daysAfter(new Date(), 1) });
    order = await bought(first, course);
    await requireClass(running);
    for (const { id } of course.lessons) await first.post(`/api/lessons/${id}/complete`).expect(200);
    enqueue = jest.spyOn(site.get(JobsService), 'enqueue');
    later = await add({ startsAt: hoursAfter(new Date(), 1) });
  });

  it('is moved to a later intake once it has its class, which takes the old one’s place', async () => {
    expect(await refusal(move(first, later))).toEqual([409, 'MOVE_WOULD_CERTIFY']);
    const { id } = await requireClass(later);
    await move(first, later).expect(204);

    const { isCompleted, items } = await path();
    expect([isCompleted, items.filter(({ kind }) => kind === 'live')]).toMatchObject([false, [{ subjectId: id }]]);
  });

  it('buys a later intake that has no classes, and earns no certificate before it begins', async () => {
    await refund(admin, order).expect(200);
    await bought(first, course, { intakeId: later.id });
    expect(await path()).toMatchObject({ progress: 100, isCompleted: false });

    const [{ name }, payload, at] = enqueue.mock.calls.findLast(([job]) => job.name === 'note-intake-start');
    site.setTime(at);
    await runJob(site, name, payload);
    expect((await path()).isCompleted).toBe(true);
  });
});

describe('taking a seat', () => {
  it('takes the only open intake, names it on the receipt, and otherwise asks for a choice', async () => {
    const intake = await add();
    const order = await bought(first, course);
    await add({ name: 'دفعة شعبان' });

    expect(order.intakeId).toBe(intake.id);
    expect((await first.read(`/api/user/orders/${order.id}/invoice`)).titleAr).toContain('دفعة رجب');
    expect((await seenBy(first)).mine.id).toBe(intake.id);
    expect(await refusal(purchase(second, course))).toEqual([409, 'CHOOSE_INTAKE']);
  });

  it('charges nothing from a page that showed no intake, or another first day', async () => {
    const intake = await add();
    const { startsAt } = (await edit(intake, { startsAt: daysAfter(new Date(), 60) }).expect(200)).body;
    for (const shown of [{ expectedStart: 'self-paced' }, { intakeId: intake.id, expectedStart: intake.startsAt }])
      expect(await refusal(purchase(first, course, shown))).toEqual([409, 'START_CHANGED']);

    await bought(first, course, { intakeId: intake.id, expectedStart: startsAt });
  });

  it('frees a deleted account’s seat, and gives it no other', async () => {
    const [leaving, intake] = [await signedIn(site, 'student'), await add({ seats: 1 })];
    await bought(leaving, course);
    await admin.delete(`/api/admin/users/${leaving.user.id}`).expect(204);

    expect(await refusal(move(leaving, intake))).toEqual([409, 'STUDENT_NOT_IN_COURSE']);
    expect(await managed(intake)).toMatchObject({ students: 0, seatsLeft: 1 });
  });

  it('makes no order for an intake that is not open, or is another course’s', async () => {
    const upcoming = await add({ enrollmentOpensAt: daysAfter(new Date(), 1) });
    const closed = await add({ enrollmentClosesAt: daysAfter(new Date(), -1) });
    const foreign = await addIntake(teacher, await listedCourse(admin, teacher, { lessonCount: 1 }));
    const codes = [];
    for (const intake of [upcoming, closed, foreign, undefined])
      codes.push((await purchase(first, course, { intakeId: intake?.id })).body.code);

    expect(codes).toEqual(['INTAKE_NOT_OPEN_YET', 'INTAKE_CLOSED', 'INTAKE_NOT_FOUND', 'NO_OPEN_INTAKE']);
    expect(await site.rows('SELECT 1 FROM order_lines WHERE course_id = $1', [course.id])).toEqual([]);
    await grant(first, closed.id).expect(204);
  });

  itOnPostgres('gives the last seat to one of twenty, and charges no other', async () => {
    const intake = await add({ seats: 1 });
    const buyers = await atOnce(20, () => signedIn(site, 'student'));
    const replies = await Promise.all(buyers.map((buyer) => purchase(buyer, course, { intakeId: intake.id })));

    expect(replies.map(({ body }) => body.code ?? body.status).sort()).toEqual([
      ...Array(19).fill('INTAKE_FULL'),
      'paid',
    ]);
    expect(await site.rows('SELECT 1 FROM order_lines WHERE course_id = $1', [course.id])).toHaveLength(1);
  });

  it('holds the seat during a challenge, even past the close, and frees it when a payment fails', async () => {
    const intake = await add({ seats: 1 });
    await purchase(third, course, { card: CARDS.declined }).expect(200);
    const failing = await challenged(first);
    expect(await refusal(purchase(second, course))).toEqual([409, 'INTAKE_FULL']);
    expect(await refusal(grant(second, intake.id))).toEqual([409, 'INTAKE_FULL']);

    await answerBank(failing, false);
    const order = await challenged(second);
    await edit(intake, { enrollmentClosesAt: hoursAfter(new Date(), -1) }).expect(200);
    expect((await answerBank(order, true)).status).toBe('paid');
  });

  it.each([
    [1, { status: 'refunded', flag: 'undeliverable' }],
    [2, { status: 'paid', flag: null }],
  ])('with %d seats, a payment that outlasts its reservation ends as %j', async (seats, outcome) => {
    const intake = await add({ seats });
    const order = await challenged(first);
    // The bank takes the money, and the site hears nothing for an hour.
    await site
      .visitor()
      .post(`/api/payments/sandbox/${order.redirectUrl.split('/').at(-1)}`, { approve: true })
      .expect(200);
    site.setTime(hoursAfter(new Date(), 1));
    await bought(second, course);

    expect(await site.get(SettlementService).settle(await storedOrder(site, order))).toMatchObject(outcome);
    expect(await managed(intake)).toMatchObject({ students: seats, heldSeats: 0 });
    await expectSoundBooks(admin);
  });

  it('counts the seats of a free course, and frees one that an admin takes back', async () => {
    await teacher.put(`/api/teacher/courses/${course.id}`, { price: 0 }).expect(200);
    await add({ seats: 1 });
    await bought(first, course);
    expect(await refusal(purchase(second, course))).toEqual([409, 'INTAKE_FULL']);

    await admin.delete(`/api/admin/users/${first.user.id}/enrollments/${course.id}`).expect(204);
    await bought(second, course);
  });

  it('imports students only if all fit, and tells the admins of one whose seat was bought meanwhile', async () => {
    const intake = await add({ seats: 1 });
    const file = ['email,firstName,lastName', ...[first, second].map(({ user }) => `${user.email},سارة,المثال`)].join(
      '\n',
    );
    const send = () =>
      admin.post(`/api/admin/users/import?courseId=${course.id}`).attach('file', Buffer.from(file), 'list');
    expect(await refusal(send())).toEqual([409, 'TOO_FEW_SEATS']);

    await edit(intake, { seats: 2 }).expect(200);
    const enqueue = jest.spyOn(site.get(JobsService), 'enqueue').mockResolvedValueOnce();
    await send().expect(200);
    const [{ name }, payload] = enqueue.mock.calls[0];
    await bought(third, course);
    await runJob(site, name, payload);

    expect([await owns(first, course), await owns(second, course)].sort()).toEqual([false, true]);
    expect(await titlesInInbox(admin)).toContain('طالب مستورد لم يجد مقعداً');
  });
});

describe('the waiting list', () => {
  let intake;

  async function lineUp() {
    for (const student of [second, third, second]) await wait(student, intake).expect(204);
  }

  beforeEach(async () => void (intake = await add({ seats: 1 })));

  it('is only for a full intake, and for those who lack the course', async () => {
    expect(await refusal(wait(first, intake))).toEqual([409, 'SEAT_AVAILABLE']);
    await bought(first, course);
    expect(await refusal(wait(first, intake))).toEqual([409, 'NO_NEED_TO_WAIT']);
  });

  it('holds a refunded seat for the first in line, and for nobody else', async () => {
    const order = await bought(first, course);
    await lineUp();
    expect([(await seenBy(second)).waiting.place, (await seenBy(third)).waiting.place]).toEqual([1, 2]);
    await refund(admin, order).expect(200);

    expect(await seenBy(second)).toMatchObject({
      intakes: [{ state: 'open' }],
      waiting: { offeredUntil: expect.any(String) },
    });
    expect(await titlesInInbox(second)).toEqual([OFFERED]);
    for (const other of [first, third]) expect(await refusal(purchase(other, course))).toEqual([409, 'INTAKE_FULL']);
    await purchase(second, course, { card: CARDS.declined }).expect(200);
    await bought(second, course);
    expect([(await seenBy(second)).waiting, (await seenBy(third)).waiting.place]).toEqual([null, 1]);
  });

  it('lets nobody jump the line before a failed payment’s seat is offered', async () => {
    const order = await challenged(first);
    await lineUp();
    await answerBank(order, false);

    for (const other of [first, third]) expect(await refusal(purchase(other, course))).toEqual([409, 'INTAKE_FULL']);
    await tend();
    expect(await titlesInInbox(second)).toEqual([OFFERED]);
  });

  it.each([
    ['leave', () => second.delete(`/api/courses/${course.id}/waiting-list`).expect(204)],
    ['let a day pass', () => site.setTime(hoursAfter(new Date(), 24, 1000))],
  ])('passes an added seat on when the first in line %s', async (_how, giveUp) => {
    await bought(first, course);
    await lineUp();
    await edit(intake, { seats: 2 }).expect(200);
    expect(await titlesInInbox(third)).toEqual([]);

    await giveUp();
    await atOnce(2, tend);
    expect(await titlesInInbox(third)).toEqual([OFFERED]);
    expect(await teacher.read(`/api/teacher/intakes/${intake.id}/waiting-list`)).toMatchObject([
      { student: { id: third.user.id } },
    ]);
    expect(await refusal(purchase(second, course))).toEqual([409, 'INTAKE_FULL']);
  });

  it('tells everyone once of a new intake, when its enrolment opens', async () => {
    await bought(first, course);
    await wait(second, intake).expect(204);
    await wait(third).expect(204);
    await add({ enrollmentOpensAt: hoursAfter(new Date(), 1) });
    await tend();
    expect(await titlesInInbox(third)).toEqual([]);

    site.setTime(hoursAfter(new Date(), 2));
    await tend();
    await tend();
    for (const student of [second, third]) expect(await titlesInInbox(student)).toEqual(['فُتح التسجيل في دفعة جديدة']);
    expect([(await seenBy(second)).waiting.place, (await seenBy(third)).waiting]).toEqual([1, null]);
  });
});
