import { readFileSync } from 'node:fs';
import { FileUsesService, VideoConverterService } from '../../src/modules/media';
import { download, pdfOf } from '../support/files';
import { addLesson, buyerOf, hoursAfter, listedCourse, refusal, sampleFile, signedIn } from '../support/fixtures';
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
let teacher, course, student;

async function converted(file, name = 'voice') {
  const upload = await uploaded(teacher, 'audio', file, name);
  await convert(site, upload);
  return teacher.read(`/api/teacher/uploads/${upload.id}`);
}

beforeAll(async () => {
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
  student = await buyerOf(site, course);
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

    it('cannot be a lesson if its length is not known', async () => {
      const { url } = await uploaded(teacher, 'audio', tone('c.webm', '-c:a libopus -live 1'), 'c.webm');
      const saving = teacher.put(`/api/teacher/lessons/${course.lessons[0].id}`, { videoUrl: url });

      expect(await refusal(saving)).toEqual([400, 'SOUND_HAS_NO_LENGTH']);
    });

    it('is refused with advice if no browser plays it', async () => {
      expect(await refusalOf(AMR, 'a.amr')).toBe('SOUND_NOT_PLAYABLE');
    });
  });
});

describeWithFfmpeg('a sound lesson', () => {
  async function sendInPieces(bytes, name) {
    const tus = (method, url) => teacher.request(method, url).set('tus-resumable', '1.0.0');
    const announcement = { 'upload-length': bytes.length, 'upload-metadata': `filename ${btoa(name)}` };
    const { location } = (await tus('POST', '/api/teacher/resumable-uploads').set(announcement).expect(201)).headers;
    const last = await tus('PATCH', location)
      .type('application/offset+octet-stream')
      .set('upload-offset', 0)
      .send(bytes);
    return last.ok ? teacher.read(location) : last.body;
  }

  it('arrives in pieces, waits for its conversion, and is as private as the lesson', async () => {
    const upload = await sendInPieces(readFileSync(tone('lesson.3gp', '-c:a aac')), 'lesson.mp4');
    const { id } = await addLesson(teacher, course, { videoUrl: upload.url });
    const waiting = await student.read(`/api/lessons/${id}`);
    await convert(site, upload);
    const lesson = await student.read(`/api/lessons/${id}`);

    expect(waiting).toMatchObject({ type: 'audio', videoUrl: null, isVideoPending: true });
    expect(lesson).toMatchObject({ type: 'audio', durationSeconds: 3, hlsUrl: null, isVideoPending: false });
    await student.get(lesson.videoUrl).set('range', 'bytes=0-99').expect(206).expect('content-type', 'audio/mp4');
    await student.get(upload.url).expect(404);
    await (await signedIn(site, 'student')).get(lesson.videoUrl).expect(403);
    expect(await refusal(teacher.delete(`/api/teacher/uploads/${upload.id}`))).toEqual([409, 'FILE_USED_BY_LESSON']);
  });

  it('is refused as a sound when it is named as one and is none', async () => {
    expect((await sendInPieces(Buffer.from('<html>Not found</html>'), 'a.mp3')).code).toBe('NOT_A_SOUND');
  });

  it('keeps the place, and under `mustWatch` is completed only by being played', async () => {
    const { id } = await addLesson(teacher, course, { videoUrl: (await converted(tone('long.mp3'))).url });
    await teacher.put(`/api/teacher/courses/${course.id}/completion`, { mustWatch: true }).expect(200);
    const report = async (end) =>
      (await student.put(`/api/lessons/${id}/progress`, { positionSeconds: end, watched: [[0, end]] })).body;

    expect(await refusal(student.post(`/api/lessons/${id}/complete`))).toEqual([409, 'LESSON_MUST_BE_PLAYED']);
    expect((await report(1)).isCompleted).toBe(false);
    expect((await student.read(`/api/lessons/${id}`)).positionSeconds).toBe(1);
    site.setTime(hoursAfter(new Date(), 0, 5000));
    expect((await report(3)).isCompleted).toBe(true);
  });

  it('is on the library’s shelf of sounds, where a voice that is used elsewhere is not', async () => {
    const [sound, voice] = [await converted(AMR), await converted(AMR)];
    await site.get(FileUsesService).add('service_attachment', 1, voice.id);
    const shelved = async (type) => (await teacher.read(`/api/teacher/uploads?type=${type}`)).map(({ id }) => id);

    expect(await shelved('audio')).toContain(sound.id);
    expect(await shelved('audio')).not.toContain(voice.id);
    expect(await shelved('video')).not.toContain(sound.id);
  });
});

describe('a PDF lesson', () => {
  const save = (lesson, pdfUrl) => teacher.put(`/api/teacher/lessons/${lesson.id}`, { pdfUrl });

  it('is read by range, by those who may see the lesson, until it is taken away', async () => {
    const upload = await uploaded(teacher, 'pdf', pdfOf(900), 'المتن.pdf');
    const saved = await addLesson(teacher, course, { pdfUrl: upload.url });
    const { type, pdf } = await student.read(`/api/lessons/${saved.id}`);

    expect([type, pdf.name, pdf.size]).toEqual(['pdf', 'المتن.pdf', 900]);
    await student.get(pdf.url).set('range', 'bytes=0-7').expect(206).expect('content-range', 'bytes 0-7/900');
    await site.visitor().get(pdf.url).expect(401);
    await (await signedIn(site, 'student')).get(pdf.url).expect(403);
    expect(await refusal(teacher.delete(`/api/teacher/uploads/${upload.id}`))).toEqual([409, 'FILE_USED_BY_LESSON']);

    const { body: emptied } = await save(saved, null).expect(200);
    expect(emptied).toMatchObject({ type: 'text', pdf: null });
    expect(emptied.revision).not.toBe(saved.revision);
    await student.get(pdf.url).expect(404);
  });

  it('takes only a PDF that the teacher uploaded', async () => {
    const [lesson] = course.lessons;
    const notes = await uploaded(teacher, 'document', Buffer.from('notes'), 'notes.txt');
    const others = await uploaded(await signedIn(site, 'teacher'), 'pdf', pdfOf(), 'a.pdf');
    const picture = teacher.post('/api/teacher/upload/pdf').attach('file', sampleFile('cover.png'), 'a.pdf');

    expect(await refusal(picture)).toEqual([400, 'NOT_A_PDF']);
    expect(await refusal(save(lesson, notes.url))).toEqual([400, 'NOT_A_PDF']);
    expect(await refusal(save(lesson, others.url))).toEqual([404, 'FILE_NOT_FOUND']);
    await save(lesson, 'https://example.com/a.pdf').expect(400);
  });
});
