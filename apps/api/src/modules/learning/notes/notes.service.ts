import { MAX_PAGE_SIZE } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  defineErrors,
  Page,
  paginate,
  Transactional,
  type Actor,
  type PageQuery,
  type Row,
  type Select,
} from '../../../platform';
import { AccessService } from '../../access';
import { LessonsService } from '../../courses';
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
  async list(student: Actor, lessonId: number, query: PageQuery): Promise<Page<Row<'lessonNotes'>>> {
    await this.access.requireLesson(student, lessonId);
    const notes = this.writtenBy(student).selectAll().where('lessonId', '=', lessonId);
    return paginate(notes.orderBy('seconds').orderBy('id'), query);
  }

  /** Newest first. They are the writer's own, so they need no access to their lessons. */
  async listAll(student: Actor, query: PageQuery): Promise<Page<LessonNote>> {
    const { items, total } = await paginate(this.writtenBy(student).select('id').orderBy('id', 'desc'), query);
    const notes = await this.database.tx.find(LessonNote, {
      where: { id: In(items.map(({ id }) => id)) },
      relations: { lesson: { course: true } },
      // A lesson's text can be long, and the list shows only its title.
      select: {
        id: true,
        seconds: true,
        content: true,
        createdAt: true,
        lesson: {
          id: true,
          title: true,
          titleAr: true,
          isPublished: true,
          deletedAt: true,
          course: { id: true, title: true, titleAr: true },
        },
      },
      withDeleted: true,
      order: { id: 'DESC' },
    });
    return new Page(notes, total);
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

  private writtenBy(student: Actor): Select<'lessonNotes'> {
    return this.database.kysely.selectFrom('lessonNotes').where('userId', '=', student.id);
  }
}
