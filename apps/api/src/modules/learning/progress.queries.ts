import { sql, type Expression, type RawBuilder } from 'kysely';
import { isAmong, prepareQuery, type Placeholders, type Row } from '../../platform';

/** Hides a list's length from PostgreSQL, which would otherwise plan the statement afresh on every run. */
const ofAnyLength = (ids: Expression<number[]>): RawBuilder<number[]> => sql`(SELECT ${ids}::int[])::int[]`;

export const PROGRESS_IN_LESSONS = prepareQuery(
  (kysely, { userId, lessonIds }: Placeholders<{ userId: number; lessonIds: number[] }>) =>
    kysely
      .selectFrom('lessonProgress')
      .selectAll()
      .where('userId', '=', userId)
      .where((eb) => isAmong(eb.ref('lessonId'), ofAnyLength(lessonIds))),
);

/** Makes the row if there is none, and holds its lock until the transaction ends. */
export const TOUCH_PROGRESS = prepareQuery(
  (kysely, { userId, lessonId, at }: Placeholders<{ userId: number; lessonId: number; at: Date }>) =>
    kysely
      .insertInto('lessonProgress')
      .values({ userId, lessonId, updatedAt: at })
      .onConflict((conflict) =>
        conflict.columns(['userId', 'lessonId']).doUpdateSet((eb) => ({
          updatedAt: eb.fn<Date>('greatest', ['lessonProgress.updatedAt', 'excluded.updatedAt']),
        })),
      )
      .returningAll(),
);

/** `watched` is JSON text. */
type Saved = Omit<Row<'lessonProgress'>, 'watched' | 'updatedAt'> & { watched: string };

export const SAVE_PROGRESS = prepareQuery((kysely, saved: Placeholders<Saved>) => {
  const { userId, lessonId, completedAt, watched, positionSeconds, viewing, sequence, videoVersion } = saved;
  return kysely
    .updateTable('lessonProgress')
    .set({ completedAt, watched, positionSeconds, viewing, sequence, videoVersion })
    .where('userId', '=', userId)
    .where('lessonId', '=', lessonId);
});

/** For each student, how many of a course's lessons are done, and the version of the curriculum that was counted. */
export const LESSON_COUNTS = prepareQuery(
  (kysely, { courseId, userIds }: Placeholders<{ courseId: number; userIds: number[] }>) =>
    kysely
      .selectFrom(kysely.selectNoFrom(sql<number>`unnest(${ofAnyLength(userIds)})`.as('userId')).as('student'))
      .crossJoinLateral((outer) =>
        outer
          .selectFrom('lessons')
          .leftJoin('lessonProgress as done', (join) =>
            join
              .onRef('done.lessonId', '=', 'lessons.id')
              .onRef('done.userId', '=', 'student.userId')
              .on('done.completedAt', 'is not', null),
          )
          .select((eb) => [
            eb.fn.countAll<number>().filterWhere(eb.ref('isPublished')).as('published'),
            eb.fn.count<number>('done.lessonId').filterWhere(eb.ref('isPublished')).as('completed'),
            eb.fn.countAll<number>().filterWhere('done.lessonId', 'is', null).as('unfinished'),
          ])
          .where('courseId', '=', courseId)
          .where((eb) => eb.or([eb.ref('isPublished'), eb.ref('isRequired')]))
          .as('counts'),
      )
      .select(['student.userId', 'published', 'completed', 'unfinished'])
      .select(
        kysely.selectFrom('courses').select('curriculumVersion').where('id', '=', courseId).$asScalar().as('version'),
      ),
);
