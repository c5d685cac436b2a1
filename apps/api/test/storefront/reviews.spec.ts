import { atOnce, buyerOf, listedCourse, newPerson, purchase, refusal, signedIn } from '../support/fixtures';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
let admin, teacher;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});

const newCourse = (owner = teacher) => listedCourse(admin, owner, { lessonCount: 1 });
const review = (student, course, body) => student.post(`/api/courses/${course.id}/reviews`, body);

it('only a buyer with a verified address may review', async () => {
  const course = await newCourse();
  const trier = await signedIn(site, 'student');
  await trier.post(`/api/courses/${course.id}/start-trial`).expect(201);
  const unverified = site.visitor();
  await unverified.post('/api/auth/register', newPerson()).expect(201);
  await purchase(unverified, course).expect(200);

  for (const visitor of [trier, teacher])
    expect(await refusal(review(visitor, course, { rating: 5 }))).toEqual([403, 'ONLY_BUYERS_REVIEW']);
  expect(await refusal(review(unverified, course, { rating: 5 }))).toEqual([403, 'EMAIL_NOT_VERIFIED']);
});

it('a second review replaces the first, and the course’s rating and spread follow every change', async () => {
  const course = await newCourse();
  const [first, second] = [await buyerOf(site, course), await buyerOf(site, course)];
  await review(first, course, { rating: 2, comment: '<img src=x onerror=alert(1)>' }).expect(200);
  await review(second, course, { rating: '٥' }).expect(200);
  await review(first, course, { rating: 4 }).expect(200);
  await review(first, course, { rating: 6 }).expect(400);
  const { body, text } = await site.visitor().get(`/api/courses/${course.id}/reviews`).expect(200);

  expect(body).toMatchObject([
    { rating: 5, comment: null },
    { rating: 4, comment: '<img src=x onerror=alert(1)>' },
  ]);
  expect(text).not.toContain('@');
  expect(await first.read(`/api/courses/${course.id}/reviews/stats`)).toMatchObject({
    averageRating: 4.5,
    positiveReviews: 2,
    spread: [0, 0, 0, 1, 1],
  });
  await second.delete(`/api/courses/${course.id}/reviews/mine`).expect(204);
  expect(await first.read(`/api/courses/${course.id}`)).toMatchObject({ rating: 4, totalReviews: 1 });
});

itOnPostgres('reviews that arrive together are all counted, once each', async () => {
  const course = await newCourse();
  const buyers = await atOnce(4, () => buyerOf(site, course));
  await atOnce(8, (index) => review(buyers[index % 4], course, { rating: 1 + (index % 4) }).expect(200));
  expect(await teacher.read(`/api/courses/${course.id}`)).toMatchObject({ rating: 2.5, totalReviews: 4 });
});

it('a teacher sees and answers the reviews of their own courses only, and the student is told', async () => {
  const owner = await signedIn(site, 'teacher');
  const course = await newCourse(owner);
  const student = await buyerOf(site, course);
  const { id } = (await review(student, course, { rating: 3 }).expect(200)).body;

  await teacher.put(`/api/teacher/reviews/${id}/reply`, { reply: 'ليس لي' }).expect(404);
  expect(await teacher.read(`/api/teacher/reviews?courseId=${course.id}`)).toEqual([]);
  await owner.put(`/api/teacher/reviews/${id}/reply`, { reply: 'شكراً' }).expect(200);

  expect(await owner.read('/api/teacher/reviews/stats')).toMatchObject({
    totalReviews: 1,
    positiveReviews: 0,
    thisMonthReviews: 1,
  });
  expect(await site.visitor().read(`/api/courses/${course.id}/reviews`)).toMatchObject([{ reply: 'شكراً' }]);
  expect((await student.read('/api/user/notifications'))[0].title).toBe('ردّ المدرس على تقييمك');
  expect((await owner.delete(`/api/teacher/reviews/${id}/reply`).expect(200)).body.reply).toBeNull();
});
