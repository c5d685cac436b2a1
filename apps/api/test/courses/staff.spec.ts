import { DatabaseService } from '../../src/platform';
import { BankService } from '../../src/modules/quizzes';
import { addQuiz, CHOICE, ESSAY, sit } from '../support/exams/quizzes';
import { pdfOf } from '../support/files';
import {
  addLesson,
  addToStaff,
  atOnce,
  buyerOf,
  draftCourse,
  idsOf,
  listedCourse,
  PASSWORD,
  purchase,
  refusal,
  sampleFile,
  signedIn,
  statusesOf,
} from '../support/fixtures';
import { uploaded } from '../support/media';
import { enter, scheduleClass } from '../support/rooms';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
let admin, owner, coTeacher, assistant, course, student;

const staffOf = ({ id }, member) => `/api/teacher/courses/${id}/staff${member ? `/${member.user.id}` : ''}`;
const rolesIn = async (taught) => (await admin.read(staffOf(taught))).map(({ role }) => role);
const latestNotice = async (person) => (await person.read('/api/user/notifications'))[0]?.title ?? '';

async function teamCourse() {
  const taught = await listedCourse(admin, owner, { lessonCount: 1 });
  await addToStaff(owner, taught, coTeacher, 'co_teacher');
  await addToStaff(admin, taught, assistant, 'assistant');
  return taught;
}

beforeAll(async () => {
  [admin, owner, coTeacher] = [
    await signedIn(site, 'admin'),
    await signedIn(site, 'teacher'),
    await signedIn(site, 'teacher'),
  ];
  // A student's account, as an academy's marker who sells nothing has.
  assistant = await signedIn(site, 'student');
  course = await teamCourse();
  student = await buyerOf(site, course);
});

describe('the staff', () => {
  it('are listed with their roles, and only co-teachers are named in public', async () => {
    expect(await rolesIn(course)).toEqual(['owner', 'co_teacher', 'assistant']);
    expect(idsOf((await site.visitor().read(`/api/courses/${course.id}`)).coTeachers)).toEqual([coTeacher.user.id]);
    await site.visitor().get(`/api/teachers/${assistant.user.id}`).expect(404);
    const listOf = async (person, query = '') => await person.read(`/api/teacher/courses${query}`);
    expect(await listOf(assistant)).toMatchObject([{ id: course.id, myRole: 'assistant' }]);
    expect(await listOf(coTeacher, '?among=builders')).toMatchObject([{ id: course.id, myRole: 'co_teacher' }]);
    expect([await listOf(assistant, '?among=builders'), await listOf(coTeacher, '?among=owner')]).toEqual([[], []]);
  });

  it('take a teacher by e-mail once, though asked twice at a time, and tell them', async () => {
    const [draft, teacher] = [await draftCourse(owner, { lessonCount: 0 }), await signedIn(site, 'teacher')];
    const request = { identifier: teacher.user.email.toUpperCase(), role: 'co_teacher' };

    expect(statusesOf(await atOnce(2, () => owner.post(staffOf(draft), request)))).toEqual([201, 409]);
    expect(await latestNotice(teacher)).toContain('مدرساً مشاركاً');
    await teacher.delete(staffOf(draft, teacher)).expect(204);
    expect(await latestNotice(owner)).toContain('غادر');
    await teacher.get(`/api/teacher/courses/${draft.id}`).expect(404);
  });

  it('take a student’s account only from an admin, as an assistant, and not while it studies the course', async () => {
    const outsider = await signedIn(site, 'student');
    const add = (by, { user }, role = 'assistant') =>
      refusal(by.post(staffOf(course), { identifier: user.username, role }));

    expect(await add(owner, outsider)).toEqual([404, 'NO_SUCH_TEACHER']);
    expect(await add(admin, outsider, 'co_teacher')).toEqual([409, 'CO_TEACHER_NOT_APPROVED']);
    expect(await add(admin, student)).toEqual([409, 'STILL_A_STUDENT']);
    expect(await add(admin, admin)).toEqual([404, 'NO_SUCH_ACCOUNT']);
    expect(await add(coTeacher, outsider)).toEqual([403, 'OWNER_ONLY']);
    expect(await refusal(assistant.delete(staffOf(course, coTeacher)))).toEqual([403, 'OWNER_ONLY']);
    expect(await refusal(owner.delete(staffOf(course, owner)))).toEqual([404, 'NOT_ON_STAFF']);
  });

  it('close the portal to a student’s account when its last course goes', async () => {
    const [draft, helper] = [await draftCourse(owner, { lessonCount: 0 }), await signedIn(site, 'student')];
    await addToStaff(admin, draft, helper, 'assistant');
    expect((await helper.read('/api/user/export')).courses_assisted).toEqual([{ title_ar: 'دورة', title: null }]);
    expect(await refusal(helper.get('/api/teacher/earnings'))).toEqual([403, 'TEACHERS_ONLY']);

    await owner.delete(`/api/teacher/courses/${draft.id}`).expect(204);

    expect(await refusal(helper.get('/api/teacher/courses'))).toEqual([403, 'TEACHERS_ONLY']);
  });

  it('lose whoever is deleted, stops being a teacher or becomes the owner', async () => {
    const draft = await draftCourse(owner, { lessonCount: 0 });
    const [deleted, demoted, heir] = await atOnce(3, () => signedIn(site, 'teacher'));
    for (const member of [deleted, demoted, heir]) await addToStaff(owner, draft, member, 'co_teacher');

    await deleted.post('/api/user/delete', { currentPassword: PASSWORD }).expect(204);
    await admin.put(`/api/admin/users/${demoted.user.id}`, { role: 'student' }).expect(200);
    await admin.put(`/api/admin/courses/${draft.id}`, { teacherId: heir.user.id }).expect(200);

    expect(await admin.read(staffOf(draft))).toMatchObject([{ id: heir.user.id, role: 'owner' }]);
  });

  it('neither buy, try nor review their own course', async () => {
    for (const member of [coTeacher, assistant]) {
      expect((await refusal(purchase(member, course)))[1]).toBe('OWN_COURSE');
      expect((await refusal(member.post(`/api/courses/${course.id}/start-trial`)))[1]).toBe('TRIAL_NOT_NEEDED');
      await member.post(`/api/courses/${course.id}/reviews`, { rating: 5 }).expect(403);
    }
  });
});

describe('a co-teacher', () => {
  it('edits the details, but not the owner’s terms, and earns nothing', async () => {
    const edit = (changes) => coTeacher.put(`/api/teacher/courses/${course.id}`, changes);

    await edit({ objectives: 'أهداف', price: 200, isPublished: true }).expect(200);
    for (const changes of [{ price: 1 }, { originalPrice: 900 }, { trialEnabled: false }, { isPublished: false }])
      expect(await refusal(edit(changes))).toEqual([403, 'OWNER_ONLY']);
    expect(await coTeacher.read('/api/teacher/earnings/transactions')).toEqual([]);
    expect(await coTeacher.read('/api/teacher/stats')).toMatchObject({ monthlyEarnings: 0 });
  });

  it('keeps the owner’s files in a lesson, and leaves their own behind when they go', async () => {
    const taught = await teamCourse();
    const theirs = await uploaded(owner, 'document', pdfOf(), 'ملخص.pdf');
    const lesson = await addLesson(owner, taught, { materials: theirs.url });
    const own = await uploaded(coTeacher, 'document', pdfOf(700), 'تمارين.pdf');
    const materials = `${theirs.url}\n${own.url}`;

    await coTeacher.put(`/api/teacher/lessons/${lesson.id}`, { materials }).expect(200);
    await coTeacher.get(theirs.url).expect(200);
    await assistant.get(`${theirs.url}/original`).expect(404);
    expect((await coTeacher.read('/api/teacher/storage')).usedSpace).toBe(own.size);
    await owner.delete(staffOf(taught, coTeacher)).expect(204);

    await coTeacher.get(theirs.url).expect(404);
    await owner.put(`/api/teacher/lessons/${lesson.id}`, { materials }).expect(200);
    expect((await coTeacher.read('/api/teacher/storage')).usedSpace).toBe(0);
    expect(idsOf(await owner.read('/api/teacher/uploads'))).toContain(own.id);
  });

  it('shares the bank’s lock with the owner and with admins', async () => {
    const locksOf = ({ user: { id, role } }) =>
      site.get(DatabaseService).transaction(async () => {
        await site.get(BankService).lock({ id, role, hasAdminPowers: role === 'admin' });
        return site
          .get(DatabaseService)
          .tx.query(
            `SELECT classid || ':' || objid AS key, mode FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()`,
          );
      });
    const exclude = (ones, others) =>
      ones.some((one) => one.mode === 'ExclusiveLock' && others.some(({ key }) => key === one.key));
    const rival = await signedIn(site, 'teacher');

    expect(exclude(await locksOf(coTeacher), await locksOf(owner))).toBe(true);
    expect(exclude(await locksOf(admin), await locksOf(coTeacher))).toBe(true);
    expect(exclude(await locksOf(rival), await locksOf(owner))).toBe(false);
  });
});

describe('students’ work and words', () => {
  it('reach all the staff, and an assistant marks and answers', async () => {
    const latestNotices = () => Promise.all([owner, coTeacher, assistant].map(latestNotice));
    await sit(student, await addQuiz(coTeacher, course, [CHOICE, ESSAY]), [1, 'مقال']);
    expect(new Set(await latestNotices()).size).toBe(1);
    const [essay] = await assistant.read('/api/teacher/essays');
    await assistant.put(`/api/teacher/essays/${essay.id}`, { points: 2 }).expect(200);

    const { body: question } = await student
      .post(`/api/lessons/${course.lessons[0].id}/questions`, { content: 'سؤال' })
      .expect(201);
    expect(await latestNotices()).toEqual(Array(3).fill(expect.stringContaining('سؤال جديد')));
    await assistant.post(`/api/lesson-posts/${question.id}/replies`, { content: 'جواب' }).expect(201);
    expect(await owner.read('/api/teacher/questions?status=unanswered')).toEqual([]);
  });

  it('under a lesson close to whoever answered them and has left', async () => {
    const helper = await signedIn(site, 'teacher');
    const taught = await listedCourse(admin, owner, { lessonCount: 1 });
    await addToStaff(owner, taught, helper, 'assistant');
    const asker = await buyerOf(site, taught);
    const write = async (author, path) => (await author.post(path, { content: 'كلام' }).expect(201)).body;
    const questions = `/api/lessons/${taught.lessons[0].id}/questions`;
    const [asked, opened] = [await write(asker, questions), await write(helper, questions)];
    await write(helper, `/api/lesson-posts/${asked.id}/replies`);
    expect(await helper.read('/api/user/questions')).toHaveLength(2);

    await owner.delete(staffOf(taught, helper)).expect(204);
    const farewell = await latestNotice(helper);
    await write(asker, `/api/lesson-posts/${opened.id}/replies`);
    expect(await helper.read('/api/user/questions')).toEqual([]);
    expect(await latestNotice(helper)).toBe(farewell);
  });

  it('are shared from the day that the course has a team, and never with admins or those who left', async () => {
    const taught = await listedCourse(admin, owner, { lessonCount: 1 });
    const [writer, helper] = [await buyerOf(site, taught), await signedIn(site, 'teacher')];
    const write = async (content) =>
      (await writer.post(`/api/courses/${taught.id}/messages`, { subject: 'موضوع', content }).expect(201)).body;
    const earlier = await write('سرّ');
    await addToStaff(owner, taught, helper, 'assistant');
    const shared = await write('للفريق');

    expect(idsOf(await helper.read('/api/teacher/messages'))).toEqual([shared.id]);
    expect(await latestNotice(helper)).toContain('رسالة من');
    await helper.get(`/api/messages/${earlier.id}/thread`).expect(404);
    await admin.get(`/api/messages/${shared.id}/thread`).expect(404);
    expect(await admin.read('/api/teacher/messages')).toEqual([]);
    const { body: answer } = await helper.post(`/api/messages/${shared.id}/replies`, { content: 'رد' }).expect(201);
    await owner.delete(staffOf(taught, helper)).expect(204);

    const { body: thanks } = await writer.post(`/api/messages/${answer.id}/replies`, { content: 'شكراً' }).expect(201);
    expect(thanks.recipientId).toBe(owner.user.id);
    expect(await owner.read(`/api/messages/${shared.id}/thread`)).toHaveLength(3);
    await helper.get(`/api/messages/${answer.id}/thread`).expect(404);
    expect(await helper.read('/api/teacher/messages')).toEqual([]);
  });
});

it('a room has several hosts, one presenter, and no seat for one who was removed', async () => {
  const taught = await teamCourse();
  const session = await scheduleClass(coTeacher, taught);
  const [helping, first, second] = [
    await enter(assistant, session),
    await enter(owner, session),
    await enter(coTeacher, session),
  ];
  const presenters = () => idsOf(helping.participants.filter(({ isPresenter }) => isPresenter));
  await eventually(() => expect(presenters()).toEqual([owner.user.id]));
  second.send({ type: 'screen_share', isSharing: true });
  await eventually(() => expect(presenters()).toEqual([coTeacher.user.id]));
  helping.send({ type: 'end_class' });
  expect(await helping.gets('refused')).toMatchObject({ code: 'HOST_ONLY' });

  await owner.delete(staffOf(taught, coTeacher)).expect(204);

  await second.closed;
  await eventually(() => expect(presenters()).toEqual([owner.user.id]));
  for (const seat of [helping, first]) seat.socket.close();
});

it('an admin builds the academy’s own course on the console alone, and each change is audited', async () => {
  const { body: own } = await admin
    .post('/api/admin/courses', {
      titleAr: 'دورة الأكاديمية',
      title: 'Ours',
      descriptionAr: 'وصف يكفي لدورة',
      description: 'About the course',
      price: 100,
      categoryId: 1,
      duration: 30,
    })
    .expect(201);
  const video = await uploaded(admin, 'video', sampleFile('lesson.mp4'), 'درس.mp4');
  const lesson = await addLesson(admin, own, { videoUrl: video.url });
  const colleague = await signedIn(site, 'admin');
  await colleague.put(`/api/teacher/lessons/${lesson.id}`, { titleAr: 'الأول', videoUrl: video.url }).expect(200);
  await sit(await buyerOf(site, own), await addQuiz(admin, own, [ESSAY]), ['مقال']);
  await colleague.through('storefront').get(video.url).expect(404);
  await admin.through('teacher').delete(`/api/teacher/lessons/${lesson.id}`).expect(403);
  await admin.delete(`/api/teacher/lessons/${lesson.id}`).expect(204);

  expect((await admin.read('/api/user/notifications'))[0].url).toBe('/teacher/marking');
  const items = await admin.read(`/api/admin/audit?subjectType=course&subjectId=${own.id}`);
  expect(
    items.flatMap(({ action, details }) => (action === 'course.changed_in_console' ? details[0].value : [])),
  ).toEqual([
    `DELETE /api/teacher/lessons/${lesson.id}`,
    'POST /api/teacher/quizzes',
    `PUT /api/teacher/lessons/${lesson.id}`,
    'POST /api/teacher/lessons',
  ]);
});
