import { definePhrases } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { IsNull, LessThan, LessThanOrEqual, MoreThan, Not } from 'typeorm';
import {
  ApiError,
  Clock,
  Database,
  EventBus,
  Jobs,
  JobType,
  MINUTE_MS,
  say,
  Transactional,
  type Actor,
  type ReceivedFile,
} from '../../platform';
import { LessonAuthoring, Lesson } from '../courses';
import { fileUrl, mediaErrors, ResumableUploads, VideoConverted, type StoredFile } from '../media';
import { NotificationsService } from '../notifications';
import { LiveRecording } from './live.entities';
import { liveErrors } from './live.errors';
import { Timetable } from './timetable.service';

const text = definePhrases('recordings', {
  title: { ar: 'تسجيل: {{title}}', en: 'Recording: {{title}}' },
  partTitle: { ar: 'تسجيل: {{title}} (الجزء {{part}})', en: 'Recording: {{title}} (part {{part}})' },
  failed: { ar: 'لم يُضف تسجيل «{{title}}» إلى الدورة', en: 'The recording of “{{title}}” was not added to the course' },
  why: { ar: '{{reason}}', en: '{{reason}}' },
  files: { ar: 'افتح ملفاتك', en: 'Open your files' },
});

const MAKE_LESSON = new JobType<{ id: number }>('make-recording-lesson');
const CLOSE_SILENT = new JobType('close-silent-recordings', '* * * * *');
/** A recording that gets no piece for this long has lost its tab. */
const SILENCE_MS = 5 * MINUTE_MS;
/** Leaves room in a lesson's title for the words around it. */
const TITLE_LENGTH = 150;

const asTeacher = (id: number): Actor => ({ id, role: 'teacher', hasAdminPowers: false });

/** Takes a class's recording piece by piece from the teacher's browser, and turns it into a lesson. */
@Injectable()
export class Recordings implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly timetable: Timetable,
    private readonly uploads: ResumableUploads,
    private readonly lessons: LessonAuthoring,
    private readonly notifications: NotificationsService,
    private readonly events: EventBus,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(MAKE_LESSON, ({ id }) => this.makeLesson(id));
    this.jobs.handle(CLOSE_SILENT, () => this.closeSilent());
    this.events.on(VideoConverted, async ({ fileId }) => {
      const waiting = await this.database.rows<{ id: number }>(
        'SELECT live_recordings.id FROM live_recordings JOIN files USING (code) WHERE files.id = $1 AND NOT was_shown',
        [fileId],
      );
      for (const { id } of waiting) await this.showIfPlayable(id);
    });
  }

  @Transactional()
  async start(teacher: Actor, sessionId: number): Promise<LiveRecording> {
    const session = await this.timetable.getTaught(teacher, sessionId);
    const { isRecorded, isOpen } = await this.timetable.factsOf(session);
    if (!isRecorded) throw liveErrors.NOT_RECORDED();
    if (!isOpen) throw liveErrors.ROOM_CLOSED();
    const code = await this.uploads.startGrowing(teacher.id, `${session.title}.webm`);
    return this.database.tx.save(
      this.database.tx.create(LiveRecording, { sessionId, ownerId: teacher.id, code, touchedAt: this.clock.now() }),
    );
  }

  async append({ id: ownerId }: Actor, id: number, offset: number, piece: ReceivedFile | null): Promise<void> {
    if (!piece?.size) throw mediaErrors.FILE_MISSING();
    const open = { id, ownerId, isClosed: false };
    const { affected } = await this.database.tx.update(LiveRecording, open, { touchedAt: this.clock.now() });
    if (!affected) throw liveErrors.RECORDING_CLOSED();
    const { code } = await this.database.tx.findOneByOrFail(LiveRecording, { id });
    await this.uploads.grow(ownerId, code, offset, piece);
  }

  @Transactional()
  async close({ id: ownerId }: Actor, id: number): Promise<void> {
    const { affected } = await this.database.tx.update(
      LiveRecording,
      { id, ownerId, isClosed: false },
      { isClosed: true },
    );
    if (!affected) throw liveErrors.RECORDING_CLOSED();
    await this.jobs.enqueue(MAKE_LESSON, { id });
  }

  @Transactional()
  async closeSilent(): Promise<void> {
    const silent = await this.database.tx.find(LiveRecording, {
      where: { isClosed: false, touchedAt: LessThan(new Date(this.clock.now().getTime() - SILENCE_MS)) },
      order: { id: 'ASC' },
      lock: { mode: 'pessimistic_write' },
    });
    for (const { id, ownerId } of silent) await this.close(asTeacher(ownerId), id);
  }

  async makeLesson(id: number): Promise<void> {
    const recording = await this.database.tx.findOneBy(LiveRecording, { id });
    if (!recording || recording.lessonId) return;
    try {
      await this.addLesson(recording, await this.uploads.finish(recording.ownerId, recording.code));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      await this.giveUp(recording, error);
    }
  }

  /** The lesson stays hidden until its video can play. */
  @Transactional()
  private async addLesson({ id, sessionId, ownerId }: LiveRecording, file: StoredFile): Promise<void> {
    const locked = await this.database.tx.findOne(LiveRecording, {
      where: { id },
      lock: { mode: 'pessimistic_write' },
    });
    if (!locked || locked.lessonId) return;
    const session = await this.timetable.get(sessionId);
    const part = await this.database.tx.countBy(LiveRecording, { sessionId, id: LessThanOrEqual(id) });
    const values = { title: Array.from(session.title).slice(0, TITLE_LENGTH).join(''), part };
    const phrase = part === 1 ? text.title : text.partTitle;
    // A part whose tab crashed closes late, and still belongs before the parts that followed it.
    const next = await this.database.tx.findOne(LiveRecording, {
      where: { sessionId, id: MoreThan(id), lessonId: Not(IsNull()) },
      relations: { lesson: true },
      order: { id: 'ASC' },
    });
    const lesson = await this.lessons.create(asTeacher(ownerId), session.courseId, {
      position: next?.lesson?.position,
      titleAr: say('ar', phrase, values),
      title: say('en', phrase, values),
      description: session.description,
      videoUrl: fileUrl(file),
      isPublished: false,
    });
    await this.database.tx.update(LiveRecording, { id }, { lessonId: lesson.id });
    await this.showIfPlayable(id);
  }

  private async showIfPlayable(id: number): Promise<void> {
    const { lessonId, sessionId } = await this.database.tx.findOneByOrFail(LiveRecording, { id });
    if (!lessonId) return;
    const { videoFileId, course } = await this.database.tx.findOneOrFail(Lesson, {
      where: { id: lessonId },
      relations: { course: true },
    });
    if (!videoFileId || !course.teacherId || course.status === 'archived') return;
    await this.database.tx.update(LiveRecording, { id }, { wasShown: true });
    // The wait for a class that was then cancelled or put off is left hidden, for its teacher to delete.
    const { status, isOpen } = await this.timetable.factsOf(await this.timetable.get(sessionId));
    if (status === 'cancelled' || (status === 'scheduled' && !isOpen)) return;
    await this.lessons.update(asTeacher(course.teacherId), lessonId, { isPublished: true });
  }

  @Transactional()
  private async giveUp({ id, sessionId, ownerId }: LiveRecording, { code, problem }: ApiError): Promise<void> {
    await this.database.tx.delete(LiveRecording, { id });
    const session = await this.timetable.find(sessionId);
    // A tab that closed before its first piece recorded nothing to miss.
    if (!session || code === 'FILE_MISSING') return;
    const reason = { ar: say('ar', problem.phrase, problem.values), en: say('en', problem.phrase, problem.values) };
    await this.notifications.notify(ownerId, `recording-failed:${id}`, {
      title: text.failed,
      body: text.why,
      values: { title: session.title, reason },
      link: { app: 'teacher', path: '/teacher/uploads', label: text.files },
    });
  }
}
