import { courseProgress, isWatchedThrough, MAX_WATCHED_RANGES, mergeWatched, secondsIn } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock, Database, EntityShape, EventBus, Transactional, type Actor } from '../../platform';
import { AccessService } from '../access';
import { CurriculumChanged, LessonsService, LessonVideoReplaced, type Lesson } from '../courses';
import { Enrolled, EnrollmentsService } from '../enrollments';
import { Activity } from './activity.service';
import { PlaybackReportRequest } from './learning.requests';
import type { ProgressResponse } from './learning.responses';
import { LessonProgress } from './lesson-progress.entity';

/** The bound on a position in a linked video, whose length is not known. */
const LONGEST_VIDEO_SECONDS = 24 * 60 * 60;

const PROGRESS = new EntityShape(LessonProgress, 'progress');

@Injectable()
export class ProgressService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly access: AccessService,
    private readonly lessons: LessonsService,
    private readonly enrollments: EnrollmentsService,
    private readonly activity: Activity,
    private readonly events: EventBus,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(CurriculumChanged, ({ courseId }) => this.recount(courseId));
    this.events.on(LessonVideoReplaced, async ({ lessonId }) => {
      await this.database.tx.update(LessonProgress, { lessonId }, { watched: [], positionSeconds: 0 });
    });
    this.events.on(Enrolled, ({ courseId, userId }) => this.recount(courseId, userId));
  }

  /** By lesson id. A lesson that was never opened has no entry. */
  async of(userId: number, lessons: Lesson[]): Promise<Map<number, LessonProgress>> {
    const rows = await this.database.find(PROGRESS, 'user_id = $1 AND lesson_id = ANY((SELECT $2::int[])::int[])', [
      userId,
      lessons.map(({ id }) => id),
    ]);
    return new Map(rows.map((row) => [row.lessonId, row]));
  }

  @Transactional()
  async complete(student: Actor, lessonId: number): Promise<ProgressResponse> {
    const lesson = await this.holdLesson(student, lessonId);
    const stored = await this.touch(student.id, lessonId);
    return this.save(lesson, stored, { completedAt: stored.completedAt ?? this.clock.now() });
  }

  @Transactional()
  async reportPlayback(student: Actor, lessonId: number, report: PlaybackReportRequest): Promise<ProgressResponse> {
    const lesson = await this.holdLesson(student, lessonId);
    const stored = await this.touch(student.id, lessonId);
    const length = lesson.videoFile?.durationSeconds ?? LONGEST_VIDEO_SECONDS;
    const watched = mergeWatched([...stored.watched, ...report.watched], length).slice(0, MAX_WATCHED_RANGES);
    await this.activity.addPlayback(student.id, secondsIn(watched) - secondsIn(stored.watched));
    const { viewing = null, sequence = 0 } = report;
    const isOvertaken = viewing !== null && viewing === stored.viewing && sequence <= stored.sequence;
    const isFinished = lesson.videoFile !== null && isWatchedThrough(watched, length);
    const completedAt = stored.completedAt ?? (isFinished ? this.clock.now() : null);
    return this.save(lesson, stored, {
      watched,
      completedAt,
      ...(!isOvertaken && { positionSeconds: Math.min(report.positionSeconds, length), viewing, sequence }),
    });
  }

  private async holdLesson(student: Actor, lessonId: number): Promise<Lesson> {
    await this.lessons.hold(lessonId);
    return this.access.requireLesson(student, lessonId);
  }

  /** Makes the row if there is none, and holds its lock until the transaction ends. */
  private async touch(userId: number, lessonId: number): Promise<LessonProgress> {
    const { columns, read } = this.database.shape(PROGRESS);
    const [row = []] = await this.database.arrays(
      `INSERT INTO lesson_progress AS progress (user_id, lesson_id, updated_at) VALUES ($1, $2, $3)
       ON CONFLICT (user_id, lesson_id) DO UPDATE SET updated_at = excluded.updated_at RETURNING ${columns}`,
      [userId, lessonId, this.clock.now()],
    );
    return read(row);
  }

  private async save(
    lesson: Lesson,
    stored: LessonProgress,
    changes: Pick<LessonProgress, 'completedAt'> &
      Partial<Pick<LessonProgress, 'watched' | 'positionSeconds' | 'viewing' | 'sequence'>>,
  ): Promise<ProgressResponse> {
    const { userId, completedAt, watched, positionSeconds, viewing, sequence } = { ...stored, ...changes };
    await this.database.prepared(
      `UPDATE lesson_progress SET completed_at = $3, watched = $4, position_seconds = $5, viewing = $6, sequence = $7
       WHERE user_id = $1 AND lesson_id = $2`,
      [userId, lesson.id, completedAt, JSON.stringify(watched), positionSeconds, viewing, sequence],
    );
    const isCompleted = completedAt !== null;
    // Most reports finish nothing, and then there is nothing to award, lock or store.
    if (!isCompleted) return { progress: (await this.count(lesson.courseId, userId))[0]?.progress ?? 0, isCompleted };
    await this.activity.award(userId, 'lesson', lesson.id);
    const [student] = await this.recount(lesson.courseId, userId);
    return { progress: student?.progress ?? 0, isCompleted };
  }

  /** Counts progress afresh for one person, enrolled or not, or else for everyone enrolled. */
  private async recount(courseId: number, userId?: number): Promise<{ userId: number; progress: number }[]> {
    await this.enrollments.lockForProgress(courseId, userId);
    const students = await this.count(courseId, userId);
    await this.enrollments.setProgress(courseId, students);
    return students;
  }

  private async count(courseId: number, userId?: number): Promise<{ userId: number; progress: number }[]> {
    const [who, values] =
      userId === undefined
        ? ['SELECT user_id FROM enrollments WHERE course_id = $1', [courseId]]
        : ['SELECT $2::int AS user_id', [courseId, userId]];
    const counts = await this.database.prepared<{ userId: number; completed: number; published: number }>(
      `WITH published AS (SELECT id FROM lessons WHERE course_id = $1 AND is_published), student AS (${who})
       SELECT student.user_id AS "userId", count(done.lesson_id) AS completed, (SELECT count(*) FROM published) AS published
       FROM student LEFT JOIN lesson_progress done
         ON done.user_id = student.user_id AND done.completed_at IS NOT NULL AND done.lesson_id IN (SELECT id FROM published)
       GROUP BY student.user_id`,
      values,
    );
    return counts.map((row) => ({ userId: row.userId, progress: courseProgress(row.completed, row.published) }));
  }
}
