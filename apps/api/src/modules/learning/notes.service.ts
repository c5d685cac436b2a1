import { MAX_PAGE_SIZE } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  defineErrors,
  paginateOld,
  Transactional,
  type Actor,
  type Page,
  type PageQuery,
} from '../../platform';
import { AccessService } from '../access';
import { LESSON_TITLE_COLUMNS, LessonsService } from '../courses';
import { LessonNote } from './lesson-note.entity';

const errors = defineErrors({
  NOTE_NOT_FOUND: { status: 404, ar: 'الملاحظة غير موجودة', en: 'The note was not found' },
  TOO_MANY_NOTES: {
    status: 409,
    ar: 'الحد الأقصى لملاحظات الدرس {{max}}. احذف ملاحظة أو أضف إلى إحداها.',
    en: 'A lesson takes {{max}} notes. Delete one, or add to one.',
  },
});

@Injectable()
export class NotesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly access: AccessService,
    private readonly lessons: LessonsService,
    private readonly clock: ClockService,
  ) {}

  /** In the order of the video. */
  async list(student: Actor, lessonId: number, query: PageQuery): Promise<Page<LessonNote>> {
    await this.access.requireLesson(student, lessonId);
    const notes = this.database.tx.createQueryBuilder(LessonNote, 'note').where({ userId: student.id, lessonId });
    return paginateOld(notes.orderBy('note.seconds').addOrderBy('note.id'), query);
  }

  /** Newest first. They are the writer's own, so they need no access to their lessons. */
  listAll({ id: userId }: Actor, query: PageQuery): Promise<Page<LessonNote>> {
    const notes = this.database.tx
      .createQueryBuilder(LessonNote, 'note')
      .withDeleted()
      .innerJoin('note.lesson', 'lesson')
      .addSelect(LESSON_TITLE_COLUMNS)
      .innerJoinAndSelect('lesson.course', 'course');
    return paginateOld(notes.where({ userId }).orderBy('note.id', 'DESC'), query);
  }

  @Transactional()
  async add(student: Actor, lessonId: number, content: string, seconds: number | null): Promise<LessonNote> {
    await this.lessons.hold(lessonId);
    await this.access.requireLesson(student, lessonId);
    const own = { userId: student.id, lessonId };
    // So that one page always holds them all.
    if ((await this.database.tx.countBy(LessonNote, own)) >= MAX_PAGE_SIZE)
      throw errors.TOO_MANY_NOTES({ max: MAX_PAGE_SIZE });
    return this.database.tx.save(
      this.database.tx.create(LessonNote, { ...own, content, seconds, createdAt: this.clock.now() }),
    );
  }

  async get(student: Actor, id: number): Promise<LessonNote> {
    const note = await this.database.tx.findOneBy(LessonNote, { id, userId: student.id });
    if (!note) throw errors.NOTE_NOT_FOUND();
    return note;
  }

  async rewrite(student: Actor, id: number, content: string): Promise<void> {
    if (!(await this.database.tx.update(LessonNote, { id, userId: student.id }, { content })).affected)
      throw errors.NOTE_NOT_FOUND();
  }

  async remove(student: Actor, id: number): Promise<void> {
    if (!(await this.database.tx.delete(LessonNote, { id, userId: student.id })).affected)
      throw errors.NOTE_NOT_FOUND();
  }
}
