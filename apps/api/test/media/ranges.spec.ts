import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { download } from '../support/files';
import { buyerOf, listedCourse, sampleFile, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';

const site = useSite();
const VIDEO = readFileSync(sampleFile('lesson.mp4'));
const SIZE = VIDEO.length;
let buyer, videoUrl;

beforeAll(async () => {
  const [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
  const course = await listedCourse(admin, teacher, { lessonCount: 1, withVideo: true });
  buyer = await buyerOf(site, course);
  ({ videoUrl } = await buyer.read(`/api/lessons/${course.lessons[0].id}`));
});

const watch = (headers = {}) => download(buyer, videoUrl).set(headers);

async function expectRange(range, start, end) {
  const { body } = await watch({ range }).expect(206).expect('content-range', `bytes ${start}-${end}/${SIZE}`);
  expect(body.equals(VIDEO.subarray(start, end + 1))).toBe(true);
}

it('a plain request gets the whole video, and is told that ranges work', async () => {
  const { body, headers } = await watch().expect(200);

  expect(headers).toMatchObject({
    'content-type': 'video/mp4',
    'accept-ranges': 'bytes',
    'content-length': String(SIZE),
  });
  expect(body.equals(VIDEO)).toBe(true);
});

it.each([
  ['bytes=0-1', 0, 1],
  ['bytes=0-', 0, SIZE - 1],
  ['bytes=-100', SIZE - 100, SIZE - 1],
  ['bytes=-99999999', 0, SIZE - 1],
  ['bytes=100-99999999', 100, SIZE - 1],
  [`bytes=${SIZE - 1}-`, SIZE - 1, SIZE - 1],
])('%s is answered with bytes %i to %i and the true total', expectRange);

it('any range inside the file gives exactly its bytes', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(SIZE - 1), fc.nat(SIZE - 1), (one, other) => {
      const [start, end] = [Math.min(one, other), Math.max(one, other)];
      return expectRange(`bytes=${start}-${end}`, start, end);
    }),
    { seed: 1, numRuns: 25 },
  );
});

it('a range past the end is 416, with the total', async () => {
  const { body } = await buyer
    .get(videoUrl)
    .set('range', `bytes=${SIZE}-`)
    .expect(416)
    .expect('content-range', `bytes */${SIZE}`);

  expect(body.code).toBe('RANGE_NOT_SATISFIABLE');
});

it.each([
  { range: 'nonsense' },
  { range: 'bytes=0-1,100-101' },
  { range: 'frames=0-1' },
  { range: 'frames=99999999-' },
  { range: 'bytes=0-1', 'if-range': '"older"' },
])('%j is answered with the whole file', async (headers) => {
  expect((await watch(headers).expect(200)).body).toHaveLength(SIZE);
});

it('a cached copy is confirmed only to someone who may still watch', async () => {
  const { etag } = (await watch()).headers;

  await watch({ 'if-none-match': etag }).expect(304);
  await watch({ range: 'bytes=0-1', 'if-range': etag }).expect(206);
  await site.visitor().get(videoUrl).set('if-none-match', etag).expect(401);
});
