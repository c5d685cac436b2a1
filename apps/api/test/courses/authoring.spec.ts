import fc from 'fast-check';
import { addLesson, buyerOf, draftCourse, idsOf, listedCourse, purchase, refusal, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
let teacher, admin;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
  admin = await signedIn(site, 'admin');
});

const create = (fields = {}) => draftCourse(teacher, { lessonCount: 0, ...fields });
const put = (course, fields) => teacher.put(`/api/teacher/courses/${course.id}`, fields);
const update = async (course, fields) => (await put(course, fields).expect(200)).body;
const decide = (course, decision, body = undefined) => admin.put(`/api/admin/courses/${course.id}/${decision}`, body);

async function isPublic(course) {
  const inCatalogue = idsOf(await site.visitor().read('/api/courses')).includes(course.id);
  for (const path of ['', '/outline'])
    await site
      .visitor()
      .get(`/api/courses/${course.id}${path}`)
      .expect(inCatalogue ? 200 : 404);
  return inCatalogue;
}

describe('a course’s status', () => {
  it('reaches the admins once for each round of review, however often the switch is pressed', async () => {
    const course = await create({ lessonCount: 1 });
    const notices = async () =>
      (await admin.read('/api/user/notifications')).filter(({ url }) => url.endsWith(`/admin/courses/${course.id}`));
    for (const isPublished of [true, true, false, true]) await update(course, { isPublished });
    expect(await notices()).toMatchObject([{ title: 'دورة تنتظر مراجعتك' }]);
    await decide(course, 'reject', { reason: 'الوصف قصير' }).expect(200);
    await update(course, { isPublished: true });
    expect(await notices()).toHaveLength(2);
  });

  it('goes through review once, then lists and unlists freely', async () => {
    const course = await create();
    expect([course.status, await isPublic(course)]).toEqual(['draft', false]);

    expect(await update(course, { isPublished: true })).toMatchObject({ status: 'in_review', isPublished: false });
    expect(await isPublic(course)).toBe(false);
    expect(idsOf(await admin.read('/api/admin/courses?status=in_review'))).toContain(course.id);

    expect((await decide(course, 'approve').expect(200)).body).toMatchObject({
      status: 'published',
      isPublished: true,
    });
    expect([(await update(course, { titleAr: 'عنوان جديد' })).status, await isPublic(course)]).toEqual([
      'published',
      true,
    ]);
    expect([(await update(course, { isPublished: false })).status, await isPublic(course)]).toEqual([
      'unlisted',
      false,
    ]);
    expect([(await update(course, { isPublished: true })).status, await isPublic(course)]).toEqual(['published', true]);
  });

  it('comes back with the admin’s remarks, and can be submitted again', async () => {
    const course = await create({ isPublished: true });
    await decide(course, 'reject').expect(400);
    await decide(course, 'reject', { reason: 'الصوت غير واضح' }).expect(200);

    expect(await teacher.read(`/api/teacher/courses/${course.id}`)).toMatchObject({
      status: 'changes_requested',
      reviewRemarks: 'الصوت غير واضح',
    });
    expect((await update(course, { isPublished: true })).status).toBe('in_review');
    expect((await decide(course, 'approve').expect(200)).body.reviewRemarks).toBeNull();
  });

  it('cannot be decided once withdrawn, or twice', async () => {
    const withdrawn = await create({ isPublished: true });
    expect((await update(withdrawn, { isPublished: false })).status).toBe('draft');
    const approved = await listedCourse(admin, teacher, { lessonCount: 0 });

    expect(await refusal(decide(withdrawn, 'approve'))).toEqual([409, 'COURSE_NOT_IN_REVIEW']);
    expect(await refusal(decide(approved, 'reject', { reason: 'متأخر' }))).toEqual([409, 'COURSE_NOT_IN_REVIEW']);
    expect([await isPublic(withdrawn), await isPublic(approved)]).toEqual([false, true]);
  });

  it('never becomes public without an approval, whatever the steps', async () => {
    const steps = fc.array(fc.constantFrom('publish', 'unpublish', 'reject'), { maxLength: 6 });

    await fc.assert(
      fc.asyncProperty(steps, async (sequence) => {
        const course = await create();
        for (const step of sequence) {
          await (step === 'reject'
            ? decide(course, step, { reason: 'لا' })
            : update(course, { isPublished: step === 'publish' }));
          await site.visitor().get(`/api/courses/${course.id}`).expect(404);
        }
      }),
      { seed: 1, numRuns: 12 },
    );
  });
});

describe('PUT', () => {
  it('keeps an absent field and clears a null or empty one', async () => {
    const kept = { title: 'Kept', descriptionAr: 'وصف', level: 'advanced', price: 99.5, trialEnabled: false };
    const course = await create({ ...kept, description: 'Gone', originalPrice: 300, categoryId: 1, objectives: 'هدف' });

    expect(await update(course, {})).toMatchObject({ ...kept, originalPrice: 300, category: { slug: 'programming' } });
    expect(await update(course, { description: null, originalPrice: '', categoryId: null })).toMatchObject({
      ...kept,
      objectives: 'هدف',
      description: null,
      originalPrice: null,
      category: null,
    });
  });

  it('lets either title stand in for the other, but not both go', async () => {
    const course = await create({ titleAr: 'أساسيات Python 3 (C++)' });
    expect(course.title).toBe('أساسيات Python 3 (C++)');

    expect(await update(course, { title: 'Basics', titleAr: null })).toMatchObject({
      title: 'Basics',
      titleAr: 'Basics',
    });
    expect((await put(course, { title: null }).expect(400)).body.fields).toHaveProperty('titleAr');
  });

  it.each([
    ['price', null],
    ['level', 'expert'],
    ['categoryId', 999],
    ['thumbnailUrl', 'javascript:alert(1)'],
    ['imageUrl', 'data:text/html,x'],
    ['duration', 'طويلة'],
    ['duration', '53 weeks'],
  ])('refuses the %s %j and saves none of the rest', async (field, value) => {
    const course = await update(await create(), {});
    const { body } = await put(course, { titleAr: 'لن يُحفظ', [field]: value }).expect(400);

    expect(Object.keys(body.fields)).toEqual([field]);
    expect(await teacher.read(`/api/teacher/courses/${course.id}`)).toEqual(course);
  });

  it.each(['imageUrl', 'thumbnailUrl'])('takes the cover as %s and answers with both spellings', async (spelling) => {
    const link = 'https://images.example/cover.png';
    const course = await create();

    expect(await update(course, { [spelling]: link })).toMatchObject({ imageUrl: link, thumbnailUrl: link });
    expect(await update(course, { [spelling]: null })).toMatchObject({ imageUrl: null, thumbnailUrl: null });
  });
});

it('a refused new course leaves no row behind', async () => {
  const newcomer = await signedIn(site, 'teacher');
  await newcomer.post('/api/teacher/courses', { price: 10 }).expect(400);
  await newcomer.post('/api/teacher/courses', { titleAr: 'دورة', price: 10, categoryId: 999 }).expect(400);

  expect(await newcomer.read('/api/teacher/courses')).toEqual([]);
});

describe('a price', () => {
  it.each([
    ['١٤٩٫٥٠', 149.5],
    ['149,50', 149.5],
    ['149.5 ر.س', 149.5],
    ['1,299', 1299],
    ['١٬٢٩٩', 1299],
    [34.9, 34.9],
    [0, 0],
  ])('typed as %j is %d', async (price, expected) => {
    expect((await create({ price })).price).toBe(expected);
  });

  it.each(['-5', -5, '10.005', 10.005, 'abc', '', 1_000_001])('typed as %j is refused by name', async (price) => {
    const { body } = await teacher.post('/api/teacher/courses', { titleAr: 'دورة', price }).expect(400);

    expect(body.fields).toEqual({ price: expect.stringContaining('السعر') });
  });
});

describe('a duration', () => {
  it.each([
    [{ duration: 90 }, 90, 'minutes'],
    [{ duration: '8 hours' }, 480, 'minutes'],
    [{ duration: '٨ ساعات' }, 480, 'minutes'],
    [{ duration: 6, requirements: '' }, 6, 'weeks'],
    [{ duration: 6, objectives: 'هدف' }, 6, 'weeks'],
    [{ duration: 6, targetAudience: 'الجميع', durationUnit: 'minutes' }, 6, 'minutes'],
    [{ duration: '8 hours', objectives: 'هدف' }, 480, 'minutes'],
    [{ duration: 6, durationUnit: 'weeks' }, 6, 'weeks'],
  ])('given as %j is %d %s', async (fields, duration, durationUnit) => {
    expect(await create(fields)).toMatchObject({ duration, durationUnit });
  });

  it('is replaced by one whose unit is stated', async () => {
    const course = await create({ duration: '8 hours' });

    expect(await update(course, { duration: '4 أسابيع' })).toMatchObject({
      duration: 4,
      durationUnit: 'weeks',
      durationMinutes: null,
    });
  });

  it('keeps minutes and weeks apart, and is the lessons’ length when cleared', async () => {
    const course = await create({ duration: '6 weeks' });
    await addLesson(teacher, course, { duration: 25 });

    expect(await update(course, { duration: 90 })).toMatchObject({ durationMinutes: 90, durationWeeks: 6 });
    expect(await update(course, { duration: null })).toMatchObject({ duration: 25, durationUnit: 'minutes' });
  });
});

it('another teacher’s course looks missing, and nothing changes', async () => {
  const course = await listedCourse(admin, teacher, { lessonCount: 1 });
  const [rival, path] = [await signedIn(site, 'teacher'), `/api/teacher/courses/${course.id}`];
  const before = await teacher.read(path);

  await rival.get(path).expect(404);
  await rival.get(`${path}/lessons`).expect(404);
  await rival.put(path, { price: 1 }).expect(404);
  await rival.delete(path).expect(404);
  await rival.post('/api/teacher/lessons', { courseId: course.id, titleAr: 'دخيل' }).expect(404);

  expect(await rival.read('/api/teacher/courses')).toEqual([]);
  expect(await teacher.read(path)).toEqual(before);
});

describe('deleting a course', () => {
  it('that was never on sale removes it, its lessons and its hold on their files', async () => {
    const course = await create({ lessonCount: 2, withVideo: true });
    await teacher.post(`/api/lessons/${course.lessons[0].id}/complete`).expect(200);
    await teacher.delete(`/api/teacher/courses/${course.id}`).expect(204);

    await admin.get(`/api/admin/courses/${course.id}`).expect(404);
    await admin.get(`/api/lessons/${course.lessons[0].id}`).expect(404);
    expect(await site.rows('SELECT 1 FROM file_uses WHERE subject_id = ANY($1)', [idsOf(course.lessons)])).toEqual([]);
  });

  it('with buyers archives it: they keep it, and nobody else finds, buys or edits it', async () => {
    const course = await listedCourse(admin, teacher, { lessonCount: 1, withVideo: true });
    const buyer = await buyerOf(site, course);
    await teacher.delete(`/api/teacher/courses/${course.id}`).expect(204);

    await buyer.get(`/api/courses/${course.id}`).expect(200);
    await buyer.get(`/api/lessons/${course.lessons[0].id}/video`).expect(200);
    expect(await isPublic(course)).toBe(false);
    await purchase(await signedIn(site, 'student'), course).expect(404);
    await put(course, { isPublished: true }).expect(404);
    await teacher.delete(`/api/teacher/lessons/${course.lessons[0].id}`).expect(404);
    expect(idsOf(await teacher.read('/api/teacher/courses'))).not.toContain(course.id);
    expect(idsOf(await admin.read('/api/admin/courses?status=archived'))).toEqual([course.id]);
  });
});
