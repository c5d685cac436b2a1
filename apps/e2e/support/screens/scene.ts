import { request } from '@playwright/test';
import { call, signInAs } from '../api';

async function clientFor(baseURL, username) {
  const client = { request: await request.newContext({ baseURL }) };
  const { id } = await signInAs(client, username);
  return {
    id,
    get: (path) => call(client, 'GET', `/api${path}`),
    send: (method, path, data = {}) => call(client, method, `/api${path}`, data),
    close: () => client.request.dispose(),
  };
}

const MADA = { number: '4201320111111010', expiry: '12/99', cvv: '123', holderName: 'Sara Example' };

async function shopping(student) {
  const { enrolledIds } = await student.get('/user/shelf');
  const [forSale, onTrial, atBank] = (await student.get('/courses?sort=popular')).filter(
    ({ id, price, trialEnabled }) => price > 0 && trialEnabled && !enrolledIds.includes(id),
  );
  await student.send('PUT', `/user/wishlist/${forSale.id}`);
  await student.send('POST', `/courses/${onTrial.id}/start-trial`);
  const order = (await student.get('/user/orders')).find(({ hasDocument }) => hasDocument);
  const { redirectUrl } = await student.send('POST', '/course/purchase', { courseId: atBank.id, cardDetails: MADA });
  const challenge = new URL(redirectUrl, 'http://localhost').pathname;
  return { forSale: forSale.id, onTrial: onTrial.id, atBank: atBank.id, order: order.id, challenge };
}

async function studying(student, teacher) {
  const { courseId: course } = (await student.get('/user/enrollments')).find(
    ({ course }) => course.teacherId === teacher.id,
  );
  const [[lesson], [quiz, otherQuiz], [certificate]] = await Promise.all(
    [`/courses/${course}/lessons`, `/courses/${course}/quizzes`, '/user/certificates'].map(student.get),
  );
  const submitted = await student.send('POST', `/quizzes/${quiz.id}/attempts`);
  await student.send('POST', `/quiz-attempts/${submitted.id}/submit`);
  const open = await student.send('POST', `/quizzes/${otherQuiz.id}/attempts`);
  const live = await teacher.send('POST', '/teacher/live-sessions', {
    courseId: course,
    title: 'مراجعة الأسبوع',
    scheduledTime: new Date(Date.now() + 60_000).toISOString(),
    isRecorded: false,
  });
  const ids = Object.entries({ lesson, quiz, submitted, open, live }).map(([name, { id }]) => [name, id]);
  return { ...Object.fromEntries(ids), course, certificate: certificate.code };
}

/** The demo's mock exam, which has sections, and a round of practice in its course. */
async function preparing(student) {
  const enrolments = await student.get('/user/enrollments');
  const { courseId } = enrolments.find(({ course }) => course.title === 'Aptitude Test Preparation');
  const [mock] = await student.get(`/courses/${courseId}/quizzes`);
  const round = await student.send('POST', `/courses/${courseId}/practice-rounds`, { skill: 'الهندسة' });
  const exam = await student.send('POST', `/quizzes/${mock.id}/attempts`);
  return { aptitude: courseId, round: round.id, exam: exam.id };
}

async function handingIn(student, teacher, courseId) {
  const { id } = await teacher.send('POST', '/teacher/assignments', {
    courseId,
    title: 'لخّص الدرس',
    instructions: 'اكتب ملخصاً في خمسة أسطر.',
    rubric: [{ title: 'وضوح الفكرة', points: 10 }],
    dueAfterDays: 365,
  });
  const submission = await student.send('POST', `/assignments/${id}/submissions`, { text: 'هذا ملخصي.' });
  await student.send('PUT', `/assignments/${id}/draft`, { text: 'ملخص أوضح.' });
  return { assignment: id, submission: submission.id };
}

async function quotedRequest(student, teacher, admin) {
  const [type] = await student.get('/service-types');
  const { id } = await student.send('POST', '/services/request', {
    serviceTypeId: type.id,
    title: 'مراجعة مشروع التخرج',
    description: 'أحتاج إلى من يراجع الفصل الثالث ومراجعه.',
    budget: 200,
    deadline: new Date(Date.now() + 9 * 86_400_000).toISOString().slice(0, 10),
  });
  await admin.send('PUT', `/admin/service-requests/${id}/assignee`, { teacherId: teacher.id });
  await admin.send('POST', `/admin/service-requests/${id}/quote`, { amount: 220 });
  return id;
}

/** Adds what the demo lacks for every screen to have something to show, and gives the ids for their addresses. */
export async function setScene(site) {
  const student = await clientFor(site.storefront, 'student');
  const teacher = await clientFor(site.teacher, 'teacher');
  const admin = await clientFor(site.admin, 'admin');
  const page = await admin.send('POST', '/admin/content', {
    type: 'page',
    status: 'published',
    slug: 'questions',
    titleAr: 'أسئلة شائعة',
    title: 'Common questions',
    contentAr: '## كيف أبدأ؟\nاختر دورة من [صفحة الدورات](/courses).',
    content: '## How do I begin?\nChoose one of the [courses](/courses).',
  });
  const [inReview] = await admin.get('/admin/courses?status=in_review');
  const shopped = await shopping(student);
  const studied = await studying(student, teacher);
  const scene = {
    ...shopped,
    ...studied,
    ...(await handingIn(student, teacher, studied.course)),
    ...(await preparing(student)),
    request: await quotedRequest(student, teacher, admin),
    student: student.id,
    teacher: teacher.id,
    inReview: inReview.id,
    page: page.path,
  };
  await Promise.all([student, teacher, admin].map(({ close }) => close()));
  return scene;
}
