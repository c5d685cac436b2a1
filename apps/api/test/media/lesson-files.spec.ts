import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STORAGE_QUOTA_BYTES } from '@mirqat/domain';
import { CaptionRewriterService } from '../../src/modules/media/captions/caption-rewriter.service';
import { download, pdfOf, savedName } from '../support/files';
import {
  addLesson,
  buyerOf,
  draftCourse,
  idsOf,
  listedCourse,
  refusal,
  sampleFile,
  signedIn,
} from '../support/fixtures';
import { listed, uploaded } from '../support/media';
import { useSite } from '../support/site';

const site = useSite();
const SRT = '1\r\n00:00:01,000 --> 00:00:02,500\r\nمرحبا\r\nبكم\r\n\r\n2\r\n00:00:03,000 --> 00:00:04,000\r\n2027\r\n';
const VTT = 'WEBVTT\n\n1\n00:00:01.000 --> 00:00:02.500\nمرحبا\nبكم\n\n2\n00:00:03.000 --> 00:00:04.000\n2027\n';
let teacher, rival, course, buyer;

beforeAll(async () => {
  [teacher, rival] = [await signedIn(site, 'teacher'), await signedIn(site, 'teacher')];
  course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
  buyer = await buyerOf(site, course);
});

const handout = (owner = teacher) => uploaded(owner, 'document', pdfOf(), 'ملخص الدرس ١.pdf');
const captionFile = (bytes = Buffer.from(SRT)) => uploaded(teacher, 'caption', bytes, 'lesson.srt');
const studied = (lesson) => buyer.read(`/api/lessons/${lesson.id}`);
const put = (lesson, fields) => teacher.put(`/api/teacher/lessons/${lesson.id}`, fields);

describe('materials', () => {
  it('are uploads, links and notes, and a buyer saves an upload under its own name', async () => {
    const { url } = await handout();
    const lesson = await addLesson(teacher, course, { materials: `${url},https://example.com/a,b, الفصل الأول، ص 4` });
    const { materials, materialList } = await studied(lesson);

    expect(materialList).toEqual([
      { type: 'file', name: 'ملخص الدرس ١.pdf', size: 600, url: expect.stringContaining(`/lessons/${lesson.id}/`) },
      { type: 'link', name: 'https://example.com/a,b', size: null, url: 'https://example.com/a,b' },
      { type: 'note', name: 'الفصل الأول، ص 4', size: null, url: null },
    ]);
    expect(materials).toContain(materialList[0].url);
    const reply = await download(buyer, materialList[0].url).expect(200);
    expect([savedName(reply), reply.body.equals(pdfOf())]).toEqual(['ملخص الدرس ١.pdf', true]);
  });

  it('are as private as their lesson, on a trial too, and close when they are taken off it', async () => {
    const [{ url }, captions] = [await handout(), [{ language: 'ar', url: (await captionFile()).url }]];
    const lesson = await addLesson(teacher, course, { materials: url, captions });
    const shown = await studied(lesson);
    const trier = await signedIn(site, 'student');
    await trier.post(`/api/courses/${course.id}/start-trial`);

    for (const address of [shown.materialList[0].url, shown.captions[0].url]) {
      await buyer.get(address).expect(200);
      await site.visitor().get(address).expect(401);
      expect(await refusal(trier.get(address))).toEqual([403, 'LESSON_NOT_OPEN_IN_TRIAL']);
      await trier.get(address.replace(`/${lesson.id}/`, `/${course.lessons[0].id}/`)).expect(404);
    }
    await buyer.get(url).expect(404);
    await put(lesson, { materials: null }).expect(200);
    await buyer.get(shown.materialList[0].url).expect(404);
  });

  it('of a trial’s first lesson close when the trial ends', async () => {
    await put(course.lessons[0], { materials: (await handout()).url }).expect(200);
    const [{ url }] = (await studied(course.lessons[0])).materialList;
    const trier = await signedIn(site, 'student');
    const { endsAt } = (await trier.post(`/api/courses/${course.id}/start-trial`).expect(201)).body;
    await trier.get(url).expect(200);

    site.setTime(endsAt);
    expect(await refusal(trier.get(url))).toEqual([403, 'LESSON_TRIAL_ENDED']);
  });

  it('cannot be another teacher’s upload, or a script', async () => {
    const lesson = await addLesson(teacher, course);

    expect(await refusal(put(lesson, { materials: (await handout(rival)).url }))).toEqual([404, 'FILE_NOT_FOUND']);
    for (const materials of ['javascript:alert(1)', 'https://example.com, javascript:alert(1)', 'file:///notes.pdf'])
      expect((await put(lesson, { materials }).expect(400)).body.fields).toHaveProperty('materials');
  });
});

describe('captions', () => {
  const inWindows1256 = (text) => {
    const letters = [...new TextDecoder('windows-1256').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))];
    return Buffer.from([...text].map((letter) => letters.indexOf(letter)));
  };

  it.each([
    ['SRT in UTF-8', Buffer.from(SRT)],
    ['SRT with a byte order mark', Buffer.from(`\ufeff${SRT}`)],
    ['SRT in UTF-16', Buffer.from(`\ufeff${SRT}`, 'utf16le')],
    ['SRT in Windows-1256', inWindows1256(SRT)],
    [
      'VTT with notes and named cues',
      Buffer.from(VTT.replace('\n\n1\n00:', '\nKind: captions\n\nNOTE draft\n\nintro\n')),
    ],
  ])('%s reaches the student as WebVTT', async (_, bytes) => {
    const lesson = await addLesson(teacher, course, {
      captions: [{ language: 'ar', url: (await captionFile(bytes)).url }],
    });
    const [caption] = (await studied(lesson)).captions;

    expect(caption).toMatchObject({ language: 'ar', label: 'العربية', name: 'lesson.vtt' });
    await buyer.get(caption.url).expect('content-type', 'text/vtt; charset=utf-8').expect(200, VTT);
  });

  it('are refused with the line that cannot be used', async () => {
    const send = async (bytes) =>
      (await teacher.post('/api/teacher/upload/caption').attach('file', bytes, 'a.srt').expect(400)).body;

    expect(await send(Buffer.concat([Buffer.from(SRT), Buffer.from([0xd8, 0x3f])]))).toMatchObject({
      code: 'MIXED_ENCODINGS',
      message: expect.stringContaining('السطر 9'),
    });
    expect((await send(Buffer.from(SRT.replace('00:00:04,000', 'غداً')))).message).toMatch(/السطر 7 .*غداً/);
  });

  it('are rewritten under the same address if they were stored as typed, unless an upload would be refused', async () => {
    const typed = [VTT.replace('بكم', 'إن x < 5 فقف'), VTT.replace('04.000', '01.000')];
    const files = [await captionFile(), await captionFile()];
    for (const [index, { id }] of files.entries()) {
      const [{ key }] = await site.rows('SELECT storage_key AS key FROM files WHERE id = $1', [id]);
      writeFileSync(join(site.config.dataDir, 'files', key), typed[index]);
      const size = Buffer.byteLength(typed[index]);
      await site.rows('UPDATE files SET awaits_rewrite = true, size = $2 WHERE id = $1', [id, size]);
    }
    const { etag } = (await teacher.get(files[0].url).expect(200, typed[0])).headers;

    await site.get(CaptionRewriterService).rewriteStored(new AbortController().signal);

    await teacher.get(files[0].url).set('if-none-match', etag).expect(200, VTT.replace('بكم', 'إن x &lt; 5 فقف'));
    await teacher.get(files[1].url).expect(200, typed[1]);
    expect(await site.rows('SELECT id FROM files WHERE awaits_rewrite')).toEqual([]);
  });

  it('are one upload of captions for each language', async () => {
    const [lesson, { url }] = [await addLesson(teacher, course), await captionFile()];
    const arabic = { language: 'ar', url };

    await put(lesson, { captions: [arabic, arabic] }).expect(400);
    await put(lesson, { captions: [{ language: 'ar', url: 'https://example.com/a.vtt' }] }).expect(400);
    await put(lesson, { captions: [{ language: 'ar', url: (await handout()).url }] }).expect(400);
  });
});

it('a YouTube link is given as a player to frame, and another link as it is', async () => {
  const embedded = await addLesson(teacher, course, { videoUrl: 'https://youtu.be/abcdefghijk' });
  const linked = await addLesson(teacher, course, { videoUrl: 'https://videos.example/1.mp4' });

  expect((await studied(embedded)).embedUrl).toBe('https://www.youtube-nocookie.com/embed/abcdefghijk?rel=0');
  expect(await studied(linked)).toMatchObject({ embedUrl: null, videoUrl: 'https://videos.example/1.mp4' });
});

describe('a video link that cannot play', () => {
  const DRIVE = 'https://drive.google.com/file/d/1AbCdEfGhIjKlMnOp/view';

  it.each(['videoUrl', 'url'])('is refused as %s, with what to paste instead', async (name) => {
    const lesson = await addLesson(teacher, course, { videoUrl: 'youtu.be/abcdefghijk?t=1m30s' });
    const created = teacher.post('/api/teacher/lessons', { courseId: course.id, titleAr: 'درس', [name]: DRIVE });

    for (const { body } of [await created.expect(400), await put(lesson, { [name]: DRIVE }).expect(400)])
      expect(body.fields.videoUrl).toContain('نزّل الفيديو وارفعه هنا');
    expect((await studied(lesson)).embedUrl).toMatch(/abcdefghijk\?rel=0&start=90$/);
  });

  it('is pointed out in a lesson that already has it, which can still be edited', async () => {
    const lesson = await addLesson(teacher, course);
    await site.rows('UPDATE lessons SET video_link = $2 WHERE id = $1', [lesson.id, DRIVE]);

    const { body } = await put(lesson, { titleAr: 'اسم آخر', videoUrl: DRIVE }).expect(200);
    expect(body).toMatchObject({ titleAr: 'اسم آخر', videoUrl: DRIVE, hasUnplayableLink: true });
    const mended = await put(lesson, { videoUrl: 'https://vimeo.com/76979871' }).expect(200);
    expect(mended.body.hasUnplayableLink).toBe(false);
  });
});

describe('a teacher’s files', () => {
  it('are listed newest first, by type and by name, with the room that they take', async () => {
    const owner = await signedIn(site, 'teacher');
    const [document, image] = [await handout(owner), await uploaded(owner, 'image', sampleFile('cover.png'))];
    const list = async (query) => idsOf(await owner.read(encodeURI(`/api/teacher/uploads?${query}`)));

    expect(await list('')).toEqual([image.id, document.id]);
    expect(await list('type=image')).toEqual([image.id]);
    expect(await list('q=ملخص 1')).toEqual([document.id]);
    expect(await owner.read('/api/teacher/storage')).toMatchObject({
      usedSpace: 600 + image.size,
      totalSpace: STORAGE_QUOTA_BYTES,
    });
  });

  it('cannot be deleted while a lesson uses them, and the refusal names it', async () => {
    const file = await handout();
    const lesson = await addLesson(teacher, course, { titleAr: 'المتغيرات', materials: file.url });

    expect((await listed(teacher, file)).usedBy).toMatchObject({ type: 'lesson', titleAr: 'المتغيرات', count: 1 });
    expect((await teacher.delete(`/api/teacher/uploads/${file.id}`).expect(409)).body.message).toContain('المتغيرات');
    await teacher.delete(`/api/teacher/lessons/${lesson.id}`).expect(204);
    await teacher.delete(`/api/teacher/uploads/${file.id}`).expect(204);
    await teacher.get(file.url).expect(404);
  });

  it('are freed by deleting the draft that used them', async () => {
    const [file, cover] = [await handout(), await uploaded(teacher, 'image', sampleFile('cover.png'))];
    const draft = await draftCourse(teacher, { lessonCount: 0, imageUrl: cover.url });
    await teacher.post(`/api/teacher/courses/${draft.id}/sections`, { titleAr: 'قسم' }).expect(201);
    await addLesson(teacher, draft, { materials: file.url });
    expect(await refusal(teacher.delete(`/api/teacher/uploads/${cover.id}`))).toEqual([409, 'FILE_USED_BY_COURSE']);

    await teacher.delete(`/api/teacher/courses/${draft.id}`).expect(204);

    for (const { id } of [file, cover]) await teacher.delete(`/api/teacher/uploads/${id}`).expect(204);
  });

  it('look missing to another teacher', async () => {
    const file = await handout();

    await rival.delete(`/api/teacher/uploads/${file.id}`).expect(404);
    await rival.get(`/api/teacher/uploads/${file.id}`).expect(404);
    await rival.get(file.downloadUrl).expect(404);
    expect(await listed(rival, file)).toBeUndefined();
    await teacher.get(file.downloadUrl).expect(200);
  });
});
