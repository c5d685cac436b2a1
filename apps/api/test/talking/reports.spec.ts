import { buyerOf, draftCourse, idsOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher, course, author, reader;

beforeEach(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
  [author, reader] = [await buyerOf(site, course), await buyerOf(site, course)];
});

const created = async (call) => (await call.expect(201)).body;
const report = (from, subject, { id }) =>
  from.post('/api/content-reports', { subject, subjectId: id, reason: 'abuse' });
const resolve = ({ id }, outcome) => admin.put(`/api/admin/content-reports/${id}`, { outcome });
const notices = async (person) => (await person.read('/api/user/notifications')).map(({ title }) => title);
const review = (comment) => author.post(`/api/courses/${course.id}/reviews`, { rating: 1, comment });
const ask = () => created(author.post(`/api/lessons/${course.lessons[0].id}/questions`, { content: 'إساءة' }));

it('keeps a review’s words as reported, and removing it mends the rating and settles every report', async () => {
  const { body: posted } = await review('إساءة');
  const first = await created(report(reader, 'review', posted));
  expect((await created(report(reader, 'review', posted))).id).toBe(first.id);
  const second = await created(report(teacher, 'review', posted));
  await review('كلام لطيف');

  expect(await notices(admin)).toEqual(expect.arrayContaining(['بلاغ جديد']));
  expect((await notices(admin)).filter((title) => title === 'بلاغ جديد')).toHaveLength(1);
  expect((await admin.read('/api/admin/content-reports?status=open'))[0]).toMatchObject({
    excerpt: 'إساءة',
    author: { id: author.user.id },
    reporter: { id: teacher.user.id },
  });

  const found = async (query) => idsOf(await admin.read(encodeURI(`/api/admin/content-reports?${query}`)));
  expect(await found(`q=${author.user.username}&sort=oldest`)).toEqual([first.id, second.id]);
  expect([await found(`q=${teacher.user.username}`), await found('q=غائب')]).toEqual([[second.id], []]);
  expect(await found('q=إساءة')).toEqual([second.id, first.id]);

  await resolve(first, 'removed').expect(200);
  expect(await reader.read(`/api/courses/${course.id}`)).toMatchObject({ rating: null, totalReviews: 0 });
  expect(await refusal(resolve(second, 'dismissed'))).toEqual([409, 'REPORT_RESOLVED']);
  expect([(await notices(reader))[0], (await notices(author))[0]]).toEqual(['راجعنا بلاغك', 'حُذفت مشاركة لك']);
});

it('removes a teacher’s reply and leaves the review', async () => {
  const { body: posted } = await review('رأيي');
  await report(reader, 'review_reply', posted).expect(404);
  await teacher.put(`/api/teacher/reviews/${posted.id}/reply`, { reply: 'إساءة' }).expect(200);
  await resolve(await created(report(author, 'review_reply', posted)), 'removed').expect(200);

  expect(await reader.read(`/api/courses/${course.id}/reviews`)).toMatchObject([{ comment: 'رأيي', reply: null }]);
});

it('leaves a question that is dismissed, removes one that is upheld, and copes with one already deleted', async () => {
  const [fine, bad, gone] = [await ask(), await ask(), await ask()];
  const reports = [];
  for (const post of [fine, bad, gone]) reports.push(await created(report(reader, 'lesson_post', post)));
  await author.delete(`/api/lesson-posts/${gone.id}`).expect(204);
  for (const [index, outcome] of ['dismissed', 'removed', 'removed'].entries())
    await resolve(reports[index], outcome).expect(200);

  expect(await reader.read(`/api/lessons/${course.lessons[0].id}/questions`)).toMatchObject([{ id: fine.id }]);
});

it.each(['course', 'teacher'])(
  'takes a report of a %s, which is closed but never deleted from here',
  async (subject) => {
    const made = await created(
      report(await signedIn(site, 'student'), subject, subject === 'course' ? course : teacher.user),
    );

    expect(await refusal(resolve(made, 'removed'))).toEqual([409, 'NOT_REMOVABLE']);
    expect((await resolve(made, 'handled').expect(200)).body.status).toBe('handled');
  },
);

it('is no way to read what the reporter may not see', async () => {
  const stranger = await signedIn(site, 'student');

  await report(stranger, 'lesson_post', await ask()).expect(403);
  await report(stranger, 'teacher', author.user).expect(404);
  await report(stranger, 'course', await draftCourse(teacher, { lessonCount: 0 })).expect(404);
});
