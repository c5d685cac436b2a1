import { DueRemindersService } from '../../src/modules/assignments';
import { addQuiz, ESSAY, sit } from '../support/exams/quizzes';
import { download, pdfOf } from '../support/files';
import {
  atOnce,
  buyerOf,
  hoursAfter,
  idsOf,
  listedCourse,
  PASSWORD,
  refusal,
  sampleFile,
  signedIn,
  statusesOf,
} from '../support/fixtures';
import { heicOf } from '../support/heic';
import { convert, makeClip } from '../support/media';
import { bought, changeSettings, refund, titlesInInbox } from '../support/money';
import { useSite } from '../support/site';

const site = useSite();
const RUBRIC = [
  { title: 'مخارج الحروف', points: 6 },
  { title: 'المدود', description: 'الطبيعي والمتصل', points: 4 },
];
let admin, teacher, recitation;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  recitation = makeClip(site, 'تلاوة.opus', '-f lavfi -i sine=d=3');
});

async function setUp(fields = {}) {
  const course = await listedCourse(admin, teacher, { lessonCount: 1 });
  const request = {
    courseId: course.id,
    title: 'سورة الملك',
    instructions: 'اقرأ',
    points: 10,
    passingScore: 60,
    ...fields,
  };
  const assignment = (await teacher.post('/api/teacher/assignments', request).expect(201)).body;
  return { course, assignment, student: await buyerOf(site, course), path: `/api/assignments/${assignment.id}` };
}

const tryHandIn = ({ student, path }, text = 'حلّي') => student.post(`${path}/submissions`).field({ text });
const handIn = async (...given) => (await tryHandIn(...given).expect(201)).body;
const mark = ({ id }, marking, marker = teacher) => marker.put(`/api/teacher/submissions/${id}`, marking);
const edit = ({ assignment }, changes) => teacher.put(`/api/teacher/assignments/${assignment.id}`, changes);
const attach = ({ student, path }, ...file) => student.post(`${path}/draft/files`).attach('file', ...file);
const stepOf = async ({ student, course }) => (await student.read(`/api/courses/${course.id}/path`)).items.at(-1);
const staffFile = async (...file) =>
  (
    await teacher
      .post('/api/teacher/assignment-files')
      .attach('file', ...file)
      .expect(201)
  ).body;
const storedFor = async ({ user }) => (await site.rows('SELECT id FROM files WHERE owner_id = $1', [user.id])).length;

async function joinStaff(course) {
  const assistant = await signedIn(site, 'teacher');
  await site.rows('UPDATE courses SET assistant_ids = $1 WHERE id = $2', [[assistant.user.id], course.id]);
  return assistant;
}

describe('an assignment', () => {
  it('holds the certificate until it is marked as passed', async () => {
    const given = await setUp({ isRequired: true });
    const { student, course } = given;
    await student.post(`/api/lessons/${course.lessons[0].id}/complete`).expect(200);
    const first = await handIn(given);
    expect((await stepOf(given)).state).toBe('waiting');
    await mark(first, { points: 5.5, feedback: 'قريب' }).expect(200);
    expect(await stepOf(given)).toMatchObject({ kind: 'assignment', state: 'failed', score: 55 });
    expect(await student.read('/api/user/certificates')).toEqual([]);

    await mark(await handIn(given, 'الثاني'), { points: 6 }).expect(200);
    expect(await stepOf(given)).toMatchObject({ state: 'done', score: 60 });
    expect(await student.read('/api/user/certificates')).toHaveLength(1);
    expect((await student.read(given.path)).submissions.map(({ feedback }) => feedback)).toEqual([null, 'قريب']);
  });

  it('earns the certificate when it is marked after the term has run out, but not after a refund', async () => {
    const given = await setUp({ isRequired: true });
    const { student, course } = given;
    const refunded = await signedIn(site, 'student');
    const order = await bought(refunded, course);
    const sent = [];
    for (const one of [student, refunded]) {
      await one.post(`/api/lessons/${course.lessons[0].id}/complete`).expect(200);
      sent.push(await handIn({ ...given, student: one }));
    }
    await refund(admin, order).expect(200);
    const end = hoursAfter(new Date(), 1);
    await site.rows('UPDATE entitlements SET ends_at = $1 WHERE user_id = $2', [end, student.user.id]);
    site.setTime(hoursAfter(new Date(), 2));
    await tryHandIn(given, 'بعد المدة').expect(403);

    for (const submission of sent) await mark(submission, { points: 9 }).expect(200);
    expect(await student.read('/api/user/certificates')).toHaveLength(1);
    expect(await refunded.read('/api/user/certificates')).toEqual([]);
  });

  it('keeps its instructions, pictures and attachments closed while it is locked or hidden', async () => {
    const picture = (await teacher.post('/api/pictures').attach('file', sampleFile('cover.png'))).body;
    const model = await staffFile(pdfOf(), 'نموذج.pdf');
    const given = await setUp({
      instructions: `![](${picture.url})`,
      attachments: [model.code],
      waitsForPrevious: true,
    });
    const { student, course, assignment, path } = given;
    const statuses = async () => {
      const addresses = [path, assignment.attachments[0].url, picture.url];
      return (await Promise.all(addresses.map((address) => student.get(address)))).map(({ status }) => status);
    };
    expect(await statuses()).toEqual([403, 403, 404]);
    await tryHandIn(given).expect(403);
    await attach(given, pdfOf(), 'حل.pdf').expect(403);
    await student.put(`${path}/draft`, { text: 'نص' }).expect(403);

    await student.post(`/api/lessons/${course.lessons[0].id}/complete`).expect(200);
    expect(await statuses()).toEqual([200, 200, 200]);
    await edit(given, { isPublished: false }).expect(200);
    expect(await statuses()).toEqual([404, 404, 404]);
  });

  it('is copied with its course, and shares its files with the copy', async () => {
    const { code } = await staffFile(pdfOf(), 'نموذج.pdf');
    const { course, assignment } = await setUp({
      rubric: RUBRIC,
      attachments: [code],
      isRequired: true,
      dueAt: '2020-01-01',
    });
    const copy = (await teacher.post(`/api/teacher/courses/${course.id}/duplicate`).expect(201)).body;
    await teacher.delete(`/api/teacher/assignments/${assignment.id}`).expect(204);

    const [{ id }] = await teacher.read(`/api/teacher/courses/${copy.id}/assignments`);
    const copied = await teacher.read(`/api/teacher/assignments/${id}`);
    expect(copied).toMatchObject({ rubric: RUBRIC, isRequired: true, dueAt: null });
    await teacher.get(copied.attachments[0].url).expect(200);
  });

  it('leaves marks as they were given when it is edited or deleted', async () => {
    const given = await setUp({ rubric: RUBRIC });
    const other = { ...given, student: await buyerOf(site, given.course) };
    const [marked, waiting] = [await handIn(given), await handIn(other)];
    await attach(other, pdfOf(), 'مسودة.pdf').expect(201);
    await mark(marked, { criteria: [5, 2.5] }).expect(200);
    await edit(given, { rubric: [], points: 100, passingScore: 90 }).expect(200);
    await teacher.delete(`/api/teacher/assignments/${given.assignment.id}`).expect(204);

    expect(await given.student.read(given.path)).toMatchObject({
      bar: 'closed',
      instructions: null,
      submissions: [{ earnedPoints: 7.5, criteria: [5, 2.5], passed: true, scale: { points: 10, rubric: RUBRIC } }],
    });
    expect((await mark(waiting, { points: 80 })).body).toMatchObject({ passed: false, scale: { points: 100 } });
    expect([(await stepOf(given)).kind, await storedFor(other.student)]).toEqual(['lesson', 0]);
  });
});

describe('a draft', () => {
  it('is not overwritten or handed in by an old page', async () => {
    const given = await setUp();
    const { student, path } = given;
    const save = (text, { revision }) => student.put(`${path}/draft`, { text, expectedRevision: revision });
    const { draft: empty } = await student.read(path);
    const written = (await save('من الجوال ', empty).expect(200)).body;
    expect((await save('من الحاسوب', empty).expect(409)).body.current.text).toBe('من الجوال ');

    const { files } = (await attach(given, heicOf(), 'IMG_1.HEIC').expect(201)).body;
    expect(await refusal(attach(given, Buffer.from('echo'), 'run.bat'))).toEqual([400, 'FILE_IS_PROGRAM']);
    const send = (codes) => student.post(`${path}/draft/hand-in`, { revision: written.revision, files: codes });
    expect(await refusal(send([]))).toEqual([409, 'DRAFT_CHANGED']);
    expect((await stepOf(given)).state).toBe('started');
    await teacher.get(files[0].url).expect(404);

    const sent = (await send([files[0].code]).expect(201)).body;
    expect(sent).toMatchObject({ text: 'من الجوال', files: [{ isImage: true }] });
    expect((await download(teacher, sent.files[0].url)).type).toMatch(/^image\/(jpeg|png)$/);
    await save('قديم', empty).expect(409);
    expect((await student.read(path)).draft).toMatchObject({ text: '', files: [] });
  });

  it('takes files within the site’s limit and the student’s room, which replaced work gives back', async () => {
    const given = await setUp();
    const { student, path } = given;
    await changeSettings(site, { maxUploadSize: 1 });
    expect(await refusal(attach(given, pdfOf(1_200_000), 'كبير.pdf'))).toEqual([400, 'FILE_TOO_LARGE']);
    await changeSettings(site, { maxUploadSize: 50 });

    await tryHandIn(given).attach('file', pdfOf(), 'أول.pdf').expect(201);
    await site.rows('UPDATE files SET size = 500 * 1024 * 1024 WHERE owner_id = $1', [student.user.id]);
    expect(await refusal(attach(given, pdfOf(), 'ثان.pdf'))).toEqual([409, 'WORK_STORAGE_FULL']);
    expect(await storedFor(student)).toBe(1);
    await handIn(given, 'بلا ملف');
    const { files } = (await attach(given, pdfOf(), 'ثان.pdf').expect(201)).body;
    await student.delete(`${path}/draft/files/${files[0].code}`).expect(200);
    expect(await storedFor(student)).toBe(0);
  });
});

describe('handing in', () => {
  it('happens once, however often the same work is sent', async () => {
    const given = await setUp();
    const replies = await atOnce(3, () => tryHandIn(given).attach('file', pdfOf(), 'حل.pdf'));
    expect(new Set(replies.map(({ status, body }) => `${status} ${body.id}`)).size).toBe(1);
    expect([replies[0].status, await storedFor(given.student)]).toEqual([201, 1]);
    expect(await refusal(tryHandIn(given, ' '))).toEqual([400, 'NOTHING_TO_HAND_IN']);
  });

  it('replaces unmarked work, which can then no longer be marked', async () => {
    const given = await setUp({ maxSubmissions: 1 });
    const first = await handIn(given);
    await teacher.put(`/api/teacher/submissions/${first.id}/draft`, { points: '9', feedback: 'لم يُرسل' }).expect(204);
    expect(JSON.stringify(await given.student.read(given.path))).not.toContain('لم يُرسل');
    const second = await handIn(given, 'أفضل');

    expect(await refusal(mark(first, { points: 9 }))).toEqual([409, 'SUBMISSION_REPLACED']);
    expect((await teacher.read(`/api/teacher/submissions/${second.id}`)).draft).toMatchObject({
      points: '',
      feedback: 'لم يُرسل',
    });
    await mark(second, { points: 2 }).expect(200);
    expect(await refusal(tryHandIn(given, 'ثالث'))).toEqual([409, 'NO_HAND_INS_LEFT']);
  });

  it('keeps only the last ten versions that were replaced', async () => {
    const given = await setUp();
    for (let version = 1; version <= 12; version++) await handIn(given, `النسخة ${version}`);
    const { submissions } = await given.student.read(given.path);
    expect([submissions.length, submissions.at(-1).text]).toEqual([11, 'النسخة 2']);
  });

  it('is late by the server’s clock, from each student’s own start', async () => {
    const given = await setUp({ dueAfterDays: 2, latePenalty: 25 });
    const { dueAt } = await given.student.read(given.path);
    expect((await stepOf(given)).dueAt).toBe(dueAt);
    site.setTime(dueAt);
    expect((await handIn(given)).isLate).toBe(false);
    site.setTime(hoursAfter(new Date(dueAt), 0, 1));
    const late = await handIn(given, 'متأخر');

    expect((await mark(late, { points: 7 })).body).toMatchObject({
      isLate: true,
      points: 7,
      earnedPoints: 5.25,
      passed: false,
    });
    expect((await mark(late, { waivesPenalty: true })).body).toMatchObject({ earnedPoints: 7, passed: true });
  });

  it('closes at the due date, except for work that the teacher returned', async () => {
    const given = await setUp({ dueAt: hoursAfter(new Date(), 1), acceptsLate: false, maxSubmissions: 1 });
    const first = await handIn(given);
    site.setTime(hoursAfter(new Date(), 2));
    expect(await refusal(tryHandIn(given, 'بعد الموعد'))).toEqual([409, 'ASSIGNMENT_OVERDUE']);
    expect(await refusal(mark(first, { isReturned: true }))).toEqual([400, 'RETURN_NEEDS_REASON']);
    await mark(first, { isReturned: true, feedback: 'أعد الآية الثالثة' }).expect(200);

    expect((await stepOf(given)).state).toBe('returned');
    expect(await titlesInInbox(given.student)).toContain('أُعيد إليك واجب لمحاولة أخرى');
    expect((await handIn(given, 'أعدتها')).isLate).toBe(false);
  });

  it('is asked for once, in the last day, of those who have not done it', async () => {
    const given = await setUp({ dueAfterDays: 3 });
    const early = await buyerOf(site, given.course);
    await handIn({ ...given, student: early });
    const reminders = async (hours) => {
      site.setTime(hoursAfter(new Date(), hours));
      await site.get(DueRemindersService).remind();
      const inboxes = [await titlesInInbox(given.student), await titlesInInbox(early)];
      return inboxes.map((titles) => titles.filter((title) => title === 'اقترب موعد تسليم واجب').length);
    };
    expect([await reminders(47), await reminders(49), await reminders(50)]).toEqual([
      [0, 0],
      [1, 0],
      [1, 0],
    ]);
  });
});

describe('marking', () => {
  it('pins written and spoken comments to a recitation, for its student alone, even after a refund', async () => {
    const { course, path, student: classmate } = await setUp();
    const student = await signedIn(site, 'student');
    const order = await bought(student, course);
    const sent = (await student.post(`${path}/submissions`).attach('file', recitation).expect(201)).body;
    const [{ code: file }, voice] = [sent.files[0], await staffFile(recitation)];
    for (const row of await site.rows(`SELECT id FROM files WHERE kind = 'audio'`)) await convert(site, row);

    const pinned = (second) => ({
      points: 8,
      comments: [
        { file, second, voice: voice.code },
        { file, second: 1, text: 'الغنة' },
      ],
    });
    expect(await refusal(mark(sent, pinned(60)))).toEqual([400, 'COMMENT_OFF_RECORDING']);
    await mark(sent, { points: 8, voice: file }).expect(404);
    await mark(sent, pinned(2)).expect(200);
    await refund(admin, order).expect(200);

    const { bar, submissions } = await student.read(path);
    const [{ comments, files }] = submissions;
    expect([bar, comments.map(({ second, text }) => [second, text])]).toEqual([
      'closed',
      [
        [1, 'الغنة'],
        [2, null],
      ],
    ]);
    for (const url of [files[0].sound.url, comments[1].voice.sound.url]) {
      expect((await download(student, url)).type).toBe('audio/mp4');
      await classmate.get(url).expect(404);
    }
    expect(await student.read('/api/user/assignments')).toMatchObject([{ latest: { earnedPoints: 8 } }]);
    await tryHandIn({ student, path }).expect(403);

    expect((await student.get('/api/user/export').expect(200)).text).toContain('الغنة');
    await student.post('/api/user/delete', { currentPassword: PASSWORD }).expect(204);
    expect(await site.rows('SELECT id FROM files WHERE code = ANY($1)', [[file, voice.code]])).toEqual([]);
  });

  it('keeps a voice note that is not sent yet out of the teacher’s recordings', async () => {
    await staffFile(recitation);
    expect(await teacher.read('/api/teacher/uploads?type=audio')).toEqual([]);
  });

  it('shows in the gradebook as the best mark, which leads to the latest hand-in', async () => {
    const given = await setUp({ points: 20 });
    const expectCell = async (cell, averageScore) => {
      const { grades, ...row } = await teacher.read(
        `/api/teacher/courses/${given.course.id}/gradebook/students/${given.student.user.id}`,
      );
      expect([grades.at(-1), row.averageScore]).toMatchObject([cell, averageScore]);
    };
    await expectCell({ state: 'new', score: null, workId: null }, null);
    await handIn(given);
    const first = await handIn(given, 'بديل');
    await expectCell({ state: 'waiting', score: null, workId: first.id }, null);
    await mark(first, { points: 15 }).expect(200);
    const second = await handIn(given, 'أضعف');
    await mark(second, { points: 4 }).expect(200);
    await expectCell({ state: 'done', score: 75, workId: second.id }, 75);
  });

  it('lets a student who joined the staff neither mark nor excuse themselves', async () => {
    const given = await setUp({ isRequired: true });
    const { student, course } = given;
    const [sent, item] = [await handIn(given), await stepOf(given)];
    await site.rows(`UPDATE users SET role = 'teacher' WHERE id = $1`, [student.user.id]);
    await site.rows('UPDATE courses SET assistant_ids = $1 WHERE id = $2', [[student.user.id], course.id]);

    await mark(sent, { points: 10 }, student).expect(404);
    const exemption = `/api/teacher/courses/${course.id}/gradebook/students/${student.user.id}/exemptions/${item.id}`;
    expect(await refusal(student.put(exemption))).toEqual([403, 'CANNOT_EXCUSE_SELF']);
    await teacher.put(exemption).expect(204);
  });

  it('refuses a mark that the scale does not allow', async () => {
    const sent = await handIn(await setUp({ rubric: RUBRIC }));
    for (const marking of [{}, { points: 10.5 }, { points: -1 }, { criteria: [6] }, { criteria: [6, 5] }])
      await mark(sent, marking).expect(400);
  });

  it('lets one of two markers win, and tells the student of each real change', async () => {
    const given = await setUp({ isRequired: true });
    const assistant = await joinStaff(given.course);
    const sent = await handIn(given);
    await assistant.put(`/api/teacher/submissions/${sent.id}/draft`, { points: '7' }).expect(204);
    expect(await teacher.read(`/api/teacher/submissions/${sent.id}`)).toMatchObject({
      draft: null,
      otherMarker: { id: assistant.user.id },
    });
    const markers = [teacher, assistant];
    const replies = await atOnce(2, (at) =>
      mark(sent, { points: 7 + at, expectedRevision: sent.revision }, markers[at]),
    );
    expect(statusesOf(replies)).toEqual([200, 409]);

    for (const marker of markers) await mark(sent, { points: 3 }, marker).expect(200);
    expect((await given.student.read(`/api/courses/${given.course.id}/path`)).progress).toBe(0);
    expect((await titlesInInbox(given.student)).filter((title) => title.includes('واجبك'))).toEqual([
      'تغيّر تصحيح واجبك',
      'صُحّح واجبك',
    ]);
    await assistant.put(`/api/teacher/assignments/${given.assignment.id}`, { title: 'آخر' }).expect(404);
  });

  it('has one queue of submissions and essays, oldest first, and one notice for a run of hand-ins', async () => {
    const given = await setUp();
    const { course, assignment, student } = given;
    const [assistant, classmate] = [await joinStaff(course), await buyerOf(site, course)];
    const first = await handIn(given);
    await sit(student, await addQuiz(teacher, course, [ESSAY]), ['مقالي']);
    const last = await handIn({ ...given, student: classmate });
    const [intake] = await site.rows(
      `WITH made AS (INSERT INTO intakes (course_id, name, starts_at, enrollment_closes_at, created_at)
                     VALUES ($1, 'الأولى', now(), now(), now()) RETURNING id)
       INSERT INTO intake_members (user_id, course_id, intake_id, joined_at) SELECT $2, $1, id, now() FROM made
       RETURNING intake_id AS id`,
      [course.id, classmate.user.id],
    );
    const queue = async (query = '') =>
      (await assistant.read(`/api/teacher/marking?${query}`)).map(
        ({ submission, essay }) => submission?.id ?? essay.answer,
      );

    expect(await queue()).toEqual([first.id, 'مقالي', last.id]);
    expect(await queue(`assignmentId=${assignment.id}`)).toEqual(idsOf([first, last]));
    expect(await queue(`intakeId=${intake.id}`)).toEqual([last.id]);
    expect((await titlesInInbox(assistant)).filter((title) => title === 'واجبات تنتظر تصحيحك')).toHaveLength(1);
    await mark(first, { points: 9 }, admin).expect(200);
    expect([await queue(), await queue('status=answered')]).toEqual([['مقالي', last.id], [first.id]]);
    expect(await (await signedIn(site, 'teacher')).read('/api/teacher/marking')).toEqual([]);
  });
});
