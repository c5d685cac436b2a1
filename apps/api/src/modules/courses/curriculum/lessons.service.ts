import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import {
  DatabaseService,
  EntityShape,
  matchesSearchOld,
  paginateOld,
  type Page,
  type PageQuery,
} from '../../../platform';
import { courseErrors } from '../courses.errors';
import { Lesson } from './lesson.entity';
import type { TaughtLessonsQuery } from './lessons.requests';

const LESSON = new EntityShape(Lesson, 'lesson', { course: true, videoFile: true, nextVideoFile: true, section: true });

/** Finds lessons, each with its course, section and video. It does not decide who may see them. */
@Injectable()
export class LessonsService {
  constructor(private readonly database: DatabaseService) {}

  async get(id: number): Promise<Lesson> {
    const [lesson] = await this.database.find(LESSON, 'lesson.id = $1 AND lesson.deleted_at IS NULL', [id]);
    if (!lesson) throw courseErrors.LESSON_NOT_FOUND();
    return lesson;
  }

  /** Keeps a lesson's draft course from being deleted until the transaction ends. Call it before reading the lesson. */
  async hold(id: number): Promise<void> {
    await this.database.prepared('SELECT 1 FROM lessons WHERE id = $1 FOR KEY SHARE', [id]);
  }

  listAll(courseId: number, query: PageQuery): Promise<Page<Lesson>> {
    return paginateOld(this.inOrder().where({ courseId }), query);
  }

  findAll(courseId: number): Promise<Lesson[]> {
    return this.inOrder().where({ courseId }).getMany();
  }

  /** The lessons of all of a teacher's courses, the newest course first. */
  listTaught(teacherId: number, query: TaughtLessonsQuery): Promise<Page<Lesson>> {
    const search = matchesSearchOld('lesson.searchTitle', query.q);
    const lessons = this.inOrder()
      .where("course.teacherId = :teacherId AND course.status <> 'archived'", { teacherId })
      .andWhere(search.sql, search.parameters)
      .orderBy({ 'lesson.courseId': 'DESC', 'lesson.position': 'ASC', 'lesson.id': 'ASC' });
    return paginateOld(query.courseId ? lessons.andWhere({ courseId: query.courseId }) : lessons, query);
  }

  listPublished(courseId: number, query: PageQuery): Promise<Page<Lesson>> {
    return paginateOld(this.inOrder().where({ courseId, isPublished: true }), query);
  }

  findPublished(ids: number[]): Promise<Lesson[]> {
    return this.inOrder().where('lesson.id = ANY(:ids)', { ids }).andWhere({ isPublished: true }).getMany();
  }

  private inOrder(): SelectQueryBuilder<Lesson> {
    return this.database.tx
      .createQueryBuilder(Lesson, 'lesson')
      .innerJoinAndSelect('lesson.course', 'course')
      .leftJoinAndSelect('lesson.videoFile', 'videoFile')
      .leftJoinAndSelect('lesson.nextVideoFile', 'nextVideoFile')
      .leftJoinAndSelect('lesson.section', 'section')
      .orderBy('lesson.position')
      .addOrderBy('lesson.id');
  }
}
