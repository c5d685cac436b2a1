import { isBlank, isComingSoon, lessonFields, searchDocument } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  EventsService,
  givenFields,
  orZero,
  Transactional,
  type Actor,
} from '../../../platform';
import { fileUrl, VideoConverted, VideoLost, type FileUser, type StoredFile } from '../../media';
import { Course } from '../course.entity';
import { courseErrors } from '../courses.errors';
import { CoursesService } from '../courses.service';
import { ItemOrderService } from '../items/item-order.service';
import { ItemsService } from '../items/items.service';
import { mayBuild } from '../staff/course-roles';
import type { LessonChanges } from './curriculum-changes';
import { LessonMediaService, withoutFile } from './lesson-media.service';
import { LessonOrderService } from './lesson-order.service';
import { Lesson } from './lesson.entity';
import { LessonsService } from './lessons.service';
import { assertTitled, titlesOf } from '../titles';

/** What deleting a lesson clears from its row. */
const EMPTIED = {
  isPublished: false,
  isPreview: false,
  sectionId: null,
  description: null,
  content: null,
  materials: null,
  materialFiles: [],
  pdf: null,
  captions: [],
  videoFileId: null,
  videoLink: null,
  nextVideoFileId: null,
} satisfies Partial<Lesson>;

@Injectable()
export class LessonAuthoringService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly lessons: LessonsService,
    private readonly media: LessonMediaService,
    private readonly order: LessonOrderService,
    private readonly items: ItemsService,
    private readonly itemOrder: ItemOrderService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.events.on(VideoConverted, ({ fileId }) => this.switchToVideo(fileId));
    this.events.on(VideoLost, ({ fileId }) => this.hideEmptied(fileId));
  }

  async getTaught(teacher: Actor, id: number): Promise<Lesson> {
    const lesson = await this.lessons.get(id);
    if (!mayBuild(lesson.course, teacher) || lesson.course.status === 'archived') throw courseErrors.LESSON_NOT_FOUND();
    return lesson;
  }

  /** Without a position, the lesson goes last in its section. */
  @Transactional()
  async create(teacher: Actor, courseId: number, changes: LessonChanges): Promise<Lesson> {
    await this.courses.lock(courseId);
    await this.courses.getTaught(teacher, courseId);
    const sectionId = await this.order.defaultSection(courseId, changes.position);
    const position = await this.order.open(courseId, changes.position);
    // It starts hidden, so that publishing it is the same step as for any other lesson.
    const blank = { courseId, position, sectionId, isPublished: false, createdAt: this.clock.now() };
    const { id } = await this.database.tx.save(this.database.tx.create(Lesson, blank));
    await this.order.regroup(courseId);
    await this.items.put('lesson', id, { courseId, ...titlesOf(changes), isPublished: false });
    await this.itemOrder.followLesson(courseId, id);
    return this.update(teacher, id, { ...changes, isPublished: changes.isPublished ?? true });
  }

  @Transactional()
  async update(teacher: Actor, id: number, changes: LessonChanges): Promise<Lesson> {
    const { position, sectionId, ...content } = changes;
    const lesson = await this.lockTaught(teacher, id);
    if (content.courseId && content.courseId !== lesson.courseId) throw courseErrors.LESSON_CANNOT_MOVE();
    if (await this.order.move(lesson, { position, sectionId })) await this.itemOrder.followLesson(lesson.courseId, id);
    await this.save(lesson, teacher, content);
    return this.lessons.get(id);
  }

  /** Its row stays, because its students' notes, questions and progress refer to it. */
  @Transactional()
  async remove(teacher: Actor, id: number): Promise<void> {
    const lesson = await this.lockTaught(teacher, id);
    await this.media.release([id]);
    await this.order.close(lesson);
    await this.database.tx.update(Lesson, { id }, { ...EMPTIED, deletedAt: this.clock.now() });
    await this.recount(lesson.courseId);
    await this.items.remove('lesson', id);
  }

  /** For a file that is about to be discarded. The course must be locked. */
  async dropFile(id: number, file: StoredFile): Promise<void> {
    await this.database.tx.update(Lesson, { id }, withoutFile(await this.lessons.get(id), file));
    await this.hideIfEmpty(await this.lessons.get(id), file.ownerId);
  }

  private async save(lesson: Lesson, editor: FileUser, request: LessonChanges): Promise<void> {
    const { id } = lesson;
    const { content, videoUrl, pdfUrl, materials, captions, rules, ...changes } = request;
    const columns = givenFields(changes);
    assertTitled({ ...lesson, ...columns }, lessonFields.titleAr);
    const attached = await this.media.attach(lesson, editor, { content, videoUrl, pdfUrl, materials, captions });
    const searchTitle = searchDocument(...Object.values(titlesOf({ ...lesson, ...columns })));
    await this.database.tx.update(Lesson, { id }, { ...columns, ...attached, searchTitle });

    const { videoFile, videoLink, nextVideoFile } = await this.lessons.get(id);
    const videoVersion = lesson.videoVersion + Number(videoFile?.id !== lesson.videoFile?.id);
    const measured = (videoFile ?? (videoLink ? null : nextVideoFile))?.durationSeconds;
    // A measured length is dropped when the video that it was measured from is removed.
    const wasMeasured = lesson.videoFile ?? (lesson.videoLink ? null : lesson.nextVideoFile);
    const stated = columns.durationSeconds ?? (wasMeasured ? 0 : lesson.durationSeconds);
    await this.database.tx.update(Lesson, { id }, { videoVersion, durationSeconds: Math.round(measured ?? stated) });
    await this.recount(lesson.courseId);
    const { courseId, isPublished, isPreview, ...titled } = { ...lesson, ...columns };
    await this.items.put('lesson', id, { courseId, ...titlesOf(titled), isPublished, isPreview }, rules);
  }

  private async switchToVideo(fileId: number): Promise<void> {
    await this.forEachUsing('nextVideoFile', fileId, (lesson, video) =>
      this.save(lesson, video.ownerId, { videoUrl: fileUrl(video) }),
    );
    // The conversion measures the length, which the file's headers may have had wrong.
    await this.forEachUsing('videoFile', fileId, async (lesson, video) => {
      if (lesson.durationSeconds !== Math.round(video.durationSeconds ?? 0)) await this.save(lesson, video.ownerId, {});
    });
  }

  /** A lesson that had only this video would show students nothing but its title. */
  private hideEmptied(fileId: number): Promise<void> {
    return this.forEachUsing('nextVideoFile', fileId, (lesson, video) => this.hideIfEmpty(lesson, video.ownerId));
  }

  private async hideIfEmpty(lesson: Lesson, ownerId: number): Promise<void> {
    const isEmpty = [lesson.videoFileId, lesson.videoLink, lesson.pdf?.code, lesson.content, lesson.materials].every(
      isBlank,
    );
    if (isEmpty && lesson.isPublished) await this.save(lesson, ownerId, { isPublished: false });
  }

  /** Each lesson that plays this video, or is waiting for it, with its course locked. */
  private async forEachUsing(
    role: 'videoFile' | 'nextVideoFile',
    fileId: number,
    change: (lesson: Lesson, video: StoredFile) => Promise<void>,
  ): Promise<void> {
    const where = role === 'videoFile' ? { videoFileId: fileId } : { nextVideoFileId: fileId };
    for (const { id, courseId } of await this.database.tx.find(Lesson, { where, order: { courseId: 'ASC' } })) {
      await this.courses.lock(courseId);
      if (!(await this.database.tx.existsBy(Lesson, { id, ...where }))) continue;
      const lesson = await this.lessons.get(id);
      const video = lesson[role];
      if (video) await change(lesson, video);
    }
  }

  private async lockTaught(teacher: Actor, id: number): Promise<Lesson> {
    await this.courses.lock((await this.getTaught(teacher, id)).courseId);
    // Read again: it may have changed while this waited for the lock.
    return this.getTaught(teacher, id);
  }

  /** The course must be locked. One that loses its last lesson goes off sale, unless it has a live class ahead. */
  private async recount(id: number): Promise<void> {
    const totals = await this.database.kysely
      .selectFrom('lessons')
      .select(({ fn }) => [
        fn.countAll<number>().as('lessonCount'),
        orZero(fn.sum<number>('durationSeconds')).as('lessonSeconds'),
      ])
      .where('courseId', '=', id)
      .where('isPublished', '=', true)
      .executeTakeFirstOrThrow();
    const { status, lessonCount, classesEndAt } = await this.courses.get(id);
    const now = this.clock.now();
    const isEmptied = lessonCount > 0 && isComingSoon({ totalLessons: totals.lessonCount, classesEndAt }, now);
    await this.database.tx.update(
      Course,
      { id },
      { ...totals, updatedAt: now, ...(status === 'published' && isEmptied && { status: 'unlisted' }) },
    );
  }
}
