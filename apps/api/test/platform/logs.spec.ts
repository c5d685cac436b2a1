import { UsersService } from '../../src/modules/users';
import { CARDS, listedCourse, newPerson, PASSWORD, purchase, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

// The logger writes through process.stdout only if that was replaced before the logger was made.
const write = process.stdout.write;
let log = '';
beforeAll(() => {
  process.stdout.write = (text) => ((log += text), true);
});
const site = useSite({ LOG_LEVEL: 'debug' });
afterAll(() => {
  process.stdout.write = write;
});

function linesAbout({ headers }) {
  return eventually(() => {
    const lines = log.split('\n').filter((line) => line.includes(headers['x-request-id']));
    expect(lines.join()).toContain('statusCode');
    return lines.map((line) => JSON.parse(line));
  }, 50);
}

it('a request is one JSON line with its id, path and status, and without its query', async () => {
  const reply = await site.visitor().get('/api/courses?q=private-interest').expect(200);

  expect(await linesAbout(reply)).toMatchObject([
    { req: { id: reply.headers['x-request-id'], method: 'GET', path: '/api/courses' }, res: { statusCode: 200 } },
  ]);
  expect(log).not.toContain('private-interest');
});

it.each([
  ['a foreign Origin', 403, (call) => call.set('origin', 'https://other.example')],
  ['a malformed body', 400, (call) => call.type('json').send('{')],
])('a request refused for %s, before any route, is logged too', async (_, statusCode, spoil) => {
  const reply = await spoil(site.visitor().post('/api/auth/login'));

  expect(await linesAbout(reply)).toMatchObject([{ req: { path: '/api/auth/login' }, res: { statusCode } }]);
});

it('an unexpected error is logged under its request id, without the values in its query', async () => {
  jest
    .spyOn(site.get(UsersService), 'create')
    .mockImplementation((user) =>
      UsersService.prototype.create.call(site.get(UsersService), { ...user, role: 'nobody' }),
    );
  const person = newPerson();
  const reply = await site.visitor().post('/api/auth/register', person).expect(500);

  expect(JSON.stringify(await linesAbout(reply))).toContain('violates check constraint');
  expect(log).not.toContain('$argon2');
  expect(log).not.toContain(person.email);
});

it('no card number, password, cookie or secret is ever logged', async () => {
  const course = await listedCourse(await signedIn(site, 'admin'), await signedIn(site, 'teacher'), { lessonCount: 1 });
  const student = await signedIn(site, 'student');
  await student.post('/api/course/purchase').type('json').send(`{"cardDetails": {"number": "${CARDS.approved}"`);
  await purchase(student, course, { card: CARDS.declined }).expect(200);
  await linesAbout(await purchase(student, course).expect(200));

  const sessionId = decodeURIComponent(student.cookie).match(/=s:([^.]+)/)[1];
  for (const secret of [CARDS.approved, CARDS.declined, PASSWORD, sessionId, site.config.proxySecret])
    expect(log).not.toContain(secret);
});
