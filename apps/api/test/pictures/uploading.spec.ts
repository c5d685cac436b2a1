import { MEGABYTE, STUDENT_PICTURES_MB } from '@mirqat/domain';
import { PictureUploadsService } from '../../src/modules/media';
import { addLesson, buyerOf, hoursAfter, listedCourse, refusal, signedIn } from '../support/fixtures';
import { uploaded } from '../support/media';
import { pictureBy, sendPicture, smallPng, whoSees } from './pictures';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher, course;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
});

const isStored = async ({ id }) => (await site.rows('SELECT FROM files WHERE id = $1', [id])).length > 0;
const inDays = (days) => hoursAfter(new Date(), days * 24);

it('anyone signed in uploads a picture, which only they can open until a text holds it', async () => {
  const people = { admin, teacher, student: await signedIn(site, 'student') };
  for (const [name, person] of Object.entries(people))
    expect(await whoSees(await pictureBy(person), { ...people, guest: site.visitor() })).toEqual([name]);
  const notOne = people.student.post('/api/pictures').attach('file', Buffer.from('<svg onload="x()"/>'), 'a.png');
  expect(await refusal(notOne)).toEqual([400, 'NOT_AN_IMAGE']);
});

it('a picture goes once no text has held it for thirty days, and an upload for the library stays', async () => {
  const [unused, used, cut] = [await pictureBy(teacher), await pictureBy(teacher), await pictureBy(teacher)];
  const library = await uploaded(teacher, 'image', await smallPng(), 'a.png');
  const lesson = await addLesson(teacher, course, { content: used.markdown + cut.markdown });
  async function leftAfter(days) {
    site.setTime(inDays(days));
    await site.get(PictureUploadsService).sweep();
    return Promise.all([unused, used, cut, library].map(isStored));
  }

  site.setTime(inDays(5));
  await teacher.put(`/api/teacher/lessons/${lesson.id}`, { content: used.markdown }).expect(200);
  expect(await leftAfter(29)).toEqual([true, true, true, true]);
  expect(await leftAfter(31)).toEqual([false, true, true, true]);
  expect(await leftAfter(36)).toEqual([false, true, false, true]);
});

describe('a student’s quota', () => {
  const fill = ({ id }) => site.rows('UPDATE files SET size = $1 WHERE id = $2', [STUDENT_PICTURES_MB * MEGABYTE, id]);

  it('is freed of a picture that they have left unused for a day', async () => {
    const student = await signedIn(site, 'student');
    const forgotten = await pictureBy(student);
    await fill(forgotten);

    expect(await refusal(sendPicture(student))).toEqual([409, 'PICTURES_FULL']);
    site.setTime(hoursAfter(new Date(), 25));
    await pictureBy(student);
    expect(await isStored(forgotten)).toBe(false);
  });

  it('never takes a picture out of a post, and is freed as soon as they delete the post', async () => {
    const student = await buyerOf(site, course);
    const photo = await pictureBy(student);
    const question = { content: photo.markdown, format: 'markdown' };
    const { body } = await student.post(`/api/lessons/${course.lessons[0].id}/questions`, question).expect(201);
    await fill(photo);

    site.setTime(hoursAfter(new Date(), 25));
    expect(await refusal(sendPicture(student))).toEqual([409, 'PICTURES_FULL']);
    await student.delete(`/api/lesson-posts/${body.id}`).expect(204);
    await pictureBy(student);
  });
});

it('a student may send sixty pictures in an hour', async () => {
  const student = await signedIn(site, 'student');
  for (let sent = 0; sent < 60; sent++) await student.post('/api/pictures').expect(400);
  expect((await sendPicture(student)).status).toBe(429);
});
