import { WishlistService } from '../../src/modules/enrollments';
import { JobsService } from '../../src/platform';
import { draftCourse, idsOf, listedCourse, newPerson, purchase, signedIn } from '../support/fixtures';
import { mailTo } from '../support/mail';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
let admin, teacher;

beforeAll(async () => {
  await site.get(JobsService).startWorking();
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});

const newCourse = (fields = {}) => listedCourse(admin, teacher, { lessonCount: 1, ...fields });
const wish = (student, course) => student.put(`/api/user/wishlist/${course.id}`);
const titlesFor = async (student) => (await student.read('/api/user/notifications')).map(({ title }) => title);

async function reprice(course, price) {
  await teacher.put(`/api/teacher/courses/${course.id}`, { price }).expect(200);
  await site.get(WishlistService).tellOfPriceDrops();
}

it('holds listed courses once each, until they are bought or taken off', async () => {
  const student = await signedIn(site, 'student');
  const [bought, dropped, hidden, kept] = [await newCourse(), await newCourse(), await newCourse(), await newCourse()];
  for (const course of [bought, dropped, hidden, kept, kept]) await wish(student, course).expect(200);
  await wish(student, await draftCourse(teacher)).expect(404);
  await purchase(student, bought).expect(200);
  await student.delete(`/api/user/wishlist/${dropped.id}`).expect(200);
  await teacher.put(`/api/teacher/courses/${hidden.id}`, { isPublished: false }).expect(200);

  expect(idsOf(await student.read('/api/user/wishlist'))).toEqual([kept.id]);
  expect((await wish(student, bought)).body).toEqual({
    enrolledIds: [bought.id],
    wishedIds: expect.not.arrayContaining([bought.id]),
  });
});

it('the shelf lists courses in the order that they were added', async () => {
  const student = await signedIn(site, 'student');
  const [first, second, third, fourth] = [await newCourse(), await newCourse(), await newCourse(), await newCourse()];
  for (const course of [second, first]) await purchase(student, course).expect(200);
  for (const course of [fourth, third]) await wish(student, course).expect(200);

  expect(await student.read('/api/user/shelf')).toEqual({
    enrolledIds: [second.id, first.id],
    wishedIds: [fourth.id, third.id],
  });
});

it('a new low price is told once, and the mail’s link stops such mail with no sign-in', async () => {
  const [student, course] = [await signedIn(site, 'student'), await newCourse()];
  await wish(student, course).expect(200);
  for (const price of [150, 250, 160]) await reprice(course, price);

  const [mail, ...others] = await mailTo(site, student.user.email);
  expect([mail.text, others]).toEqual([expect.stringContaining('خصم 25٪'), []]);
  const [, token] = mail.text.match(/\/unsubscribe\?token=(\S+)/);
  expect(mail.html).toContain(token);
  await site
    .visitor()
    .post(`/api/unsubscribe?token=${token.replace(/^\d+/, teacher.user.id)}`)
    .expect(400);
  await site.visitor().post(`/api/unsubscribe?token=${token}`).expect(200, { topic: 'specialOffers' });
  await reprice(course, 100);

  expect(await titlesFor(student)).toHaveLength(1);
  expect((await student.read('/api/auth/user')).preferences).toMatchObject({
    specialOffers: false,
    emailNotifications: true,
  });
});

it('a new course is announced only to those who asked, and mailed only to a verified address', async () => {
  const [keen, quiet, unverified] = [await signedIn(site, 'student'), await signedIn(site, 'student'), site.visitor()];
  const { email } = (await unverified.post('/api/auth/register', newPerson()).expect(201)).body;
  for (const student of [keen, unverified])
    await student.put('/api/user/preferences', { newCourses: true }).expect(200);
  await newCourse({ titleAr: 'الخط العربي' });

  const announcement = expect.stringContaining('الخط العربي');
  await eventually(async () => expect(await titlesFor(unverified)).toContainEqual(announcement));
  expect((await mailTo(site, keen.user.email)).map(({ subject }) => subject)).toContainEqual(announcement);
  expect((await mailTo(site, email)).map(({ subject }) => subject)).toEqual(['أكّد بريدك الإلكتروني']);
  expect(await titlesFor(quiet)).toEqual([]);
});
