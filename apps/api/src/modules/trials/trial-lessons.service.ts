import { Injectable } from '@nestjs/common';
import { DatabaseService } from '../../platform';
import { LessonsService, type Lesson } from '../courses';
import type { Trial } from './trial.entity';

/**
 * A trial's lessons as they stand, one for each day. While one of its own is hidden or deleted, the later ones move up
 * and the course's next lesson joins at the end, so no day is empty. Working that out on reading costs an edit nothing.
 */
@Injectable()
export class TrialLessonsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly lessons: LessonsService,
  ) {}

  async idsOf({ courseId, lessonIds }: Trial): Promise<number[]> {
    const rows = await this.database.prepared<{ id: number }>(
      `SELECT id FROM lessons WHERE course_id = $1 AND is_published
       ORDER BY array_position($2::int[], id) NULLS LAST, position, id LIMIT $3`,
      [courseId, lessonIds, lessonIds.length],
    );
    return rows.map(({ id }) => id);
  }

  async of(trial: Trial): Promise<Lesson[]> {
    const ids = await this.idsOf(trial);
    return (await this.lessons.findPublished(ids)).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  }
}
