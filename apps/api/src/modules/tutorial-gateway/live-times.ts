import { HOST_GRACE_MINUTES } from '@mirqat/domain';
import { expressionBuilder, sql, type Expression, type RawBuilder } from 'kysely';
import type { Tables } from '../../platform';

const eb = expressionBuilder<Tables, 'liveSessions'>();
const startsAt = eb.ref('liveSessions.startsAt');
const plannedEnd = sql<Date>`${startsAt} + make_interval(mins => ${eb.ref('liveSessions.minutes')})`;
const endOfOvertime = sql<Date>`${eb.ref('liveSessions.hostSeenAt')} + make_interval(mins => ${sql.lit(HOST_GRACE_MINUTES)})`;

/** When a class stops being live, as things stand. It must agree with `liveStatus`. */
export const liveUntil: Expression<Date> = eb.fn.coalesce(
  'liveSessions.completedAt',
  eb.fn<Date>('greatest', [plannedEnd, endOfOvertime]),
);

/** How much of the time between two moments a class was live for. */
export const secondsLive = (from: Expression<Date>, to: Expression<Date>): RawBuilder<number> =>
  sql`greatest(0, date_part('epoch', least(${to}, ${liveUntil}) - greatest(${from}, ${startsAt})))`;
