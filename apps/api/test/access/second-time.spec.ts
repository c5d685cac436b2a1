import { IDEMPOTENCY_HEADER, NO_REVISION } from '@mirqat/domain';
import { ClockService } from '../../src/platform';
import { KeptAnswersService } from '../../src/platform/retries/kept-answers.service';
import { atOnce, hoursAfter, statusesOf } from '../support/fixtures';
import { useTrialGround } from '../support/trial-ground';
import { EVERYONE, ROUTES } from './route-table';

const ground = useTrialGround();
afterEach(() => ground.undo());

const requestOf = ({ name }) => ground.requests.get(name);
const routesWhere = (isWanted) => ROUTES.filter((route) => isWanted(requestOf(route)));
const namesOf = (routes) => routes.map(({ name }) => name).sort();

describe('an edit from an old page', () => {
  const isGuarded = ({ schema }) => schema?.properties.expectedRevision !== undefined;
  const from = (request, expectedRevision) => ({ ...request, body: { ...request.body, expectedRevision } });

  it('is guarded on every route that edits a record', () => {
    const unguarded = routesWhere((request) => request.method === 'PUT' && request.schema && !isGuarded(request));

    expect(namesOf(unguarded)).toEqual(
      [
        // One switch or choice at a time.
        'PUT /api/admin/coupons/:id',
        'PUT /api/admin/service-requests/:id/assignee',
        'PUT /api/teacher/coupons/:id',
        'PUT /api/teacher/courses/:id/skill-lesson',
        'PUT /api/teacher/courses/:id/staff/:userId',
        'PUT /api/teacher/live-recordings/:id',
        'PUT /api/teacher/live-sessions/:id/register',
        'PUT /api/teacher/live-sessions/:id/register/:userId',
        'PUT /api/user/preferences',
        // Only its own marker's, and checked against the submission when it is sent.
        'PUT /api/teacher/submissions/:id/draft',
        // Typed afresh, with the password.
        'PUT /api/teacher/bank-account',
        'PUT /api/user/password',
        // Typed afresh, since the stored one is never shown.
        'PUT /api/user/national-id',
        // Decisions, which are taken once.
        'PUT /api/admin/content-reports/:id',
        'PUT /api/admin/courses/:id/reject',
        'PUT /api/admin/teachers/:userId/reject',
        // These say in their own way what the sender had seen.
        'PUT /api/admin/service-requests/:id',
        'PUT /api/lessons/:id/progress',
        'PUT /api/quiz-attempts/:id/answers',
        'PUT /api/quiz-attempts/:id/flags',
      ].sort(),
    );
  });

  it('is refused with the record as it is, and is taken once it names that revision', async () => {
    for (const route of routesWhere(isGuarded)) {
      const { name } = route;
      const sender = await ground.senderOf(route, requestOf(route));
      const { status, code, changed, answer } = await ground.ask(sender, from(requestOf(route), NO_REVISION));
      expect({ name, status, code, changed }).toEqual({ name, status: 409, code: 'EDITED_ELSEWHERE', changed: [] });

      const { revision } = answer.body.current;
      const saved = await ground.ask(sender, from(requestOf(route), revision));
      expect({ name, status: saved.status }).toEqual({ name, status: 200 });
      expect(Object.keys(saved.answer.body)).toEqual(Object.keys(answer.body.current));
    }
  });

  it('shows the record to nobody who may not edit it', async () => {
    for (const route of routesWhere(isGuarded))
      for (const person of EVERYONE.filter((name) => !route.may.includes(name))) {
        const { answer } = await ground.ask(person, from(requestOf(route), NO_REVISION));
        expect([route.name, person, answer.body.current]).toEqual([route.name, person, undefined]);
      }
  });

  it.each([
    ['buyer', 'PUT /api/user/profile', { email: 'newer@example.com' }],
    ['buyer', 'PUT /api/user/goals', { hours: 7 }],
    ['buyer', 'PUT /api/lesson-notes/:id', { content: 'أحدث' }],
    ['buyer', 'POST /api/courses/:id/reviews', { comment: 'أحدث' }],
    ['owner', 'PUT /api/teacher/quizzes/:id', { questions: [{ type: 'essay', question: 'سؤال جديد', points: 2 }] }],
    ['owner', 'PUT /api/teacher/essays/:id', { points: 1.5 }],
    ['owner', 'PUT /api/teacher/live-sessions/:id', { maxParticipants: 7 }],
    ['owner', 'PUT /api/teacher/sections/:id', { titleAr: 'أحدث' }],
    ['owner', 'PUT /api/teacher/reviews/:id/reply', { reply: 'أحدث' }],
    ['owner', 'PUT /api/teacher/profile', { qualifications: 'أحدث' }],
    ['owner', 'PUT /api/teacher/goals', { students: 7 }],
    ['admin', 'PUT /api/admin/content/:id', { contentAr: 'أحدث' }],
    ['admin', 'PUT /api/admin/courses/:id/price', { originalPrice: 900 }],
    ['admin', 'PUT /api/admin/categories/:id', { nameAr: 'أحدث' }],
    ['admin', 'PUT /api/admin/service-types/:id', { maxDays: 9 }],
    ['admin', 'PUT /api/admin/settings', { footerNoteAr: 'أحدث' }],
    ['admin', 'PUT /api/admin/teachers/:userId/storage', { gigabytes: 9 }],
    ['admin', 'PUT /api/admin/users/:id', { phone: '0501234567' }],
  ])('loses to the one that is saved first: %s, %s', async (person, name, change) => {
    const valid = requestOf({ name });
    const { revision } = (await ground.send(person, valid)).body;
    const edit = from({ ...valid, body: { ...valid.body, ...change } }, revision);

    expect(statusesOf(await atOnce(3, () => ground.send(person, edit)))).toEqual([200, 409, 409]);
  });
});

describe('a request that creates something', () => {
  const isKeyed = ({ operation }) => operation.parameters.some(({ name }) => name === IDEMPOTENCY_HEADER);
  const keyed = (request, key = 'first') => ({ ...request, headers: { [IDEMPOTENCY_HEADER]: key } });
  const lesson = () => keyed(requestOf({ name: 'POST /api/teacher/lessons' }));

  it('takes a key on every route', () => {
    const unkeyed = routesWhere((request) => '201' in request.operation.responses && !isKeyed(request));

    // A username is unique, and an unfinished upload is found again by its fingerprint.
    expect(namesOf(unkeyed)).toEqual(['POST /api/auth/register', 'POST /api/teacher/resumable-uploads']);
  });

  it('is answered again without being done again', async () => {
    const refused = [];
    for (const route of routesWhere(isKeyed)) {
      const [sender, request] = [await ground.senderOf(route, requestOf(route)), keyed(requestOf(route))];
      const first = await ground.send(sender, request);
      const writes = await ground.writes();
      const again = await ground.send(sender, request);
      if (!first.ok) refused.push(route.name);

      expect([route.name, again.status, again.body, await ground.writes()]).toEqual([
        route.name,
        first.status,
        first.body,
        writes,
      ]);
      await ground.undo();
    }
    // The world has one of each waiting already, or is not at that step.
    expect(refused.sort()).toEqual([
      'POST /api/admin/backups',
      'POST /api/admin/zatca/renew',
      'POST /api/services/requests/:id/revision',
      'POST /api/teacher/payouts',
    ]);
  });

  it('is done once when its retries overtake it', async () => {
    const answers = await atOnce(5, () => ground.send('owner', lesson()));

    expect(statusesOf(answers)).toEqual(Array(5).fill(201));
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  });

  it('is done again under another key, and refused if its key was used for something else', async () => {
    const first = await ground.send('owner', lesson());
    const second = await ground.send('owner', keyed(lesson(), 'second'));
    const other = await ground.send('owner', { ...lesson(), body: { ...lesson().body, titleAr: 'آخر' } });

    expect(second.body.id).toBeGreaterThan(first.body.id);
    expect([other.status, other.body.code]).toEqual([409, 'IDEMPOTENCY_KEY_REUSED']);
  });

  it('keeps no refusal, and gives nobody another person’s answer', async () => {
    const untitled = { ...lesson(), body: { courseId: ground.records.course.id } };

    expect((await ground.send('owner', untitled)).status).toBe(400);
    expect((await ground.send('owner', lesson())).status).toBe(201);
    expect((await ground.send('rival', lesson())).status).toBe(404);
  });

  it('is remembered for a day', async () => {
    const { site } = ground;
    const { id } = (await ground.send('owner', lesson())).body;
    async function retryAfter(hours) {
      const clock = jest.spyOn(site.get(ClockService), 'now').mockReturnValue(hoursAfter(new Date(), hours));
      await site.get(KeptAnswersService).forgetOld();
      clock.mockRestore();
      return (await ground.send('owner', lesson())).body.id;
    }

    expect(await retryAfter(23)).toBe(id);
    expect(await retryAfter(25)).toBeGreaterThan(id);
  });
});
