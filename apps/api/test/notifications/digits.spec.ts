import { NotificationFigures1798600800001 } from '../../src/migrations/1798600800001-notification-figures';
import { listedCourse, purchase, signedIn } from '../support/fixtures';
import { mailTo } from '../support/mail';
import { useSite } from '../support/site';

const site = useSite();
const choose = (person, digits) => person.put('/api/user/preferences', { digits }).expect(200);
const latest = async (person) => (await person.read('/api/user/notifications'))[0];

it('a notification and its mail have amounts in the reader’s digits, and codes and titles as they are', async () => {
  const [admin, teacher, student] = await Promise.all(
    ['admin', 'teacher', 'student'].map((role) => signedIn(site, role)),
  );
  const course = await listedCourse(admin, teacher, { titleAr: 'الجبر 2', price: 149.5, lessonCount: 1 });
  await choose(student, 'arab');
  const { body: order } = await purchase(student, course);
  await admin.post(`/api/admin/orders/${order.id}/refund`, { reason: 'طلب الطالب' }).expect(200);

  const [refund, sale] = await student.read('/api/user/notifications');
  const mails = (await mailTo(site, student.user.email)).map(({ text }) => text).join();
  for (const text of [sale.body, mails])
    for (const part of ['١٤٩٫٥٠ ر.س', 'الجبر 2', order.transactionId]) expect(text).toContain(part);
  expect(refund.body).toContain('خلال ٣ أيام');

  await choose(student, 'latn');
  expect((await latest(student)).body).toMatch(/149\.50 ر\.س.*خلال 3 أيام/);
});

it('a refusal follows the account’s digits, or a visitor’s cookie', async () => {
  const student = await signedIn(site, 'student');
  await choose(student, 'arab');
  const { body } = await student.put('/api/user/profile', { firstName: 'ا'.repeat(500) }).expect(400);
  expect([body.message, body.fields.firstName]).toEqual(Array(2).fill(expect.stringMatching(/للأحرف [٠-٩]+$/)));

  const visitor = site.visitor();
  const complaint = async () => (await visitor.get('/api/courses?limit=0').expect(400)).body.message;
  expect(await complaint()).toMatch(/من 1 إلى \d+/);
  visitor.cookie = 'mirqat.digits=arab';
  expect(await complaint()).toMatch(/من ١ إلى [٠-٩]+/);
});

it('amounts and dates in notifications from before the upgrade follow too', async () => {
  const student = await signedIn(site, 'student');
  await choose(student, 'arab');
  const parts = ['199.00 ر.س', '5 يناير 2027', 'الأحد، 3 يناير 2027 في 7:30 م', 'دفعة 5 مارس 2027', 'RC-000180'];
  const body = parts.map((part) => `\u2067${part}\u2069`).join('|');
  for (const cause of ['message:1', 'bought:1'])
    await site.rows(
      `INSERT INTO notifications (user_id, cause, wording, app, path, created_at) VALUES ($1, $2, $3, 'storefront', '/', now())`,
      [student.user.id, cause, JSON.stringify({ ar: { title: '', body } })],
    );
  await site.rows(new NotificationFigures1798600800001().sql);

  const [sale, message] = await student.read('/api/user/notifications');
  expect(sale.body.split('|')).toEqual([
    '١٩٩٫٠٠ ر.س',
    '٥ يناير ٢٠٢٧',
    'الأحد، ٣ يناير ٢٠٢٧ في ٧:٣٠ م',
    ...body.split('|').slice(3),
  ]);
  expect(message.body).toBe(body);
});
