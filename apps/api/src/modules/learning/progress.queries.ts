import { isAmong, ofAnyLength, prepareQuery, type Placeholders, type Row } from '../../platform';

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
  const { userId, lessonId, completedAt, watched, positionSeconds, viewing, sequence, videoVersion, firstPlayedAt } =
    saved;
  return kysely
    .updateTable('lessonProgress')
    .set({ completedAt, watched, positionSeconds, viewing, sequence, videoVersion, firstPlayedAt })
    .where('userId', '=', userId)
    .where('lessonId', '=', lessonId);
});
