import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { MetadataStripperService } from '../../src/modules/media/metadata/metadata-stripper.service';
import { FileStorage } from '../../src/platform';
import { download } from '../support/files';
import { addLesson, listedCourse, sampleFile, signedIn } from '../support/fixtures';
import { convert, describeVideo, listed, makeClip, uploaded } from '../support/media';
import { describeWithFfmpeg, FFMPEG, useSite } from '../support/site';

const site = useSite();
const PRIVATE = /24\.7136|Secret|©xyz|loci/;
const isPrivate = (bytes) => PRIVATE.test(bytes.toString('latin1'));
const bytesAt = async (visitor, url) => (await download(visitor, url).expect(200)).body;
let teacher, course;

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
});

function box(type, ...contents) {
  const bytes = Buffer.concat([Buffer.alloc(4), ...[type, ...contents].map((part) => Buffer.from(part, 'latin1'))]);
  bytes.writeUInt32BE(bytes.length);
  return bytes;
}

const PLAIN = readFileSync(sampleFile('lesson.mp4'));

it.each([
  ['XMP', box('uuid', '0123456789abcdef', '<x:xmpmeta>24.7136</x:xmpmeta>')],
  ['a maker’s own box', box('sefd', 'Secret')],
  ['a log after its last box', Buffer.from('\0\0\0\x04\0\0\0\0 GPS 24.7136')],
  ['tags that an editor left as padding', box('free', box('udta', box('©xyz', '+24.7136+046.6753/')))],
])('an MP4 loses %s', async (_case, extra) => {
  const { url } = await uploaded(teacher, 'video', Buffer.concat([PLAIN, extra]), 'a.mp4');
  const served = await bytesAt(teacher, url);

  expect([isPrivate(served), served.subarray(0, PLAIN.length).equals(PLAIN)]).toEqual([false, true]);
});

describe.each(['jpeg', 'png', 'webp', 'gif'])('an attached %s', (format) => {
  const pixelsOf = (bytes) => sharp(bytes, { failOn: 'warning' }).autoOrient().raw().toBuffer();

  it('loses its metadata, and keeps every pixel and which way is up', async () => {
    const tagged = await sharp(sampleFile('cover.png'))
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: 'Secret' } })
      .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">24.7136</x:xmpmeta>')
      .toFormat(format)
      .toBuffer();
    const withComment = [tagged.subarray(0, -1), Buffer.from('\x21\xfe\x06Secret\0;', 'latin1')];
    const trailer = Buffer.from(format === 'jpeg' ? 'A motion photo’s Secret clip' : '');
    const photo = Buffer.concat(format === 'gif' ? withComment : [tagged, trailer]);
    const student = await signedIn(site, 'student');
    const { body } = await student.post('/api/services/attachments').attach('file', photo, 'photo').expect(201);
    const served = await bytesAt(student, `${body.url}/original`);

    expect([photo, served].map(isPrivate)).toEqual([true, false]);
    expect((await sharp(served).metadata()).xmp?.some(Boolean)).toBeFalsy();
    expect((await pixelsOf(served)).equals(await pixelsOf(photo))).toBe(true);
  });
});

describeWithFfmpeg('a video that says where it was filmed', () => {
  const TAGS =
    '-metadata location=+24.7136+046.6753/ -metadata title=Secret -metadata creation_time=2024-05-01T10:00:00Z';

  /** With tags on the file and on a track, and a drone's track of positions. */
  function filmed(name, options) {
    const positions = join(site.config.dataDir, 'positions.srt');
    const cues = [0, 1].map((at) => `${at + 1}\n00:00:0${at},000 --> 00:00:0${at + 1},000\nGPS(24.7136, ${at})\n`);
    writeFileSync(positions, cues.join('\n'));
    const sources = `-f lavfi -i testsrc=s=160x90:d=2:r=5 -f lavfi -i sine=d=2 -i ${positions}`;
    const picture = '-pix_fmt yuv420p -g 5 -metadata:s:v:0 title=Secret';
    return readFileSync(makeClip(site, name, `${sources} ${TAGS} ${picture} ${options}`));
  }

  /** A checksum of every frame and sound as a player shows them, and so after rotation. */
  function played(bytes) {
    const path = join(site.config.dataDir, 'played');
    writeFileSync(path, bytes);
    return String(execFileSync(FFMPEG, ['-loglevel', 'error', '-xerror', '-i', path, '-f', 'md5', '-']));
  }

  function upright() {
    const bytes = filmed('upright.mp4', '-c:s mov_text -movflags +faststart');
    [0, 0x10000, 0, -0x10000, 0].forEach((value, index) =>
      bytes.writeInt32BE(value, bytes.indexOf('tkhd') + 44 + 4 * index),
    );
    return bytes;
  }

  it.each([
    ['keys.mp4', '-c:s mov_text -movflags use_metadata_tags'],
    ['fragments.mp4', '-c:s mov_text -movflags frag_keyframe'],
    ['stream.mp4', '-c:s mov_text -movflags frag_keyframe+empty_moov+default_base_moof'],
    ['phone.mov', '-c:s mov_text'],
    ['screen.mkv', '-sn'],
    ['camera.avi', '-sn'],
  ])('%s loses that, and plays the same', async (name, options) => {
    const sent = filmed(name, options);
    const kept = await bytesAt(teacher, (await uploaded(teacher, 'video', sent, name)).downloadUrl);

    expect([sent, kept].map(isPrivate)).toEqual([true, false]);
    expect(played(kept)).toBe(played(sent));
  });

  it('tells a guest nothing in its MP4, ladder or poster, and stays upright', async () => {
    const upload = await uploaded(teacher, 'video', upright(), 'upright.mp4');
    const lesson = await addLesson(teacher, course, { videoUrl: upload.url, isPreview: true });
    await convert(site, upload);
    const guest = site.visitor();
    const { videoUrl, hlsUrl, posterUrl } = await guest.read(`/api/lessons/${lesson.id}`);
    const urls = [videoUrl, hlsUrl.replace('master.m3u8', '90p.ts'), posterUrl];
    const served = await Promise.all(urls.map((url) => bytesAt(guest, url)));

    expect(served.map(isPrivate)).toEqual([false, false, false]);
    const { tags, picture } = describeVideo(served[0]);
    expect([tags.creation_time, Math.abs(picture.side_data_list[0].rotation)]).toEqual([undefined, 90]);
  });

  it('is served without it if it was stored earlier, and is then stored again under a new key', async () => {
    const sent = upright();
    const [upload, plain] = [
      await uploaded(teacher, 'video', sent, 'old.mp4'),
      await uploaded(teacher, 'video', PLAIN, 'plain.mp4'),
    ];
    const stripped = await bytesAt(teacher, upload.url);
    await convert(site, upload);
    const keysOf = () => site.rows('SELECT storage_key AS key FROM files WHERE id >= $1 ORDER BY id', [upload.id]);
    const pathOf = ({ key }) => join(site.config.dataDir, 'files', key);
    const before = await keysOf();
    writeFileSync(pathOf(before[0]), sent);
    await site.rows('UPDATE files SET is_stripped = false WHERE id >= $1', [upload.id]);
    const signing = jest.spyOn(site.get(FileStorage), 'signedUrl');

    const from = sent.indexOf('loci') + 2;
    const piece = await download(teacher, upload.url).set('range', `bytes=${from}-`).expect(206);
    expect(piece.body.equals(stripped.subarray(from))).toBe(true);
    expect((await bytesAt(teacher, upload.url)).equals(stripped)).toBe(true);
    expect(signing).not.toHaveBeenCalled();

    await site.get(MetadataStripperService).stripStored(new AbortController().signal);

    const after = await keysOf();
    expect(after.map(({ key }, index) => key === before[index].key)).toEqual([false, true]);
    expect(readFileSync(pathOf(after[0])).equals(stripped)).toBe(true);
    expect((await bytesAt(teacher, plain.url)).equals(PLAIN)).toBe(true);
    await teacher.get((await listed(teacher, upload)).posterUrl).expect(200);
    expect(await site.rows('SELECT id FROM files WHERE NOT is_stripped')).toEqual([]);
    expect(
      await site.rows(`SELECT data ->> 'storageKey' AS key FROM pgboss.job WHERE name = 'remove-file-bytes'`),
    ).toEqual([before[0]]);
  });
});
