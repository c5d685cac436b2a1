import { readFileSync } from 'node:fs';
import { VideoConversionsService } from '../../src/modules/media';
import { VideoConverterService } from '../../src/modules/media/video/video-converter.service';
import { ProgramStall } from '../../src/modules/media/video/ffmpeg';
import { JobsService } from '../../src/platform';
import { download, filesOnDisk, savedName } from '../support/files';
import { addLesson, buyerOf, listedCourse, refusal, sampleFile, signedIn } from '../support/fixtures';
import { convert, describeVideo, listed, makeClip, uploaded } from '../support/media';
import { describeWithFfmpeg, useSite } from '../support/site';
import { eventually } from '../support/waiting';

describeWithFfmpeg('with ffmpeg', () => {
  const site = useSite();
  const PHONE_VIDEO = readFileSync(sampleFile('phone.mov'));
  let teacher, course, buyer;

  beforeAll(async () => {
    teacher = await signedIn(site, 'teacher');
    course = await listedCourse(await signedIn(site, 'admin'), teacher, { lessonCount: 1 });
    buyer = await buyerOf(site, course);
  });

  const uploadPhoneVideo = () => uploaded(teacher, 'video', PHONE_VIDEO, 'IMG_0001.MOV');
  const bytesAt = async (visitor, url) => (await download(visitor, url).expect(200)).body;
  const convertAgain = ({ id }) => teacher.post(`/api/teacher/uploads/${id}/convert`);
  const studied = (lesson) => buyer.read(`/api/lessons/${lesson.id}`);

  /** Its headers are whole, so it is taken, but no frame of it can be decoded. */
  function uploadRuinedVideo() {
    const bytes = Buffer.from(PHONE_VIDEO);
    const start = bytes.indexOf('mdat') + 4;
    return uploaded(teacher, 'video', bytes.fill(0xff, start, start + bytes.readUInt32BE(start - 8) - 8), 'تالف.mov');
  }

  async function convertedClip(name, options) {
    const upload = await uploaded(teacher, 'video', makeClip(site, name, options));
    await convert(site, upload);
    const file = await listed(teacher, upload);
    const master = (await bytesAt(teacher, file.hlsUrl)).toString();
    return { ...file, sizes: [...master.matchAll(/RESOLUTION=(\w+)/g)].map(([, size]) => size) };
  }

  it('a phone’s HEVC becomes an H.264 MP4, a poster and a playlist, and its original is kept', async () => {
    const upload = await uploadPhoneVideo();
    const lesson = await addLesson(teacher, course, { videoUrl: upload.url });
    expect(upload).toMatchObject({ state: 'waiting', isPlayable: false });
    expect(await studied(lesson)).toMatchObject({ type: 'video', videoUrl: null, isVideoPending: true });

    await convert(site, upload);

    const { videoUrl, posterUrl, hlsUrl, isVideoPending, durationSeconds } = await studied(lesson);
    expect([isVideoPending, durationSeconds]).toEqual([false, Math.round(upload.durationSeconds)]);
    expect(describeVideo(await bytesAt(buyer, videoUrl)).picture).toMatchObject({
      codec_name: 'h264',
      pix_fmt: 'yuv420p',
    });
    await buyer.get(videoUrl).set('range', 'bytes=0-1').expect(206);
    await buyer.get(posterUrl).expect(200).expect('content-type', 'image/jpeg');
    await buyer
      .get(hlsUrl)
      .expect(200)
      .expect('content-type', /mpegurl/);
    const original = await download(teacher, upload.downloadUrl).expect('content-disposition', /IMG_0001\.MOV/);
    expect(original.body.equals(PHONE_VIDEO)).toBe(true);
  });

  it('every playlist and segment is as private as the lesson', async () => {
    const upload = await uploaded(teacher, 'video', sampleFile('lesson.mp4'));
    const lesson = await addLesson(teacher, course, { videoUrl: upload.url });
    const preview = await addLesson(teacher, course, { isPreview: true });
    await convert(site, upload);
    const { hlsUrl, posterUrl } = await studied(lesson);
    const follow = async (url) => {
      const [name] = /^[^#\s].*$/m.exec((await bytesAt(buyer, url)).toString());
      return new URL(name, site.url + url).pathname;
    };
    const rungUrl = await follow(hlsUrl);
    const segmentUrl = await follow(rungUrl);
    const [stranger, rival] = [await signedIn(site, 'student'), await signedIn(site, 'teacher')];

    expect(describeVideo(await bytesAt(buyer, segmentUrl)).picture.codec_name).toBe('h264');
    for (const url of [hlsUrl, rungUrl, segmentUrl, posterUrl]) {
      await buyer.get(url).expect(200).expect('cache-control', 'private, no-cache');
      await site.visitor().get(url).expect(401);
      for (const visitor of [stranger, rival]) await visitor.get(url).expect(403);
      await site
        .visitor()
        .get(url.replace(`/${lesson.id}/`, `/${preview.id}/`))
        .expect(404);
      await buyer.get(url.replace(`/lessons/${lesson.id}`, '')).expect(404);
    }
    await buyer.get(hlsUrl.replace('master.m3u8', 'constructor')).expect(404);
  });

  it('the ladder stops at the source’s size', async () => {
    const clip = await convertedClip(
      'hd.avi',
      '-f lavfi -i testsrc=s=1280x720:d=1:r=5 -f lavfi -i sine=d=1 -c:v mpeg4',
    );

    expect(clip.sizes).toEqual(['640x360', '1280x720']);
    expect(describeVideo(await bytesAt(teacher, clip.url)).sound.codec_name).toBe('aac');
  });

  it('a video filmed upright stays upright, and loses the place where it was filmed', async () => {
    const flat = makeClip(
      site,
      'flat.mov',
      '-f lavfi -i testsrc=s=320x180:d=1:r=5 -c:v mpeg4 -metadata location=+24.7+046.7/',
    );
    // A quarter turn in the track's matrix, as a phone writes it.
    const bytes = readFileSync(flat);
    [0, 0x10000, 0, -0x10000, 0].forEach((value, index) =>
      bytes.writeInt32BE(value, bytes.indexOf('tkhd') + 44 + 4 * index),
    );
    const upload = await uploaded(teacher, 'video', bytes, 'upright.mov');
    await convert(site, upload);
    const converted = await bytesAt(teacher, upload.url);

    expect(describeVideo(converted).picture).toMatchObject({ width: 180, height: 320 });
    expect([bytes, converted].map((file) => /xyz|loci/.test(file.toString('latin1')))).toEqual([true, false]);
  });

  it('ten-bit HDR is brought down to colours that every browser shows', async () => {
    const colour = '-pix_fmt yuv420p10le -color_primaries bt2020 -color_trc arib-std-b67 -colorspace bt2020nc';
    const clip = await convertedClip('hdr.mp4', `-f lavfi -i testsrc=s=320x180:d=1:r=5 -c:v libx264 ${colour}`);

    expect(describeVideo(await bytesAt(teacher, clip.url)).picture).toMatchObject({
      pix_fmt: 'yuv420p',
      color_transfer: 'bt709',
    });
  });

  it('a browser’s recording, with odd sides and no length in its header, is measured', async () => {
    const clip = await convertedClip('screen.webm', '-f lavfi -i testsrc=s=161x91:d=2:r=10 -c:v libvpx -live 1');

    expect(clip.sizes).toEqual(['160x90']);
    expect(clip.durationSeconds).toBeCloseTo(2, 0);
  });

  it('a replaced video keeps playing until the new one is ready', async () => {
    const old = await uploaded(teacher, 'video', sampleFile('lesson.mp4'));
    const lesson = await addLesson(teacher, course, { videoUrl: old.url });
    const next = await uploadPhoneVideo();
    const { body: edited } = await teacher.put(`/api/teacher/lessons/${lesson.id}`, { videoUrl: next.url }).expect(200);
    const playing = async () => bytesAt(buyer, (await studied(lesson)).videoUrl);

    expect(edited).toMatchObject({ videoUrl: next.url, playingVideo: { id: old.id }, durationSeconds: 10 });
    expect(await playing()).toHaveLength(old.size);
    for (const { id } of [old, next]) await teacher.delete(`/api/teacher/uploads/${id}`).expect(409);

    await convert(site, next);

    expect((await playing()).equals(await bytesAt(teacher, next.url))).toBe(true);
    expect(await teacher.read(`/api/teacher/lessons/${lesson.id}`)).toMatchObject({
      playingVideo: { id: next.id },
      durationSeconds: Math.round(next.durationSeconds),
      revision: edited.revision,
    });
    await teacher.delete(`/api/teacher/uploads/${old.id}`).expect(204);
  });

  it('a video that cannot be decoded says why, keeps its original, and leaves the old one playing', async () => {
    const old = await uploaded(teacher, 'video', sampleFile('lesson.mp4'));
    const lesson = await addLesson(teacher, course, { videoUrl: old.url });
    const ruined = await uploadRuinedVideo();
    await teacher.put(`/api/teacher/lessons/${lesson.id}`, { videoUrl: ruined.url }).expect(200);

    await convert(site, ruined);

    expect(await listed(teacher, ruined)).toMatchObject({ state: 'failed', failure: 'unreadable' });
    expect(await bytesAt(teacher, ruined.downloadUrl)).toHaveLength(ruined.size);
    expect(await bytesAt(buyer, (await studied(lesson)).videoUrl)).toHaveLength(old.size);
    expect(JSON.stringify(await teacher.read('/api/user/notifications'))).toMatch(/تالف\.mov.*H\.264/);
    const another = { courseId: course.id, titleAr: 'درس', videoUrl: ruined.url };
    expect(await refusal(teacher.post('/api/teacher/lessons', another))).toEqual([400, 'VIDEO_FAILED']);

    const path = `/api/teacher/lessons/${lesson.id}`;
    const { video, playingVideo } = await teacher.read(path);
    expect([video.id, playingVideo.id]).toEqual([ruined.id, old.id]);
    const { body: kept } = await teacher.put(path, { videoUrl: playingVideo.url }).expect(200);
    expect(kept).toMatchObject({ video: { id: old.id }, isPublished: true, durationSeconds: 10 });
    await teacher.delete(`/api/teacher/uploads/${ruined.id}`).expect(204);
  });

  it('a lesson that had nothing but a failed video is unpublished', async () => {
    const ruined = await uploadRuinedVideo();
    const add = (more) => addLesson(teacher, course, { videoUrl: ruined.url, content: null, ...more });
    const lessons = [await add(), await add({ content: 'نص' }), await add({ materials: 'https://example.com/a' })];
    expect(await studied(lessons[0])).toMatchObject({ isVideoPending: true });

    await convert(site, ruined);

    const saved = await Promise.all(lessons.map(({ id }) => teacher.read(`/api/teacher/lessons/${id}`)));
    expect(saved.map(({ isPublished }) => isPublished)).toEqual([false, true, true]);
    await buyer.get(`/api/lessons/${lessons[0].id}`).expect(404);
  });

  it.each([
    ['mp2', false],
    ['libmp3lame', true],
  ])('an H.264 MP4 with %s sound plays as it came: %s', async (codec, isPlayable) => {
    const sources = '-f lavfi -i testsrc=s=64x64:d=1:r=5 -f lavfi -i sine=d=1';
    const clip = makeClip(site, `${codec}.mp4`, `${sources} -c:v libx264 -pix_fmt yuv420p -c:a ${codec}`);
    const upload = await uploaded(teacher, 'video', clip);

    expect(upload.isPlayable).toBe(isPlayable);
    await teacher.delete(`/api/teacher/uploads/${upload.id}`).expect(204);
  });

  it('a conversion that reaches its time limit is stopped, and an MP4 still plays as it came', async () => {
    const upload = await uploaded(teacher, 'video', sampleFile('lesson.mp4'));
    const files = await filesOnDisk(site);
    jest.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(AbortSignal.abort());

    await convert(site, upload);

    expect(await listed(teacher, upload)).toMatchObject({ failure: 'too_slow', isPlayable: true, hlsUrl: null });
    expect(await bytesAt(teacher, upload.url)).toHaveLength(upload.size);
    expect(await filesOnDisk(site)).toEqual(files);
  });

  const failNext = (error) => jest.spyOn(site.get(VideoConverterService), 'convert').mockRejectedValueOnce(error);

  async function stall(upload) {
    failNext(new ProgramStall());
    await convert(site, upload);
  }

  async function timeOut(upload) {
    jest.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(AbortSignal.abort());
    await convert(site, upload);
  }

  async function crashThrice(upload) {
    for (let crash = 0; crash < 3; crash++) {
      failNext(new Error('ffmpeg was stopped'));
      await expect(convert(site, upload)).rejects.toThrow();
    }
    await convert(site, upload);
  }

  it.each([
    ['a time-out', timeOut, 'too_slow'],
    ['a stall', stall, 'too_slow'],
    ['three crashes', crashThrice, 'interrupted'],
  ])('after %s the original is kept, and converting it again mends the lesson', async (name, fail, failure) => {
    const upload = await uploaded(teacher, 'video', PHONE_VIDEO, `${name}.mov`);
    const lesson = await addLesson(teacher, course, { videoUrl: upload.url });

    await fail(upload);

    expect(await listed(teacher, upload)).toMatchObject({ state: 'failed', failure, size: upload.size });
    expect((await bytesAt(teacher, upload.downloadUrl)).equals(PHONE_VIDEO)).toBe(true);
    expect(await studied(lesson)).toMatchObject({ videoUrl: null, isVideoPending: false });

    expect((await convertAgain(upload).expect(200)).body).toMatchObject({ state: 'waiting', failure: null });
    await fail(upload);
    const notices = (await teacher.read('/api/user/notifications')).map((notice) => JSON.stringify(notice));
    expect(notices.filter((notice) => notice.includes(name) && notice.includes('الأصلي محفوظ'))).toHaveLength(2);

    await Promise.all([convertAgain(upload).expect(200), convertAgain(upload).expect(200)]);
    expect(await studied(lesson)).toMatchObject({ isVideoPending: true });
    await convert(site, upload);

    await buyer.get((await studied(lesson)).hlsUrl).expect(200);
  });

  it('a ready video plays on while it is converted again, and then its new parts and length take over', async () => {
    const upload = await uploadPhoneVideo();
    await convert(site, upload);
    await site.rows('UPDATE files SET duration_seconds = 99 WHERE id = $1', [upload.id]);
    const lesson = await addLesson(teacher, course, { videoUrl: upload.url });
    const { hlsUrl, videoUrl } = await studied(lesson);
    const version = async () => (await buyer.get(hlsUrl).expect(200)).headers.etag;
    const old = await version();

    await convertAgain(upload).expect(200);
    await stall(upload);
    expect(await version()).toBe(old);
    await convertAgain(upload).expect(200);
    await convert(site, upload);

    expect(await version()).not.toBe(old);
    expect(describeVideo(await bytesAt(buyer, videoUrl)).picture.codec_name).toBe('h264');
    expect(await studied(lesson)).toMatchObject({ durationSeconds: 1 });
    const removals = await site.rows(
      `SELECT FROM pgboss.job, files WHERE files.id = $1 AND name = 'remove-file-bytes'
       AND starts_with(data ->> 'storageKey', storage_key || '.')`,
      [upload.id],
    );
    expect(removals).toHaveLength(5);
  });

  it('a video that already plays is converted again after later uploads, and only for its owner', async () => {
    const playing = await uploadPhoneVideo();
    await convert(site, playing);
    await site.rows(`DELETE FROM pgboss.job WHERE name = 'convert-video'`);

    await (await signedIn(site, 'teacher')).post(`/api/teacher/uploads/${playing.id}/convert`).expect(404);
    await Promise.all([convertAgain(playing).expect(200), convertAgain(playing).expect(200)]);
    const fresh = await uploadPhoneVideo();

    const queue = await site.rows(
      `SELECT data FROM pgboss.job WHERE name = 'convert-video' ORDER BY priority DESC, created_on`,
    );
    expect(queue.map(({ data }) => data.fileId)).toEqual([fresh.id, playing.id]);
    for (const { id } of [playing, fresh]) await teacher.delete(`/api/teacher/uploads/${id}`).expect(204);
  });

  it('a failed video whose original an earlier release removed cannot be converted again', async () => {
    const upload = await uploadPhoneVideo();
    await site.rows(`UPDATE files SET state = 'failed', failure = 'too_slow', size = 0 WHERE id = $1`, [upload.id]);

    expect(await refusal(convertAgain(upload))).toEqual([409, 'VIDEO_NOT_KEPT']);
  });

  it('a waiting video whose job has run out of tries gets another', async () => {
    const upload = await uploadPhoneVideo();
    await site.rows(`DELETE FROM pgboss.job WHERE name = 'convert-video'`);

    await site.get(VideoConversionsService).resumeStalled();

    const jobs = await site.rows(`SELECT data FROM pgboss.job WHERE name = 'convert-video'`);
    expect(jobs).toContainEqual({ data: { fileId: upload.id } });
    await teacher.delete(`/api/teacher/uploads/${upload.id}`).expect(204);
  });

  it('ffmpeg will not follow a playlist to another file', async () => {
    const secret = makeClip(site, 'other.ts', '-f lavfi -i testsrc=s=64x64:d=1:r=5');
    const sourcePath = makeClip(site, 'list.m3u8', `-i ${secret} -c copy`);
    const conversion = { sourcePath, folder: site.config.dataDir, signal: new AbortController().signal };

    await expect(site.get(VideoConverterService).convert(conversion)).rejects.toThrow(/whitelist/);
  });

  it('stopping the site puts a conversion back in the queue, however often', async () => {
    const upload = await uploadPhoneVideo();
    for (let stop = 0; stop < 4; stop++) await expect(convert(site, upload, AbortSignal.abort())).rejects.toThrow();

    await convert(site, upload);

    expect((await listed(teacher, upload)).state).toBe('ready');
  });

  it('a conversion that died with its process is taken up again, but not for ever', async () => {
    const [once, often, alive] = [await uploadPhoneVideo(), await uploadPhoneVideo(), await uploadPhoneVideo()];
    const strand = `UPDATE files SET state = 'converting', attempts = $2, reported_at = now() - $3::interval WHERE id = $1`;
    await site.rows(strand, [once.id, 1, '5 minutes']);
    await site.rows(strand, [often.id, 3, '5 minutes']);
    await site.rows(strand, [alive.id, 1, '0 minutes']);

    await site.get(VideoConversionsService).resumeStalled();
    for (const upload of [once, often, alive]) await convert(site, upload);

    expect(await listed(teacher, once)).toMatchObject({ state: 'ready' });
    expect(await listed(teacher, often)).toMatchObject({ state: 'failed', failure: 'interrupted' });
    expect(await listed(teacher, alive)).toMatchObject({ state: 'converting' });
  });

  it('the job converts an upload by itself, and deleting it removes all that was made', async () => {
    await site.get(JobsService).startWorking();
    const upload = await uploaded(teacher, 'video', PHONE_VIDEO, 'مقطع.mov');
    const [{ key }] = await site.rows('SELECT substr(storage_key, 4) AS key FROM files WHERE id = $1', [upload.id]);
    const own = async () => (await filesOnDisk(site)).filter((name) => name.startsWith(key));
    await eventually(async () => expect((await listed(teacher, upload)).state).toBe('ready'));
    expect(await own()).toHaveLength(6);
    expect(savedName(await download(teacher, upload.downloadUrl))).toBe('مقطع.mov');

    await teacher.delete(`/api/teacher/uploads/${upload.id}`).expect(204);

    await eventually(async () => expect(await own()).toEqual([]));
  });
});
