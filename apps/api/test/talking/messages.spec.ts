import { stripInvisible } from '@mirqat/domain';
import { EntitlementsService } from '../../src/modules/access';
import { ANNOUNCEMENT_BATCH_SIZE, AnnouncementsService } from '../../src/modules/messages';
import { UsersService } from '../../src/modules/users';
import { JobsService } from '../../src/platform';
import { buyerOf, idsOf, listedCourse, newPerson, PASSWORD, refusal, signedIn } from '../support/fixtures';
import { mailTo } from '../support/mail';
import { refund } from '../support/money';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
let admin, teacher, course, student;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
});

beforeEach(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
  student = await buyerOf(site, course);
});

const toStudent = (fields = {}) =>
  teacher.post('/api/teacher/messages', {
    recipientId: student.user.id,
    content: 'مرحباً',
    courseId: course.id,
    ...fields,
  });
const toTeacher = (content, from = student) => from.post(`/api/courses/${course.id}/messages`, { content });
const reply = (from, message, content) => from.post(`/api/messages/${message.id}/replies`, { content });
const created = async (call) => (await call.expect(201)).body;
const courseMessages = (reader = student) => reader.read(`/api/courses/${course.id}/messages`);

describe('messages', () => {
  it('pass both ways in one conversation, with a notification and a mail in which text stays text', async () => {
    const first = await created(toStudent({ subject: 'الواجب', content: '<img src=x> {{name}}' }));
    const second = await created(reply(student, first, 'تم'));

    expect(second).toMatchObject({ subject: 'الواجب', senderId: student.user.id, recipientId: teacher.user.id });
    expect(idsOf(await courseMessages())).toEqual([second.id, first.id]);
    expect(idsOf(await teacher.read(`/api/messages/${first.id}/thread`))).toEqual([second.id, first.id]);
    expect(idsOf(await teacher.read('/api/teacher/messages?latest=true'))).toEqual([second.id]);
    expect((await teacher.read('/api/user/notifications'))[0].title).toContain('رسالة من');
    const [mail] = await mailTo(site, student.user.email);
    expect(stripInvisible(mail.text)).toContain('<img src=x> {{name}}');
    expect(mail.html).not.toContain('<img src=x>');
    expect(JSON.stringify(await courseMessages())).not.toContain(teacher.user.email);
  });

  it('are marked read only by their recipient, and only up to the one that was seen', async () => {
    const first = await created(toTeacher('سؤال'));
    const second = await created(reply(student, first, 'وآخر'));
    const unread = async () => idsOf(await teacher.read('/api/teacher/messages?unread=true'));

    await student.post(`/api/messages/${second.id}/read`).expect(204);
    expect(await unread()).toEqual([second.id, first.id]);
    await teacher.post(`/api/messages/${first.id}/read`).expect(204);
    expect(await unread()).toEqual([second.id]);
    await created(reply(teacher, second, 'الجواب'));
    expect((await courseMessages()).map(({ isRead }) => isRead)).toEqual([false, true, true]);
  });

  it('may name no course, and then show in each of that teacher’s', async () => {
    const message = await created(toStudent({ courseId: 'none', subject: '' }));

    expect(message).toMatchObject({ courseId: null, course: null, subject: null });
    expect(idsOf(await courseMessages())).toEqual([message.id]);
    expect(idsOf(await student.read('/api/user/messages'))).toEqual([message.id]);
  });

  it('are found by anything said in their conversation, or by the student’s name', async () => {
    const last = await created(reply(teacher, await created(toTeacher('عن البرمجة')), 'حسناً'));
    const find = async (q) => idsOf(await teacher.read(`/api/teacher/messages?latest=true&q=${encodeURIComponent(q)}`));

    expect([await find('برمجه'), await find('ساره'), await find('%')]).toEqual([[last.id], [last.id], []]);
  });

  it('go only between a teacher and their own students', async () => {
    const [stranger, classmate] = [await signedIn(site, 'student'), await buyerOf(site, course)];
    const [other, rival] = [await listedCourse(admin, teacher, { lessonCount: 1 }), await signedIn(site, 'teacher')];
    await stranger.post(`/api/courses/${course.id}/start-trial`);
    const message = await created(toStudent());

    expect(await refusal(toStudent({ recipientId: stranger.user.id, courseId: 'none' }))).toEqual([
      404,
      'NOT_YOUR_STUDENT',
    ]);
    expect(await refusal(toStudent({ courseId: other.id }))).toEqual([404, 'NOT_IN_THAT_COURSE']);
    await rival.post('/api/teacher/messages', { recipientId: student.user.id, content: 'س' }).expect(404);
    await toTeacher('س', stranger).expect(403);
    await toTeacher('س', teacher).expect(409);
    for (const outsider of [classmate, rival, admin]) {
      await outsider.get(`/api/messages/${message.id}/thread`).expect(404);
      await reply(outsider, message, 'س').expect(404);
      await outsider.post(`/api/messages/${message.id}/read`).expect(404);
    }
    expect(await courseMessages(classmate)).toEqual([]);
    expect(idsOf(await teacher.read('/api/teacher/messages/recipients'))).toEqual([student.user.id, classmate.user.id]);
    expect(await teacher.read(`/api/teacher/messages/recipients?courseId=${other.id}`)).toEqual([]);
    expect(await rival.read(`/api/teacher/messages/recipients?courseId=${course.id}`)).toEqual([]);
  });

  it('stop once the student no longer owns the course', async () => {
    const message = await created(toStudent());
    const [order] = await student.read('/api/user/orders');
    await refund(admin, order).expect(200);

    expect(await refusal(reply(student, message, 'س'))).toEqual([409, 'CONVERSATION_CLOSED']);
  });

  it('are in a student’s copy of their data, and go when they leave', async () => {
    await created(toTeacher('رسالتي'));
    expect((await student.get('/api/user/export').expect(200)).text).toContain('رسالتي');

    await student.post('/api/user/delete', { currentPassword: PASSWORD }).expect(204);
    expect(await teacher.read('/api/teacher/messages')).toEqual([]);
    expect(await teacher.read('/api/teacher/messages/recipients')).toEqual([]);
  });
});

describe('an announcement', () => {
  const announce = (from = teacher, courseId = course.id) =>
    from.post('/api/teacher/announcements', { courseId, subject: 'موعد', content: 'غداً' });

  it('reaches a class larger than one batch exactly once, and a reply goes to the teacher alone', async () => {
    for (let count = 0; count < ANNOUNCEMENT_BATCH_SIZE; count++) {
      const { password: passwordHash, ...person } = newPerson({ role: 'student', emailNotifications: false });
      const { id } = await site.get(UsersService).create({ ...person, passwordHash, isVerified: true });
      await site.get(EntitlementsService).grant(id, course.id, { source: 'gift' });
    }
    const { id } = await created(announce());
    await site.get(AnnouncementsService).deliver({ id, afterUserId: 0 });
    await site.get(JobsService).startWorking();
    await eventually(async () => expect((await teacher.read('/api/teacher/announcements'))[0].isDelivered).toBe(true));

    const copies = await courseMessages();
    expect(copies).toMatchObject([{ subject: 'موعد', isAnnouncement: true, isRead: false }]);
    const answer = await created(reply(student, copies[0], 'شكراً'));
    expect(idsOf(await teacher.read('/api/teacher/messages'))).toEqual([answer.id]);
    expect(await teacher.read('/api/teacher/announcements')).toMatchObject([
      { recipients: ANNOUNCEMENT_BATCH_SIZE + 1, readers: 1 },
    ]);
    expect(await site.rows('SELECT count(*) FROM notifications WHERE cause = $1', [`announcement:${id}`])).toEqual([
      { count: ANNOUNCEMENT_BATCH_SIZE + 1 },
    ]);
  });

  it('is refused for another teacher’s course, and for one with no students', async () => {
    const empty = await listedCourse(admin, teacher, { lessonCount: 1 });

    await announce(await signedIn(site, 'teacher')).expect(404);
    expect(await refusal(announce(teacher, empty.id))).toEqual([409, 'NOBODY_TO_ANNOUNCE_TO']);
  });
});
