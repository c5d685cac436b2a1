import {
  couldWatchThrough,
  isWatchedThrough,
  MAX_WATCHED_RANGES,
  mergeWatched,
  secondsIn,
  watchedPercent,
} from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, EventsService, Transactional, type Actor, type Row } from '../../platform';
import { AccessService } from '../access';
import { LessonsService, type Lesson } from '../courses';
import { learningErrors } from './learning.errors';
import { LessonCompleted, VideoStarted, VideoWatched } from './learning.events';
import type { PlaybackReportRequest } from './learning.requests';
import { PROGRESS_IN_LESSONS, SAVE_PROGRESS, TOUCH_PROGRESS } from './progress.queries';
import { StudyActivityService } from './activity/study-activity.service';
import { CourseProgressService } from './course-progress.service';
import type { ProgressResponse } from './learning.responses';

type LessonProgress = Row<'lessonProgress'>;

/** The bound on a position in a linked video, whose length is not known. */
const LONGEST_VIDEO_SECONDS = 24 * 60 * 60;

/** What was watched of a video that has since been replaced is forgotten as it is read. A completion stays. */
function inCurrentVideo(progress: LessonProgress, { videoVersion }: Lesson): LessonProgress {
  if (progress.videoVersion === videoVersion) return progress;
  return { ...progress, watched: [], positionSeconds: 0, firstPlayedAt: null, videoVersion };
}

/** An outside link, and a file whose length could not be measured, are never played through, so they are marked as done. */
export const mustBePlayed = ({ course, videoFile, videoLink, nextVideoFile }: Lesson): boolean =>
  course.mustWatch && (videoFile ? Boolean(videoFile.durationSeconds) : videoLink === null && nextVideoFile !== null);

@Injectable()
export class ProgressService {
  constructor(
    private readonly database: DatabaseService,
    private readonly access: AccessService,
    private readonly lessons: LessonsService,
    private readonly course: CourseProgressService,
    private readonly activity: StudyActivityService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  /** By lesson id. A lesson that was never opened has no entry. */
  async of(userId: number, lessons: Lesson[]): Promise<Map<number, LessonProgress>> {
    const rows = await this.database.run(PROGRESS_IN_LESSONS, { userId, lessonIds: lessons.map(({ id }) => id) });
    const byLesson = new Map(rows.map((row) => [row.lessonId, row]));
    return new Map(
      lessons.flatMap((lesson) => {
        const row = byLesson.get(lesson.id);
        return row ? [[lesson.id, inCurrentVideo(row, lesson)]] : [];
      }),
    );
  }

  @Transactional()
  async complete(student: Actor, lessonId: number): Promise<ProgressResponse> {
    const lesson = await this.holdLesson(student, lessonId);
    const stored = await this.touch(student.id, lesson);
    if (!stored.completedAt && mustBePlayed(lesson) && !this.isPlayedThrough(lesson, stored))
      throw learningErrors.LESSON_MUST_BE_PLAYED();
    return this.save(lesson, stored, { completedAt: stored.completedAt ?? this.clock.now() });
  }

  @Transactional()
  async reportPlayback(student: Actor, lessonId: number, report: PlaybackReportRequest): Promise<ProgressResponse> {
    const lesson = await this.holdLesson(student, lessonId);
    const movedAt = new Date(Math.max(0, this.clock.now().getTime() - (report.idleSeconds ?? 0) * 1000));
    const stored = await this.touch(student.id, lesson, movedAt);
    const length = lesson.videoFile?.durationSeconds ?? LONGEST_VIDEO_SECONDS;
    const watched = mergeWatched([...stored.watched, ...report.watched], length).slice(0, MAX_WATCHED_RANGES);
    await this.activity.addPlayback(student.id, secondsIn(watched) - secondsIn(stored.watched));
    const { viewing = null, sequence = 0 } = report;
    const isOvertaken =
      viewing !== null && viewing === stored.viewing
        ? sequence <= stored.sequence
        : report.idleSeconds !== undefined && movedAt < stored.updatedAt;
    const isFirstPlay = stored.watched.length === 0 && watched.length > 0;
    const firstPlayedAt = isFirstPlay ? this.clock.now() : stored.firstPlayedAt;
    const isFinished = this.isPlayedThrough(lesson, { watched, firstPlayedAt });
    if (isFirstPlay) await this.events.publish(new VideoStarted(student.id, lesson.courseId, lesson.id));
    if (lesson.videoFile && isWatchedThrough(watched, length) && !isWatchedThrough(stored.watched, length))
      await this.events.publish(new VideoWatched(student.id, lesson.courseId, lesson.id));
    const completedAt = stored.completedAt ?? (isFinished ? this.clock.now() : null);
    return this.save(lesson, stored, {
      watched,
      firstPlayedAt,
      completedAt,
      ...(!isOvertaken && { positionSeconds: Math.min(report.positionSeconds, length), viewing, sequence }),
    });
  }

  private isPlayedThrough(
    { course, videoFile }: Lesson,
    { watched, firstPlayedAt }: Pick<LessonProgress, 'watched' | 'firstPlayedAt'>,
  ): boolean {
    const length = videoFile?.durationSeconds ?? 0;
    if (!isWatchedThrough(watched, length)) return false;
    if (!course.mustWatch || firstPlayedAt === null) return true;
    return couldWatchThrough(length, (this.clock.now().getTime() - firstPlayedAt.getTime()) / 1000);
  }

  private async holdLesson(student: Actor, lessonId: number): Promise<Lesson> {
    await this.lessons.hold(lessonId);
    return this.access.requireLesson(student, lessonId);
  }

  private async touch(userId: number, lesson: Lesson, at = this.clock.now()): Promise<LessonProgress> {
    const [row] = await this.database.run(TOUCH_PROGRESS, { userId, lessonId: lesson.id, at });
    if (!row) throw new Error('An upsert gave no row');
    return inCurrentVideo(row, lesson);
  }

  private async save(
    lesson: Lesson,
    stored: LessonProgress,
    changes: Pick<LessonProgress, 'completedAt'> &
      Partial<Pick<LessonProgress, 'watched' | 'firstPlayedAt' | 'positionSeconds' | 'viewing' | 'sequence'>>,
  ): Promise<ProgressResponse> {
    const saved = { ...stored, ...changes };
    await this.database.run(SAVE_PROGRESS, { ...saved, watched: JSON.stringify(saved.watched) });
    const { userId, completedAt } = saved;
    const isCompleted = completedAt !== null;
    const state = {
      isCompleted,
      watchedPercent: watchedPercent(saved.watched, lesson.videoFile?.durationSeconds ?? 0),
    };
    // Most reports finish nothing, and then there is nothing to award, lock or store.
    if (!isCompleted) return { progress: await this.course.of(lesson.courseId, userId), ...state };
    await this.activity.award(userId, 'lesson', lesson.id);
    if (!stored.completedAt) await this.events.publish(new LessonCompleted(userId, lesson.courseId, lesson.id));
    return { progress: await this.course.recount(lesson.courseId, userId), ...state };
  }
}
