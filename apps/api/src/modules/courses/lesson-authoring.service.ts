import { lessonFields, MAX_ID } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Clock, Database, EventBus, givenFields, Transactional, type Actor } from '../../platform';
import { FileUses } from '../media';
import { courseErrors } from './courses.errors';
import { CurriculumChanged } from './courses.events';
import { CoursesService, isTaughtBy } from './courses.service';
import { Lesson } from './lesson.entity';
import { LessonsService } from './lessons.service';
import { assertTitled } from './titles';

type EditableColumn =
  | 'courseId'
  | 'title'
  | 'titleAr'
  | 'description'
  | 'content'
  | 'materials'
  | 'position'
  | 'durationSeconds'
  | 'isPreview'
  | 'isPublished';

/** An absent field is kept; null clears it. */
export type LessonChanges = Partial<Pick<Lesson, EditableColumn>> & { videoUrl?: string | null };

@Injectable()
export class LessonAuthoring {
  constructor(
    private readonly database: Database,
    private readonly courses: CoursesService,
    private readonly lessons: LessonsService,
    private readonly fileUses: FileUses,
    private readonly events: EventBus,
    private readonly clock: Clock,
  ) {}

  async getTaught(teacher: Actor, id: number): Promise<Lesson> {
    const lesson = await this.lessons.get(id);
    if (!isTaughtBy(lesson.course, teacher) || lesson.course.status === 'archived')
      throw courseErrors.LESSON_NOT_FOUND();
    return lesson;
  }

  /** Without a position, the lesson goes last. */
  @Transactional()
  async create(teacher: Actor, courseId: number, changes: LessonChanges): Promise<Lesson> {
    await this.courses.lock(courseId);
    await this.courses.getTaught(teacher, courseId);
    const position = changes.position ?? ((await this.database.tx.maximum(Lesson, 'position', { courseId })) ?? 0) + 1;
    const { id } = await this.database.tx.save(
      this.database.tx.create(Lesson, { courseId, position, createdAt: this.clock.now() }),
    );
    return this.update(teacher, id, changes);
  }

  @Transactional()
  async update(teacher: Actor, id: number, { videoUrl, ...changes }: LessonChanges): Promise<Lesson> {
    const lesson = await this.lockTaught(teacher, id);
    const columns = givenFields(changes);
    if (columns.courseId && columns.courseId !== lesson.courseId) throw courseErrors.LESSON_CANNOT_MOVE();
    assertTitled({ ...lesson, ...columns }, lessonFields.titleAr);
    const { file, link } =
      videoUrl === undefined
        ? { file: lesson.videoFile, link: lesson.videoLink }
        : await this.fileUses.attach('lesson_video', id, teacher.id, videoUrl);
    if (columns.position !== undefined) await this.makeRoom(lesson, columns.position);
    // A length that was measured goes with the video that it was measured from.
    const statedSeconds = columns.durationSeconds ?? (lesson.videoFile ? 0 : lesson.durationSeconds);
    await this.database.tx.update(
      Lesson,
      { id },
      {
        ...columns,
        videoFileId: file?.id ?? null,
        videoLink: link,
        durationSeconds: Math.round(file?.durationSeconds ?? statedSeconds),
      },
    );
    await this.recount(lesson.courseId);
    return this.lessons.get(id);
  }

  @Transactional()
  async remove(teacher: Actor, id: number): Promise<void> {
    const lesson = await this.lockTaught(teacher, id);
    await this.fileUses.release('lesson_video', [id]);
    await this.makeRoom(lesson, MAX_ID);
    await this.database.tx.delete(Lesson, { id });
    await this.recount(lesson.courseId);
  }

  /** The lessons that one passes on its way to a new position each step back towards where it was. */
  private async makeRoom({ id, courseId, position: from }: Lesson, to: number): Promise<void> {
    await this.database.rows(
      `UPDATE lessons SET position = position + CASE WHEN $4::int < $3::int THEN 1 ELSE -1 END
       WHERE course_id = $1 AND id <> $2 AND position <> $3 AND position BETWEEN least($3, $4) AND greatest($3, $4)`,
      [courseId, id, from, to],
    );
  }

  private async lockTaught(teacher: Actor, id: number): Promise<Lesson> {
    await this.courses.lock((await this.getTaught(teacher, id)).courseId);
    // Read again: it may have changed while this waited for the lock.
    return this.getTaught(teacher, id);
  }

  private async recount(courseId: number): Promise<void> {
    await this.database.rows(
      `UPDATE courses SET updated_at = $2, (lesson_count, lesson_seconds) =
         (SELECT count(*), coalesce(sum(duration_seconds), 0) FROM lessons WHERE course_id = $1 AND is_published)
       WHERE id = $1`,
      [courseId, this.clock.now()],
    );
    await this.events.publish(new CurriculumChanged(courseId));
  }
}
