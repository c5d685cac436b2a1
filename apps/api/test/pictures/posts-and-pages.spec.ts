import { buyerOf, listedCourse, PASSWORD, refusal, signedIn } from '../support/fixtures';
import { pictureBy, whoSees } from './pictures';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});

describe('a post under a lesson', () => {
  async function asked() {
    const course = await listedCourse(admin, teacher, { lessonCount: 2 });
    const [asker, classmate, [lesson]] = [await buyerOf(site, course), await buyerOf(site, course), course.lessons];
    const photo = await pictureBy(asker);
    const ask = (fields, author = asker) => author.post(`/api/lessons/${lesson.id}/questions`, fields);
    const content = `**أين** خطئي في $\\frac{١}{٢}$؟ ${photo.markdown}`;
    const { body: question } = await ask({ content, format: 'markdown' }).expect(201);
    const reply = (author, fields) => author.post(`/api/lesson-posts/${question.id}/replies`, fields).expect(201);
    const people = {
      asker,
      classmate,
      teacher,
      admin,
      stranger: await signedIn(site, 'student'),
      guest: site.visitor(),
    };
    return { course, lesson, photo, question, ask, reply, people, ...people };
  }

  it('is plain unless it says otherwise, and a notice gives its words', async () => {
    const { question, ask, reply } = await asked();
    expect((await teacher.read('/api/user/notifications'))[0].body).toMatch(/أين خطئي في .?١\/٢.?؟/);
    expect(question.format).toBe('markdown');
    expect((await reply(teacher, { content: '2*3*4' })).body).toMatchObject({ content: '2*3*4', format: 'plain' });
    const { body } = await ask({ content: `${'> '.repeat(200)}نص`, format: 'markdown' }).expect(400);
    expect(body.fields).toHaveProperty('content');
  });

  it('shows its photo to those who may read the thread', async () => {
    const { lesson, photo, reply, people, classmate } = await asked();
    const edit = (fields) => teacher.put(`/api/teacher/lessons/${lesson.id}`, fields).expect(200);
    expect(await whoSees(photo, people)).toEqual(['asker', 'classmate', 'teacher', 'admin']);

    await edit({ isPreview: true });
    expect(await whoSees(photo, people)).toEqual(['asker', 'classmate', 'teacher', 'admin', 'stranger']);
    await edit({ isPublished: false });
    expect(await whoSees(photo, people)).toEqual(['asker', 'teacher', 'admin']);
    await edit({ isPublished: true });
    await reply(classmate, { content: 'في السطر الثاني' });
    await teacher.delete(`/api/teacher/lessons/${lesson.id}`).expect(204);
    expect(await whoSees(photo, people)).toEqual(['asker', 'classmate', 'teacher', 'admin']);
  });

  it('does not let a reader use its photo, or a new teacher own it', async () => {
    const { course, lesson, photo, ask, classmate } = await asked();
    const heir = await signedIn(site, 'teacher');
    await admin.put(`/api/admin/courses/${course.id}`, { teacherId: heir.user.id }).expect(200);

    for (const taking of [
      () => ask({ content: photo.markdown, format: 'markdown' }, classmate),
      () => heir.put(`/api/teacher/lessons/${lesson.id}`, { content: photo.markdown }),
    ])
      expect(await refusal(taking())).toEqual([400, 'PICTURE_NOT_YOURS']);
    expect(await classmate.read(`/api/lessons/${lesson.id}/questions`)).toHaveLength(1);
  });

  it('shows a moderator its words and photo, and takes the photo with it when it is removed', async () => {
    const { photo, question, reply, people, classmate } = await asked();
    await reply(teacher, { content: 'أحسنت' });
    await classmate.post('/api/content-reports', { subject: 'lesson_post', subjectId: question.id, reason: 'abuse' });
    const [report] = await admin.read('/api/admin/content-reports?status=open');
    expect(report).toMatchObject({ excerpt: 'أين خطئي في ١/٢؟', pictureUrls: [photo.url] });

    await admin.put(`/api/admin/content-reports/${report.id}`, { outcome: 'removed' }).expect(200);
    expect(await whoSees(photo, people)).toEqual([]);
  });

  it('takes with it the photos of its author’s own replies, but not one that another post holds', async () => {
    const { photo, question, ask, reply, asker } = await asked();
    const second = await pictureBy(asker);
    await reply(asker, { content: second.markdown, format: 'markdown' });
    await ask({ content: photo.markdown, format: 'markdown' }).expect(201);
    await asker.delete(`/api/lesson-posts/${question.id}`).expect(204);

    await asker.get(second.url).expect(404);
    await teacher.get(photo.url).expect(200);
  });

  it('has its photo in its author’s data, and loses it with the account', async () => {
    const { photo, asker } = await asked();
    expect((await asker.get('/api/user/export').expect(200)).text).toContain('شكل.png');
    await asker.post('/api/user/delete', { currentPassword: PASSWORD }).expect(204);
    expect(await site.rows('SELECT FROM files WHERE id = $1', [photo.id])).toEqual([]);
  });

  it('is named when its teacher tries to delete the upload', async () => {
    const [{ reply }, picture] = [await asked(), await pictureBy(teacher)];
    await reply(teacher, { content: picture.markdown, format: 'markdown' });
    const { body } = await teacher.delete(`/api/teacher/uploads/${picture.id}`).expect(409);
    expect(body.message).toMatch(/تحت درس.*الدرس 1/);
  });
});

describe('a site page', () => {
  const create = (contentAr, author = admin) =>
    author.post('/api/admin/content', { titleAr: 'عن الأكاديمية', contentAr });

  it('shows its picture to admins, and to everyone while it is published', async () => {
    const [picture, colleague] = [await pictureBy(admin), await signedIn(site, 'admin')];
    const people = { colleague, teacher, guest: site.visitor() };
    const path = `/api/admin/content/${(await create(picture.markdown).expect(201)).body.id}`;
    expect(await whoSees(picture, people)).toEqual(['colleague']);

    await colleague.put(path, { status: 'published', contentAr: `نص ${picture.markdown}` }).expect(200);
    await people.guest.get(picture.url).expect('cache-control', 'public, max-age=3600');
    const { body: copy } = await create(picture.markdown, colleague).expect(201);
    await admin.delete(path).expect(204);
    expect(await whoSees(picture, people)).toEqual(['colleague']);
    await admin.delete(`/api/admin/content/${copy.id}`).expect(204);
    expect(await whoSees(picture, people)).toEqual([]);
  });

  it('cannot publish a teacher’s private picture', async () => {
    expect(await refusal(create((await pictureBy(teacher)).markdown))).toEqual([400, 'PICTURE_NOT_YOURS']);
  });
});
