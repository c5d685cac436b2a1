import { definePhrases, MAX_TITLE_LENGTH, type Language } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, EventsService, Transactional, say, type Actor } from '../../../platform';
import { FileUsesService } from '../../media';
import { Course } from '../course.entity';
import { courseErrors } from '../courses.errors';
import { CourseCopied } from '../courses.events';
import { CoursesService } from '../courses.service';
import { LESSON_PURPOSES } from '../curriculum/lesson-media.service';
import { Lesson } from '../curriculum/lesson.entity';
import { Section } from '../curriculum/section.entity';
import { ItemOrderService } from '../items/item-order.service';
import { ItemsService } from '../items/items.service';
import { searchColumns } from '../search/search-index.service';
import { roleIn } from '../staff/course-roles';

const text = definePhrases('courseCopies', { title: { ar: '{{title}} (نسخة)', en: '{{title}} (copy)' } });
const ROOM_FOR_SUFFIX = 10;

/** What its teacher wrote and chose. Its students, staff, classes, intakes and approval stay with the original. */
const COPIED = [
  ...(['teacherId', 'categoryId', 'description', 'descriptionAr', 'markdown', 'markdownAr'] as const),
  ...(['requirements', 'objectives', 'targetAudience', 'level', 'durationMinutes', 'durationWeeks'] as const),
  ...(['coverFileId', 'coverLink', 'price', 'originalPrice', 'trialEnabled', 'accessTerm'] as const),
  ...(['minAttendance', 'mustWatch', 'lessonCount', 'lessonSeconds'] as const),
] satisfies (keyof Course)[];

function titleOfCopy(title: string | null, language: Language): string | null {
  const shortened = Array.from(title ?? '')
    .slice(0, MAX_TITLE_LENGTH - ROOM_FOR_SUFFIX)
    .join('');
  return title && say(language, text.title, { title: shortened });
}

/** Makes a draft from a course. The two share their files, which are stored and counted once. */
@Injectable()
export class CourseCopiesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly items: ItemsService,
    private readonly order: ItemOrderService,
    private readonly fileUses: FileUsesService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  @Transactional()
  async copy(teacher: Actor, fromId: number): Promise<Course> {
    await this.courses.lock(fromId);
    const original = await this.courses.getTaught(teacher, fromId);
    if (roleIn(original, teacher) === 'co_teacher') throw courseErrors.COURSE_NOT_YOURS_TO_COPY();
    const courseId = await this.copyDetails(original);
    const { kysely } = this.database;
    const sections = await kysely.selectFrom('sections').selectAll().where('courseId', '=', fromId).execute();
    const sectionIds = await this.database.copy(Section, sections, () => ({ courseId }));
    const lessons = kysely
      .selectFrom('lessons')
      .selectAll()
      .where('courseId', '=', fromId)
      .where('deletedAt', 'is', null);
    const lessonIds = await this.database.copy(Lesson, await lessons.orderBy('id').execute(), ({ sectionId }) => ({
      courseId,
      sectionId: sectionIds.get(sectionId ?? 0) ?? null,
      createdAt: this.clock.now(),
    }));
    await this.fileUses.copy(LESSON_PURPOSES, lessonIds);
    const copied = new CourseCopied(fromId, courseId, sectionIds, lessonIds);
    await this.items.copy(copied, 'lesson', lessonIds);
    await this.events.publish(copied);
    await this.order.regroup(courseId);
    return this.courses.get(courseId);
  }

  private async copyDetails(original: Course): Promise<number> {
    const now = this.clock.now();
    const titles = { title: titleOfCopy(original.title, 'en'), titleAr: titleOfCopy(original.titleAr, 'ar') };
    const draft = this.database.tx.create(Course, {
      ...Object.fromEntries(COPIED.map((column) => [column, original[column]])),
      ...titles,
      ...searchColumns({ ...original, ...titles }),
      createdAt: now,
      updatedAt: now,
    });
    const { id } = await this.database.tx.save(draft);
    await this.fileUses.copy(['course_cover', 'course_picture'], new Map([[original.id, id]]));
    return id;
  }
}
