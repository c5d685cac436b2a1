import { EventEmitter, once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { brotliCompressSync } from 'node:zlib';
import { listen, onWebSocketRequest } from '@mirqat/server-runtime';
import request from 'supertest';
import { WebSocket } from 'ws';
import { socketProxy } from './api-proxy';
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

function hostApp(app = {}, settings = {}) {
  const config = readHostConfig({
    PROXY_SECRET: SECRET,
    API_URL: `http://127.0.0.1:${api.address().port}`,
    ...settings,
  });
  return createHost({ name: 'storefront', clientDir, ...app }, config);
}

const host = (app, settings) => request(hostApp(app, settings));

beforeAll(async () => {
  mkdirSync(join(clientDir, 'assets'));
  writeFileSync(join(clientDir, 'assets/app-1a2b.js'), '');
  writeFileSync(join(clientDir, 'assets/app-1a2b.js.br'), brotliCompressSync(''));
  writeFileSync(
    join(clientDir, 'index.html'),
    '<html><head><!--head--><script type="module" src="/assets/app-1a2b.js"></script></head><div id="root"><!--app--></div></html>',
  );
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

  it('does the same for a room’s socket, and drops any other socket', async () => {
    const config = readHostConfig({ PROXY_SECRET: SECRET, API_URL: `http://127.0.0.1:${api.address().port}` });
    const app = hostApp();
    const server = createServer(app);
    onWebSocketRequest(server, socketProxy('storefront', config, app));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const open = (path) =>
      once(new WebSocket(`ws://127.0.0.1:${server.address().port}${path}`, { headers: claims }), 'error');
    const arrived = once(api, 'request');
    await open('/ws/tutorial/7');
    const [{ url, headers }] = await arrived;
    const strays = [await open('/ws/tutorial'), await open('/api/anything')];
    server.close();

    expect({ url, ...headers }).toMatchObject({
      url: '/ws/tutorial/7',
      'x-mirqat-app': 'storefront',
      'x-mirqat-secret': SECRET,
      'x-forwarded-for': '127.0.0.1',
      'x-forwarded-proto': 'http',
    });
    expect(strays.map(([error]) => error.message)).toEqual(['socket hang up', 'socket hang up']);
  });

  it('believes a reverse proxy that it was told about', async () => {
    const { body } = await host({}, { TRUSTED_PROXIES: '1' }).get('/api/anything').set(claims);
    expect(body).toMatchObject({ 'x-forwarded-for': '203.0.113.9', 'x-forwarded-proto': 'https' });
  });

  it('takes the client from the trusted hops only, whatever the client put before them', async () => {
    const seenBehind = async (TRUSTED_PROXIES) =>
      (await host({}, { TRUSTED_PROXIES }).get('/api/x').set('x-forwarded-for', '198.51.100.1, 203.0.113.9, 192.0.2.7'))
        .body['x-forwarded-for'];

    expect([await seenBehind('1'), await seenBehind('2')]).toEqual(['192.0.2.7', '203.0.113.9']);
  });

  it('counts a request to its https address as secure, even from a proxy that it was not told about', async () => {
    const site = host({}, { STOREFRONT_URL: 'https://academy.example' });
    const protocolAt = async (name) => (await site.get('/api/x').set('host', name)).body['x-forwarded-proto'];

    expect([await protocolAt('academy.example'), await protocolAt('localhost:4200')]).toEqual(['https', 'http']);
  });

  describe.each(['keep-alive', 'close'])(
    'with Connection: %s, lets a browser finish an upload and see',
    (connection) => {
      async function answerTo(path, settings) {
        const server = createServer(hostApp({}, settings));
        await listen(server, '127.0.0.1', 0);
        const [browser, body] = [connect(server.address().port, '127.0.0.1'), Buffer.alloc(30_000_000)];
        try {
          const headers = `Host: localhost\r\nConnection: ${connection}\r\nContent-Length: ${body.length}`;
          browser.on('error', () => undefined).write(`POST ${path} HTTP/1.1\r\n${headers}\r\n\r\n`);
          expect(await new Promise((resolve) => browser.write(body, resolve))).toBeFalsy();
          const answer = String(await once(browser, 'data'));
          if (connection === 'close') await finished(browser.resume());
          return answer;
        } finally {
          browser.destroy();
          server.close().closeAllConnections();
        }
      }

      async function answerFrom(handler, prepare = () => undefined) {
        const other = createServer(handler);
        await listen(other, '127.0.0.1', 0);
        const API_URL = `http://127.0.0.1:${other.address().port}`;
        prepare(other);
        return answerTo('/api/x', { API_URL }).finally(() => other.close().closeAllConnections());
      }

      it('an answer that the API gave without reading', async () => {
        expect(await answerFrom((_request, response) => response.writeHead(401).end())).toMatch(/^HTTP\/1.1 401/);
      });

      it('that the API is down', async () => {
        expect(await answerFrom(undefined, (stopped) => stopped.close())).toMatch(/^HTTP\/1.1 503/);
      });

      it('that the API died halfway', async () => {
        const die = (upload) => upload.once('data', () => upload.socket.destroy());
        expect(await answerFrom(die)).toMatch(/^HTTP\/1.1 503/);
      });

      it('the host’s own refusal', async () => {
        expect(await answerTo('/assets/x')).toMatch(/^HTTP\/1.1 404/);
      });
    },
  );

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

describe.each([
  ['storefront', 'STOREFRONT_URL'],
  ['teacher', 'TEACHER_URL'],
  ['admin', 'CONSOLE_URL'],
])('the %s app', (name, variable) => {
  it.each(['/', '/no/such/page', '/assets/app-1a2b.js'])('lets only its own scripts run at %s', async (path) => {
    const { headers } = await host({ name }).get(path);
    const directives = headers['content-security-policy'].split(';');

    expect(directives).toEqual(
      expect.arrayContaining([
        "default-src 'self'",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
      ]),
    );
    expect(directives.filter((directive) => /^(script|worker|child)-src|unsafe|\*/.test(directive))).toEqual([
      "style-src 'self' 'unsafe-inline'",
    ]);
    expect(headers['x-content-type-options']).toBe('nosniff');
  });

  it('tells browsers to keep to HTTPS once its address has it', async () => {
    const policyWith = async (settings) =>
      (await host({ name }, settings).get('/')).headers['strict-transport-security'];

    expect([await policyWith({}), await policyWith({ [variable]: 'https://academy.example' })]).toEqual([
      undefined,
      'max-age=31536000',
    ]);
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

  it('ask for their script after their content, unless there is none', async () => {
    await host({ render: async () => PAGE })
      .get('/')
      .expect(/<h1>دورة.*<script fetchpriority="low" type="module".*id="boot"/);
    await host()
      .get('/')
      .expect(/<script type="module".*<\/head>.*id="boot"/);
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

describe('kept pages', () => {
  let now = 0;
  let renders = 0;
  const render = async () => ({ ...PAGE, html: `render ${++renders}.` });
  beforeEach(() => {
    [now, renders] = [1000, 0];
    jest.spyOn(performance, 'now').mockImplementation(() => now);
  });
  afterEach(() => {
    jest.restoreAllMocks();
    publicSettings = {};
  });

  it('are renewed while in demand, and never served after five seconds', async () => {
    const site = host({ render });
    await site.get('/').expect(/render 1\./);
    now += 3500;
    await site.get('/').expect(/render 1\./);
    await site.get('/').expect(/render 2\./);
    now += 5000;
    await site.get('/').expect(/render 3\./);
  });

  it('are shared by addresses that differ only in tracking tags', async () => {
    const site = host({ render });
    await site.get('/courses?fbclid=a&q=x&utm_source=b').expect(/rel="canonical" href="[^"]*\/courses\?q=x"/);
    await site.get('/courses?q=x&gclid=c').expect(/render 1\./);
    await site.get('/courses?q=y').expect(/render 2\./);
  });

  it('follow a changed setting within a second, even in a burst', async () => {
    const site = host({ render });
    for (let count = 0; count < 10; count++) await site.get('/');
    publicSettings = { maintenanceMode: true };
    await site.get('/').expect(200);
    now += 1000;
    await site.get('/').expect(503);
  });

  it('are not kept with CACHE=false, and nor are the settings', async () => {
    const site = host({ render }, { CACHE: 'false' });
    for (let count = 1; count <= 11; count++) await site.get('/').expect(new RegExp(`render ${count}\\.`));
    publicSettings = { maintenanceMode: true };
    await site.get('/').expect(503);
  });

  it('come in the best encoding that the client takes, or not at all if it has them', async () => {
    const site = host({ render });
    for (const [accepted, encoding] of [
      ['gzip, br', 'br'],
      ['gzip, br;q=0', 'gzip'],
      ['identity', undefined],
    ]) {
      const { headers } = await site
        .get('/')
        .set('accept-encoding', accepted)
        .expect(200, /render 1\./);
      expect(headers['content-encoding']).toBe(encoding);
      await site.get('/').set('if-none-match', headers.etag).expect(304);
    }
  });

  it('are still served and renewed while a flood of other addresses gets the plain shell', async () => {
    const [held, full] = [new EventEmitter(), new EventEmitter()];
    const site = host({
      isBrowserOnly: async (url) => url.endsWith('/orders'),
      async render({ url }) {
        if (!url.includes('/course/')) return render();
        const released = once(held.setMaxListeners(0), 'release');
        if (held.listenerCount('release') === 20) full.emit('full');
        await released;
        return PAGE;
      },
    });
    await site.get('/');
    const flood = Promise.all(Array.from({ length: 20 }, (_, id) => site.get(`/course/${id}`).expect(200)));
    await once(full, 'full');

    await site.get('/course/20').expect(503, /<div id="root"><\/div>/);
    await site.get('/orders').expect(200, /<div id="root"><\/div>/);
    now += 3500;
    await site.get('/').expect(200, /render 1\./);
    await site.get('/').expect(200, /render 2\./);
    held.emit('release');
    await flood;
  });
});

it('an asset is immutable, and a missing one is 404 rather than the app', async () => {
  await host()
    .get('/assets/app-1a2b.js')
    .expect(200)
    .expect('cache-control', /immutable/);
  await host().get('/assets/app-1a2b.js').set('accept-encoding', 'gzip, br').expect('content-encoding', 'br');
  await host().get('/assets/gone.js').expect(404);
});
