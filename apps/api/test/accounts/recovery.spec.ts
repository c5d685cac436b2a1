import { JobsService } from '../../src/platform';
import { atOnce, hoursAfter, newPerson, PASSWORD, refusal, signedIn, statusesOf } from '../support/fixtures';
import { mailTo, tokenMailedTo } from '../support/mail';
import { itOnPostgres, useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
beforeAll(() => site.get(JobsService).startWorking());

const NEW_PASSWORD = 'another-password-2';
const INVALID = [400, 'LINK_INVALID'];
const forgot = (email, app = 'storefront') => site.visitor(app).post('/api/auth/forgot-password', { email });
const reset = (token, newPassword = NEW_PASSWORD) =>
  site.visitor().post('/api/auth/reset-password', { token, newPassword });
const verify = (token) => site.visitor().post('/api/auth/verify-email', { token });
const login = ({ user }, password) => site.visitor().post('/api/auth/login', { username: user.username, password });

async function resetLinkFor({ user }, count = 1) {
  await forgot(user.email).expect(204);
  return tokenMailedTo(site, user.email, '/reset-password', count);
}

describe('resetting a password', () => {
  it('replaces it once, ends every sign-in, and tells the owner', async () => {
    const student = await signedIn(site, 'student');
    const [earlier, token] = [await resetLinkFor(student), await resetLinkFor(student, 2)];
    await reset(token).expect(204);

    await student.get('/api/auth/user').expect(401);
    await login(student, PASSWORD).expect(401);
    await login(student, NEW_PASSWORD).expect(200);
    expect([await refusal(reset(token)), await refusal(reset(earlier))]).toEqual([INVALID, INVALID]);
    expect((await mailTo(site, student.user.email))[0].subject).toBe('تغيّرت كلمة مرور حسابك');
  });

  it('answers alike for an address with no account, and mails it nothing', async () => {
    const student = await signedIn(site, 'student');
    const [unknown, known] = [await forgot('nobody@example.com'), await forgot(` ${student.user.email.toUpperCase()}`)];
    await tokenMailedTo(site, student.user.email, '/reset-password');

    expect([unknown.status, unknown.text]).toEqual([known.status, known.text]);
    expect(await mailTo(site, 'nobody@example.com')).toEqual([]);
  });

  it('keeps the link when the password is too short, and loses it after 30 minutes', async () => {
    const token = await resetLinkFor(await signedIn(site, 'student'));
    const { body } = await reset(token, 'short').expect(400);
    expect(body.fields).toEqual({ newPassword: 'كلمة المرور الجديدة يجب أن تكون 8 أحرف على الأقل' });

    site.setTime(hoursAfter(new Date(), 0.5));
    expect(await refusal(reset(token))).toEqual(INVALID);
    jest.restoreAllMocks();
    await reset(token).expect(204);
  });

  it('stores only the link’s hash, which stops working when the address changes', async () => {
    const student = await signedIn(site, 'student');
    const token = await resetLinkFor(student);
    expect(JSON.stringify(await site.rows('SELECT * FROM account_tokens'))).not.toContain(token);

    await student.put('/api/user/profile', { email: newPerson().email }).expect(200);
    expect(await refusal(reset(token))).toEqual(INVALID);
  });

  it('links to the console only for an admin', async () => {
    for (const [role, app] of [
      ['student', 'storefront'],
      ['admin', 'admin'],
    ]) {
      const { user } = await signedIn(site, role);
      await forgot(user.email, 'admin').expect(204);
      await tokenMailedTo(site, user.email, `${site.config.site.urls[app]}/reset-password`);
    }
  });

  it('mails one address at most five times in a row', async () => {
    const { email } = newPerson();
    expect(statusesOf(await atOnce(6, () => forgot(email)))).toEqual([204, 204, 204, 204, 204, 429]);
  });

  itOnPostgres('lets one of ten simultaneous uses through', async () => {
    const token = await resetLinkFor(await signedIn(site, 'student'));
    expect(statusesOf(await atOnce(10, () => reset(token)))).toEqual([204, ...Array(9).fill(400)]);
  });
});

describe('changing the address at someone else’s open device', () => {
  async function moved() {
    const [student, { email }] = [await signedIn(site, 'student'), newPerson()];
    await student.put('/api/user/profile', { email }).expect(200);
    return { student, email, undo: await tokenMailedTo(site, student.user.email, '/reset-password') };
  }

  it('gets no reset link for a week', async () => {
    const { email } = await moved();
    await forgot(email).expect(204);
    await eventually(async () => expect((await mailTo(site, email))[0].subject).toBe('إعادة تعيين كلمة المرور'));
    expect((await mailTo(site, email))[0].text).not.toContain('token=');

    await site.rows(
      `UPDATE account_tokens SET expires_at = expires_at - interval '7 days' WHERE purpose = 'undo-email-change'`,
    );
    await forgot(email).expect(204);
    await reset(await tokenMailedTo(site, email, '/reset-password')).expect(204);
  });

  it('is undone by the old address, however often it was changed since', async () => {
    const { student, email, undo } = await moved();
    await verify(await tokenMailedTo(site, email, '/verify-email')).expect(204);
    await student.put('/api/user/profile', { email: newPerson().email }).expect(200);
    await reset(undo).expect(204);

    await student.get('/api/auth/user').expect(401);
    expect((await login(student, NEW_PASSWORD).expect(200)).text).toContain(student.user.email);
    expect(await refusal(reset(undo))).toEqual(INVALID);
    expect(
      await site.rows(`SELECT 1 FROM account_tokens WHERE email = $1 AND purpose = 'undo-email-change'`, [email]),
    ).toEqual([]);
  });
});

describe('verifying an address', () => {
  async function registered() {
    const [visitor, person] = [site.visitor(), newPerson()];
    await visitor.post('/api/auth/register', person).expect(201);
    return { visitor, email: person.email, token: await tokenMailedTo(site, person.email, '/verify-email') };
  }
  const isVerified = async (visitor) => (await visitor.read('/api/auth/user')).isEmailVerified;

  it('takes the mailed link, once, from any device', async () => {
    const { visitor, token } = await registered();
    expect(await isVerified(visitor)).toBe(false);
    expect(await refusal(reset(token))).toEqual(INVALID);
    await verify(token).expect(204);

    expect(await isVerified(visitor)).toBe(true);
    expect(await refusal(verify(token))).toEqual(INVALID);
    await visitor.post('/api/user/verification').expect(200);
    expect(await mailTo(site, (await visitor.read('/api/auth/user')).email)).toHaveLength(1);
  });

  it('can be asked for again after the link’s day is over', async () => {
    const { visitor, email, token } = await registered();
    site.setTime(hoursAfter(new Date(), 24));
    expect(await refusal(verify(token))).toEqual(INVALID);

    await visitor.post('/api/user/verification').expect(200);
    await verify(await tokenMailedTo(site, email, '/verify-email', 2)).expect(204);
  });

  it('does not let the link for one address vouch for the next', async () => {
    const { visitor, token } = await registered();
    await visitor.put('/api/user/profile', { email: newPerson().email }).expect(200);

    expect(await refusal(verify(token))).toEqual(INVALID);
    expect(await isVerified(visitor)).toBe(false);
  });
});
