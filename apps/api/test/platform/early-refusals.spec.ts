import { once } from 'node:events';
import { connect } from 'node:net';
import { MEGABYTE } from '@mirqat/domain';
import { signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
/** More than the system's buffers hold, so it is sent only if the API reads it. */
const BODY = Buffer.alloc(24 * MEGABYTE, 'x');
const FORM = { 'content-type': 'multipart/form-data; boundary=x' };
const TUS = { 'tus-resumable': '1.0.0', 'content-type': 'application/offset+octet-stream' };
let teacher;

beforeAll(async () => (teacher = await signedIn(site, 'teacher')));

describe.each(['keep-alive', 'close'])(
  'with Connection: %s, a browser sends its whole body and reads',
  (connection) => {
    async function statusOf(route, given, start = '') {
      const browser = connect(new URL(site.url).port, '127.0.0.1').on('error', () => undefined);
      const length = start.length + BODY.length;
      const headers = { host: 'localhost', cookie: teacher.cookie, connection, 'content-length': length, ...given };
      const lines = Object.entries(headers).map((header) => header.join(': '));
      try {
        browser.write([`${route} HTTP/1.1`, ...lines, '', start].join('\r\n'));
        expect(await new Promise((resolve) => browser.write(BODY, resolve))).toBeFalsy();
        return Number(String(await once(browser, 'data')).split(' ')[1]);
      } finally {
        browser.destroy();
      }
    }

    it.each([
      ['a lapsed sign-in', 'POST /api/teacher/upload/video', { ...FORM, cookie: '' }, 401],
      ['a foreign origin', 'POST /api/teacher/upload/video', { ...FORM, origin: 'https://other.example' }, 403],
      ['a file that is too large', 'POST /api/teacher/upload/image', FORM, 400],
      ['JSON that is too large', 'POST /api/teacher/courses', { 'content-type': 'application/json' }, 413],
      ['an unknown address', 'POST /api/nothing', FORM, 404],
    ])('the refusal of %s', async (_case, route, headers, status) => {
      expect(await statusOf(route, headers)).toBe(status);
    });

    it('the refusal of a form, halfway through it', async () => {
      const start = '--x\r\nContent-Disposition: form-data; name="unknown"; filename="a"\r\n\r\n';

      expect(await statusOf('POST /api/teacher/upload/video', FORM, start)).toBe(400);
    });

    it('the refusal of a piece at the wrong place', async () => {
      const announced = { 'tus-resumable': '1.0.0', 'upload-length': 2 * BODY.length };
      const { headers } = await teacher.post('/api/teacher/resumable-uploads').set(announced).expect(201);

      expect(await statusOf(`PATCH ${headers.location}`, { ...TUS, 'upload-offset': 5 })).toBe(409);
    });
  },
);
