import sharp from 'sharp';
import { download, filesOnDisk } from '../support/files';
import { atOnce, draftCourse, refusal, signedIn } from '../support/fixtures';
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
