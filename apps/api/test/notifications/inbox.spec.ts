import { JobsService } from '../../src/platform';
import { buyerOf, CARDS, draftCourse, hoursAfter, listedCourse, purchase, signedIn } from '../support/fixtures';
import { mailTo } from '../support/mail';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
let admin, teacher;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
  await site.get(JobsService).startWorking();
});
beforeEach(async () => {
  teacher = await signedIn(site, 'teacher');
});

const inbox = (person) => person.read('/api/user/notifications');
const titles = async (person) => (await inbox(person)).map(({ title }) => title);
const unread = async (person) => (await person.read('/api/user/notifications/unread')).count;

it('a sale tells the buyer and the teacher, and a declined card nobody', async () => {
  const course = await listedCourse(admin, teacher, { titleAr: 'الجبر', title: 'Algebra' });
  const student = await signedIn(site, 'student');
  await purchase(student, course, { card: CARDS.declined });
  expect(await inbox(student)).toEqual([]);
  const { body: order } = await purchase(student, course);

  expect(await inbox(student)).toMatchObject([
    { body: expect.stringContaining(order.transactionId), url: `/orders/${order.id}/invoice` },
  ]);
  expect(await titles(teacher)).toEqual(['عملية بيع جديدة', 'نُشرت دورتك']);
  const [fromStorefront] = (
    await teacher.through('storefront').get('/api/user/notifications').set('accept-language', 'en')
  ).body;
  expect(fromStorefront).toMatchObject({
    body: expect.stringContaining('Algebra'),
    url: `${site.config.site.urls.teacher}/teacher/earnings`,
  });
});

it('a rejection carries its reason', async () => {
  const applicant = await signedIn(site, 'student');
  await applicant.post('/api/teacher/apply', { specialization: 'design', experience: '1-3', bio: 'نبذة' }).expect(201);
  await admin.put(`/api/admin/teachers/${applicant.user.id}/reject`, { reason: 'أرفق أعمالك' }).expect(200);

  expect(await inbox(applicant)).toMatchObject([{ body: expect.stringContaining('أرفق أعمالك') }]);
});

it('reading marks only one’s own, up to the newest that was seen', async () => {
  const course = await listedCourse(admin, teacher);
  const [seen] = await inbox(teacher);
  const buyer = await buyerOf(site, course);
  await buyer.post('/api/user/notifications/read', { upToId: 2_000_000_000 }).expect(204);
  expect([await unread(buyer), await unread(teacher)]).toEqual([0, 2]);

  await teacher.post('/api/user/notifications/read', { upToId: seen.id }).expect(204);
  expect((await inbox(teacher)).map(({ isRead }) => isRead)).toEqual([false, true]);
});

it('mail follows the person’s preferences, and shows people’s text as text', async () => {
  await teacher.put('/api/user/preferences', { emailNotifications: false }).expect(200);
  await listedCourse(admin, teacher);
  expect([await unread(teacher), await mailTo(site, teacher.user.email)]).toEqual([1, []]);

  await teacher.put('/api/user/preferences', { emailNotifications: true, language: 'en' }).expect(200);
  const course = await draftCourse(teacher, { titleAr: '<img src=x onerror=alert(1)>', isPublished: true });
  await admin.put(`/api/admin/courses/${course.id}/reject`, { reason: '<b>{{course}}</b>' }).expect(200);
  const [mail] = await mailTo(site, teacher.user.email);
  expect(mail).toMatchObject({
    subject: 'Your course needs changes',
    text: expect.stringContaining('<b>{{course}}</b>'),
  });
  expect(mail.html).not.toMatch(/<img|<b>/);
});

it('mail keeps a title of Arabic and Latin words in its own order', async () => {
  const author = await signedIn(site, 'teacher');
  await listedCourse(admin, author, { titleAr: 'أساسيات Python 3 (C++)', lessonCount: 1 });
  const [{ text, html }] = await mailTo(site, author.user.email);

  // Between these marks it is right to left, and cannot trade places with the words around it.
  for (const part of [text, html]) expect(part).toContain('\u2067أساسيات Python 3 (C++)\u2069');
  expect(html).toContain('<div dir="rtl"');
});

it('a trial announces each day and its end, but not to someone who has since bought', async () => {
  const course = await listedCourse(admin, teacher);
  const [buyer, student] = [await signedIn(site, 'student'), await signedIn(site, 'student')];
  const now = new Date();
  await buyer.post(`/api/courses/${course.id}/start-trial`).expect(201);
  await purchase(buyer, course);
  const { body: trial } = await student.post(`/api/courses/${course.id}/start-trial`).expect(201);
  const due = await site.rows(
    `SELECT start_after FROM pgboss.job WHERE name = 'remind-of-trial' ORDER BY created_on DESC, start_after LIMIT 3`,
  );
  expect(due.map((job) => job.start_after)).toEqual([24, 48, 60].map((hours) => hoursAfter(trial.startedAt, hours)));

  site.setTime(hoursAfter(now, 61));
  await site.rows(`UPDATE pgboss.job SET start_after = now() WHERE name = 'remind-of-trial'`);
  await eventually(async () =>
    expect(await site.rows(`SELECT 1 FROM pgboss.job WHERE name = 'remind-of-trial' AND state <> 'completed'`)).toEqual(
      [],
    ),
  );

  expect((await titles(student)).sort()).toEqual([
    'تجربتك توشك أن تنتهي',
    'درس اليوم 2 بانتظارك',
    'درس اليوم 3 بانتظارك',
  ]);
  expect(await titles(buyer)).toEqual(['تم الدفع بنجاح']);
});
