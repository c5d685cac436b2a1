import type { ItemState } from '@mirqat/domain';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Queries } from '../../../platform';

/** How a student stands in an item that they have begun. */
export interface Standing {
  userId: number;
  subjectId: number;
  /** What to show while the item is not done. */
  state: ItemState;
  /** In percent. */
  score: number | null;
  isLate: boolean;
  /** The attempt or the submission that the staff would open. */
  workId?: number;
}

/** What the path asks of the module that owns one kind of item. It publishes `ProgressOutdated` when an answer changes. */
export interface ItemSubjects {
  /** It becomes part of a prepared query, so it must be the same each time. */
  isDone: (kysely: Queries, userId: Expression<number>, subjectId: Expression<number>) => Expression<SqlBool>;
  standings: (userIds: number[], subjectIds: number[]) => Promise<Standing[]>;
  /** By subject id, for a student who started then. */
  dueDates?: (subjectIds: number[], start: Date) => Promise<Map<number, Date>>;
  /** By subject id, in percent. */
  passMarks?: (subjectIds: number[]) => Promise<Map<number, number>>;
}

/** As the offset of an `exists` in `isDone`, it stops PostgreSQL from reading the whole table into a hash first. */
export const ONE_BY_ONE = sql.lit(0);
