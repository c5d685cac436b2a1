import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ClassRecordings1798600200002 } from '../../src/migrations/1798600200002-class-recordings';
import { EntitlementsService } from '../../src/modules/access';
import { LiveSessionsService, RecordingLessonsService, RecordingsService } from '../../src/modules/tutorial-gateway';
import { LiveNewsService } from '../../src/modules/tutorial-gateway/live-news.service';
import { placeIn, runningIntake, studentOf } from '../support/intakes/cohorts';
import { download } from '../support/files';
import { addLesson, atOnce, listedCourse, refusal, signedIn } from '../support/fixtures';
import { convert, makeClip } from '../support/media';
import { minutesFromNow, scheduleClass } from '../support/rooms';
import { describeWithFfmpeg, FFMPEG, useSite } from '../support/site';

describeWithFfmpeg('a recording', () => {
  const site = useSite();
  const PATH = '/api/teacher/live-sessions';
  let admin, teacher, student, course, session, short, long;

  const clipOf = (seconds) =>
    readFileSync(makeClip(site, 'part.webm', `-f lavfi -i testsrc=s=160x90:d=${seconds}:r=10 -c:v libvpx -live 1`));

  beforeAll(async () => {
    [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
    [short, long] = [clipOf(1), clipOf(6)];
  });

  beforeEach(async () => {
    student = await signedIn(site, 'student');
    course = await listedCourse(admin, teacher, { lessonCount: 1 });
    await site.get(EntitlementsService).grant(student.user.id, course.id, { source: 'gift' });
    await student.post(`/api/lessons/${course.lessons[0].id}/complete`);
    session = await scheduleClass(teacher, course, { isRecorded: true });
  });

  const start = ({ id } = session) => teacher.post(`${PATH}/${id}/recordings`);
  const addPiece = (id, offset, bytes, sender = teacher) =>
    sender.post(`/api/teacher/live-recordings/${id}/pieces?offset=${offset}`).attach('file', bytes, 'piece');
  const usedSpace = async () => (await admin.read(`/api/admin/teachers/${teacher.user.id}/storage`)).usedSpace;
  const endClass = () => site.get(LiveSessionsService).complete(session.id);
  const seen = () => student.read(`/api/tutorials/${session.id}`);
  const playback = () => student.read(`/api/tutorials/${session.id}/recording`);
  const taught = () => teacher.read(`${PATH}/${session.id}/recording`);
  const addToCourse = () => teacher.put(`${PATH}/${session.id}/recording/lesson`);
  const lessons = () => student.read(`/api/courses/${course.id}/lessons`);
  const progress = async () => (await student.read('/api/user/enrollments'))[0].progress;
  const joinParts = () =>
    site.get(RecordingLessonsService).join(session.id, teacher.user.id, new AbortController().signal);

  async function prepare(id) {
    await site.get(RecordingsService).store(id);
    const [file] = await teacher.read('/api/teacher/uploads');
    await convert(site, file);
    return { id, file };
  }

  async function recorded(clip, take) {
    const { id } = take ?? (await start().expect(201)).body;
    await addPiece(id, 0, clip).expect(204);
    await teacher.post(`/api/teacher/live-recordings/${id}/close`).expect(204);
    return prepare(id);
  }

  /** Runs the jobs that tell of recordings, and counts what the student has been told of this one. */
  async function notices() {
    await site.get(RecordingsService).announceReady();
    const jobs = await site.rows(`SELECT data FROM pgboss.job WHERE data ->> 'kind' = 'recorded'`);
    for (const { data } of jobs) await site.get(LiveNewsService).tell(data);
    return (await student.read('/api/user/notifications')).filter(({ title }) => title.includes('تسجيل جلسة')).length;
  }

  /** Follows the playlists as a player does, and gives each segment's part and the whole length. */
  async function timeline() {
    const read = async (url) => String((await download(student, url).expect(200)).body);
    const base = `/api/tutorials/${session.id}/recording/`;
    const level = await read(base + /^\d\.m3u8$/m.exec(await read((await playback()).hlsUrl))[0]);
    const names = [...new Set(level.match(/^\d.*\.ts$/gm))];
    for (const name of names) await download(student, base + name).expect(200);
    const seconds = [...level.matchAll(/EXTINF:([\d.]+)/g)].reduce((sum, [, length]) => sum + Number(length), 0);
    return { parts: names.map((name) => parseInt(name, 10)), seconds: Math.round(seconds) };
  }

  it('of one intake’s class stays with that intake, and becomes a lesson only once the teacher confirms', async () => {
    const intake = await runningIntake(site, course, 'الأولى');
    await placeIn(site, student, course, intake);
    const outsider = await studentOf(site, course);
    session = await scheduleClass(teacher, course, { isRecorded: true, intakeId: intake.id });
    await recorded(short);
    await endClass();

    expect(await notices()).toBe(1);
    expect(JSON.stringify(await outsider.read('/api/user/notifications'))).not.toContain('تسجيل جلسة');
    await outsider.get((await playback()).videoUrl).expect(404);
    expect(await refusal(addToCourse())).toEqual([409, 'RECORDING_OF_ONE_INTAKE']);
    await teacher.put(`${PATH}/${session.id}/recording/lesson?isForEveryone=true`).expect(200);
    expect(await lessons()).toHaveLength(2);
  });

  it('keeps what a crashed tab had sent', async () => {
    const [half, most] = [Math.floor(long.length / 2), Math.floor(long.length * 0.9)];
    const before = await usedSpace();
    const { id } = (await start().expect(201)).body;

    await addPiece(id, 0, long.subarray(0, half)).expect(204);
    await addPiece(id, 0, long.subarray(0, half)).expect(204);
    expect(await refusal(addPiece(id, most, long.subarray(most)))).toEqual([409, 'UPLOAD_OFFSET_WRONG']);
    await addPiece(id, half, long.subarray(half), await signedIn(site, 'teacher')).expect(404);
    await addPiece(id, half, long.subarray(half, most)).expect(204);
    expect(await usedSpace()).toBe(before + most);
    expect(await teacher.read('/api/teacher/resumable-uploads')).toEqual([]);
    await endClass();

    site.setTime(minutesFromNow(6));
    await site.get(RecordingsService).closeSilent();
    expect(await refusal(addPiece(id, most, long.subarray(most)))).toEqual([404, 'RECORDING_CLOSED']);
    await site.get(RecordingsService).store(id);
    expect((await seen()).recordingState).toBe('preparing');

    await prepare(id);
    await student
      .get((await playback()).videoUrl)
      .expect(200)
      .expect('content-type', 'video/mp4');
  });

  it('plays its parts as one once all are there, is told of once, and leaves progress alone', async () => {
    const crashed = (await start().expect(201)).body;
    const second = await recorded(long);
    expect([(await seen()).recordingState, await notices()]).toEqual(['none', 0]);
    await endClass();
    expect([(await seen()).recordingState, await notices()]).toEqual(['preparing', 0]);

    const first = await recorded(short, crashed);

    expect(await timeline()).toEqual({ parts: [first.id, second.id], seconds: 7 });
    expect([await notices(), await progress(), (await lessons()).length]).toEqual([1, 100, 1]);
    const { hlsUrl, posterUrl } = await playback();
    const stranger = await signedIn(site, 'student');
    for (const url of [hlsUrl, posterUrl]) await stranger.get(url).expect(403);

    for (const isHidden of [true, false]) {
      await teacher.put(`/api/teacher/live-recordings/${first.id}`, { isHidden }).expect(204);
      await student.get(posterUrl).expect(isHidden ? 404 : 200);
    }
    expect(await refusal(teacher.delete(`/api/teacher/uploads/${first.file.id}`))).toEqual([
      409,
      'FILE_USED_BY_RECORDING',
    ]);
    const before = await usedSpace();
    await teacher.delete(`/api/teacher/live-recordings/${first.id}`).expect(204);
    expect(await timeline()).toEqual({ parts: [second.id], seconds: 6 });
    expect([await notices(), await usedSpace()]).toEqual([1, before - first.file.size]);
  });

  it('of a microphone check is hidden, and goes when its class is cancelled', async () => {
    session = await scheduleClass(teacher, course, { isRecorded: true, scheduledTime: minutesFromNow(10) });
    const before = await usedSpace();
    await recorded(short);
    const { id: open } = (await start().expect(201)).body;
    expect((await taught()).parts).toMatchObject([{ isHidden: true }, { state: 'recording' }]);

    await teacher.post(`${PATH}/${session.id}/cancel`).expect(200);

    expect(await refusal(addPiece(open, 0, short))).toEqual([404, 'RECORDING_CLOSED']);
    expect(await seen()).toMatchObject({ recordingState: 'none', recordingPartCount: 0, recordingLessonIds: [] });
    expect(await refusal(addToCourse())).toEqual([409, 'NO_RECORDING']);
    expect([await notices(), await progress(), await usedSpace()]).toEqual([0, 100, before]);
  });

  it('of the wait for a class that was put off is hidden', async () => {
    await recorded(short);
    await teacher.put(`${PATH}/${session.id}`, { scheduledTime: minutesFromNow(30) }).expect(200);

    site.setTime(minutesFromNow(100));

    expect([await seen(), await notices()]).toMatchObject([{ status: 'ended', recordingState: 'none' }, 0]);
  });

  it('becomes one lesson when its teacher adds it, and outlives that lesson', async () => {
    const { id } = await recorded(short);
    await endClass();

    await atOnce(3, () => addToCourse().expect(200));

    const [, lesson, ...more] = await lessons();
    expect([lesson.titleAr, more, (await seen()).recordingLessonIds]).toEqual(['تسجيل: مراجعة', [], [lesson.id]]);
    expect(await progress()).toBe(50);
    await teacher.delete(`/api/teacher/lessons/${lesson.id}`).expect(204);
    expect([(await taught()).lessonId, (await timeline()).parts]).toEqual([null, [id]]);
  });

  it('in several parts is joined into one lesson, or its teacher is told why not', async () => {
    for (const clip of [short, long]) await recorded(clip);
    await endClass();
    await site.rows('INSERT INTO storage_allowances VALUES ($1, $2)', [teacher.user.id, await usedSpace()]);
    expect((await addToCourse().expect(200)).body).toMatchObject({ isBecomingLesson: true, lessonId: null });
    await joinParts();
    const [{ title, body }] = await teacher.read('/api/user/notifications');
    expect(title + body).toMatch(/لم يُضف تسجيل.*مساحة التخزين/);
    await site.rows('DELETE FROM storage_allowances');

    await addToCourse().expect(200);
    await joinParts();
    await joinParts();

    const [, lesson, ...more] = await lessons();
    expect([await taught(), more]).toMatchObject([{ isBecomingLesson: false, lessonId: lesson.id }, []]);
    const path = join(site.config.dataDir, 'joined.mp4');
    writeFileSync(path, (await download(student, `/api/lessons/${lesson.id}/video`).expect(200)).body);
    const frames = execFileSync(FFMPEG, ['-loglevel', 'error', '-xerror', '-i', path, '-f', 'framecrc', '-']);
    expect(String(frames).match(/^0,/gm)).toHaveLength(70);
  });

  it('starts only in an open room that everyone is told is recorded, and stops at the quota', async () => {
    const unrecorded = await scheduleClass(teacher, course);
    const nextWeek = await scheduleClass(teacher, course, { isRecorded: true, scheduledTime: minutesFromNow(10_000) });
    const { id } = (await start()).body;
    await site.rows('INSERT INTO storage_allowances VALUES ($1, $2)', [teacher.user.id, (await usedSpace()) + 10]);

    expect(await refusal(start(unrecorded))).toEqual([409, 'NOT_RECORDED']);
    expect(await refusal(start(nextWeek))).toEqual([409, 'ROOM_CLOSED']);
    expect(await refusal(addPiece(id, 0, Buffer.alloc(11)))).toEqual([409, 'QUOTA_EXCEEDED']);
    await site.rows('DELETE FROM storage_allowances');
  });

  it('that was stored as a lesson for each part opens whole, without the part that its teacher hid', async () => {
    const parts = [await recorded(short), await recorded(short), await recorded(long)];
    await endClass();
    for (const [index, { id, file }] of parts.entries()) {
      const lesson = await addLesson(teacher, course, { videoUrl: file.url, isPublished: index !== 1 });
      await site.rows('UPDATE live_recordings SET lesson_id = $2, is_announced = true WHERE id = $1', [id, lesson.id]);
    }
    await site.rows(`
      DELETE FROM file_uses WHERE purpose = 'live_recording';
      ALTER TABLE live_sessions DROP is_becoming_lesson;
      ALTER TABLE live_recordings DROP is_stored, DROP is_hidden;
      ALTER TABLE live_recordings RENAME is_announced TO was_shown;
      ${new ClassRecordings1798600200002().sql}`);

    expect(await timeline()).toEqual({ parts: [parts[0].id, parts[2].id], seconds: 7 });
    expect([(await lessons()).length, (await seen()).recordingLessonIds.length, await notices()]).toEqual([3, 2, 0]);
  });
});
