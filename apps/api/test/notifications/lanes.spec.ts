import { CourseNewsService } from '../../src/modules/courses/catalogue/course-news.service';
import { WishlistService } from '../../src/modules/enrollments/wishlist.service';
import { AnnouncementsService } from '../../src/modules/messages';
import { MailOutcomes1798600600001 } from '../../src/migrations/1798600600001-mail-outcomes';
import { buyerOf, listedCourse, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

// No worker runs, so the jobs stay where they were put and nothing connects to this server.
const site = useSite({ SMTP_URL: 'smtp://mail.invalid', MAIL_FROM: 'academy@example.com' });
let admin, teacher, course;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
});

const queuesOf = async ({ user }) =>
  (
    await site.rows(
      `SELECT name FROM pgboss.job JOIN emails ON emails.id::text = data ->> 'id'
       WHERE name LIKE 'send-%email' AND user_id = $1 ORDER BY emails.id`,
      [user.id],
    )
  ).map(({ name }) => name);

it('announcements, new courses and price drops share a queue with no reset link and no message', async () => {
  const student = await buyerOf(site, course);
  const before = (await queuesOf(student)).length;
  const other = await listedCourse(admin, teacher, { lessonCount: 1, price: 200 });
  await student.put('/api/user/preferences', { newCourses: true }).expect(200);
  await student.put(`/api/user/wishlist/${other.id}`).expect(200);
  await site.rows('UPDATE courses SET price = price / 2 WHERE id = $1', [other.id]);

  const { body } = await teacher.post('/api/teacher/announcements', {
    courseId: course.id,
    subject: 'موعد',
    content: 'غداً',
  });
  await site.get(AnnouncementsService).deliver({ id: body.id, afterUserId: 0 });
  await site.get(CourseNewsService).tellBatch(other.id, 0);
  await site.get(WishlistService).tellOfPriceDrops();
  await teacher
    .post('/api/teacher/messages', { recipientId: student.user.id, subject: 'سؤال', content: 'مرحباً' })
    .expect(201);
  await admin.post(`/api/admin/users/${student.user.id}/reset-link`);

  expect((await queuesOf(student)).slice(before)).toEqual([
    ...Array(3).fill('send-bulk-email'),
    'send-email',
    'send-account-email',
  ]);
});

it('tells the apps that mail can be sent', async () => {
  expect(await site.visitor().read('/api/settings/public')).toMatchObject({ isEmailConfigured: true });
});

it('the upgrade keeps waiting mail, tries recent abandoned mail again, and marks the old as failed', async () => {
  const { user } = await signedIn(site, 'student');
  for (const [subject, state, days] of [
    ['waiting', 'retry', 0],
    ['recent', 'failed', 1],
    ['old', 'failed', 9],
  ])
    await site.rows(
      `WITH email AS (
         INSERT INTO emails (user_id, recipient, sender_name, subject, text, html, status, created_at)
         VALUES ($1, 'a@example.com', 'a', $2, 'c', 'd', 'queued', now() - make_interval(days => $4)) RETURNING id, created_at)
       INSERT INTO pgboss.job (name, data, state, created_on)
       SELECT 'send-email', jsonb_build_object('id', id), $3::pgboss.job_state, created_at FROM email`,
      [user.id, subject, state, days],
    );
  const forgetful = await signedIn(site, 'student');
  await admin.post(`/api/admin/users/${forgetful.user.id}/reset-link`);
  await site.rows('UPDATE emails SET expires_at = NULL');
  const { sql } = new MailOutcomes1798600600001();
  await site.rows(sql.slice(sql.indexOf('UPDATE emails')));

  expect(
    await site.rows(
      `SELECT round(extract(epoch FROM expires_at - created_at) / 60)::int AS minutes FROM emails
       WHERE user_id = $1 ORDER BY id DESC LIMIT 1`,
      [forgetful.user.id],
    ),
  ).toEqual([{ minutes: 30 }]);
  expect(
    await site.rows(
      `SELECT subject, status, state FROM emails LEFT JOIN pgboss.job ON name = 'send-email' AND data ->> 'id' = emails.id::text
       WHERE user_id = $1 ORDER BY emails.id`,
      [user.id],
    ),
  ).toEqual([
    { subject: 'waiting', status: 'queued', state: 'retry' },
    { subject: 'recent', status: 'queued', state: 'created' },
    { subject: 'old', status: 'failed', state: null },
  ]);
});
