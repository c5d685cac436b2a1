import { buyerOf, draftCourse, listedCourse, signedIn } from '../support/fixtures';
import { listed } from '../support/media';
import { pictureBy, whoSees } from './pictures';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});

const rich = (descriptionAr) => ({ descriptionAr, descriptionArFormat: 'markdown' });
const put = async ({ id }, fields) => (await teacher.put(`/api/teacher/courses/${id}`, fields).expect(200)).body;

describe('a description’s format', () => {
  it('is plain unless it is stated, and each language has its own', async () => {
    const course = await draftCourse(teacher, { lessonCount: 0, descriptionAr: '2*3*4', description: '2*3*4' });
    expect(course).toMatchObject({ descriptionAr: '2*3*4', descriptionArFormat: 'plain', descriptionFormat: 'plain' });

    const both = { ...rich('**مهم**'), description: '2*3*4', descriptionFormat: 'plain' };
    expect(await put(course, rich('**مهم**'))).toMatchObject(both);
    expect(await put(course, { titleAr: 'عنوان آخر' })).toMatchObject(both);
    expect(await put(course, { descriptionAr: null })).toMatchObject({ descriptionArFormat: 'plain' });
  });

  it.each([
    ['sends the text back', 'درس **مهم** جداً', 'markdown'],
    ['changes a word in it', 'درس **مهم** حقاً', 'markdown'],
    ['sends a text of its own', 'احسب 2*3*4', 'plain'],
  ])('follows a caller that knows of no formats and %s', async (_, descriptionAr, descriptionArFormat) => {
    const course = await draftCourse(teacher, { lessonCount: 0, ...rich('درس **مهم** جداً') });
    expect(await put(course, { descriptionAr })).toMatchObject({ descriptionAr, descriptionArFormat });
  });

  it('is part of the revision, so an old page cannot undo a change of marks alone', async () => {
    const { id, revision } = await draftCourse(teacher, { lessonCount: 0, ...rich('مهم') });
    await put({ id }, rich('**مهم**'));
    await teacher.put(`/api/teacher/courses/${id}`, { descriptionAr: 'آخر', expectedRevision: revision }).expect(409);
  });

  it('holds only Markdown to the limits of Markdown', async () => {
    const [course, deep] = [await draftCourse(teacher, { lessonCount: 0 }), `${'> '.repeat(200)}نص`];
    const { body } = await teacher.put(`/api/teacher/courses/${course.id}`, rich(deep)).expect(400);
    expect(body.fields).toHaveProperty('descriptionAr');
    await put(course, { descriptionAr: deep });
  });
});

it('search, spelling and a report read a description as words', async () => {
  const description = rich('أحكام الإ[خ](style:purple)فاء في **التلاوة**');
  const course = await listedCourse(admin, teacher, { lessonCount: 1, ...description });
  const student = await signedIn(site, 'student');
  const search = (path, q) => student.read(`/api/courses${path}?q=${encodeURIComponent(q)}`);

  expect(await search('', 'الإخفاء')).toMatchObject([{ id: course.id, ...description }]);
  expect(await search('', 'purple')).toEqual([]);
  expect(await site.rows(`SELECT word FROM course_spellings WHERE word IN ('الإخفاء', 'purple')`)).toEqual([
    { word: 'الإخفاء' },
  ]);
  const report = await student.post('/api/content-reports', {
    subject: 'course',
    subjectId: course.id,
    reason: 'abuse',
  });
  expect(report.body.excerpt).toBe('أحكام الإخفاء في التلاوة');
});

it('its picture is public, and cached for an hour, only while the course is listed', async () => {
  const picture = await pictureBy(teacher);
  const course = await draftCourse(teacher, { lessonCount: 1, ...rich(picture.markdown) });
  const guest = site.visitor();
  const setListed = (isPublished) => admin.put(`/api/admin/courses/${course.id}`, { isPublished }).expect(200);
  expect(await whoSees(picture, { teacher, admin, guest })).toEqual(['teacher', 'admin']);

  await setListed(true);
  const buyer = await buyerOf(site, course);
  await guest.get(picture.url).expect('cache-control', 'public, max-age=3600');
  await buyer.get(picture.url).expect('cache-control', 'private, max-age=3600');

  await setListed(false);
  await guest.get(picture.url).expect(404);
  await buyer.get(picture.url).expect('cache-control', 'private, no-cache');
});

it('an address in a plain description opens nothing', async () => {
  const picture = await pictureBy(teacher);
  await listedCourse(admin, teacher, { lessonCount: 1, descriptionAr: picture.markdown });
  await site.visitor().get(picture.url).expect(404);
});

it('an admin and the teacher keep each other’s pictures when they edit it', async () => {
  const [teachers, admins] = [await pictureBy(teacher), await pictureBy(admin)];
  const course = await draftCourse(teacher, { lessonCount: 0, titleAr: 'الهندسة', ...rich(teachers.markdown) });
  const both = teachers.markdown + admins.markdown;
  await admin.put(`/api/admin/courses/${course.id}`, rich(`راجعه المشرف ${both}`)).expect(200);
  await put(course, rich(both));

  for (const picture of [teachers, admins])
    expect(await whoSees(picture, { teacher, admin })).toEqual(['teacher', 'admin']);
  expect((await listed(teacher, teachers)).usedBy).toMatchObject({ pictureIn: 'description', titleAr: 'الهندسة' });
  const { body } = await teacher.delete(`/api/teacher/uploads/${teachers.id}`).expect(409);
  expect(body.message).toMatch(/وصف دورة.*الهندسة/);
  await teacher.delete(`/api/teacher/courses/${course.id}`).expect(204);
  await teacher.delete(`/api/teacher/uploads/${teachers.id}`).expect(204);
});
