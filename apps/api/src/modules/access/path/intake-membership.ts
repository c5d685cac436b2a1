import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import type { Tables } from '../../../platform';

type Id = number | Expression<number>;

/** As a condition: what is meant for this intake reaches this person. What is meant for no intake reaches everyone. */
export function isInAudience(userId: Id, intakeId: number | null | Expression<number | null>): Expression<SqlBool> {
  if (intakeId === null) return sql.lit(true);
  const eb = expressionBuilder<Tables>();
  const isMember = eb.exists(
    eb
      .selectFrom('intakeMembers as audience')
      .select('audience.userId')
      .where('audience.userId', '=', userId)
      .where('audience.intakeId', '=', intakeId),
  );
  return typeof intakeId === 'number' ? isMember : eb.or([eb(intakeId, 'is', null), isMember]);
}
