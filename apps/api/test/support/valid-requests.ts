import { readFileSync } from 'node:fs';
import { pdfOf } from './files';
import { newPerson, PASSWORD, sampleFile } from './fixtures';
import { SKILL } from './exams/practice';
import { CHOICE, SHORT } from './exams/quizzes';
import { minutesFromNow } from './rooms';
import { APPLICATION, CARD, SERVICE_ORDER } from './world';

const NO_JOB = '00000000-0000-4000-8000-000000000000';

/** The records that a path's parameters name, by the first pattern that matches it. */
const parameters = (records) => [
  [/lessons\/:id\/files\/:code\/:part/, records.lesson, records.video, 'poster.jpg'],
  [/lessons\/:id/, records.lesson, records.material],
  [/^\/api\/files/, records.material, 'original'],
  [/admin\/courses\/:id\/(approve|reject)/, records.draft],
  [/staff\/:userId/, records.course, records.assistant],
  [/gradebook/, records.course, records.buyer, records.item],
  [/courses\/:id|wishlist/, records.course],
  [/submissions\/:id/, records.submission, records.submission.files[0].code],
  [/assignments\/:id\/draft/, records.assignment, records.draftFile],
  [/assignments\/:id/, records.assignment, records.assignment.attachments[0].code],
  [/intakes\/:id\/students/, records.intake, records.buyer],
  [/intakes\/:id/, records.intake, records.intakeItem],
  [/allowances/, records.quiz, records.buyer],
  [/admin\/users/, records.buyer, records.course],
  [/teachers\/:userId\/(cv|approve|reject)/, records.applicant],
  [/teachers/, records.owner],
  [/recording\/:name/, records.session, 'master.m3u8'],
  [/tutorials|live-sessions/, records.session, records.stranger],
  [/requests\/:id\/(pay|price|decline|quote|cancel)/, records.quotedRequest],
  [/requests/, records.request, records.event, records.brief],
  [/content-reports/, records.report],
  [/admin\/content/, records.page],
  [/bank\/questions/, records.bankQuestion],
  [/nelc/, { id: 1 }],
  [/pages/, 'world'],
  [/reports/, '30'],
  [/payments/, records.payment],
  [/failed-jobs/, NO_JOB],
  [/payouts\/:id\/approve/, records.payout],
  [/batches/, { id: records.exportedPayout.batchId }],
  [/payouts/, records.exportedPayout],
  [/backups/, records.backup],
  [/zatca/, records.rejectedDocument],
  [/missing-records/, records.missingPayment],
  [/service-types/, { id: 1 }],
  [/uploads\/:id\/convert/, records.videoUpload],
  ...Object.entries({
    attempts: 'attempt',
    categories: 'category',
    certificates: 'certificate',
    coupons: 'coupon',
    essays: 'essay',
    items: 'item',
    'lesson-notes': 'note',
    'lesson-posts': 'post',
    media: 'picture',
    messages: 'message',
    orders: 'order',
    'practice-rounds': 'round',
    quizzes: 'quiz',
    recordings: 'recording',
    'resumable-uploads': 'resumable',
    reviews: 'review',
    sections: 'section',
    'sign-ins': 'signIn',
    uploads: 'upload',
  }).map(([segment, name]) => [new RegExp(`${segment}/:`), records[name]]),
];

const TEXT = { content: 'نص', subject: 'عنوان', body: 'نص', reply: 'شكراً', reason: 'سبب واضح', rating: 4 };
const NAMES = {
  title: 'Title',
  titleAr: 'عنوان',
  description: 'About the course',
  descriptionAr: 'وصف يكفي لدورة',
  name: 'Name',
  nameAr: 'اسم',
};

/** A value for each field that some route needs. A route takes those that its schema names. */
const fields = (records) => ({
  ...TEXT,
  ...NAMES,
  ...APPLICATION,
  ...SERVICE_ORDER,
  ...newPerson(),
  courseId: records.course.id,
  isHidden: true,
  isFlagged: true,
  isPresent: true,
  section: 0,
  extraMinutes: 5,
  recipientId: records.buyer.id,
  subjectId: records.course.id,
  questionId: records.attempt.questions[0].id,
  currentPassword: PASSWORD,
  newPassword: 'another-password-2',
  cardDetails: CARD,
  customerInfo: { email: 'sara@example.com', phone: '0501234567' },
  questions: [CHOICE, SHORT],
  filter: { ids: [records.bankQuestion.id] },
  watched: [[0, 2]],
  scheduledTime: minutesFromNow(24 * 60),
  iban: 'SA4420000001234567891234',
  holderName: 'سارة المثال',
  ...{ nationalId: '1000000008', mobile: '0501234567', dateOfBirth: '1998-06-18' },
  gatewayStatus: 401,
  ...{ role: 'student', token: 'A'.repeat(43), secret_token: 'x', outcome: 'removed', contentAr: 'نص' },
  ...{ price: 90, amount: 50, basePrice: 90, percentOff: 10, categoryId: 1, duration: 30, gigabytes: 6, points: 1 },
  ...{
    answer: 1,
    day: 1,
    upToId: 1,
    positionSeconds: 2,
    minDays: 1,
    maxDays: 2,
    ids: [],
    isActive: true,
    approve: true,
  },
});

const overrides = ({ stranger, rival, bankQuestion, lesson, round }) => ({
  'POST /api/teacher/bank/questions': CHOICE,
  'POST /api/teacher/bank/skills/rename': { from: bankQuestion.skill, to: 'العواصم' },
  'POST /api/teacher/bank/passages/rewrite': { passageKey: bankQuestion.passageKey, passage: 'قطعة أخرى' },
  'POST /api/teacher/courses/:id/staff': { identifier: rival.username, role: 'assistant' },
  'PUT /api/teacher/courses/:id/staff/:userId': { role: 'co_teacher' },
  'POST /api/teacher/courses/:id/intakes': { startsAt: '2099-01-15' },
  'POST /api/auth/login': { username: stranger.username },
  // Somebody has attended it, so it cannot move.
  'PUT /api/teacher/live-sessions/:id': { scheduledTime: undefined },
  'POST /api/admin/books/missing-records/:id/record': { email: stranger.email },
  'POST /api/courses/:id/practice-rounds': { skill: SKILL },
  'POST /api/practice-rounds/:id/answers': { questionId: round.questions[0].id },
  'PUT /api/teacher/courses/:id/skill-lesson': { skill: SKILL, lessonId: lesson.id },
  'PUT /api/teacher/submissions/:id/draft': { points: '1' },
  'POST /api/content-reports': { subject: 'course', reason: 'abuse' },
  'POST /api/user/second-factor/confirm': { code: '123456' },
  'POST /api/teacher/coupons': { code: 'ANOTHER' },
  'POST /api/admin/coupons': { code: 'ANOTHER' },
});

const QUERIES = [
  [/pieces$/, { offset: 0 }],
  [/unsubscribe$/, { token: 'x' }],
];

const ATTACHMENTS = [
  [/video|pieces/, () => [readFileSync(sampleFile('lesson.mp4')), 'درس.mp4']],
  [/image|picture|avatar|cover|media/, () => [readFileSync(sampleFile('cover.png')), 'صورة.png']],
  [/audio/, () => [readFileSync(sampleFile('tone.mp3')), 'تلاوة.mp3']],
  [/caption/, () => [Buffer.from('WEBVTT\n\n00:00.000 --> 00:01.000\nمرحباً\n'), 'ar.vtt']],
  [/quizzes|bank/, () => [Buffer.from('سؤال؟\nA. نعم\nB. لا\nANSWER: A\n'), 'quiz.txt']],
  [/users/, () => [Buffer.from('email,firstName,lastName\nnew@example.com,سارة,المثال\n'), 'list.csv']],
  [/./, () => [pdfOf(), 'ملف.pdf']],
];

const TUS_HEADERS = { 'tus-resumable': '1.0.0', 'upload-length': '10' };
const PIECE_HEADERS = {
  'tus-resumable': '1.0.0',
  'upload-offset': '0',
  'content-type': 'application/offset+octet-stream',
};

const firstMatch = (table, path) => table.find(([pattern]) => pattern.test(path))?.slice(1);

/** A schema with its reference followed and its parts merged. */
export function resolve(document, { $ref, allOf = [], ...own }) {
  const parts = [...($ref ? [document.components.schemas[$ref.split('/').at(-1)]] : []), ...allOf];
  return parts
    .map((part) => resolve(document, part))
    .reduce((whole, part) => ({ ...whole, ...part, properties: { ...whole.properties, ...part.properties } }), own);
}

/** For each operation of the OpenAPI document, a request that would succeed for the right person. */
export function validRequests(document, records) {
  const known = fields(records);
  return Object.entries(document.paths).flatMap(([template, operations]) =>
    Object.entries(operations).map(([verb, operation]) => {
      const [method, path] = [verb.toUpperCase(), template.replace(/\{(\w+)\}/g, ':$1')];
      const name = `${method} ${path}`;
      const named = path.includes(':') ? firstMatch(parameters(records), path) : [];
      if (!named) throw new Error(`${name} needs a record in world.ts and a pattern in valid-requests.ts`);
      const [type, { schema: given } = {}] = Object.entries(operation.requestBody?.content ?? {})[0] ?? [];
      const schema = given && resolve(document, given);
      const entries = Object.entries(schema?.properties ?? {});
      const fileField = entries.find(([, { format }]) => format === 'binary')?.[0];
      const body = Object.fromEntries(entries.filter(([key]) => key in known).map(([key]) => [key, known[key]]));
      return {
        name,
        method,
        path,
        operation,
        schema,
        ids: named.slice(0, path.split(':').length - 1).map((record) => record.id ?? record),
        query: firstMatch(QUERIES, path)?.[0] ?? {},
        body: type && { ...body, ...overrides(records)[name] },
        file: fileField && [fileField, ...firstMatch(ATTACHMENTS, path)[0]()],
        headers: /resumable-uploads/.test(path) ? (method === 'PATCH' ? PIECE_HEADERS : TUS_HEADERS) : {},
      };
    }),
  );
}

export function send(visitor, { method, path, ids, query, body, file, headers }) {
  const rest = [...ids];
  const url = `${path.replace(/:\w+/g, () => encodeURIComponent(rest.shift()))}?${new URLSearchParams(query)}`;
  const call = visitor.request(method, url).set(headers);
  if (file) return call.field(body).attach(...file);
  return method === 'PATCH' ? call.send(Buffer.from('piece')) : call.send(body);
}
