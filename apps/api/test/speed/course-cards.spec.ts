import { buyerOf, listedCourse, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

describe.each(['true', 'false'])('with CACHE=%s, the catalogue', (CACHE) => {
  const site = useSite({ CACHE });
  let admin, teacher, course;

  beforeAll(async () => {
    [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
    course = await listedCourse(admin, teacher, { lessonCount: 1, categoryId: 1 });
    await listedCourse(admin, teacher, { lessonCount: 1, categoryId: 2, titleAr: 'علامة " وسطر \\ و😀' });
  });

  const byId = (courses) => courses.toSorted((a, b) => a.id - b.id);
  const catalogue = async () => byId(await site.visitor().read('/api/courses'));

  it.each([
    ['price', () => admin.put(`/api/admin/courses/${course.id}/price`, { price: 77 }).expect(200), { price: 77 }],
    ['students', () => buyerOf(site, course), { enrollmentCount: 1 }],
    [
      'teacher’s name',
      () => teacher.put('/api/user/profile', { firstName: 'ثابت', lastName: 'قرة' }).expect(200),
      { teacher: { firstName: 'ثابت' } },
    ],
    [
      'category’s name',
      () => admin.put('/api/admin/categories/1', { name: 'Logic', nameAr: 'المنطق' }).expect(200),
      { category: { nameAr: 'المنطق' } },
    ],
  ])('shows a change to a course’s %s at once', async (_what, change, shown) => {
    await catalogue();
    await change();

    const listed = await catalogue();
    expect(listed[0]).toMatchObject(shown);
    expect(listed).toEqual(byId(await site.visitor().read('/api/courses/featured')));
  });

  it('drops a withdrawn course at once, and gives an empty page as JSON', async () => {
    await admin.delete(`/api/admin/courses/${course.id}`).expect(204);

    const { body, headers } = await site.visitor().get('/api/courses?page=2&limit=1').expect(200);
    expect([body, headers['x-total-count']]).toEqual([[], '1']);
    expect(headers['content-type']).toBe('application/json; charset=utf-8');
  });
});
