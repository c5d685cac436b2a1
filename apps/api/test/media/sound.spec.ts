import { readFileSync } from 'node:fs';
import { VideoConverterService } from '../../src/modules/media';
import { download, pdfOf } from '../support/files';
import { sampleFile, signedIn } from '../support/fixtures';
import { convert, describeVideo, makeClip, uploaded } from '../support/media';
import { describeWithFfmpeg, useSite } from '../support/site';

const site = useSite();
const PLACE = '-metadata location=+24.7136+046.6753/ -metadata title=Secret';
/** Three seconds, in frames of 20 ms. ffmpeg is usually built without an encoder for it. */
const AMR = Buffer.concat([
  Buffer.from('#!AMR\n'),
  ...Array(150).fill(Buffer.from([0x3c, ...Array.from({ length: 31 }, (_, index) => index * 8)])),
]);
const tone = (name, options = '') => makeClip(site, name, `-f lavfi -i sine=d=3 ${PLACE} ${options}`.trim());
const isPrivate = (bytes) => /24\.7136|Secret|©xyz|loci/.test(bytes.toString('latin1'));
const refusalOf = async (file, name) =>
  (await teacher.post('/api/teacher/upload/audio').attach('file', file, name).expect(400)).body.code;
let teacher;

async function converted(file, name = 'voice') {
  const upload = await uploaded(teacher, 'audio', file, name);
  await convert(site, upload);
  return teacher.read(`/api/teacher/uploads/${upload.id}`);
}

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
});

describeWithFfmpeg('a sound', () => {
  it.each([
    ['Chromium’s WebM, which has no length', () => tone('a.webm', '-c:a libopus -live 1')],
    ['Safari’s MP4, in fragments', () => tone('a.mp4', '-movflags empty_moov -frag_duration 1000000')],
    ['WhatsApp’s Opus', () => tone('a.opus')],
    ['bare AAC', () => tone('a.aac')],
    ['a lossless voice memo', () => tone('a.m4a', '-c:a alac')],
    ['an iPhone message’s CAF', () => tone('a.caf')],
    ['Android’s AMR', () => AMR],
    ['Android’s 3GP', () => tone('a.3gp', '-c:a aac')],
    ['MP3', () => tone('a.mp3')],
    ['a WAV of six channels', () => tone('a.wav', '-ac 6')],
    ['FLAC', () => tone('a.flac')],
  ])('becomes a seekable M4A with its length and no place, whatever its name: %s', async (_format, make) => {
    const sound = await converted(make());
    const { body, headers } = await download(teacher, sound.url).expect(200);

    expect(sound).toMatchObject({ type: 'audio', state: 'ready', isPlayable: true });
    expect(Math.abs(sound.durationSeconds - 3)).toBeLessThan(0.2);
    expect(headers).toMatchObject({ 'content-type': 'audio/mp4', 'accept-ranges': 'bytes' });
    expect(describeVideo(body).sound.codec_name).toBe('aac');
    expect(body.indexOf('moov')).toBeLessThan(body.indexOf('mdat'));
    expect(isPrivate(body)).toBe(false);
  });

  it('keeps what a recorder wrote before it was cut off', async () => {
    const whole = readFileSync(tone('cut.webm', '-c:a libopus -live 1 -cluster_time_limit 500'));
    const { state, durationSeconds } = await converted(whole.subarray(0, Math.floor(whole.length * 0.7)));

    expect([state, Math.round(durationSeconds)]).toEqual(['ready', 2]);
  });

  it('fails when its sound cannot be decoded', async () => {
    const bytes = readFileSync(tone('broken.m4a', '-movflags +faststart'));
    bytes.fill(0x55, bytes.indexOf('mdat') + 1000);

    expect(await converted(bytes)).toMatchObject({ state: 'failed', failure: 'unreadable', isPlayable: false });
  });

  it('is told from a video, a document and text by its bytes', async () => {
    expect(
      await refusalOf(makeClip(site, 'v.mp4', '-f lavfi -i testsrc=d=1:s=64x64 -f lavfi -i sine=d=1'), 'a.m4a'),
    ).toBe('VIDEO_AS_SOUND');
    expect(await refusalOf(sampleFile('cover.png'), 'a.ogg')).toBe('NOT_A_SOUND');
    expect(await refusalOf(pdfOf(), 'a.mp3')).toBe('NOT_A_SOUND');
    expect(await refusalOf(Buffer.from('\ufeffبسم الله الرحمن الرحيم', 'utf16le'), 'a.opus')).toBe('NOT_A_SOUND');
  });

  describe('on a site without ffmpeg', () => {
    beforeEach(() => jest.spyOn(site.get(VideoConverterService), 'isAvailable').mockResolvedValue(false));

    it.each([
      ['b.m4a', 'audio/mp4'],
      ['b.webm', 'audio/webm'],
    ])('plays as it was uploaded, less its place: %s', async (name, type) => {
      const sound = await uploaded(teacher, 'audio', tone(name), name);
      const { body } = await download(teacher, sound.url).expect(200).expect('content-type', type);

      expect(sound).toMatchObject({ state: 'ready', isPlayable: true });
      expect(isPrivate(body)).toBe(false);
    });

    it('is refused with advice if no browser plays it', async () => {
      expect(await refusalOf(AMR, 'a.amr')).toBe('SOUND_NOT_PLAYABLE');
    });
  });
});
