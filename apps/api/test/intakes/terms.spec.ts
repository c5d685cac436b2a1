import { SettlementService } from '../../src/modules/payments';
import { JobsService } from '../../src/platform';
import { atOnce, CARDS, listedCourse, owns, PASSWORD, purchase, refusal, signedIn } from '../support/fixtures';
import { addIntake, daysAfter, runJob } from '../support/intakes/intakes';
import { bought, expectSoundBooks, refund, storedOrder, titlesInInbox } from '../support/money';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher, student, course, start;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});
beforeEach(async () => {
  student = await signedIn(site, 'student');
  course = await listedCourse(admin, teacher, { lessonCount: 1, accessTerm: 'P10D' });
  site.setTime((start = new Date()));
});

const day = (days) => daysAfter(start, days).toISOString();
const end = async () => (await student.read(`/api/courses/${course.id}/access`)).endsAt;
const renewal = async (fields) => purchase(student, course, { renewsFrom: await end(), ...fields });
const renewed = async () => bought(student, course, { renewsFrom: await end() });
const sell = (accessTerm) => teacher.put(`/api/teacher/courses/${course.id}`, { accessTerm }).expect(200);

async function goToDay(days) {
  site.setTime(day(days));
  for (const person of [admin, teacher, student])
    await person.post('/api/auth/login', { username: person.user.username, password: PASSWORD }).expect(200);
}

it('shows the term before paying, refuses a page that showed another, and keeps what was sold', async () => {
  expect(await student.read(`/api/courses/${course.id}/price`)).toMatchObject({
    accessTerm: 'P10D',
    accessEndsAt: day(10),
    renewsFrom: null,
  });
  for (const expectedTerm of ['lifetime', 'P1M'])
    expect(await refusal(purchase(student, course, { expectedTerm }))).toEqual([409, 'TERM_CHANGED']);
  const order = (await purchase(student, course, { expectedTerm: 'P10D', card: CARDS.challenged }).expect(200)).body;
  await sell('P1D');
  await student.post(`/api/payments/sandbox/${order.redirectUrl.split('/').at(-1)}`, { approve: true }).expect(200);
  await site.get(SettlementService).settle(await storedOrder(site, order));

  expect(order.titleAr).toContain('وصول لمدة 10 أيام');
  expect(await student.read('/api/user/enrollments')).toMatchObject([{ accessEndsAt: day(10) }]);
  expect(await student.read('/api/user/subscription')).toMatchObject({ planType: 'term', endDate: day(10) });
});

it('keeps progress, notes and the certificate past the end, and renews from that day', async () => {
  const lesson = `/api/lessons/${course.lessons[0].id}`;
  await bought(student, course);
  await student.post(`${lesson}/notes`, { content: 'ملاحظة' }).expect(201);
  await student.post(`${lesson}/complete`).expect(200);
  await goToDay(12);

  await student.get(lesson).expect(403);
  expect(await student.read('/api/user/enrollments/ended')).toMatchObject([{ progress: 100, accessEndsAt: day(10) }]);
  for (const kept of ['notes', 'certificates']) expect(await student.read(`/api/user/${kept}`)).toHaveLength(1);
  expect(await student.read('/api/user/subscription')).toBeNull();

  await bought(student, course);
  expect(await student.read('/api/user/enrollments')).toMatchObject([{ progress: 100, accessEndsAt: day(22) }]);
  expect(await student.read('/api/user/enrollments/ended')).toEqual([]);
});

it('charges once for a purchase or a renewal that is sent again, together or later', async () => {
  await atOnce(3, () => purchase(student, course));
  expect(await refusal(purchase(student, course))).toEqual([409, 'ALREADY_OWNED']);
  await atOnce(3, () => purchase(student, course, { renewsFrom: day(10) }));

  expect(await refusal(purchase(student, course, { renewsFrom: day(10) }))).toEqual([409, 'ACCESS_END_CHANGED']);
  expect([await end(), (await student.read('/api/user/orders')).length]).toEqual([day(20), 2]);
});

it.each([0, 1, 2])('takes exactly one term away when order %d of three is refunded', async (index) => {
  const orders = [await bought(student, course), await renewed(), await renewed()];
  await refund(admin, orders[index]).expect(200);

  expect([await owns(student, course), await end()]).toEqual([true, day(20)]);
  await expectSoundBooks(admin);
});

it('renews for life once the course is sold for life, and then sells nothing more', async () => {
  await bought(student, course);
  await sell(null);
  const order = await renewed();
  expect(await end()).toBeNull();
  expect(await refusal(purchase(student, course))).toEqual([409, 'ALREADY_OWNED']);

  await refund(admin, order).expect(200);
  expect(await end()).toBe(day(10));
});

it('takes a coupon once for a student’s terms, unless that order is refunded', async () => {
  const couponCode = `HALF${course.id}`;
  await teacher.post('/api/teacher/coupons', { code: couponCode, percentOff: 50 }).expect(201);
  const order = await bought(student, course, { couponCode });
  expect(await refusal(renewal({ couponCode }))).toEqual([409, 'COUPON_ALREADY_USED']);

  await renewed();
  await refund(admin, order).expect(200);
  await bought(student, course, { couponCode, renewsFrom: await end() });
});

it('reminds the student before the end and at it, unless they have renewed', async () => {
  const enqueue = jest.spyOn(site.get(JobsService), 'enqueue');
  const due = () => enqueue.mock.calls.filter(([{ name }]) => name === 'remind-of-term');
  const reminders = async () => (await titlesInInbox(student)).filter((title) => title.includes('وصولك'));
  await bought(student, course);
  expect(due().map(([, , at]) => at.toISOString())).toEqual([day(3), day(9), day(10)]);
  await renewed();

  for (const [{ name }, payload, at] of due()) {
    site.setTime(at);
    await atOnce(2, () => runJob(site, name, payload));
  }
  await goToDay(20);
  expect(await reminders()).toEqual(['انتهى وصولك إلى الدورة', ...Array(2).fill('وصولك إلى الدورة يوشك أن ينتهي')]);
});

it('gives a gift the same term, and lets an admin take it back after an earlier paid one', async () => {
  const path = `/api/admin/users/${student.user.id}/enrollments`;
  await bought(student, course);
  await goToDay(11);
  await admin.post(path, { courseId: course.id }).expect(204);
  expect(await end()).toBe(day(21));

  await admin.delete(`${path}/${course.id}`).expect(204);
  expect(await end()).toBe(day(10));
});

describe('in an intake', () => {
  let intake;
  const ownIntake = async () => (await student.read(`/api/courses/${course.id}/intakes`)).mine?.id;

  beforeEach(async () => {
    intake = await addIntake(teacher, course, { startsAt: day(5), enrollmentClosesAt: day(30), seats: 1 });
  });

  it('runs from the intake’s start, and follows that start and a move', async () => {
    await bought(student, course);
    expect(await end()).toBe(day(15));
    await teacher.put(`/api/teacher/intakes/${intake.id}`, { startsAt: day(3) }).expect(200);
    expect(await end()).toBe(day(13));

    const later = await addIntake(teacher, course, { startsAt: day(40) });
    await teacher.post(`/api/teacher/intakes/${later.id}/students/${student.user.id}`, {}).expect(204);
    expect(await end()).toBe(day(50));
  });

  it('renews without another seat, and keeps the seat while a renewal stands', async () => {
    const order = await bought(student, course);
    await renewed();
    await refund(admin, order).expect(200);

    expect([await end(), await ownIntake()]).toEqual([day(15), intake.id]);
  });

  it.each([
    ['before the intake began', 0, 5],
    ['before the intake was put off', 6, 14],
  ])('keeps a renewal bought %s from running before the first day', async (_when, renewedOn, firstDay) => {
    const order = await bought(student, course);
    await goToDay(renewedOn);
    await renewed();
    await teacher.put(`/api/teacher/intakes/${intake.id}`, { startsAt: day(firstDay) }).expect(200);
    await goToDay(firstDay + 7);
    await refund(admin, order).expect(200);

    expect([await end(), await ownIntake()]).toEqual([day(firstDay + 10), intake.id]);
  });

  it('does not give a spent term again to a student who is moved', async () => {
    await bought(student, course);
    await goToDay(20);
    await bought(student, course);
    const later = await addIntake(teacher, course, { startsAt: day(40) });
    await teacher.post(`/api/teacher/intakes/${later.id}/students/${student.user.id}`, {}).expect(204);

    expect(await end()).toBe(day(50));
  });

  it('frees a returning student’s seat with the last of the orders that paid for it', async () => {
    await bought(student, course);
    await goToDay(20);
    const later = await addIntake(teacher, course, { startsAt: day(40) });
    const seats = [];
    for (const order of [await bought(student, course, { intakeId: later.id }), await renewed()]) {
      await refund(admin, order).expect(200);
      seats.push(await ownIntake());
    }

    expect(seats).toEqual([later.id, undefined]);
  });

  it('is not sold once the term from its start is over', async () => {
    await goToDay(16);
    expect(await refusal(purchase(student, course, { intakeId: intake.id }))).toEqual([409, 'INTAKE_CLOSED']);
  });

  it('lets a student whose term ended buy a later intake, whose seat a refund frees', async () => {
    await bought(student, course);
    const later = await addIntake(teacher, course, { startsAt: day(40) });
    expect(await refusal(renewal({ intakeId: later.id }))).toEqual([409, 'INTAKE_NOT_YOURS']);
    await goToDay(20);

    const order = await bought(student, course, { intakeId: later.id });
    expect([await end(), await ownIntake()]).toEqual([day(50), later.id]);
    await refund(admin, order).expect(200);
    expect([await end(), await ownIntake()]).toEqual([day(15), undefined]);
  });
});
