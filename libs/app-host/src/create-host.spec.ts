import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import request from 'supertest';
import { createHost } from './create-host';
import { readHostConfig } from './host-config';

const SECRET = 's'.repeat(32);
const PAGE = {
  status: 200,
  siteName: 'مرقاة',
  head: { title: 'دورة' },
  styleTags: '',
  html: '<h1>دورة</h1>',
  state: {},
};
const clientDir = mkdtempSync(join(tmpdir(), 'mirqat-host-'));
let publicSettings = {};
// Stands in for the API. Beside the settings, it answers with the headers that reached it.
const api = createServer(({ url, headers }, response) =>
  response
    .setHeader('content-type', 'application/json')
    .end(JSON.stringify(url === '/api/settings/public' ? publicSettings : headers)),
);

function host(app = {}, settings = {}) {
  const config = readHostConfig({
    PROXY_SECRET: SECRET,
    API_URL: `http://127.0.0.1:${api.address().port}`,
    ...settings,
  });
  return request(createHost({ name: 'storefront', clientDir, ...app }, config));
}

beforeAll(async () => {
  mkdirSync(join(clientDir, 'assets'));
  writeFileSync(join(clientDir, 'assets/app-1a2b.js'), '');
  writeFileSync(join(clientDir, 'index.html'), '<html><head><!--head--></head><div id="root"><!--app--></div></html>');
  await once(api.listen(0, '127.0.0.1'), 'listening');
});

afterAll(() => {
  api.close().closeAllConnections();
  rmSync(clientDir, { recursive: true });
});

describe('the proxy', () => {
  const claims = {
    'x-mirqat-app': 'admin',
    'x-mirqat-secret': 'guess',
    'x-forwarded-for': '203.0.113.9',
    'x-forwarded-proto': 'https',
  };

  it('names its own app and the real client, whatever the client claims', async () => {
    const { body } = await host().get('/api/anything').set(claims);
    expect(body).toMatchObject({
      'x-mirqat-app': 'storefront',
      'x-mirqat-secret': SECRET,
      'x-forwarded-proto': 'http',
    });
    expect(body['x-forwarded-for']).toContain('127.0.0.1');
  });

  it('believes a reverse proxy that it was told about', async () => {
    const { body } = await host({}, { TRUSTED_PROXIES: '1' }).get('/api/anything').set(claims);
    expect(body).toMatchObject({ 'x-forwarded-for': '203.0.113.9', 'x-forwarded-proto': 'https' });
  });

  it('answers in the API’s error shape when the API hangs up', async () => {
    api.once('connection', (socket) => socket.destroy());
    const { body } = await host().get('/api/anything').expect(503);
    expect(body).toMatchObject({
      statusCode: 503,
      code: 'API_UNREACHABLE',
      message: expect.stringContaining('الخدمة غير متاحة'),
    });
  });
});

describe('pages', () => {
  afterEach(() => (publicSettings = {}));

  it('follow the default language at once, unless the device has chosen one', async () => {
    const site = host({ render: async ({ look }) => ({ ...PAGE, html: `in ${look.language}` }) });
    await site.get('/').expect(/lang="ar".*in ar/);
    publicSettings = { defaultLanguage: 'en' };

    await site.get('/').expect(/lang="en" dir="ltr".*in en/);
    await site
      .get('/')
      .set('cookie', 'mirqat.language=ar')
      .expect(/lang="ar".*in ar/);
  });

  it('answer 503 during maintenance, except the console’s', async () => {
    publicSettings = { maintenanceMode: true };

    for (const name of ['storefront', 'teacher'])
      await host({ name }).get('/').expect(503).expect('retry-after', '300');
    await host({ name: 'admin' }).get('/').expect(200);
  });

  it('carry the sister apps’ addresses under the name that the browser used, and never the console’s', async () => {
    const { text, headers } = await host().get('/any/path').set('host', 'localhost:4200').expect(200);
    expect(text).toContain('"teacherUrl":"http://localhost:4201"');
    expect(text).not.toContain('4202');
    expect(headers['content-security-policy']).toMatch(/^default-src 'self';(?!.*script-src)/);
  });

  it('are rendered once for everyone who asks in a few seconds, in each language, and with no cookie', async () => {
    const render = jest.fn(async () => PAGE);
    const site = host({ render });
    for (const cookie of ['mirqat.sid=one', 'mirqat.sid=two', 'mirqat.language=en'])
      await site
        .get('/courses')
        .set({ cookie, host: 'localhost' })
        .expect(/<h1>دورة/);
    expect(render.mock.calls.map(([{ look }]) => look.language)).toEqual(['ar', 'en']);
    expect(JSON.stringify(render.mock.calls)).not.toContain('mirqat.sid');
  });

  it('fall back to the plain shell when rendering fails', async () => {
    const logged = jest.spyOn(console, 'error').mockImplementation(() => undefined);
    await host({ render: () => Promise.reject(new Error('down')) })
      .get('/courses')
      .expect('retry-after', '5')
      .expect(503, /<div id="root"><\/div>/);
    expect(logged).toHaveBeenCalledTimes(1);
  });

  it('are all rendered when twenty are asked for at once', async () => {
    let [started, release] = [0, undefined];
    const allStarted = new Promise((resolve) => (release = resolve));
    async function render() {
      if (++started === 20) release();
      await allStarted;
      return { status: 404, head: { title: 'x' }, html: 'rendered', styleTags: '', state: {}, siteName: 'y' };
    }
    const site = host({ render });
    await Promise.all(Array.from({ length: 20 }, (_, id) => site.get(`/course/${id}`).expect(404, /rendered/)));
    expect(started).toBe(20);
  });
});

it('an asset is immutable, and a missing one is 404 rather than the app', async () => {
  await host()
    .get('/assets/app-1a2b.js')
    .expect(200)
    .expect('cache-control', /immutable/);
  await host().get('/assets/gone.js').expect(404);
});
