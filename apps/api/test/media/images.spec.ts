import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { fitByPlanes } from '../../src/modules/media/images/jpeg/fit-by-planes';
import { isFrameHeader, segmentsOf } from '../../src/modules/media/images/jpeg/segments';
import { download, filesOnDisk } from '../support/files';
import { atOnce, draftCourse, refusal, sampleFile, signedIn } from '../support/fixtures';
import { uploaded } from '../support/media';
import { useSite } from '../support/site';

const site = useSite();
const canvas = (width, height) => sharp({ create: { width, height, channels: 3, background: 'teal' } });
let teacher, photo, url;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
  // Stored on its side with a tag that says so, as a phone does.
  photo = await canvas(2000, 3000)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'private-name' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '24/1 42/1 0/1' } })
    .jpeg()
    .toBuffer();
  ({ url } = await uploaded(teacher, 'image', photo, 'photo.jpg'));
  await draftCourse(teacher, { lessonCount: 0, imageUrl: url });
});

async function fetched(address, accept, visitor = site.visitor()) {
  const { body, headers } = await download(visitor, address)
    .set('accept', accept)
    .expect(200)
    .expect('vary', /Accept/);
  const { width, height, exif, pages } = await sharp(body).metadata();
  return { type: headers['content-type'], width, height, exif, pages };
}

it('a photo is stored upright, no larger than a page needs, and without its metadata', async () => {
  expect(photo.includes('private-name')).toBe(true);
  expect(await fetched(url, '*/*')).toEqual({ type: 'image/jpeg', width: 1920, height: 1280 });
  expect((await download(teacher, `${url}/original`)).body.includes('private-name')).toBe(false);
});

it.each([
  ['image/avif,image/webp,*/*', 640, 'image/avif', 640],
  ['image/webp,*/*', 100, 'image/webp', 160],
  ['image/webp,*/*', 9000, 'image/webp', 1920],
])('a browser that accepts %s and asks for width %i gets %s, %i wide', async (accept, asked, type, width) => {
  expect(await fetched(`${url}?w=${asked}`, accept)).toMatchObject({ type, width, exif: undefined });
});

it('a size is made once, however many ask for it together', async () => {
  const before = await filesOnDisk(site);
  await atOnce(5, () => fetched(`${url}?w=1280`, 'image/webp'));

  expect(await filesOnDisk(site)).toHaveLength(before.length + 1);
});

it('a small animation is neither enlarged nor frozen', async () => {
  const frames = await Promise.all([canvas(40, 30), canvas(40, 30).negate()].map((frame) => frame.png().toBuffer()));
  const gif = await uploaded(
    teacher,
    'image',
    await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer(),
    'a.gif',
  );

  expect(await fetched(gif.url, 'image/avif,image/webp', teacher)).toMatchObject({
    type: 'image/webp',
    width: 40,
    pages: 2,
  });
  await site.visitor().get(`${gif.url}?w=160`).set('accept', 'image/webp').expect(404);
});

it('a small file that claims an enormous picture is refused', async () => {
  const bytes = await canvas(8, 8).jpeg().toBuffer();
  const sides = bytes.indexOf(Buffer.from([0xff, 0xc0])) + 5;
  bytes.writeUInt16BE(20_000, sides);
  bytes.writeUInt16BE(20_000, sides + 2);

  expect(await refusal(teacher.post('/api/teacher/upload/image').attach('file', bytes, 'a.jpg'))).toEqual([
    400,
    'IMAGE_TOO_LARGE',
  ]);
});

it.each([
  ['an interlaced PNG of 64 megapixels', 8000, 8000, [400, 'IMAGE_TOO_HEAVY']],
  ['a PNG a million pixels wide', 1_000_000, 8, [400, 'IMAGE_TOO_WIDE']],
])('%s is refused from its header', async (_case, width, height, expected) => {
  const bytes = await canvas(8, 8).ensureAlpha().png({ progressive: true }).toBuffer();
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);

  expect(await refusal(teacher.post('/api/teacher/upload/image').attach('file', bytes, 'a.png'))).toEqual(expected);
});

it('a progressive JPEG too large to decode whole is taken, upright and in its colours', async () => {
  const large = canvas(6800, 5000).withMetadata({ orientation: 6 });
  const bytes = await large.jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer();
  const { body } = await download(teacher, (await uploaded(teacher, 'image', bytes, 'large.jpg')).url);
  const { data, info } = await sharp(body).raw().toBuffer({ resolveWithObject: true });

  expect([info.width, info.height]).toEqual([1412, 1920]);
  expect([...data.subarray(-3)]).toEqual([0, 128, 128].map((value) => expect.closeTo(value, -1)));
});

function noisyJpeg() {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 };
  const picture = sharp({ create: { width: 203, height: 117, channels: 3, background: 'black', noise } }).blur(1);
  return picture.jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer();
}

it.each([
  ['a JPEG', 203, noisyJpeg],
  // Made by `cjpeg -progressive -sample 1x1 -restart 3B`, because sharp writes no restart markers.
  ['a JPEG with restart markers', 75, () => readFile(sampleFile('restart-markers.jpg'))],
])('decoding %s plane by plane gives the same picture', async (_case, width, make) => {
  const bytes = await make();
  const segments = segmentsOf(bytes);
  const joined = join(site.config.dataDir, 'joined.png');
  await fitByPlanes(segments, segments.find(isFrameHeader), { target: joined, reading: {}, size: { width } });
  const [whole, byPlanes] = await Promise.all([bytes, joined].map((jpeg) => sharp(jpeg).raw().toBuffer()));

  expect(whole.filter((value, at) => !(Math.abs(value - byPlanes[at]) <= 4))).toHaveLength(0);
});
