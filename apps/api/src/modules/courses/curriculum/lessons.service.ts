import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import {
  DatabaseService,
  isAmong,
  matchesSearch,
  packEntity,
  paginate,
  prepareQuery,
  unpackEntity,
  type Actor,
  type Page,
  type PageQuery,
  type Placeholders,
  type Queries,
} from '../../../platform';
import { StoredFile } from '../../media';
import { Course } from '../course.entity';
import { courseErrors } from '../courses.errors';
import { CourseItem } from '../items/course-item.entity';
import { builtBy } from '../staff/course-roles';
import { Lesson } from './lesson.entity';
import type { TaughtLessonsQuery } from './lessons.requests';
import { Section } from './section.entity';

/** The lessons that have not been deleted, with their relations. `toLesson` reads its rows. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Kysely infers the row from the columns.
function wholeLessons(kysely: Queries) {
  return kysely
    .selectFrom('lessons')
    .innerJoin('courses', 'courses.id', 'lessons.courseId')
    .innerJoin('courseItems as item', (join) =>
      join.on('item.kind', '=', sql.lit('lesson')).onRef('item.subjectId', '=', 'lessons.id'),
    )
    .leftJoin('sections', 'sections.id', 'lessons.sectionId')
    .leftJoin('files as video', 'video.id', 'lessons.videoFileId')
    .leftJoin('files as nextVideo', 'nextVideo.id', 'lessons.nextVideoFileId')
    .select((eb) => [
      packEntity(Lesson, eb.table('lessons')).as('lesson'),
      packEntity(Course, eb.table('courses')).as('course'),
      packEntity(CourseItem, eb.table('item')).as('item'),
      packEntity(Section, eb.table('sections')).as('section'),
      packEntity(StoredFile, eb.table('video')).as('videoFile'),
      packEntity(StoredFile, eb.table('nextVideo')).as('nextVideoFile'),
    ])
    .where('lessons.deletedAt', 'is', null);
}

type LessonsQuery = ReturnType<typeof wholeLessons>;

function toLesson(row: Awaited<ReturnType<LessonsQuery['executeTakeFirst']>>): Lesson {
  const lesson = row && unpackEntity(Lesson, row.lesson);
  const course = row && unpackEntity(Course, row.course);
  const item = row && unpackEntity(CourseItem, row.item);
  if (!lesson || !course || !item) throw courseErrors.LESSON_NOT_FOUND();
  lesson.course = course;
  lesson.item = item;
  lesson.section = unpackEntity(Section, row.section);
  lesson.videoFile = unpackEntity(StoredFile, row.videoFile);
  lesson.nextVideoFile = unpackEntity(StoredFile, row.nextVideoFile);
  return lesson;
}

const LESSON_BY_ID = prepareQuery((kysely, { id }: Placeholders<{ id: number }>) =>
  wholeLessons(kysely).where('lessons.id', '=', id),
);

const HOLD_LESSON = prepareQuery((kysely, { id }: Placeholders<{ id: number }>) =>
  kysely.selectFrom('lessons').select('id').where('id', '=', id).forKeyShare(),
);

/** Finds lessons, each with its course, section and video. It does not decide who may see them. */
@Injectable()
export class LessonsService {
  constructor(private readonly database: DatabaseService) {}

  async get(id: number): Promise<Lesson> {
    return toLesson((await this.database.run(LESSON_BY_ID, { id }))[0]);
  }

  /** Keeps a lesson's draft course from being deleted until the transaction ends. Call it before reading the lesson. */
  async hold(id: number): Promise<void> {
    await this.database.run(HOLD_LESSON, { id });
  }

  async listAll(courseId: number, query: PageQuery): Promise<Page<Lesson>> {
    return (await paginate(this.ofCourse(courseId), query)).map(toLesson);
  }

  async findAll(courseId: number): Promise<Lesson[]> {
    return (await this.ofCourse(courseId).execute()).map(toLesson);
  }

  /** The lessons of every course that the teacher builds, the newest course first. */
  async listTaught(teacher: Actor, query: TaughtLessonsQuery): Promise<Page<Lesson>> {
    const { courseId, q } = query;
    const lessons = (courseId ? this.ofCourse(courseId) : this.inOrder())
      .where((eb) => builtBy(eb, teacher))
      .where('courses.status', '<>', 'archived')
      .where((eb) => matchesSearch(eb.ref('lessons.searchTitle'), q));
    return (await paginate(lessons, query)).map(toLesson);
  }

  async listPublished(courseId: number, query: PageQuery): Promise<Page<Lesson>> {
    return (await paginate(this.ofCourse(courseId).where('lessons.isPublished', '=', true), query)).map(toLesson);
  }

  async findPublished(ids: number[]): Promise<Lesson[]> {
    const lessons = this.inOrder()
      .where((eb) => isAmong(eb.ref('lessons.id'), ids))
      .where('lessons.isPublished', '=', true);
    return (await lessons.execute()).map(toLesson);
  }

  private ofCourse(courseId: number): LessonsQuery {
    return this.inOrder().where('lessons.courseId', '=', courseId);
  }

  private inOrder(): LessonsQuery {
    return wholeLessons(this.database.kysely)
      .orderBy('lessons.courseId', 'desc')
      .orderBy('lessons.position')
      .orderBy('lessons.id');
  }
}
