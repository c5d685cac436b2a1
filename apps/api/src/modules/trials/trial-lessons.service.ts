import { Injectable } from '@nestjs/common';
import { DatabaseService, placeIn, prepareQuery, type Placeholders } from '../../platform';
import { LessonsService, type Lesson } from '../courses';
import type { Trial } from './trial.entity';

const LESSONS_BY_DAY = prepareQuery(
  (kysely, { courseId, lessonIds, days }: Placeholders<{ courseId: number; lessonIds: number[]; days: number }>) =>
    kysely
      .selectFrom('lessons')
      .select('id')
      .where('courseId', '=', courseId)
      .where((eb) => eb.ref('isPublished'))
      .orderBy(
        (eb) => placeIn(lessonIds, eb.ref('id')),
        (order) => order.asc().nullsLast(),
      )
      .orderBy('position')
      .orderBy('id')
      .limit(days),
);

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
    const rows = await this.database.run(LESSONS_BY_DAY, { courseId, lessonIds, days: lessonIds.length });
    return rows.map(({ id }) => id);
  }

  async of(trial: Trial): Promise<Lesson[]> {
    const ids = await this.idsOf(trial);
    return (await this.lessons.findPublished(ids)).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  }
}
