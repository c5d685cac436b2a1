import { foldText, idRule, isFoundIn, Problem } from '@mirqat/domain';
import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import { containing, foundFirst, isAmong, matchesSearch, type Tables } from '../../../platform';
import { actionLabel } from './audit-labels';

const entry = expressionBuilder<Tables, 'auditEntries'>();
const records = expressionBuilder<Tables>();

/** An entry's values as one text, exactly as `audit_entries_details_trgm_idx` has it. */
const DETAILS = sql<string>`CAST(jsonb_path_query_array(${entry.ref('details')}, '$.*') AS TEXT)`;

export const subjectTypesOf = (actions: string[]): string[] => [
  ...new Set(actions.map((action) => action.slice(0, action.indexOf('.')))),
];

/** Whether the search finds an action by its name in either language. */
export function isNamedBy(q: string, action: string): boolean {
  const { label, labelAr } = actionLabel(action);
  return isFoundIn(q, labelAr, label, action);
}

interface Searched {
  /** Selects the users whom the search finds. */
  people: Expression<{ id: number }>;
  /** Every action that the log holds. */
  actions: string[];
  /** The site's pages and announcements. There are few, and they keep no text for searching. */
  content: { id: number; titleAr: string }[];
}

const about = (subjectType: string, ids: Expression<{ id: number }>): Expression<SqlBool> =>
  entry('subjectType', '=', subjectType).and('subjectId', 'in', foundFirst(ids));

/**
 * The conditions under which a search finds an entry: by who acted, by whom or what they acted on, or by a detail.
 * Run each as its own query, which can use an index. Joined by OR, they would read the whole log.
 */
export function waysToMatch(q: string, { people, actions, content }: Searched): Expression<SqlBool>[] {
  const [number, folded, person] = [idRule.parse(q), foldText(q), foundFirst(people)];
  const contentIds = content.filter(({ titleAr }) => isFoundIn(q, titleAr)).map(({ id }) => id);
  const orders = records.selectFrom('orders').select('id');
  const requests = records.selectFrom('serviceRequests').select('id');
  const conditions = [
    entry('actorId', 'in', person),
    about('user', people),
    // A name also finds the person's records, such as payments that the system recorded.
    about('application', records.selectFrom('teacherApplications').select('id').where('userId', 'in', person)),
    about('order', orders.where('buyerId', 'in', person)),
    about('payout', records.selectFrom('payouts').select('id').where('teacherId', 'in', person)),
    about('request', requests.where('userId', 'in', person)),
    about(
      'course',
      records
        .selectFrom('courses')
        .select('id')
        .where((eb) => matchesSearch(eb.ref('searchTitle'), q)),
    ),
    about('order', orders.where('transactionId', '=', sql<string>`upper(${folded})`)),
    about(
      'coupon',
      records
        .selectFrom('coupons')
        .select('id')
        .where(({ fn }) => fn('lower', ['code']), '=', folded),
    ),
    about(
      'request',
      requests.where((eb) => matchesSearch(eb.ref('searchText'), q)),
    ),
    entry('subjectType', '=', 'content').and(isAmong(entry.ref('subjectId'), contentIds)),
  ];
  if (!(number instanceof Problem))
    conditions.push(entry('subjectId', '=', number).and(isAmong(entry.ref('subjectType'), subjectTypesOf(actions))));
  // Fewer than three letters make no trigram, and would be found in most amounts.
  if (q.length >= 3) conditions.push(entry(DETAILS, 'ilike', containing(JSON.stringify(q).slice(1, -1))));
  return conditions;
}
