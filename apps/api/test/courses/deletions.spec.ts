import { DeletedCourseFilesService } from '../../src/modules/courses';
import { pdfOf } from '../support/files';
import {
  addLesson,
  buyerOf,
  draftCourse,
  hoursAfter,
  listedCourse,
  PASSWORD,
  refusal,
  sampleFile,
  signedIn,
} from '../support/fixtures';
import { uploaded } from '../support/media';
import { refund } from '../support/money';
import { addQuiz, CHOICE, sit } from '../support/exams/quizzes';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});
beforeEach(async () => {
  teacher = await signedIn(site, 'teacher');
});

const created = async (call) => (await call.expect(201)).body;
const deleteCourse = ({ id }) => teacher.delete(`/api/teacher/courses/${id}`).expect(204);

/** A new cascade must be argued for here: it may take only what is the deleter's own, or has no worth alone. */
const CASCADES = {
  // Only a draft is ever deleted, which nobody but its teacher has been in. Any other course is archived.
  courses: [
    'announcements',
    'assignments',
    'content_reports',
    'coupons',
    'course_certificates',
    'course_items',
    'intake_waiters',
    'intakes',
    'lessons',
    'live_sessions',
    'practice_rounds',
    'quizzes',
    'sections',
    'skill_lessons',
    'wishes',
  ],
  // An assignment is deleted only if nothing was handed in to it, and the teacher is told that drafts go with it.
  assignments: ['assignment_drafts'],
  course_items: ['intake_releases', 'item_exemptions'],
  // A class's item keeps its intake from being deleted, so only cancelled classes can go with one.
  intakes: ['intake_releases', 'live_sessions'],
  // These rows go only with such a draft.
  lessons: ['lesson_progress', 'live_recordings', 'skill_lessons'],
  live_sessions: ['live_attendance', 'live_messages', 'live_recordings', 'register_entries'],
  quizzes: ['quiz_allowances', 'quiz_questions', 'quiz_regrades'],
  // These go only with the account of the person whose they are.
  announcements: ['messages'],
  nelc_journeys: ['nelc_statements'],
  practice_rounds: ['practice_answers'],
  quiz_attempts: ['quiz_answers'],
  submissions: ['marking_drafts'],
  service_requests: ['request_events'],
};

it('no foreign key deletes or empties anything but what is listed', async () => {
  const rows = await site.rows(
    `SELECT confrelid::regclass::text AS parent, array_agg(conrelid::regclass::text ORDER BY conrelid::regclass::text) AS children
     FROM pg_constraint WHERE contype = 'f' AND confdeltype NOT IN ('a', 'r') AND connamespace = 'public'::regnamespace
     GROUP BY confrelid`,
  );

  expect(Object.fromEntries(rows.map(({ parent, children }) => [parent, children]))).toEqual(CASCADES);
});

describe('what students wrote and did', () => {
  let course, section, lesson, student, classmate, question, attempt;

  beforeEach(async () => {
    course = await listedCourse(admin, teacher, { lessonCount: 1, titleAr: 'الجبر', price: 0 });
    section = await created(teacher.post(`/api/teacher/courses/${course.id}/sections`, { titleAr: 'قسم' }));
    lesson = await addLesson(teacher, course, { titleAr: 'المصفوفات', sectionId: section.id });
    [student, classmate] = [await buyerOf(site, course), await buyerOf(site, course)];
    await created(student.post(`/api/lessons/${lesson.id}/notes`, { content: 'ملاحظتي' }));
    question = await created(student.post(`/api/lessons/${lesson.id}/questions`, { content: 'سؤالي' }));
    await created(reply(teacher, 'الجواب'));
    attempt = await sit(student, await addQuiz(teacher, course, [CHOICE]), [1]);
  });

  const reply = (from, content) => from.post(`/api/lesson-posts/${question.id}/replies`, { content });
  const deleteLesson = () => teacher.delete(`/api/teacher/lessons/${lesson.id}`).expect(204);
  const leave = (person) => person.post('/api/user/delete', { currentPassword: PASSWORD }).expect(204);

  it.each([
    ['deleting the lesson', deleteLesson, 'deleted'],
    ['hiding it', () => teacher.put(`/api/teacher/lessons/${lesson.id}`, { isPublished: false }).expect(200), 'hidden'],
    ['deleting its section', () => teacher.delete(`/api/teacher/sections/${section.id}`).expect(204), 'published'],
    ['deleting the course', () => deleteCourse(course), 'published'],
  ])('outlasts %s, on both their screens and in the export', async (_, change, state) => {
    await change();

    const under = { lesson: { id: lesson.id, titleAr: 'المصفوفات', state }, course: { titleAr: 'الجبر' } };
    const thread = { ...under, content: 'سؤالي', replies: [{ content: 'الجواب' }] };
    expect(await student.read('/api/user/notes')).toMatchObject([{ ...under, content: 'ملاحظتي' }]);
    expect(await student.read('/api/user/questions')).toMatchObject([thread]);
    expect(await teacher.read('/api/teacher/questions')).toMatchObject([thread]);
    expect([await classmate.read('/api/user/notes'), await classmate.read('/api/user/questions')]).toEqual([[], []]);
    await student.get(`/api/quiz-attempts/${attempt.id}`).expect(200);
    const named = { lesson: 'المصفوفات', course: 'الجبر' };
    expect(await student.read('/api/user/export')).toMatchObject({
      lesson_notes: [{ ...named, content: 'ملاحظتي' }],
      lesson_posts: [{ ...named, content: 'سؤالي', replies: [{ content: 'الجواب', is_by_teacher: true }] }],
    });
  });

  it('a deleted lesson is gone, while those in its thread can go on with it', async () => {
    await deleteLesson();

    for (const reader of [student, teacher]) await reader.get(`/api/lessons/${lesson.id}`).expect(404);
    await teacher.put(`/api/teacher/lessons/${lesson.id}`, { isPublished: true }).expect(404);
    expect(await teacher.read('/api/teacher/lessons')).toHaveLength(1);
    await student.post(`/api/lessons/${lesson.id}/questions`, { content: 'آخر' }).expect(404);
    await reply(classmate, 'دخيل').expect(404);
    await created(reply(student, 'ولماذا؟'));
    await created(reply(teacher, 'لأن'));
    expect(JSON.stringify((await student.read('/api/user/notifications'))[0])).toContain('/notebook?tab=questions');

    await admin.delete(`/api/admin/users/${student.user.id}/enrollments/${course.id}`).expect(204);
    await reply(student, 'بعد خروجي').expect(403);
    expect(await student.read('/api/user/questions')).toHaveLength(1);
  });

  it.each([
    ['deletes it', () => student.delete(`/api/lesson-posts/${question.id}`).expect(204)],
    ['deletes their account', () => leave(student)],
  ])('others’ replies outlast a question whose author %s', async (_, change) => {
    const help = await created(reply(classmate, 'شرحي'));
    await change();

    const [thread] = await classmate.read('/api/user/questions');
    expect(thread).toMatchObject({
      isRemoved: true,
      author: { id: 0, firstName: '' },
      content: '',
      replies: [{ content: 'الجواب' }, { id: help.id }],
    });
    for (const { id } of thread.replies) await teacher.delete(`/api/lesson-posts/${id}`).expect(204);
    expect(await teacher.read('/api/teacher/questions')).toEqual([]);
  });

  it('outlasts the teacher’s account, which takes only the teacher’s own words', async () => {
    const message = await created(
      student.post(`/api/courses/${course.id}/messages`, { subject: 'طلب', content: 'رسالتي' }),
    );
    await created(teacher.post(`/api/messages/${message.id}/replies`, { content: 'ردّ المدرس' }));
    await leave(teacher);

    expect(await student.read('/api/user/messages')).toMatchObject([{ content: 'رسالتي' }]);
    expect(await student.read('/api/user/questions')).toMatchObject([{ content: 'سؤالي', replies: [] }]);
    expect(await student.read('/api/user/notes')).toHaveLength(1);
    await student.get(`/api/quiz-attempts/${attempt.id}`).expect(200);
  });
});

it('a draft is deleted outright, with its deleted lessons, unless a note hangs on it', async () => {
  const [bare, noted] = [
    await draftCourse(teacher, { lessonCount: 2 }),
    await draftCourse(teacher, { lessonCount: 1 }),
  ];
  await teacher.delete(`/api/teacher/lessons/${bare.lessons[0].id}`).expect(204);
  await created(teacher.post(`/api/lessons/${noted.lessons[0].id}/notes`, { content: 'فكرة' }));
  for (const course of [bare, noted]) await deleteCourse(course);

  await admin.get(`/api/admin/courses/${bare.id}`).expect(404);
  expect(await teacher.read('/api/teacher/courses')).toEqual([]);
  expect(await teacher.read('/api/user/notes')).toHaveLength(1);
});

describe('the files of a deleted course', () => {
  let course, lesson, files;

  beforeEach(async () => {
    files = [
      await uploaded(teacher, 'video', sampleFile('lesson.mp4'), 'درس.mp4'),
      await uploaded(teacher, 'document', pdfOf(), 'ملخص.pdf'),
      await uploaded(teacher, 'image', sampleFile('cover.png'), 'غلاف.png'),
    ];
    course = await listedCourse(admin, teacher, { lessonCount: 0, thumbnailUrl: files[2].url });
    lesson = await addLesson(teacher, course, { content: null, videoUrl: files[0].url, materials: files[1].url });
  });

  const remove = ({ id }) => teacher.delete(`/api/teacher/uploads/${id}`);
  const stored = async () => (await site.rows('SELECT 1 FROM files WHERE owner_id = $1', [teacher.user.id])).length;
  const sweep = () => site.get(DeletedCourseFilesService).sweep();

  async function removeAll() {
    await deleteCourse(course);
    for (const file of files) await remove(file).expect(204);
    expect(await teacher.read('/api/teacher/uploads')).toEqual([]);
    expect((await teacher.read('/api/teacher/storage')).usedSpace).toBe(0);
  }

  it('go at once when it has no student, and it cannot be put back on sale as if it had them', async () => {
    await removeAll();

    expect(await stored()).toBe(0);
    expect(await admin.read(`/api/admin/courses/${course.id}`)).toMatchObject({ totalLessons: 0, thumbnailUrl: null });
  });

  it('leave the teacher’s files and quota, and stay for a buyer until the last is refunded', async () => {
    const buyer = await buyerOf(site, course);
    await removeAll();
    await sweep();

    await buyer.get(`/api/lessons/${lesson.id}/video`).expect(200);
    await remove(files[0]).expect(404);
    const another = await draftCourse(teacher, { lessonCount: 1 });
    await teacher.put(`/api/teacher/lessons/${another.lessons[0].id}`, { videoUrl: files[0].url }).expect(404);
    await refund(admin, (await buyer.read('/api/user/orders'))[0]).expect(200);
    await sweep();
    expect(await stored()).toBe(0);
  });

  it('stay until a running trial ends', async () => {
    const trier = await signedIn(site, 'student');
    await created(trier.post(`/api/courses/${course.id}/start-trial`));
    await removeAll();

    await trier.get(`/api/lessons/${lesson.id}/video`).expect(200);
    site.setTime(hoursAfter(new Date(), 72));
    await sweep();
    expect(await stored()).toBe(0);
  });

  it('return to the teacher if an admin restores the course', async () => {
    await buyerOf(site, course);
    await removeAll();
    await admin.put(`/api/admin/courses/${course.id}`, { isPublished: true }).expect(200);
    await sweep();

    expect(await teacher.read('/api/teacher/uploads')).toHaveLength(3);
  });

  it('are refused while another course uses them, by the name of its lesson', async () => {
    await addLesson(teacher, await draftCourse(teacher, { lessonCount: 0 }), {
      titleAr: 'الباقي',
      videoUrl: files[0].url,
    });
    await deleteCourse(course);

    expect(await refusal(remove(files[0]))).toEqual([409, 'FILE_USED_BY_LESSON']);
    expect((await remove(files[0])).body.message).toContain('الباقي');
  });
});
