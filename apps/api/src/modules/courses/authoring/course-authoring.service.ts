import { courseFields, type Descriptions } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  EventsService,
  givenFields,
  Transactional,
  type Actor,
} from '../../../platform';
import { fileUrl, FileUsesService, PicturesService } from '../../media';
import { Category } from '../category.entity';
import { CourseReviewService } from '../management/course-review.service';
import { mayGovern } from '../staff/course-roles';
import { statusAfterToggle } from './course-status';
import { Course } from '../course.entity';
import { courseErrors } from '../courses.errors';
import { CourseErasing } from '../courses.events';
import { CoursesService } from '../courses.service';
import { LessonMediaService } from '../curriculum/lesson-media.service';
import { Lesson } from '../curriculum/lesson.entity';
import { descriptionColumns } from '../descriptions';
import { CourseItem } from '../items/course-item.entity';
import { ItemsService } from '../items/items.service';
import { searchColumns } from '../search/search-index.service';
import { assertTitled } from '../titles';

type EditableColumn =
  | 'title'
  | 'titleAr'
  | 'requirements'
  | 'objectives'
  | 'targetAudience'
  | 'level'
  | 'durationMinutes'
  | 'durationWeeks'
  | 'categoryId'
  | 'price'
  | 'originalPrice'
  | 'accessTerm'
  | 'trialEnabled';

/** An absent field is kept; null clears it. */
export type CourseChanges = Partial<Pick<Course, EditableColumn> & Descriptions> & {
  coverUrl?: string | null;
  isPublished?: boolean;
};

type Markdowns = Pick<Course, 'markdownAr' | 'markdown'>;

/** A co-teacher's form may send the owner's terms back as they are. */
function changesTerms(course: Course, changes: CourseChanges): boolean {
  const terms = ['price', 'originalPrice', 'accessTerm', 'trialEnabled'] as const;
  return (
    terms.some((term) => changes[term] !== undefined && changes[term] !== course[term]) ||
    statusAfterToggle(course.status, changes.isPublished) !== course.status
  );
}

@Injectable()
export class CourseAuthoringService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly fileUses: FileUsesService,
    private readonly pictures: PicturesService,
    private readonly lessonMedia: LessonMediaService,
    private readonly items: ItemsService,
    private readonly review: CourseReviewService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  @Transactional()
  async create(teacher: Actor, changes: CourseChanges): Promise<Course> {
    return this.update(teacher, await this.begin(teacher.id), changes);
  }

  @Transactional()
  async update(teacher: Actor, id: number, changes: CourseChanges): Promise<Course> {
    await this.courses.lock(id);
    const before = await this.courses.getTaught(teacher, id);
    if (!mayGovern(before, teacher) && changesTerms(before, changes)) throw courseErrors.OWNER_ONLY();
    const course = await this.save(before, teacher, changes);
    if (course.status === 'in_review' && before.status !== 'in_review') await this.review.request(before, course);
    return course;
  }

  @Transactional()
  async remove(teacher: Actor, id: number): Promise<void> {
    await this.courses.lock(id);
    await this.discard(await this.courses.getGoverned(teacher, id));
  }

  /** Inserts a blank draft. The caller must `save` it in the same transaction. */
  async begin(teacherId: number | null): Promise<number> {
    const now = this.clock.now();
    const draft = this.database.tx.create(Course, { teacherId, price: 0, createdAt: now, updatedAt: now });
    return (await this.database.tx.save(draft)).id;
  }

  /** The course must be locked, and the editor allowed. A new cover or picture must be the editor's upload, or lent to them. */
  async save(course: Course, editor: Actor, request: CourseChanges): Promise<Course> {
    const { id } = course;
    const { coverUrl, isPublished, descriptionAr, descriptionArFormat, description, descriptionFormat, ...changes } =
      request;
    const described = descriptionColumns(course, {
      descriptionAr,
      descriptionArFormat,
      description,
      descriptionFormat,
    });
    const columns = {
      ...givenFields(changes),
      ...described,
      ...(await this.attachPictures(course, editor, described)),
    };
    const merged = { ...course, ...columns };
    assertTitled(merged, courseFields.titleAr);
    if (columns.categoryId && !(await this.database.tx.existsBy(Category, { id: columns.categoryId }))) {
      throw courseErrors.CATEGORY_NOT_FOUND();
    }
    const keepsCover = coverUrl === undefined || (course.coverFile !== null && coverUrl === fileUrl(course.coverFile));
    const cover = keepsCover ? null : await this.fileUses.attach('course_cover', id, editor, coverUrl);
    await this.database.tx.update(
      Course,
      { id },
      {
        ...columns,
        ...(cover && { coverFileId: cover.file?.id ?? null, coverLink: cover.link }),
        status: statusAfterToggle(course.status, isPublished),
        ...searchColumns(merged),
        updatedAt: this.clock.now(),
      },
    );
    return this.courses.get(id);
  }

  /**
   * The course must be locked. One that has been on sale is archived, so that students keep it and
   * their work in it. So is a draft with a note or a question under a lesson.
   */
  async discard({ id, teacherId, approvedAt, enrollmentCount }: Course): Promise<'archived' | 'deleted'> {
    const isUnseen = !approvedAt && enrollmentCount === 0;
    if (isUnseen && (await this.database.deleteUnlessReferred(() => this.erase(id, teacherId)))) return 'deleted';
    await this.database.tx.update(Course, { id }, { status: 'archived', updatedAt: this.clock.now() });
    await this.items.releaseHidden(id);
    return 'archived';
  }

  private async attachPictures(course: Course, editor: Actor, typed: Markdowns): Promise<Markdowns> {
    const markdownAr = typed.markdownAr && this.pictures.localise(typed.markdownAr);
    const markdown = typed.markdown && this.pictures.localise(typed.markdown);
    if (markdownAr !== course.markdownAr || markdown !== course.markdown) {
      const earlierTexts = [course.markdownAr, course.markdown];
      await this.pictures.attach(
        'course_picture',
        [{ id: course.id, texts: [markdownAr, markdown], earlierTexts }],
        editor,
      );
    }
    return { markdownAr, markdown };
  }

  private async erase(id: number, teacherId: number | null): Promise<void> {
    await this.events.publish(new CourseErasing(id, teacherId));
    const lessons = await this.database.tx.find(Lesson, { select: { id: true }, where: { courseId: id } });
    await this.lessonMedia.release(lessons.map((lesson) => lesson.id));
    await this.fileUses.release('course_cover', [id]);
    await this.pictures.release('course_picture', [id]);
    await this.fileUses.release('live_recording', [id]);
    // These go first, because they refer to sections and intakes, which are deleted with the course.
    await this.database.tx.delete(CourseItem, { courseId: id });
    await this.database.tx.delete(Lesson, { courseId: id });
    await this.database.tx.delete(Course, { id });
  }
}
