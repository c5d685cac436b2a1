import { NotificationTargets1798600800002 } from '../../src/migrations/1798600800002-notification-targets';
import { buyerOf, idsOf, listedCourse, newPerson, purchase, refusal, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
let teacher, course, student, lesson;

beforeEach(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 2 });
  student = await buyerOf(site, course);
  [lesson] = course.lessons;
});

const ask = (asker, under = lesson) => asker.post(`/api/lessons/${under.id}/questions`, { content: 'لماذا؟' });
const reply = (from, post) => from.post(`/api/lesson-posts/${post.id}/replies`, { content: 'لأن' });
const created = async (call) => (await call.expect(201)).body;
const listed = (reader) => reader.read(`/api/lessons/${lesson.id}/questions`);
const queue = async (status) => idsOf(await teacher.read(`/api/teacher/questions?status=${status}`));
const latestNotice = async (person) => (await person.read('/api/user/notifications'))[0];

it('waits in the teacher’s queue, oldest first, until the teacher and not a classmate replies', async () => {
  const classmate = await buyerOf(site, course);
  const [first, second] = [await created(ask(student)), await created(ask(classmate))];
  expect((await latestNotice(teacher)).title).toContain('سؤال جديد');
  const help = await created(reply(classmate, first));
  expect(await queue('unanswered')).toEqual([first.id, second.id]);

  const answer = await created(reply(teacher, help));
  expect([await queue('unanswered'), await queue('answered')]).toEqual([[second.id], [first.id]]);
  expect((await latestNotice(student)).title).toContain('رد من');
  expect(await listed(student)).toMatchObject([
    { id: second.id, isAnswered: false, replies: [] },
    { id: first.id, isAnswered: true, replies: [{ isByTeacher: false }, { id: answer.id, isByTeacher: true }] },
  ]);
  expect(JSON.stringify(await listed(student))).not.toContain('@example.com');

  await teacher.delete(`/api/lesson-posts/${answer.id}`).expect(204);
  expect(await queue('unanswered')).toEqual([first.id, second.id]);
});

it('returns to the queue with a follow-up, until the teacher replies again', async () => {
  const question = await created(ask(student));
  await created(reply(teacher, question));
  await created(reply(student, question));
  expect([await queue('unanswered'), await queue('answered')]).toEqual([[question.id], []]);
  expect(await listed(student)).toMatchObject([{ isAnswered: false }]);

  await created(reply(teacher, question));
  expect([await queue('unanswered'), await queue('answered')]).toEqual([[], [question.id]]);
});

it('is named by each notification of it, old ones too, and found from any of its posts', async () => {
  const trier = await signedIn(site, 'student');
  await trier.post(`/api/courses/${course.id}/start-trial`);
  const question = await created(ask(trier));
  const [answer, followUp] = [await created(reply(teacher, question)), await created(reply(trier, question))];
  const links = async () => [(await latestNotice(teacher)).url, (await latestNotice(trier)).url];
  const expected = [
    expect.stringMatching(new RegExp(`/teacher/questions\\?post=${followUp.id}$`)),
    `/course/${course.id}/trial?lesson=${lesson.id}&pane=questions&post=${answer.id}`,
  ];
  expect(await links()).toEqual(expected);
  await site.rows(`UPDATE notifications SET path = split_part(path, '?', 1) || '?tab=answered'`);
  await site.rows(new NotificationTargets1798600800002().sql);
  expect(await links()).toEqual(expected);

  for (const { id } of [question, followUp])
    expect(await trier.read(`/api/lesson-posts/${id}/question`)).toEqual((await listed(trier))[0]);
  await trier.delete(`/api/lesson-posts/${followUp.id}`).expect(204);
  await teacher.get(`/api/lesson-posts/${followUp.id}/question`).expect(404);
});

it('is exactly as private as its lesson', async () => {
  const [trier, rival] = [await signedIn(site, 'student'), await signedIn(site, 'teacher')];
  const locked = await created(ask(student, course.lessons[1]));
  await trier.get(`/api/lessons/${lesson.id}/questions`).expect(403);
  await trier.post(`/api/courses/${course.id}/start-trial`);

  await created(ask(trier));
  await ask(trier, course.lessons[1]).expect(403);
  await reply(trier, locked).expect(403);
  expect(await rival.read('/api/teacher/questions')).toEqual([]);
});

it('cannot be posted from an unverified account, which can still read', async () => {
  const unverified = site.visitor();
  await unverified.post('/api/auth/register', newPerson()).expect(201);
  await purchase(unverified, course);
  const question = await created(ask(student));

  expect(await refusal(ask(unverified))).toEqual([403, 'EMAIL_NOT_VERIFIED']);
  expect(await refusal(reply(unverified, question))).toEqual([403, 'EMAIL_NOT_VERIFIED']);
  expect(await listed(unverified)).toHaveLength(1);
});

it('is deleted by its author or the teacher and nobody else', async () => {
  const [own, other] = [await created(ask(student)), await created(ask(student))];
  await created(reply(student, own));

  await (await buyerOf(site, course)).delete(`/api/lesson-posts/${own.id}`).expect(404);
  await (await signedIn(site, 'teacher')).delete(`/api/lesson-posts/${own.id}`).expect(404);
  await student.delete(`/api/lesson-posts/${own.id}`).expect(204);
  expect(idsOf(await listed(teacher))).toEqual([other.id]);
  await teacher.delete(`/api/lesson-posts/${other.id}`).expect(204);
  expect(await teacher.read('/api/teacher/questions')).toEqual([]);
});
