import { gapsInJourney, nelcEventOf } from '@mirqat/stand-ins';
import { PostgresQueryRunner } from 'typeorm/driver/postgres/PostgresQueryRunner';
import { addLesson, draftCourse, listedCourse, purchase, signedIn, uploadVideo } from '../support/fixtures';
import { addQuiz, CHOICE, ESSAY, sit, TRUE_FALSE } from '../support/exams/quizzes';
import { enter, scheduleClass } from '../support/rooms';
import { itOnPostgres } from '../support/site';
import { eventually } from '../support/waiting';
import { complete, giveNumber, play, review, useReportingSite } from './reporting';

const reporting = useReportingSite();
const { site, nelc, work, learnerOf, journeyOf, eventsOf } = reporting;
const BEGINNING = ['registered', 'initialized'];
let admin, teacher;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher', { firstName: 'خالد' })];
});

const newCourse = (options = {}) => listedCourse(admin, teacher, { lessonCount: 2, ...options });
const those = async (event, learner) => (await journeyOf(learner)).filter((one) => nelcEventOf(one) === event);
const progressOf = async (learner) => (await those('progressed', learner)).map(({ result }) => result.score.scaled);

async function refund(student) {
  const [{ id }] = await student.read('/api/user/orders');
  await admin.post(`/api/admin/orders/${id}/refund`, { reason: 'بطلبه' }).expect(200);
}

it('sends the whole lifecycle, which passes the validator and NELC’s checklist', async () => {
  const course = await draftCourse(teacher, { lessonCount: 0, descriptionAr: 'دورة في أصول النحو', isPublished: true });
  const { body: section } = await teacher.post(`/api/teacher/courses/${course.id}/sections`, { titleAr: 'الأساس' });
  const video = await addLesson(teacher, course, { sectionId: section.id, videoUrl: await uploadVideo(teacher) });
  const reading = await addLesson(teacher, course, { sectionId: section.id, titleAr: 'قراءة' });
  await admin.put(`/api/admin/courses/${course.id}/approve`).expect(200);
  const [quiz, session] = [await addQuiz(teacher, course), await scheduleClass(teacher, course)];
  const student = await learnerOf(course);
  expect(await eventsOf(student)).toEqual(['registered']);

  await play(student, video, [0, 1]);
  expect(await eventsOf(student)).toEqual(BEGINNING);
  await play(student, video, [1, 10]);
  await work();
  const seat = await enter(student, session);
  site.setTime(Date.now() + 20 * 60_000);
  seat.socket.close();
  await eventually(async () =>
    expect(await site.rows('SELECT FROM live_attendance WHERE seconds > 600')).toHaveLength(1),
  );
  expect(await eventsOf(student)).not.toContain('attended');
  await work(new Date(Date.now() + 65 * 60_000));
  jest.restoreAllMocks();
  for (const answers of [
    [0, 0],
    [1, 1],
  ])
    await sit(student, quiz, answers);
  await complete(student, reading);
  await review(student, course, { rating: 4, comment: 'مفيدة' });

  const journey = await journeyOf(student);
  expect(journey.map(nelcEventOf)).toEqual([
    ...[...BEGINNING, 'watched', 'completed lesson', 'progressed', 'attended', 'attempted', 'attempted'],
    ...['completed lesson', 'completed module', 'progressed', 'completed course', 'earned', 'rated'],
  ]);
  expect(gapsInJourney(journey)).toEqual([]);
  const [registered, , watched, , , attended] = journey;
  expect(registered).toMatchObject({
    actor: { name: student.number, mbox: `mailto:${student.user.email}` },
    object: { definition: { description: { 'ar-SA': 'دورة في أصول النحو' } } },
    context: { instructor: { name: 'خالد المثال', mbox: `mailto:${teacher.user.email}` } },
  });
  expect(Object.values(registered.context.extensions)).toEqual(
    expect.arrayContaining(['سارة المثال', '+966559876543', 'Saudi Arabia', '18/06/1998']),
  );
  expect(watched.object.id).toBe(`${registered.object.id}/module/${section.id}/video/${video.id}`);
  expect([watched.result.duration, attended.result.duration.slice(0, 8)]).toEqual(['PT00H00M10S', 'PT00H20M']);
  const link = journey.at(-2).context.extensions['http://id.tincanapi.com/extension/jws-certificate-location'];
  await site
    .visitor()
    .get(`/api${new URL(link).pathname}`)
    .expect(200);
});

it('calls a video watched once nine tenths were played, and never for marking it done', async () => {
  const course = await newCourse({ withVideo: true });
  const [student, [lesson]] = [await learnerOf(course), course.lessons];
  await play(student, lesson, [0, 4], [5.2, 10]);
  await complete(student, lesson);
  expect(await eventsOf(student)).toEqual([...BEGINNING, 'completed lesson', 'progressed']);

  const later = new Date(Date.now() + 600_000);
  site.setTime(later);
  await play(student, lesson, [4, 4.5]);
  await play(student, lesson, [0, 10]);
  await complete(student, lesson);
  expect(await eventsOf(student)).toEqual([...BEGINNING, 'completed lesson', 'progressed', 'watched']);
  expect(await those('watched', student)).toMatchObject([{ timestamp: later.toISOString() }]);
});

describe('who is reported', () => {
  it('leaves out a trial, and counts its lessons after the purchase', async () => {
    const [course, student] = [await newCourse(), await signedIn(site, 'student')];
    await giveNumber(student);
    await student.post(`/api/courses/${course.id}/start-trial`).expect(201);
    await complete(student, course.lessons[0]);
    expect(await eventsOf(student)).toEqual([]);

    await purchase(student, course).expect(200);
    expect(await eventsOf(student)).toEqual([...BEGINNING, 'completed lesson', 'progressed']);
  });

  it('registers someone who was given the course, but never its own teacher', async () => {
    const [course, student] = [await newCourse(), await signedIn(site, 'student')];
    for (const person of [student, teacher]) {
      await giveNumber(person);
      await admin.post(`/api/admin/users/${person.user.id}/enrollments`, { courseId: course.id });
    }
    await complete(teacher, course.lessons[0]);

    expect([await eventsOf(student), await eventsOf(teacher)]).toEqual([['registered'], []]);
  });

  it('repeats nothing after a refund and a second purchase, and reports only the new certificate', async () => {
    const course = await newCourse({ lessonCount: 1 });
    const student = await learnerOf(course);
    await complete(student, course.lessons[0]);
    const before = await eventsOf(student);
    await refund(student);
    await work();
    await purchase(student, course).expect(200);

    expect(await eventsOf(student)).toEqual([...before, 'earned']);
  });

  it('does not send a certificate or a review that was taken back while it waited', async () => {
    const [course, student] = [await newCourse({ lessonCount: 1 }), await signedIn(site, 'student')];
    await purchase(student, course).expect(200);
    await complete(student, course.lessons[0]);
    await review(student, course, { rating: 5, comment: 'رائعة' });
    await work();
    await refund(student);
    await giveNumber(student);

    expect((await eventsOf(student)).slice(-2)).toEqual(['progressed', 'completed course']);
  });
});

itOnPostgres(
  'sends a certificate after its course, though it was earned while the history was being read',
  async () => {
    const course = await newCourse({ lessonCount: 1 });
    const student = await learnerOf(course);
    const { prototype } = PostgresQueryRunner;
    const { query } = prototype;
    let completing;
    jest.spyOn(prototype, 'query').mockImplementation(async function (sql, ...rest) {
      if (!completing && sql.includes('FROM "certificates"')) await (completing = complete(student, course.lessons[0]));
      return query.call(this, sql, ...rest);
    });

    expect((await eventsOf(student)).slice(-2)).toEqual(['completed course', 'earned']);
    expect(completing).toBeDefined();
  },
);

describe('a curriculum that changes', () => {
  it('never makes progress fall', async () => {
    const course = await newCourse();
    const student = await learnerOf(course);
    await complete(student, course.lessons[0]);
    await work();
    const added = [
      await addLesson(teacher, course),
      await addLesson(teacher, course),
      await addLesson(teacher, course),
    ];
    for (const lesson of added) {
      await complete(student, lesson);
      await work();
    }

    expect(await progressOf(student)).toEqual([0.5, 0.6, 0.8]);
    expect(await those('completed lesson', student)).toHaveLength(4);
  });

  it('reports a lesson that was deleted after it was finished, and a course that a deletion completes', async () => {
    const course = await newCourse({ lessonCount: 3 });
    const [student, [first, second, third]] = [await learnerOf(course), course.lessons];
    for (const lesson of [first, second]) await complete(student, lesson);
    await work();
    for (const { id } of [first, third]) await teacher.delete(`/api/teacher/lessons/${id}`).expect(204);

    expect(await progressOf(student)).toEqual([0.33, 0.66, 1]);
    expect(await those('completed lesson', student)).toHaveLength(2);
    expect((await eventsOf(student)).slice(-4)).toEqual([
      'completed module',
      'progressed',
      'completed course',
      'earned',
    ]);
  });
});

describe('attempts', () => {
  const resultsOf = async (learner) => (await those('attempted', learner)).map(({ result }) => result);

  it.each([
    [60, [1, 0], { success: false, score: { scaled: 0.5, min: 1.2, max: 2 } }],
    [50, [1, 0], { success: true, score: { scaled: 0.5, raw: 1, min: 1, max: 2 } }],
    [100, [1, 1], { success: true, score: { scaled: 1, raw: 2, min: 1.99, max: 2 } }],
    [0, [0, 0], { success: true, score: { scaled: 0, raw: 0, min: 0, max: 2 } }],
  ])('are valid xAPI with a pass mark of %i%% and the answers %j', async (passingScore, answers, result) => {
    const course = await newCourse();
    const student = await learnerOf(course);
    await sit(student, await addQuiz(teacher, course, [CHOICE, TRUE_FALSE], { passingScore }), answers);

    expect(await resultsOf(student)).toEqual([{ ...result, completion: true }]);
  });

  it('wait for an earlier one’s essay, and are not sent again when a mark changes', async () => {
    const course = await newCourse();
    const [student, quiz] = [await learnerOf(course), await addQuiz(teacher, course, [ESSAY])];
    for (const text of ['الأول', 'الثاني']) await sit(student, quiz, [text]);
    const [first, second] = (await teacher.read('/api/teacher/essays')).sort((one, other) => one.id - other.id);
    const mark = ({ id }, points) => teacher.put(`/api/teacher/essays/${id}`, { points }).expect(200);
    await mark(second, 2);
    expect(await eventsOf(student)).toEqual(BEGINNING);

    await mark(first, 0.5);
    await work();
    await mark(first, 2);
    expect((await resultsOf(student)).map(({ score }) => score.scaled)).toEqual([0.25, 1]);
  });
});

it('sends a rating once it has words, and only once', async () => {
  const course = await newCourse();
  const student = await learnerOf(course);
  await review(student, course, { rating: 2 });
  expect(await those('rated', student)).toEqual([]);

  for (const rating of [3, 5]) {
    await review(student, course, { rating, comment: `أعطيها ${rating}` });
    await work();
  }
  expect((await those('rated', student)).map(({ result }) => result)).toEqual([
    { score: { scaled: 0.6, raw: 3, min: 0, max: 5 }, response: 'أعطيها 3' },
  ]);
});

it.each([
  [{ titleAr: 'النحو' }, { 'ar-SA': 'النحو' }, { 'ar-SA': 'دورة «النحو» من تقديم أكاديمية مرقاة للتدريب' }],
  [
    { titleAr: undefined, title: 'Plain grammar', description: 'Plain grammar' },
    { 'en-US': 'Plain grammar' },
    { 'en-US': 'The course “Plain grammar”, offered by Mirqat Training Academy' },
  ],
  [
    { titleAr: 'Python', descriptionAr: '<p>تعلم <b>بايثون</b></p><p>من&nbsp;الصفر</p><script>x()</script>' },
    { 'en-US': 'Python' },
    { 'ar-SA': 'تعلم بايثون من الصفر' },
  ],
  [
    { titleAr: 'وسم <div>', descriptionAr: '# مقدمة\n- **List<String>** و[رابط](https://example.com) و 1 < 2' },
    { 'ar-SA': 'وسم ‹div›' },
    { 'ar-SA': 'مقدمة List‹String› ورابط و 1 < 2' },
  ],
])('names and describes the course %j in plain text, under its language', async (fields, name, description) => {
  const course = await newCourse({ ...fields, lessonCount: 1 });
  const student = await learnerOf(course);
  await complete(student, course.lessons[0]);

  const journey = await journeyOf(student);
  expect(journey[0].object.definition).toMatchObject({ name, description });
  expect(nelcEventOf(journey.at(-1))).toBe('earned');
});

it('names the academy as the instructor of a course that has no teacher', async () => {
  const course = await newCourse();
  await site.rows('UPDATE courses SET teacher_id = NULL WHERE id = $1', [course.id]);
  const [registered] = await journeyOf(await learnerOf(course));

  expect(registered.context.instructor).toEqual({ name: nelc.licence.nameAr, mbox: `mailto:${admin.user.email}` });
});

it('counts a required exam, a marked assignment and an outside class that the teacher saw them at', async () => {
  const course = await newCourse({ lessonCount: 1 });
  const quiz = await addQuiz(teacher, course, [CHOICE], { isRequired: true });
  const task = { courseId: course.id, title: 'تلاوة', points: 10, passingScore: 60, isRequired: true };
  const { body: assignment } = await teacher.post('/api/teacher/assignments', task).expect(201);
  const session = await scheduleClass(teacher, course, { meetingLink: 'https://meet.example.com/a' });
  const student = await learnerOf(course);
  await complete(student, course.lessons[0]);
  await sit(student, quiz, [1]);
  expect(await progressOf(student)).toEqual([0.33, 0.66]);

  site.setTime(Date.now() + 120 * 60_000);
  await teacher.put(`/api/teacher/live-sessions/${session.id}/register`, { isPresent: true }).expect(204);
  const { body: handIn } = await student.post(`/api/assignments/${assignment.id}/submissions`).field('text', 'جواب');
  await teacher.put(`/api/teacher/submissions/${handIn.id}`, { points: 8 }).expect(200);
  await work();
  expect((await eventsOf(student)).slice(BEGINNING.length)).toEqual([
    ...['completed lesson', 'progressed', 'attempted', 'progressed', 'attended'],
    ...['attempted', 'completed module', 'progressed', 'completed course', 'earned'],
  ]);
  expect((await those('attempted', student))[1]).toMatchObject({
    object: { id: expect.stringMatching(`/quiz/assignment-${assignment.id}$`) },
    result: { success: true, score: { raw: 8, min: 6, max: 10 } },
  });
});
