import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService } from '../../../platform';
import { FileUsesService } from '../../media';
import { LESSON_PURPOSES } from '../curriculum/lesson-media.service';

/** The course that a row of `file_uses` belongs to, if any. `$1` is the purposes of lessons. */
export const COURSE_OF_USE = `CASE WHEN purpose IN ('course_cover', 'live_recording') THEN subject_id
  WHEN purpose = ANY($1) THEN (SELECT course_id FROM lessons WHERE id = subject_id) END`;

/** A course's files stay usable by whoever teaches it, whoever uploaded them. */
@Injectable()
export class CourseFilesService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly fileUses: FileUsesService,
  ) {}

  onModuleInit(): void {
    this.fileUses.lendWhen(async (fileId, userId) => {
      const uses = await this.database.rows(
        `SELECT 1 FROM file_uses JOIN courses ON courses.id = ${COURSE_OF_USE}
         WHERE file_id = $2 AND teacher_id = $3 AND status <> 'archived' LIMIT 1`,
        [LESSON_PURPOSES, fileId, userId],
      );
      return uses.length > 0;
    });
  }

  /** A file that something else uses too stays with its owner, and is lent for as long as the course uses it. */
  async handOver(courseId: number, teacherId: number): Promise<void> {
    const files = await this.database.rows<{ id: number }>(
      `SELECT file_id AS id FROM file_uses
       WHERE file_id IN (SELECT file_id FROM file_uses
                         WHERE (purpose IN ('course_cover', 'live_recording') AND subject_id = $2)
                            OR (purpose = ANY($1) AND subject_id IN (SELECT id FROM lessons WHERE course_id = $2)))
       GROUP BY file_id HAVING bool_and((${COURSE_OF_USE}) IS NOT DISTINCT FROM $2)`,
      [LESSON_PURPOSES, courseId],
    );
    await this.fileUses.giveTo(
      teacherId,
      files.map(({ id }) => id),
    );
  }
}
