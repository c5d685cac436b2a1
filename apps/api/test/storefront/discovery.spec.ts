import { SITE_PAGES } from '@mirqat/domain';
import { DatabaseService } from '../../src/platform';
import { buyerOf, draftCourse, listedCourse, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher, other, guest, courses;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
  teacher = await signedIn(site, 'teacher', { firstName: 'عبدالرحمن', lastName: 'القحطاني' });
  other = await signedIn(site, 'teacher');
  guest = site.visitor();
  const list = (owner, titleAr, price, categoryId) =>
    listedCourse(admin, owner, { titleAr, price, categoryId, lessonCount: 1 });
  courses = {
    free: await list(teacher, 'أساسيات البرمجة', 0, 1),
    hundred: await list(teacher, 'التصميم الجرافيكي', 100, 2),
    medium: await list(other, 'قواعد البيانات مع Python', 100.5, 1),
    dear: await list(other, 'المحاسبة المالية', 500.01, 4),
    draft: await draftCourse(teacher, { titleAr: 'الكيمياء العضوية', categoryId: 1 }),
  };
});

const namesOf = (rows) => rows.map(({ id }) => Object.keys(courses).find((name) => courses[name].id === id));
const suggest = async (q) => (await guest.read(`/api/courses/spelling?q=${encodeURIComponent(q)}`)).suggestion;

it.each([
  ['free', ['free']],
  ['low', ['hundred']],
  ['medium', ['medium']],
  ['high', ['dear']],
])('the price band %s holds %j', async (band, names) =>
  expect(namesOf(await guest.read(`/api/courses?price=${band}`))).toEqual(names),
);

it.each([
  ['البرمحة', 'البرمجة'],
  ['برمحه', 'البرمجة'],
  ['اساصيات البرمجه', 'أساسيات البرمجة'],
  ['التصميم الجرافكي', 'التصميم الجرافيكي'],
  ['pyhton', 'Python'],
  ['القحطانى المحاصبة', null],
  ['القحطانب', 'القحطاني'],
  ['البرمجة', null],
  ['الكيميا العظوية', null],
  ['زرافة', null],
  ['دورة البرمحة', 'البرمجة'],
  ['المحاربين', null],
  ['%', null],
  ['', null],
])('for %j the near spelling is %j', async (typed, offered) => expect(await suggest(typed)).toBe(offered));

it.each([
  ['دورة تصميم', ['hundred']],
  ['كورس بايثون', ['medium']],
  ['دورات البرمجة', ['free', 'medium']],
  ['إدارة الأعمال', ['dear']],
  ['البرمجة', ['free', 'medium']],
  ['دورة طبخ', []],
  ['دورة الكيمياء', []],
])('a search for %j, read loosely only if it must be, finds %j', async (q, names) =>
  expect(namesOf(await guest.read(`/api/courses?q=${encodeURIComponent(q)}`))).toEqual(names),
);

it('search can use its indexes', async () => {
  const sent = jest.spyOn(site.get(DatabaseService), 'run');
  await guest.read(`/api/courses?q=${encodeURIComponent('برمجة')}`);
  const { text: sql, values } = sent.mock.calls
    .map(([query, given]) => query.statement(site.get(DatabaseService).kysely, given))
    .find(({ text }) => text.includes('course_words'));

  const plan = await site.get(DatabaseService).transaction(async () => {
    await site.rows('SET LOCAL enable_seqscan = off');
    return site.rows(`EXPLAIN ${sql}`, values);
  });
  expect(JSON.stringify(plan)).toContain('course_vocabulary_word_idx');
  expect(JSON.stringify(plan)).toContain('course_words_pkey');
});

it('related courses are listed ones of the category, then of the teacher', async () => {
  expect(namesOf(await guest.read(`/api/courses/${courses.free.id}/related`))).toEqual(['medium', 'hundred']);
  await guest.get(`/api/courses/${courses.draft.id}/related`).expect(404);
});

it('several good reviews outrank a single perfect one, for courses and teachers', async () => {
  const rate = async (course, rating) =>
    (await buyerOf(site, course)).post(`/api/courses/${course.id}/reviews`, { rating }).expect(200);
  await rate(courses.hundred, 5);
  for (const rating of [5, 5, 4]) await rate(courses.dear, rating);

  expect(namesOf(await guest.read('/api/courses/featured')).slice(0, 2)).toEqual(['dear', 'hundred']);
  expect(await guest.read('/api/teachers/featured')).toMatchObject([
    { id: other.user.id, rating: expect.closeTo(14 / 3), totalReviews: 3, totalCourses: 2, totalEnrollments: 3 },
    { id: teacher.user.id, rating: 5 },
  ]);
  expect(await guest.read('/api/site/figures')).toEqual({
    students: 4,
    teachers: 2,
    courses: 4,
    rating: expect.closeTo(4.75),
  });
});

it('a teacher’s public page shows what they wrote and no address; other accounts have none', async () => {
  await teacher.put('/api/teacher/profile', { bio: 'أدرّس منذ سنين', specialization: 'design' }).expect(200);
  const { body, text } = await guest.get(`/api/teachers/${teacher.user.id}`).expect(200);

  expect(body).toMatchObject({ bio: 'أدرّس منذ سنين', specialization: 'design', user: { lastName: 'القحطاني' } });
  expect(text).not.toContain('@');
  expect(namesOf(await guest.read(`/api/courses?teacherId=${teacher.user.id}`))).toEqual(['hundred', 'free']);
  expect(namesOf(await other.read(`/api/teacher/courses?teacherId=${teacher.user.id}`))).toEqual(['dear', 'medium']);
  await guest.get(`/api/teachers/${admin.user.id}`).expect(404);
});

it('the site map names every public page and no draft', async () => {
  const paths = (await guest.read('/api/site/map')).map(({ path }) => path);
  expect(paths).toEqual(expect.arrayContaining(['/terms', `/course/${courses.free.id}`, `/teachers/${other.user.id}`]));
  expect(paths).not.toContain(`/course/${courses.draft.id}`);
});

it('each linked page has starter text, which an admin can rewrite', async () => {
  for (const slug of SITE_PAGES) expect((await guest.read(`/api/pages/${slug}`)).contentAr).toContain('## ');
  const { id } = await guest.read('/api/pages/terms');
  await admin.put(`/api/admin/content/${id}`, { contentAr: 'شروطنا', title: '' }).expect(200);

  expect(await guest.read('/api/pages/terms')).toMatchObject({ contentAr: 'شروطنا', title: 'الشروط والأحكام' });
  await admin.put(`/api/admin/content/${id}`, { contentAr: ' ' }).expect(400);
  await guest.get('/api/pages/%00').expect(404);
});
