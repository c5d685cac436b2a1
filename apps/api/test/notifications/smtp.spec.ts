import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { Jobs } from '../../src/platform';
import { listedCourse, newPerson, signedIn } from '../support/fixtures';
import { Site } from '../support/site';
import { eventually } from '../support/waiting';

const site = new Site();
const received = [];
let isRefusing = false;
let admin;

const server = new SMTPServer({
  disabledCommands: ['STARTTLS', 'AUTH'],
  disableReverseLookup: true,
  onRcptTo: (_address, _session, done) =>
    done(isRefusing ? Object.assign(new Error('Try later'), { responseCode: 451 }) : undefined),
  onData: (stream, _session, done) => simpleParser(stream).then((mail) => (received.push(mail), done()), done),
});

beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  await site.start({ SMTP_URL: `smtp://127.0.0.1:${server.server.address().port}`, MAIL_FROM: 'academy@example.com' });
  await site.get(Jobs).startWorking();
  admin = await signedIn(site, 'admin');
});

afterAll(async () => {
  await site.stop();
  await new Promise((resolve) => server.close(resolve));
});

async function register() {
  const person = newPerson();
  await site.visitor().post('/api/auth/register', person).expect(201);
  return person.email;
}

const receivedBy = (email) => received.filter(({ to }) => to.text === email);
const expectLatest = (facts) =>
  eventually(async () => expect((await admin.read('/api/admin/emails'))[0]).toMatchObject(facts));

it('mail arrives in Arabic, right to left, with a link that works, and its body is then forgotten', async () => {
  const email = await register();
  await expectLatest({ recipient: email, status: 'sent', text: null });
  const [mail] = receivedBy(email);

  expect(mail).toMatchObject({
    subject: 'أكّد بريدك الإلكتروني',
    from: { value: [{ name: 'مِرقاة', address: 'academy@example.com' }] },
  });
  expect(mail.html).toContain('<div dir="rtl"');
  await site
    .visitor()
    .post('/api/auth/verify-email', { token: mail.text.match(/token=([\w-]+)/)[1] })
    .expect(204);
  expect(await site.rows('SELECT text, html FROM emails')).toEqual([{ text: null, html: null }]);
});

it('a refusal holds up nothing, shows in the console without the link, and is retried until it goes', async () => {
  isRefusing = true;
  const email = await register();
  await expectLatest({ status: 'queued', lastError: expect.stringContaining('451'), text: null });

  isRefusing = false;
  await expectLatest({ status: 'sent', lastError: null });
  expect(receivedBy(email)).toHaveLength(1);
});

it('marketing carries the headers that a mail program’s own unsubscribe button uses', async () => {
  const student = await signedIn(site, 'student');
  await student.put('/api/user/preferences', { newCourses: true }).expect(200);
  await listedCourse(admin, await signedIn(site, 'teacher'));

  const [{ headers, headerLines }] = await eventually(() => {
    expect(receivedBy(student.user.email)).toHaveLength(1);
    return receivedBy(student.user.email);
  });
  expect(headerLines.map(({ line }) => line)).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  const { pathname, search } = new URL(headers.get('list').unsubscribe.url);
  await site
    .visitor()
    .post(pathname + search, 'List-Unsubscribe=One-Click')
    .type('form')
    .expect(200);
  expect((await student.read('/api/auth/user')).preferences.newCourses).toBe(false);
});
