import { readFileSync } from 'node:fs';
import { ClockService, FileStorage } from '../../src/platform';
import { pdfOf } from './files';
import {
  addLesson,
  addToStaff,
  CARDS,
  draftCourse,
  hoursAfter,
  listedCourse,
  purchase,
  sampleFile,
  signedIn,
} from './fixtures';
import { addIntake } from './intakes/intakes';
import { uploaded } from './media';
import { addBankAccount, bought, changeSettings, IBAN, SELLER } from './money';
import { addToBank, SKILL, startRound } from './exams/practice';
import { addQuiz, begin, CHOICE, ESSAY, sit } from './exams/quizzes';
import { scheduleClass } from './rooms';

export const CARD = { number: CARDS.approved, expiry: '12/99', cvv: '123', holderName: 'Sara Example' };
export const SERVICE_ORDER = {
  serviceTypeId: 1,
  title: 'مراجعة',
  description: 'عشر دراسات',
  budget: 100,
  deadline: '2099-01-15',
};
export const APPLICATION = {
  specialization: 'programming',
  experience: 'less-than-1',
  bio: 'مهندس برمجيات يدرّب المبتدئين.',
};

const PRIVATE = {
  lesson: 'نص-الدرس-الثاني',
  note: 'ملاحظة-خاصة',
  message: 'رسالة-خاصة',
  question: 'سؤال-في-الدرس',
  essay: 'مقال-الطالب',
  work: 'حل-الواجب',
  brief: 'وصف-الخدمة-المطلوبة',
};

/** Texts that only some people may ever be sent. */
export const secretsOf = ({ buyer }) => ({ ...PRIVATE, email: buyer.email, iban: IBAN, passwordHash: '$argon2' });

async function made(call) {
  const { status, body, req } = await call;
  if (status >= 300) throw new Error(`${req.path} answered ${status}: ${body.message}`);
  return body;
}

const codeIn = (url) => /[0-9A-Z]{20}/.exec(url)[0];

async function gatherPeople(site) {
  const roles = { stranger: 'student', trial: 'student', buyer: 'student', owner: 'teacher', rival: 'teacher' };
  const staff = { coTeacher: 'teacher', assistant: 'teacher' };
  const people = { guest: site.visitor() };
  for (const [name, role] of Object.entries({ ...roles, ...staff, suspended: 'student', admin: 'admin' }))
    people[name] = await signedIn(site, role);
  return people;
}

async function teach(site, { owner, admin }) {
  const course = await listedCourse(admin, owner, { lessonCount: 1 });
  const video = await uploaded(owner, 'video', sampleFile('lesson.mp4'), 'درس.mp4');
  const material = await uploaded(owner, 'document', pdfOf(), 'ملخص.pdf');
  // The second lesson, which a trial does not open on its first day.
  const lesson = await addLesson(owner, course, {
    videoUrl: video.url,
    materials: material.url,
    content: PRIVATE.lesson,
  });
  // Its poster, without waiting for ffmpeg.
  const [{ key }] = await site.rows(
    `UPDATE files SET parts = '{"poster.jpg": 840}' WHERE id = $1 RETURNING storage_key AS key`,
    [video.id],
  );
  await site.get(FileStorage).put(`${key}.poster.jpg`, sampleFile('cover.png'));
  const session = await scheduleClass(owner, course, { isRecorded: true });
  const announced = { 'tus-resumable': '1.0.0', 'upload-length': readFileSync(sampleFile('lesson.mp4')).length };
  return {
    course,
    lesson,
    session,
    video: codeIn(video.url),
    videoUpload: video,
    material: codeIn(material.url),
    item: (await owner.read(`/api/teacher/courses/${course.id}/curriculum`)).items[0],
    draft: await draftCourse(owner, { lessonCount: 1, isPublished: true }),
    section: await made(owner.post(`/api/teacher/courses/${course.id}/sections`, { titleAr: 'قسم' })),
    quiz: await addQuiz(owner, course, [CHOICE, ESSAY]),
    bankQuestion: await made(
      owner.post('/api/teacher/bank/questions', { ...CHOICE, courseId: course.id, skill: 'المدن', passage: 'قطعة' }),
    ),
    upload: await uploaded(owner, 'document', pdfOf(700), 'آخر.pdf'),
    recording: await made(owner.post(`/api/teacher/live-sessions/${session.id}/recordings`)),
    resumable: codeIn((await owner.post('/api/teacher/resumable-uploads').set(announced)).headers.location),
    coupon: await made(owner.post('/api/teacher/coupons', { code: 'WORLD', percentOff: 10, courseId: course.id })),
  };
}

async function planIntake({ owner }, { draft }) {
  const intake = await addIntake(owner, draft, { seats: 5 });
  return { intake, intakeItem: (await owner.read(`/api/teacher/intakes/${intake.id}/releases`))[0] };
}

async function study(site, { owner, buyer, admin }, { course, lesson, quiz }) {
  const finished = await listedCourse(admin, owner, { lessonCount: 1 });
  await bought(buyer, finished);
  await made(buyer.post(`/api/lessons/${finished.lessons[0].id}/complete`));
  const order = await bought(buyer, course);
  const { redirectUrl } = await made(
    purchase(buyer, await listedCourse(admin, owner, { lessonCount: 1 }), { card: CARDS.challenged }),
  );
  await sit(buyer, quiz, [1, PRIVATE.essay]);
  await addToBank(site, owner, course, [{ ...CHOICE, skill: SKILL }]);
  return {
    order,
    round: await startRound(buyer, course),
    payment: redirectUrl.split('/').at(-1),
    certificate: (await buyer.read('/api/user/certificates'))[0].code,
    attempt: await begin(buyer, quiz),
    essay: (await owner.read('/api/teacher/essays'))[0],
    note: await made(buyer.post(`/api/lessons/${lesson.id}/notes`, { content: PRIVATE.note })),
    post: await made(buyer.post(`/api/lessons/${lesson.id}/questions`, { content: PRIVATE.question })),
    message: await made(
      buyer.post(`/api/courses/${course.id}/messages`, { subject: 'سؤال', content: PRIVATE.message }),
    ),
    review: await made(buyer.post(`/api/courses/${course.id}/reviews`, { rating: 5, comment: 'ممتازة' })),
    signIn: (await site.rows('SELECT id FROM sign_ins WHERE user_id = $1', [buyer.user.id]))[0],
  };
}

async function handIn({ owner, buyer }, { course }) {
  const { code } = await made(owner.post('/api/teacher/assignment-files').attach('file', pdfOf(600), 'نموذج.pdf'));
  const assignment = await made(
    owner.post('/api/teacher/assignments', { courseId: course.id, title: 'واجب', attachments: [code] }),
  );
  const path = `/api/assignments/${assignment.id}`;
  const submission = await made(
    buyer.post(`${path}/submissions`).field({ text: PRIVATE.work }).attach('file', pdfOf(610), 'حل.pdf'),
  );
  const draft = await made(buyer.post(`${path}/draft/files`).attach('file', pdfOf(620), 'مسودة.pdf'));
  return { assignment, submission, draftFile: draft.files[0].code };
}

async function orderServices({ owner, buyer, admin }) {
  async function quoted(attachments = []) {
    const request = await made(
      buyer.post('/api/services/request', { ...SERVICE_ORDER, description: PRIVATE.brief, attachments }),
    );
    await made(admin.post(`/api/admin/service-requests/${request.id}/quote`, { amount: 115 }));
    return request;
  }
  const brief = await made(buyer.post('/api/services/attachments').attach('file', pdfOf(800), 'وصف.pdf'));
  const request = await quoted([brief.url]);
  await made(admin.put(`/api/admin/service-requests/${request.id}/assignee`, { teacherId: owner.user.id }));
  await made(buyer.post(`/api/services/requests/${request.id}/pay`, { cardDetails: CARD }));
  const { events } = await buyer.read(`/api/services/requests/${request.id}`);
  const event = events.find(({ files }) => files.length > 0);
  return { request, event, brief: codeIn(event.files[0].url), quotedRequest: await quoted() };
}

/** As a restore leaves one: the gateway has it, and the books do not. */
async function losePayment(site, course) {
  const [record] = await site.rows(
    `WITH taken AS (
       INSERT INTO sandbox_payments (id, status, amount, currency, card_last_four, return_url, created_at)
       VALUES (gen_random_uuid(), 'paid', 9000, 'SAR', '4242', '/', now()) RETURNING *)
     INSERT INTO missing_records (kind, key, reference, amount, currency, occurred_at, facts)
     SELECT 'payment', taken.id, taken.id, amount, currency, taken.created_at,
            jsonb_build_object('course', jsonb_build_object('id', courses.id, 'createdAt', courses.created_at))
     FROM taken, courses WHERE courses.id = $1 RETURNING id`,
    [course.id],
  );
  return record;
}

/** A link to ZATCA whose key is lost, and a document that ZATCA rejected before that. */
async function rejectAtZatca(site) {
  const parties = { seller: { vatNumber: SELLER.vatNumber }, buyer: null };
  const facts = {
    kind: 'invoice',
    number: 'INV-900000',
    transactionId: 'LOST',
    issuedAt: new Date(),
    ...parties,
    lines: [],
  };
  const [rejected] = await site.rows(
    `WITH unit AS (
       INSERT INTO zatca_units (serial, environment, vat_number, state, certificate, expires_at, certified_at, linked_at)
       VALUES (gen_random_uuid(), 'production', $1, 'active', '', '2099-01-01', now(), now()) RETURNING *)
     INSERT INTO zatca_submissions
       (uuid, number, state, environment, vat_number, facts, issued_at, unit_id, counter, previous_hash, hash, xml)
     SELECT serial, $2, 'rejected', environment, vat_number, $3, linked_at, id, 1, '', '', '<Invoice/>' FROM unit RETURNING id`,
    [SELLER.vatNumber, facts.number, facts],
  );
  return rejected;
}

async function administer(site, { stranger, admin }, { course }) {
  const applicant = await signedIn(site, 'student');
  await made(applicant.post('/api/teacher/apply').field(APPLICATION).attach('cv', pdfOf(900), 'cv.pdf'));
  await made(stranger.post('/api/content-reports', { subject: 'course', subjectId: course.id, reason: 'abuse' }));
  return {
    backup: await made(admin.post('/api/admin/backups')),
    missingPayment: await losePayment(site, course),
    applicant: applicant.user,
    report: (await admin.read('/api/admin/content-reports'))[0],
    page: await made(
      admin.post('/api/admin/content', { titleAr: 'صفحة', contentAr: 'نص', status: 'published', slug: 'world' }),
    ),
    picture: await made(admin.post('/api/admin/media').attach('file', sampleFile('cover.png'), 'شعار.png')),
    category: await made(admin.post('/api/admin/categories', { nameAr: 'فئة العالم', name: 'World' })),
  };
}

/** From a sale whose refund window has closed. */
async function askForPayout(site, admin, teacher) {
  const [course, student] = [await listedCourse(admin, teacher, { lessonCount: 1 }), await signedIn(site, 'student')];
  const clock = jest.spyOn(site.get(ClockService), 'now').mockReturnValue(hoursAfter(new Date(), -60 * 24));
  await bought(student, course);
  clock.mockRestore();
  await made(addBankAccount(teacher));
  return made(teacher.post('/api/teacher/payouts', {}));
}

async function payTeachers(site, { owner, admin }) {
  const { id } = await askForPayout(site, admin, await signedIn(site, 'teacher'));
  await made(admin.post(`/api/admin/payouts/${id}/approve`, {}));
  const { batchId } = await made(admin.post('/api/admin/payouts/export', {}));
  return { exportedPayout: { id, batchId }, payout: await askForPayout(site, admin, owner) };
}

/**
 * One record of every kind, and ten people who stand differently towards them. `owner` teaches the course with
 * `coTeacher` and `assistant`, `buyer` bought it and has every student's record, `trial` is on its first day, and
 * `suspended` bought it before being suspended.
 */
export async function buildWorld(site) {
  await changeSettings(site, SELLER);
  const people = await gatherPeople(site);
  const taught = await teach(site, people);
  for (const course of [taught.course, taught.draft]) {
    await addToStaff(people.owner, course, people.coTeacher, 'co_teacher');
    await addToStaff(people.owner, course, people.assistant, 'assistant');
  }
  const records = {
    ...taught,
    ...(await study(site, people, taught)),
    ...(await handIn(people, taught)),
    ...(await planIntake(people, taught)),
    ...(await orderServices(people)),
    ...(await administer(site, people, taught)),
    ...(await payTeachers(site, people)),
    buyer: people.buyer.user,
    owner: people.owner.user,
    rival: people.rival.user,
    assistant: people.assistant.user,
    stranger: people.stranger.user,
  };
  await made(people.trial.post(`/api/courses/${taught.course.id}/start-trial`));
  await site.rows(
    'INSERT INTO live_attendance (session_id, user_id, joined_at, seconds, is_removed) VALUES ($1, $2, now(), 60, true)',
    [taught.session.id, people.stranger.user.id],
  );
  await bought(people.suspended, taught.course);
  await made(people.admin.post(`/api/admin/users/${people.suspended.user.id}/suspend`));
  return { people, records: { ...records, rejectedDocument: await rejectAtZatca(site) } };
}
