import { sql, type Expression, type RawBuilder } from 'kysely';

/** A date and time as a clock on the wall shows them, with no zone. */
type WallTime = Expression<string>;

/** What clocks in the zone show at this moment. */
export const wallTimeAt = (moment: Date | Expression<Date>, timezone: string): RawBuilder<string> =>
  sql`(${moment}::timestamptz AT TIME ZONE ${timezone})`;

/** The moment at which clocks in the zone show this time. */
export const momentAt = (time: string | WallTime, timezone: string): RawBuilder<Date> =>
  sql`((${time})::timestamp AT TIME ZONE ${timezone})`;
