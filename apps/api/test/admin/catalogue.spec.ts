import {
  addLesson,
  buyerOf,
  draftCourse,
  idsOf,
  listedCourse,
  owns,
  purchase,
  refusal,
  sampleFile,
  signedIn,
  uploadVideo,
} from '../support/fixtures';
import { pdfOf } from '../support/files';
import { uploaded } from '../support/media';
import { bought, earningsOf, expectSoundBooks, refund, titlesInInbox } from '../support/money';
import { useSite } from '../support/site';

const site = useSite();
const FORM = {
  title: 'Algebra',
  titleAr: 'الجبر',
  description: 'Equations from scratch',
  descriptionAr: 'المعادلات من البداية',
  price: 200,
  categoryId: 1,
  level: 'beginner',
  duration: '8 hours',
};
let admin, teacher;

const create = async (fields = {}) => (await admin.post('/api/admin/courses', { ...FORM, ...fields }).expect(201)).body;
const edit = (course, fields) => admin.put(`/api/admin/courses/${course.id}`, fields);
const historyOf = async (course) =>
  (await admin.read(`/api/admin/audit?subjectType=course&subjectId=${course.id}`))
    .map(({ action }) => action)
    .reverse();

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
  teacher = await signedIn(site, 'teacher');
});

describe('an admin’s courses', () => {
  it('are summed without the archived ones', async () => {
    expect(await admin.read('/api/admin/courses/summary')).toMatchObject({ totalCourses: 0, averagePrice: null });
    for (const price of [0, 100, 49.5]) await create({ price });
    await admin.delete(`/api/admin/courses/${(await create({ price: 900 })).id}`).expect(204);

    expect(await admin.read('/api/admin/courses/summary')).toMatchObject({
      totalCourses: 3,
      averagePrice: 49.83,
      freeCourses: 1,
      totalValue: 149.5,
    });
  });

  it('are listed at once and belong to the platform, unless told otherwise', async () => {
    const [own, given] = [await create(), await create({ teacherId: teacher.user.id, isPublished: false })];
    const before = await admin.read('/api/admin/revenue');
    expect(await refusal(purchase(await signedIn(site, 'student'), own))).toEqual([409, 'COURSE_COMING_SOON']);
    // Lessons are written in the portal, so the course visits a teacher for its first.
    await edit(own, { teacherId: teacher.user.id }).expect(200);
    await addLesson(teacher, own);
    await edit(own, { teacherId: null }).expect(200);
    await buyerOf(site, own);

    expect(own).toMatchObject({ status: 'published', teacher: null, duration: 480 });
    expect(await admin.read('/api/admin/revenue')).toMatchObject({
      teacherShare: before.teacherShare,
      platformShare: before.platformShare + 200,
    });
    expect(await teacher.read(`/api/teacher/courses/${given.id}`)).toMatchObject({ status: 'draft' });
  });

  it('are refused in the form’s own words', async () => {
    const { body } = await admin
      .post('/api/admin/courses', { description: 'short', descriptionAr: 'قصير', price: -5, categoryId: 0 })
      .expect(400);

    expect(body.fields).toEqual({
      title: 'عنوان الكورس مطلوب',
      titleAr: 'العنوان بالعربية مطلوب',
      description: 'الوصف يجب أن يكون 10 أحرف على الأقل',
      descriptionAr: 'الوصف بالعربية يجب أن يكون 10 أحرف على الأقل',
      price: 'السعر يجب أن يكون أكبر من أو يساوي 0',
      categoryId: 'الفئة مطلوبة',
      duration: 'المدة مطلوبة',
    });
    expect(await refusal(admin.post('/api/admin/courses', { ...FORM, categoryId: 999 }))).toEqual([
      400,
      'CATEGORY_NOT_FOUND',
    ]);
  });

  it('need nothing in English, and can lose an English title', async () => {
    const [arabic, both] = [await create({ title: '', description: undefined }), await create()];

    expect(arabic).toMatchObject({ title: 'الجبر', titleAr: 'الجبر' });
    expect((await edit(both, { title: '' }).expect(200)).body.title).toBe('الجبر');
  });

  it('take a price on either path, keep what is left out, and record each change', async () => {
    const course = await create({ originalPrice: 300 });
    const priced = await admin.put(`/api/admin/courses/${course.id}/price`, { price: '١٤٩٫٥٠' }).expect(200);
    const cleared = await edit(course, { price: 149.5, originalPrice: null, titleAr: 'الجبر الخطي' }).expect(200);

    expect(priced.body).toMatchObject({ price: 149.5, originalPrice: 300 });
    expect(cleared.body).toMatchObject({ originalPrice: null, title: 'Algebra', status: 'published' });
    expect(await refusal(edit(course, { price: 1, expectedRevision: course.revision }))).toEqual([
      409,
      'EDITED_ELSEWHERE',
    ]);
    expect(await historyOf(course)).toEqual([
      'course.created',
      'course.price_changed',
      'course.price_changed',
      'course.updated',
    ]);
  });

  it('keep a cover that the other editor uploaded', async () => {
    const { url } = await uploaded(teacher, 'image', sampleFile('cover.png'));
    const course = await draftCourse(teacher, { thumbnailUrl: url, lessonCount: 0 });
    await edit(course, { thumbnailUrl: url }).expect(200);
    const { body: cover } = await admin
      .post('/api/admin/courses/cover')
      .attach('file', sampleFile('cover.png'))
      .expect(201);
    await edit(course, { thumbnailUrl: cover.url }).expect(200);

    await teacher.put(`/api/teacher/courses/${course.id}`, { thumbnailUrl: cover.url }).expect(200);
    await site.visitor().get(cover.url).expect(200);
  });

  it('are deleted for good as drafts, and archived once sold, from where they can be listed again', async () => {
    const [draft, sold] = [
      await draftCourse(teacher, { lessonCount: 1 }),
      await listedCourse(admin, teacher, { lessonCount: 1 }),
    ];
    const buyer = await buyerOf(site, sold);
    for (const { id } of [draft, sold]) await admin.delete(`/api/admin/courses/${id}`).expect(204);

    await admin.get(`/api/admin/courses/${draft.id}`).expect(404);
    await site.visitor().get(`/api/courses/${sold.id}`).expect(404);
    expect(await owns(buyer, sold)).toBe(true);
    await edit(sold, { isPublished: true }).expect(200);
    expect(await historyOf(sold)).toEqual(['course.approved', 'course.archived', 'course.listed']);
  });
});

describe('moving a course', () => {
  let from, to;
  beforeEach(async () => {
    [from, to] = [await signedIn(site, 'teacher'), await signedIn(site, 'teacher', { firstName: 'زمردة' })];
  });

  it('leaves past sales and their refunds with the teacher before', async () => {
    const course = await listedCourse(admin, from, { lessonCount: 1 });
    const order = await bought(await signedIn(site, 'student'), course);
    await edit(course, { teacherId: to.user.id }).expect(200);
    await buyerOf(site, course);
    expect([await earningsOf(from), await earningsOf(to)]).toEqual([140, 140]);

    await refund(admin, order).expect(200);

    expect([await earningsOf(from), await earningsOf(to)]).toEqual([0, 140]);
    await expectSoundBooks(admin);
    await from.get(`/api/teacher/courses/${course.id}`).expect(404);
    expect(idsOf(await admin.read(`/api/admin/courses?q=${encodeURIComponent('زمردة')}`))).toEqual([course.id]);
    expect(await titlesInInbox(from)).toContain('نُقلت إحدى دوراتك');
    expect(await titlesInInbox(to)).toContain('أُسندت إليك دورة');
  });

  it('gives its own files to the new teacher, and lends those that another course uses too', async () => {
    const [course, other] = [
      await listedCourse(admin, from, { lessonCount: 0 }),
      await draftCourse(from, { lessonCount: 0 }),
    ];
    const [shared, notes] = [await uploadVideo(from), await uploaded(from, 'document', pdfOf(), 'notes.pdf')];
    const files = { videoUrl: shared, materials: notes.url };
    const lesson = await addLesson(from, course, files);
    const kept = await addLesson(from, other, { videoUrl: shared });
    const buyer = await buyerOf(site, course);
    await to.get(shared).expect(404);

    await edit(course, { teacherId: to.user.id }).expect(200);

    await to.put(`/api/teacher/lessons/${lesson.id}`, { ...files, titleAr: 'معدّل' }).expect(200);
    await from.put(`/api/teacher/lessons/${kept.id}`, { videoUrl: shared }).expect(200);
    for (const url of [shared, notes.url]) await to.get(url).expect(200);
    await from.get(notes.url).expect(404);
    expect(idsOf(await to.read('/api/teacher/uploads'))).toEqual([notes.id]);
    const studied = await buyer.read(`/api/lessons/${lesson.id}`);
    for (const url of [studied.videoUrl, studied.materialList[0].url]) await buyer.get(url).expect(200);
    await buyer.get(shared).expect(404);

    await edit(course, { teacherId: null }).expect(200);
    await to.get(shared).expect(404);
  });

  it('needs a teacher', async () => {
    const course = await draftCourse(from, { lessonCount: 0 });
    for (const teacherId of [admin.user.id, 999999])
      expect(await refusal(edit(course, { teacherId }))).toEqual([400, 'NOT_A_TEACHER']);
  });
});

it('a category needs a name of its own, and cannot be deleted while it has courses', async () => {
  const { body: category } = await admin.post('/api/admin/categories', { name: 'Law', nameAr: 'الأنظمة' }).expect(201);
  const path = `/api/admin/categories/${category.id}`;
  const course = await create({ categoryId: category.id });

  expect(await refusal(admin.post('/api/admin/categories', { name: 'Rules', nameAr: 'الانظمه' }))).toEqual([
    409,
    'CATEGORY_ARABIC_NAME_TAKEN',
  ]);
  await admin.put(path, { nameAr: 'القانون' }).expect(200);
  expect((await admin.read('/api/admin/categories')).at(-1)).toMatchObject({
    name: 'Law',
    nameAr: 'القانون',
    courseCount: 1,
  });
  expect(await refusal(admin.delete(path))).toEqual([409, 'CATEGORY_IN_USE']);
  await admin.delete(`/api/admin/courses/${course.id}`).expect(204);
  await admin.delete(path).expect(204);
  expect(idsOf(await site.visitor().read('/api/categories'))).not.toContain(category.id);
});

it('the home page shows an admin’s choices in order, then the best rated', async () => {
  const newcomer = await signedIn(site, 'teacher');
  const [first, second, best] = [
    await create({ teacherId: newcomer.user.id }),
    await create(),
    await create({ teacherId: teacher.user.id }),
  ];
  await addLesson(teacher, best);
  await (await buyerOf(site, best)).post(`/api/courses/${best.id}/reviews`, { rating: 5 });
  const choose = (kind, ids) => admin.put(`/api/admin/featured/${kind}`, { ids });
  const shown = async (kind) => idsOf(await site.visitor().read(`/api/${kind}/featured`));

  await choose('courses', [first.id, second.id]).expect(200);
  await choose('teachers', [newcomer.user.id]).expect(200);
  expect((await shown('courses')).slice(0, 3)).toEqual([first.id, second.id, best.id]);
  expect((await shown('teachers')).slice(0, 2)).toEqual([newcomer.user.id, teacher.user.id]);

  await edit(second, { isPublished: false }).expect(200);
  expect(await shown('courses')).not.toContain(second.id);
  expect(await refusal(choose('courses', [second.id]))).toEqual([400, 'COURSE_NOT_FEATURABLE']);
  expect(await refusal(choose('teachers', [admin.user.id]))).toEqual([400, 'TEACHER_NOT_FEATURABLE']);
  expect((await shown('teachers'))[0]).toBe(newcomer.user.id);
  for (const ids of [[first.id, first.id], ['abc'], [1, 2, 3, 4, 5, 6, 7, 8, 9], 'all'])
    await choose('courses', ids).expect(400);
  await choose('courses', []).expect(200);
  expect((await shown('courses'))[0]).toBe(best.id);
});
