import { Config } from '../../src/platform';
import { addLesson, buyerOf, draftCourse, listedCourse, PASSWORD, refusal, signedIn } from '../support/fixtures';
import { listed } from '../support/media';
import { refund } from '../support/money';
import { pictureBy, smallPng, whoSees } from './pictures';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher, rival;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
  [teacher, rival] = [await signedIn(site, 'teacher'), await signedIn(site, 'teacher')];
});

const put = (lesson, fields, editor = teacher) => editor.put(`/api/teacher/lessons/${lesson.id}`, fields);

async function illustrated(owner = teacher) {
  const course = await listedCourse(admin, owner, { lessonCount: 4 });
  const [picture, lesson] = [await pictureBy(owner), course.lessons[3]];
  await put(lesson, { content: picture.markdown }, owner).expect(200);
  return { course, lesson, picture, buyer: await buyerOf(site, course) };
}

it('a lesson’s picture opens to exactly those who may read the lesson, as that changes', async () => {
  const { course, lesson, picture, buyer } = await illustrated();
  const trier = await signedIn(site, 'student');
  await trier.post(`/api/courses/${course.id}/start-trial`).expect(201);
  const people = { teacher, admin, buyer, trier, rival, guest: site.visitor(), outside: admin.through('storefront') };
  async function expectReaders(...names) {
    expect(await whoSees(picture, people)).toEqual(['teacher', 'admin', ...names]);
    for (const name of ['buyer', 'trier', 'rival', 'guest'])
      expect((await people[name].get(`/api/lessons/${lesson.id}`)).ok).toBe(names.includes(name));
  }

  await expectReaders('buyer');
  await put(lesson, { isPreview: true }).expect(200);
  await expectReaders('buyer', 'trier', 'rival', 'guest', 'outside');
  await put(lesson, { isPublished: false }).expect(200);
  await expectReaders();
  await put(lesson, { isPublished: true }).expect(200);
  await admin.put(`/api/admin/courses/${course.id}`, { isPublished: false }).expect(200);
  await expectReaders('buyer');
  await teacher.delete(`/api/teacher/lessons/${lesson.id}`).expect(204);
  expect(await whoSees(picture, people)).toEqual(['teacher']);
});

it('a trial shows the pictures of the lessons that it has opened, until it ends', async () => {
  const { course, picture } = await illustrated();
  await put(course.lessons[0], { content: picture.markdown }).expect(200);
  const trier = await signedIn(site, 'student');
  const { endsAt } = (await trier.post(`/api/courses/${course.id}/start-trial`).expect(201)).body;

  await trier.get(picture.url).expect(200);
  site.setTime(endsAt);
  await trier.get(picture.url).expect(404);
});

it('a refund closes it at once, even to a browser that kept a copy', async () => {
  const { picture, buyer } = await illustrated();
  const { headers } = await buyer.get(picture.url).expect(200);
  const again = () => buyer.get(picture.url).set('if-none-match', headers.etag);
  expect(headers['cache-control']).toBe('private, no-cache');
  await again().expect(304);

  await refund(admin, (await buyer.read('/api/user/orders'))[0]).expect(200);
  await again().expect(404);
});

it('a picture may be a reference, or a link copied from the portal, and closes when it is taken out', async () => {
  const { lesson, picture, buyer } = await illustrated();
  const [referred, copied] = [await pictureBy(teacher), await pictureBy(teacher)];
  const textWith = (origin) =>
    `![أ][1] ![ب](<${origin}${copied.url}> "عنوان") ![ج](https://example.com/api/files/X)\n\n[1]: ${referred.url}`;
  const { body } = await put(lesson, { content: textWith(site.get(Config).site.urls.teacher) }).expect(200);

  expect(body.content).toBe(textWith(''));
  for (const { url } of [referred, copied]) await buyer.get(url).expect(200);
  await buyer.get(picture.url).expect(404);
});

describe('somebody else’s picture', () => {
  it('is refused with its cause', async () => {
    const { picture } = await illustrated(rival);
    const [lesson] = (await draftCourse(teacher, { lessonCount: 1 })).lessons;
    const { body } = await put(lesson, { content: picture.markdown }).expect(400);

    expect(body).toMatchObject({ code: 'PICTURE_NOT_YOURS', message: expect.stringContaining('رفعها حساب آخر') });
  });

  it('stays closed in an old text, which still saves, as does one with a dead address', async () => {
    const { lesson, buyer } = await illustrated();
    const foreign = await pictureBy(rival);
    await site.rows('UPDATE lessons SET content = $1 WHERE id = $2', [foreign.markdown, lesson.id]);

    for (const words of ['مرة', 'مرتين'])
      await put(lesson, { content: `${words} ${foreign.markdown} ![](/api/files/${'0'.repeat(20)})` }).expect(200);
    expect(await whoSees(foreign, { teacher, buyer, rival })).toEqual(['rival']);
  });

  it('may be shown if it is public, and its owner can still replace it', async () => {
    const { lesson } = await illustrated();
    const setAvatar = async (person) =>
      (
        await person
          .post('/api/user/avatar')
          .attach('file', await smallPng(), 'a.png')
          .expect(200)
      ).body.profileImageUrl;
    const [theirs, own] = [await setAvatar(rival), await setAvatar(teacher)];
    await put(lesson, { content: `![](${theirs}) ![](${own})` }).expect(200);

    await setAvatar(rival);
    await setAvatar(teacher);
    await teacher.get(theirs).expect(404);
    await teacher.get(own).expect(200);
  });
});

it('a course’s pictures go with it to a new teacher, but for one that the old teacher uses elsewhere', async () => {
  const { course, lesson, picture, buyer } = await illustrated();
  const shared = await pictureBy(teacher);
  await put(lesson, { content: picture.markdown + shared.markdown }).expect(200);
  await addLesson(teacher, await draftCourse(teacher, { lessonCount: 0 }), { content: shared.markdown });
  await admin.put(`/api/admin/courses/${course.id}`, { teacherId: rival.user.id }).expect(200);

  await addLesson(rival, course, { content: picture.markdown + shared.markdown });
  expect(await listed(rival, picture)).toBeDefined();
  expect(await whoSees(picture, { teacher, rival, buyer })).toEqual(['rival', 'buyer']);
  expect(await whoSees(shared, { teacher, rival, buyer })).toEqual(['teacher', 'rival', 'buyer']);
});

it('the upload cannot be deleted while a lesson holds it, and can once its draft course is gone', async () => {
  const [course, picture] = [await draftCourse(teacher, { lessonCount: 0 }), await pictureBy(teacher)];
  await addLesson(teacher, course, { titleAr: 'المثلثات', content: picture.markdown });
  const remove = () => teacher.delete(`/api/teacher/uploads/${picture.id}`);

  expect((await listed(teacher, picture)).usedBy).toMatchObject({ type: 'lesson', titleAr: 'المثلثات' });
  expect(await refusal(remove())).toEqual([409, 'FILE_USED_BY_LESSON']);
  await teacher.delete(`/api/teacher/courses/${course.id}`).expect(204);
  await remove().expect(204);
});

it('buyers keep the pictures of a deleted course, after its teacher has deleted them and the account', async () => {
  const leaver = await signedIn(site, 'teacher');
  const course = await listedCourse(admin, leaver, { lessonCount: 1, price: 0 });
  const picture = await pictureBy(leaver);
  await put(course.lessons[0], { content: picture.markdown }, leaver).expect(200);
  const buyer = await buyerOf(site, course);

  await leaver.delete(`/api/teacher/courses/${course.id}`).expect(204);
  await leaver.delete(`/api/teacher/uploads/${picture.id}`).expect(204);
  await leaver.post('/api/user/delete', { currentPassword: PASSWORD }).expect(204);
  expect(await whoSees(picture, { buyer, guest: site.visitor() })).toEqual(['buyer']);
});
