import { generate } from 'otplib';
import { atOnce, PASSWORD, refusal, signedIn, statusesOf } from '../support/fixtures';
import { mailTo } from '../support/mail';
import { itOnPostgres, useSite } from '../support/site';

const site = useSite();
const START = new Date('2027-01-15T10:00:00Z');

const codeAt = (secret, seconds) => generate({ secret, epoch: START.getTime() / 1000 + seconds });
const waitUntil = (seconds) => site.setTime(START.getTime() + seconds * 1000);
const signIn = ({ user }, code, password = PASSWORD) =>
  site.visitor().post('/api/auth/login', { username: user.username, password, code });

async function paired() {
  waitUntil(0);
  const owner = await signedIn(site, 'student');
  const { secret } = (await owner.post('/api/user/second-factor', { currentPassword: PASSWORD }).expect(200)).body;
  const { body } = await owner.post('/api/user/second-factor/confirm', { code: await codeAt(secret, 0) }).expect(200);
  return Object.assign(owner, { secret, recoveryCodes: body.recoveryCodes });
}

it('pairing needs the password, and changes nothing until a code confirms it', async () => {
  const owner = await signedIn(site, 'student');
  expect(await refusal(owner.post('/api/user/second-factor', { currentPassword: 'a guess' }))).toEqual([
    400,
    'WRONG_PASSWORD',
  ]);
  const { body } = await owner.post('/api/user/second-factor', { currentPassword: PASSWORD }).expect(200);

  expect(body.uri).toMatch(new RegExp(`^otpauth://totp/.*secret=${body.secret}`));
  expect(await refusal(owner.post('/api/user/second-factor/confirm', { code: 'abc' }))).toEqual([400, 'WRONG_CODE']);
  await signIn(owner).expect(200);
});

it('once it is on, the password alone starts no session, and a wrong password does not reveal that it is on', async () => {
  const owner = await paired();
  const reply = await signIn(owner);

  expect([reply.status, reply.body.code, reply.headers['set-cookie']]).toEqual([
    400,
    'SECOND_FACTOR_REQUIRED',
    undefined,
  ]);
  expect(await refusal(signIn(owner, undefined, 'a guess'))).toEqual([401, 'WRONG_CREDENTIALS']);
  expect(await refusal(owner.post('/api/user/second-factor', { currentPassword: PASSWORD }))).toEqual([
    409,
    'SECOND_FACTOR_ALREADY_ON',
  ]);
});

it('a code works once, in Arabic digits too, and up to one step late', async () => {
  const owner = await paired();
  waitUntil(120);
  const code = await codeAt(owner.secret, 90);

  await signIn(owner, await codeAt(owner.secret, 60)).expect(400);
  await signIn(
    owner,
    code.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]),
  ).expect(200);
  expect(await refusal(signIn(owner, code))).toEqual([400, 'WRONG_CODE']);
});

itOnPostgres('of five sign-ins that race with one recovery code, one gets in', async () => {
  const owner = await paired();
  expect(statusesOf(await atOnce(5, () => signIn(owner, owner.recoveryCodes[0])))).toEqual([200, 400, 400, 400, 400]);
});

it('a recovery code works once, is stored only as a hash, and dies when the set is renewed', async () => {
  const owner = await paired();
  const [first, second, third] = owner.recoveryCodes;
  await signIn(owner, first.toUpperCase()).expect(200);
  await signIn(owner, first).expect(400);

  expect(await owner.read('/api/user/second-factor')).toEqual({ isOn: true, recoveryCodesLeft: 9 });
  expect(JSON.stringify(await site.rows('SELECT * FROM second_factors'))).not.toContain(second.replaceAll('-', ''));
  await owner.post('/api/user/second-factor/recovery-codes', { currentPassword: PASSWORD, code: second }).expect(200);
  await signIn(owner, third).expect(400);
});

it('guesses stop after ten, but only someone with the password can spend them', async () => {
  const owner = await paired();
  for (let guess = 0; guess < 11; guess++) await signIn(owner, 'wrong', 'a guess').expect(401);
  for (let guess = 0; guess < 10; guess++) await signIn(owner, 'wrong').expect(400);
  await signIn(owner, owner.recoveryCodes[0]).expect(429);
});

it('removing it takes both factors, and the owner is told', async () => {
  const owner = await paired();
  await owner.post('/api/user/second-factor/remove', { currentPassword: PASSWORD }).expect(400);
  await owner
    .post('/api/user/second-factor/remove', { currentPassword: PASSWORD, code: owner.recoveryCodes[0] })
    .expect(204);

  await signIn(owner).expect(200);
  expect((await mailTo(site, owner.user.email))[0].subject).toBe('أُوقف التحقق بخطوتين في حسابك');
});
