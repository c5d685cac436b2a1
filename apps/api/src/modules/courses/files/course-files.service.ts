import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Expression, SqlBool } from 'kysely';
import { DatabaseService, type ColumnsOf } from '../../../platform';
import { FileUsesService } from '../../media';
import { LESSON_PURPOSES } from '../curriculum/lesson-media.service';
import { builtBy } from '../staff/course-roles';
import { COURSE_PURPOSES, courseOfUse } from './course-of-use';

/** A course's files stay usable by whoever builds it, whoever uploaded them. */
@Injectable()
export class CourseFilesService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly fileUses: FileUsesService,
  ) {}

  onModuleInit(): void {
    this.fileUses.lendWhen(async (fileId, user) => {
      const use = await this.database.kysely
        .selectFrom('fileUses')
        .innerJoin('courses', (join) => join.on('courses.id', '=', courseOfUse))
        .select('fileId')
        .where('fileId', '=', fileId)
        .where((eb) => builtBy(eb, user))
        .where('status', '<>', 'archived')
        .limit(1)
        .executeTakeFirst();
      return use !== undefined;
    });
  }

  /** A file that something else uses too stays with its owner, and is lent for as long as the course uses it. */
  async handOver(
    courseId: number,
    teacherId: number,
    isGiven: (eb: ColumnsOf<'files'>) => Expression<SqlBool>,
  ): Promise<void> {
    const { kysely } = this.database;
    const lessonIds = kysely.selectFrom('lessons').select('id').where('courseId', '=', courseId);
    const usedByCourse = kysely
      .selectFrom('fileUses')
      .select('fileId')
      .where((eb) =>
        eb.or([
          eb('purpose', 'in', COURSE_PURPOSES).and('subjectId', '=', courseId),
          eb('purpose', 'in', LESSON_PURPOSES).and('subjectId', 'in', lessonIds),
        ]),
      );
    const files = await kysely
      .selectFrom('fileUses')
      .select('fileId as id')
      .where('fileId', 'in', usedByCourse)
      .where('fileId', 'in', kysely.selectFrom('files').select('id').where(isGiven))
      .groupBy('fileId')
      .having((eb) => eb.fn.agg<boolean>('bool_and', [eb(courseOfUse(eb), 'is not distinct from', courseId)]))
      .execute();
    await this.fileUses.giveTo(
      teacherId,
      files.map(({ id }) => id),
    );
  }
}
