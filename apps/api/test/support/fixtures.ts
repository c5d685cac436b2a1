import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { AccountsService } from '../../src/modules/auth';

export const PASSWORD = 'test-password-1';
export const CARDS = { approved: '4111111111111111', declined: '4123120001090000', challenged: '4201320111111010' };

/** `lesson.mp4` is ten seconds of H.264, `phone.mov` is HEVC, and both come from ffmpeg's test pattern. */
export const sampleFile = (name) => join(__dirname, '../files', name);

export function newPerson(details = {}) {
  const username = `user${randomBytes(5).toString('hex')}`;
  return {
    username,
    email: `${username}@example.com`,
    firstName: 'سارة',
    lastName: 'المثال',
    password: PASSWORD,
    ...details,
  };
}

/** A new account, signed in to the app that its role uses. */
export async function signedIn(site, role, details = {}) {
  const person = newPerson({ role, ...details });
  await site.get(AccountsService).create(null, person);
  const visitor = site.visitor(role === 'student' ? 'storefront' : role);
  visitor.user = (await visitor.post('/api/auth/login', person).expect(200)).body;
  return visitor;
}

export async function uploadVideo(teacher) {
  return (await teacher.post('/api/teacher/upload-video').attach('video', sampleFile('lesson.mp4')).expect(201)).body
    .videoUrl;
}

export async function addLesson(teacher, course, fields = {}) {
  return (
    await teacher
      .post('/api/teacher/lessons', { courseId: course.id, titleAr: 'درس', content: 'نص مدفوع', ...fields })
      .expect(201)
  ).body;
}

export async function draftCourse(teacher, { lessonCount = 4, withVideo = false, ...fields } = {}) {
  const { body: course } = await teacher
    .post('/api/teacher/courses', { titleAr: 'دورة', price: 200, ...fields })
    .expect(201);
  const videoUrl = withVideo ? await uploadVideo(teacher) : undefined;
  const lessons = [];
  for (let number = 1; number <= lessonCount; number++)
    lessons.push(await addLesson(teacher, course, { titleAr: `الدرس ${number}`, videoUrl }));
  return { ...course, lessons };
}

export async function listedCourse(admin, teacher, options = {}) {
  const course = await draftCourse(teacher, { ...options, isPublished: true });
  await admin.put(`/api/admin/courses/${course.id}/approve`).expect(200);
  return course;
}

export async function addToStaff(owner, course, { user }, role) {
  await owner.post(`/api/teacher/courses/${course.id}/staff`, { identifier: user.username, role }).expect(201);
}

export function purchase(student, course, { card = CARDS.approved, ...fields } = {}) {
  const cardDetails = { number: card, expiry: '12/99', cvv: '123', holderName: 'Sara Example' };
  return student.post('/api/course/purchase', { courseId: course.id, cardDetails, ...fields });
}

export async function owns(student, course) {
  return (await student.read(`/api/courses/${course.id}/access`)).hasAccess;
}

/** The parts of a reply that say why it was refused. */
export async function refusal(call) {
  const { status, body } = await call;
  return [status, body.code];
}

/** Starts `count` requests together. */
export const atOnce = (count, start) => Promise.all(Array.from({ length: count }, (_, index) => start(index)));

export const statusesOf = (replies) => replies.map(({ status }) => status).sort();

export const idsOf = (rows) => rows.map(({ id }) => id);

export const hoursAfter = (moment, hours, milliseconds = 0) =>
  new Date(new Date(moment).getTime() + hours * 3_600_000 + milliseconds);

/** A student who has paid for the course. */
export async function buyerOf(site, course) {
  const student = await signedIn(site, 'student');
  expect((await purchase(student, course)).body).toMatchObject({ success: true });
  return student;
}

export const APPLICATION = { specialization: 'design', experience: '1-3', bio: 'مصممة واجهات' };

/** A student who has asked to teach. */
export async function applicant(site, details = {}, application = APPLICATION) {
  const person = await signedIn(site, 'student', details);
  await person.post('/api/teacher/apply', application).expect(201);
  return person;
}
