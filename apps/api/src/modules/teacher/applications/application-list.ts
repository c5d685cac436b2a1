import { searchDocument, specializationNames, SPECIALIZATIONS, type UserSort } from '@mirqat/domain';
import { sql } from 'kysely';
import { matchesSearch, say, type Queries, type Select } from '../../../platform';
import type { ApplicationListQuery } from './applications.requests';

type Applications = Select<'teacherApplications' | 'users', { id: number }>;

/** What a search finds each specialization by, as JSON for the query. */
const SPECIALIZATION_TEXTS = JSON.stringify(
  Object.fromEntries(
    SPECIALIZATIONS.map((key) => [
      key,
      searchDocument(key, say('ar', specializationNames[key]), say('en', specializationNames[key])),
    ]),
  ),
);

const ORDERS: Record<UserSort, (applications: Applications) => Applications> = {
  newest: (list) => list.orderBy('teacherApplications.createdAt', 'desc').orderBy('teacherApplications.id', 'desc'),
  oldest: (list) => list.orderBy('teacherApplications.createdAt').orderBy('teacherApplications.id'),
  name: (list) => list.orderBy('users.firstName').orderBy('users.lastName').orderBy('users.id'),
  email: (list) => list.orderBy('users.email'),
};

/** The id of each person's latest application. */
export function latestApplications(kysely: Queries): Applications {
  return kysely
    .selectFrom('teacherApplications')
    .innerJoin('users', 'users.id', 'teacherApplications.userId')
    .select('teacherApplications.id')
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('teacherApplications as later')
            .select('later.id')
            .whereRef('later.userId', '=', 'teacherApplications.userId')
            .whereRef('later.id', '>', 'teacherApplications.id'),
        ),
      ),
    );
}

/** An approval counts only while its holder has the role, so a former teacher can apply afresh. */
export function currentApplications(kysely: Queries): Applications {
  return latestApplications(kysely).where((eb) => eb('status', '<>', 'approved').or('users.role', '=', 'teacher'));
}

/** The console's list. A search reads the person's names and specialization, which an approved teacher keeps in their profile. */
export function selectApplications(
  kysely: Queries,
  { q, status, sort = 'newest' }: ApplicationListQuery,
): Select<'teacherApplications', { id: number }> {
  const applications = ORDERS[sort](currentApplications(kysely));
  return (status ? applications.where('status', '=', status) : applications)
    .leftJoin('teacherProfiles', (join) =>
      join.onRef('teacherProfiles.userId', '=', 'users.id').on('status', '=', 'approved'),
    )
    .where((eb) => {
      const specialization = eb.fn.coalesce('teacherProfiles.specialization', 'teacherApplications.specialization');
      const text = sql<string>`(${eb.ref('users.searchText')} || coalesce(${SPECIALIZATION_TEXTS}::jsonb ->> ${specialization}, ''))`;
      return matchesSearch(text, q);
    });
}
