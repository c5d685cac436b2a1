import { idRule, Problem } from '@mirqat/domain';
import { sql, type Expression, type SqlBool } from 'kysely';
import { givenFields, matchesSearch, type ColumnsOf, type Queries, type Select } from '../../../platform';
import type { RequestListQuery } from '../services.requests';
import { OPEN_STATUSES } from './request-rules';

type Columns = ColumnsOf<'serviceRequests'>;

/** Narrows a list to one student's requests, or to one teacher's. */
export interface RequestScope {
  userId?: number;
  assigneeId?: number;
}

/** Each word may be in the request or in its student's name. A request is also found by its number. */
function matches(eb: Columns, text: string): Expression<SqlBool> {
  const hasWords = matchesSearch(
    (has) =>
      eb.or([
        has(eb.ref('searchText')),
        eb(
          'userId',
          'in',
          eb
            .selectFrom('users')
            .select('users.id')
            .where((user) => has(user.ref('users.searchText'))),
        ),
      ]),
    text,
  );
  const number = idRule.parse(text.replace(/^#/, ''));
  return number instanceof Problem ? hasWords : eb.or([hasWords, eb('id', '=', number)]);
}

function isStranded(eb: Columns): Expression<SqlBool> {
  const unableUsers = eb
    .selectFrom('users')
    .select('users.id')
    .where((user) => user('suspendedAt', 'is not', null).or('role', '<>', 'teacher'));
  return eb('status', 'in', OPEN_STATUSES).and('assigneeId', 'in', unableUsers);
}

/** These are the expressions of `service_requests_queue_idx`, which is used only while they stay the same. */
function inQueueOrder<Row>(requests: Select<'serviceRequests', Row>): Select<'serviceRequests', Row> {
  return requests
    .orderBy((eb) =>
      eb.cast(
        eb(
          'status',
          'in',
          (['completed', 'cancelled'] as const).map((status) => sql.lit(status)),
        ),
        'integer',
      ),
    )
    .orderBy((eb) => sql`array_position(ARRAY['high', 'medium', 'low'], ${eb.ref('priority')})`)
    .orderBy((eb) =>
      eb.case().when('quoteStatus', '=', sql.lit('paid')).then(eb.ref('quoteDay')).else(eb.ref('deadline')).end(),
    );
}

/** The ids of a list's requests, in its order. */
export function selectRequests(
  kysely: Queries,
  { q, status, priority, stranded, sort }: RequestListQuery,
  scope: RequestScope,
): Select<'serviceRequests', { id: number }> {
  let requests = kysely
    .selectFrom('serviceRequests')
    .select('id')
    .where((eb) => eb.and(givenFields({ ...scope, status, priority })));
  if (q) requests = requests.where((eb) => matches(eb, q));
  if (stranded) requests = requests.where(isStranded);
  if (sort === 'queue') requests = inQueueOrder(requests);
  return requests.orderBy('id', 'desc');
}
