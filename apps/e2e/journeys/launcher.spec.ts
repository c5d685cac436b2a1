import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { freePorts, freshEnvironment, launch, occupy } from '../support/launch';
import { test } from '../support/test';

let env;
const running = [];

function start(settings = {}, command = undefined) {
  const site = launch({ ...env, ...settings }, command);
  running.push(site);
  return site;
}

async function expectOneLine(site, line) {
  expect(await site.ended).toBe(1);
  expect(site.stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(line)]);
}

const isListening = (port) =>
  fetch(`http://127.0.0.1:${port}/`).then(
    () => true,
    () => false,
  );
const signInStatus = async (request, password) =>
  (
    await request.post(`http://127.0.0.1:${env.PORT}/api/auth/login`, { data: { username: 'student', password } })
  ).status();

test.beforeEach(async () => {
  env = await freshEnvironment();
});

test.afterEach(async () => {
  await Promise.all(running.splice(0).map((site) => site.stop()));
  rmSync(env.DATA_DIR, { recursive: true });
});

test('npm start prints the way in, stops on a signal, and keeps its data for the next start', async ({ request }) => {
  const first = start({ DEMO_PASSWORD: '' }, ['npm', 'start']);
  await first.ready();
  await expect.poll(() => first.stdout).toMatch(/student, teacher, admin\s+Password\s+\S+/);
  const ports = [0, 1, 2, 3].map((offset) => Number(env.PORT) + offset);
  for (const port of ports.slice(0, 3)) expect(first.stdout).toContain(`http://127.0.0.1:${port}`);
  expect(await signInStatus(request, first.stdout.match(/Password\s+(\S+)/)[1])).toBe(200);
  await expectOneLine(start({ PORT: String(await freePorts()) }), /data folder .* is locked/);

  expect(await first.stop()).toBe(0);
  expect(await Promise.all(ports.map(isListening))).toEqual([false, false, false, false]);

  const second = start({ DEMO_PASSWORD: 'another-password' });
  await second.ready();
  expect(second.stdout).not.toMatch(/Installing|Building/);
  expect((await request.get(`http://localhost:${env.PORT}/api/user/enrollments`)).status()).toBe(401);
  expect(await (await request.get(`http://127.0.0.1:${env.PORT}/api/user/enrollments`)).json()).toHaveLength(6);
  expect(await signInStatus(request, 'another-password')).toBe(200);
  expect(await second.stop('SIGINT')).toBe(0);
});

test('a site whose API was killed stops whole, and starts again', async () => {
  const first = start({ DEMO: 'false' });
  await first.ready();
  process.kill(Number(readFileSync(join(env.DATA_DIR, 'database.lock'), 'utf8')), 'SIGKILL');
  await expectOneLine(first, /was ended by SIGKILL/);

  await start({ DEMO: 'false' }).ready();
  expect((await fetch(`http://127.0.0.1:${env.PORT}/api/health`)).status).toBe(200);
});

test('a port in use gets one line', async () => {
  const port = Number(env.PORT) + 2;
  const squatter = await occupy(port);
  await expectOneLine(start(), new RegExp(`Port ${port} is in use`));
  await once(squatter.close(), 'close');
});

for (const [name, value] of [
  ['PORT', 'abc'],
  ['DEMO', 'perhaps'],
  ['PROXY_SECRET', 'short'],
  ['DATABASE_URL', 'mysql://db'],
]) {
  test(`a bad ${name} gets one line`, () =>
    expectOneLine(start({ [name]: value }), new RegExp(`^mirqat: ${name} must`)));
}

const strong = () => randomBytes(32).toString('hex');

for (const [fault, settings, line] of [
  ['a missing secret', { SESSION_SECRET: '' }, /SESSION_SECRET is required/],
  ['a weak secret', { PROXY_SECRET: 'change-me-change-me-change-me-change-me' }, /PROXY_SECRET is too easy to guess/],
  ['the demo on', { DEMO: 'true' }, /DEMO must be false in production/],
]) {
  test(`production with ${fault} gets one line`, () =>
    expectOneLine(
      start({ NODE_ENV: 'production', SESSION_SECRET: strong(), PROXY_SECRET: strong(), ...settings }),
      line,
    ));
}

test('help names every command, and starts nothing', async () => {
  const help = start({}, ['node', 'bin', 'start', '--help']);
  expect(await help.ended).toBe(0);
  for (const command of ['start', 'migrate', 'create-admin', 'backup FILE', 'restore FILE', 'doctor'])
    expect(help.stdout).toContain(`\n  ${command} `);
  expect(readdirSync(env.DATA_DIR)).toEqual([]);
});

test('an option that start does not have gets one line', () =>
  expectOneLine(start({}, ['node', 'bin', 'start', '--port', '80']), /^mirqat: Usage: mirqat start/));

test('a database that does not answer gets one line', async () => {
  await expectOneLine(
    start({ DATABASE_URL: `postgres://mirqat:secret@127.0.0.1:${await freePorts()}/mirqat` }),
    /Cannot connect to the database/,
  );
});

test('an old Node gets one line', async () => {
  const disguise = join(env.DATA_DIR, 'old-node.js');
  writeFileSync(disguise, "Object.defineProperty(process.versions, 'node', { value: '20.18.3' });");
  await expectOneLine(
    start({}, ['node', '-r', disguise, 'bin', 'start']),
    /Node 20.19 or later is needed, and this is 20.18.3/,
  );
});
