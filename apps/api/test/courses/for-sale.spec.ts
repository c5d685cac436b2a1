import { addLesson, CARDS, hoursAfter, listedCourse, owns, purchase, refusal, signedIn } from '../support/fixtures';
import { minutesFromNow, scheduleClass } from '../support/rooms';
import { useSite } from '../support/site';

const site = useSite();
const COMING_SOON = [409, 'COURSE_COMING_SOON'];
let admin, teacher, student;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});
beforeEach(async () => {
  student = await signedIn(site, 'student');
});

describe('a listed course with no lesson', () => {
  const empty = (fields) => listedCourse(admin, teacher, { lessonCount: 0, ...fields });
  const cardOf = async ({ id }) => (await student.read('/api/courses')).find((course) => course.id === id);

  it('cannot be priced, bought, enrolled in for free or tried, until a lesson is published', async () => {
    const [paid, free] = [await empty(), await empty({ price: 0 })];
    await addLesson(teacher, paid, { isPublished: false });

    expect(await refusal(student.get(`/api/courses/${paid.id}/price`))).toEqual(COMING_SOON);
    expect(await refusal(purchase(student, paid))).toEqual(COMING_SOON);
    expect(await refusal(student.post('/api/course/purchase', { courseId: free.id }))).toEqual(COMING_SOON);
    await student.post(`/api/courses/${paid.id}/start-trial`).expect(409);
    expect(await student.read('/api/user/orders')).toEqual([]);

    await addLesson(teacher, paid);
    expect((await purchase(student, paid)).body.success).toBe(true);
  });

  it('is not put on sale by publishing it again after its last lesson was deleted', async () => {
    const course = await listedCourse(admin, teacher, { lessonCount: 1 });
    await teacher.delete(`/api/teacher/lessons/${course.lessons[0].id}`).expect(204);
    await teacher.put(`/api/teacher/courses/${course.id}`, { isPublished: true }).expect(200);

    expect(await cardOf(course)).toMatchObject({ totalLessons: 0, classesEndAt: null });
    expect(await refusal(purchase(student, course))).toEqual(COMING_SOON);
  });

  it('is on sale while a live class is ahead, and no longer', async () => {
    const course = await empty();
    expect((await cardOf(course)).classesEndAt).toBeNull();
    const scheduledTime = minutesFromNow(30);
    await scheduleClass(teacher, course, { scheduledTime, duration: 60 });

    expect((await cardOf(course)).classesEndAt).toBe(hoursAfter(scheduledTime, 1).toISOString());
    await student.get(`/api/courses/${course.id}/price`).expect(200);
    site.setTime(hoursAfter(scheduledTime, 1));
    expect(await refusal(purchase(student, course))).toEqual(COMING_SOON);
  });

  it('is not delivered if its only class is cancelled during the bank’s challenge', async () => {
    const course = await empty();
    const session = await scheduleClass(teacher, course, { scheduledTime: minutesFromNow(60) });
    const { redirectUrl } = (await purchase(student, course, { card: CARDS.challenged })).body;
    await teacher.post(`/api/teacher/live-sessions/${session.id}/cancel`).expect(200);

    const { body } = await student.post(`/api/payments/sandbox/${redirectUrl.split('/').at(-1)}`, { approve: true });
    await student.get(body.returnUrl).expect(302);

    expect((await student.read('/api/user/orders'))[0].message).toContain('لم تعد الدورة معروضة');
    expect(await owns(student, course)).toBe(false);
  });
});

it('a price that no card can pay is refused wherever it is set, with the least that can', async () => {
  const { id } = await listedCourse(admin, teacher, { lessonCount: 1 });
  const setters = [
    (price) => teacher.post('/api/teacher/courses', { titleAr: 'دورة', price }),
    (price) => teacher.put(`/api/teacher/courses/${id}`, { price }),
    (price) => admin.put(`/api/admin/courses/${id}`, { price }),
    (price) => admin.put(`/api/admin/courses/${id}/price`, { price }),
  ];
  for (const set of setters) {
    for (const price of [0.5, '٠٫٩٩'])
      expect((await set(price).expect(400)).body.fields.price).toContain('أقل سعر يمكن دفعه بالبطاقة هو 1');
    for (const price of [0, 1]) expect((await set(price)).body.price).toBe(price);
  }
});
