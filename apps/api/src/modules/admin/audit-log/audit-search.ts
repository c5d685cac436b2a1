import { foldText, idRule, isFoundIn, Problem } from '@mirqat/domain';
import { containing, foundFirstOld, matchesSearchOld } from '../../../platform';
import { actionLabel } from './audit-labels';

/** The records that are somebody's, so that a name finds a buyer's payments although the system recorded them. */
const OWNED_RECORDS = [
  ['application', 'teacher_applications', 'user_id'],
  ['order', 'orders', 'buyer_id'],
  ['payout', 'payouts', 'teacher_id'],
  ['request', 'service_requests', 'user_id'],
] as const;

/** An entry's values as one text, exactly as `audit_entries_details_trgm_idx` has it. */
const DETAILS = `CAST(jsonb_path_query_array(details, '$.*') AS text)`;

export const subjectTypesOf = (actions: string[]): string[] => [
  ...new Set(actions.map((action) => action.slice(0, action.indexOf('.')))),
];

/** A page or an announcement. There are few, and they keep no text for searching. */
export interface ContentTitle {
  id: number;
  title: string;
}

function isNamedBy(q: string, action: string): boolean {
  const { label, labelAr } = actionLabel(action);
  return isFoundIn(q, labelAr, label, action);
}

/**
 * The actions that have the name in either language, and conditions for who acted, whom or what on, or a detail.
 * Run each as its own query, which can use an index. Joined by OR, they would read the whole log. They share `people`,
 * which the statement has to define under that name.
 */
export function waysToMatch(
  q: string,
  actions: string[],
  content: ContentTitle[],
): { named: string[]; people: string; conditions: string[]; parameters: object } {
  const search = matchesSearchOld('search_text', q);
  const number = idRule.parse(q);
  const people = foundFirstOld('TABLE people');
  const about = (type: string, ids: string): string =>
    `subject_type = '${type}' AND subject_id IN ${foundFirstOld(ids)}`;
  const conditions = [
    `actor_id IN ${people}`,
    about('user', 'TABLE people'),
    ...OWNED_RECORDS.map(([type, table, owner]) => about(type, `SELECT id FROM ${table} WHERE ${owner} IN ${people}`)),
    about('course', `SELECT id FROM courses WHERE ${matchesSearchOld('search_title', q).sql}`),
    about('order', 'SELECT id FROM orders WHERE transaction_id = upper(:folded)'),
    about('coupon', 'SELECT id FROM coupons WHERE lower(code) = :folded'),
    about('request', `SELECT id FROM service_requests WHERE ${search.sql}`),
    `subject_type = 'content' AND subject_id = ANY(:contentIds)`,
    'subject_type = ANY(:subjectTypes) AND subject_id = :number',
  ];
  // Fewer than three letters make no trigram, and would be found in most amounts.
  if (q.length >= 3) conditions.push(`${DETAILS} ILIKE :inJson`);
  const parameters = {
    ...search.parameters,
    subjectTypes: subjectTypesOf(actions),
    number: number instanceof Problem ? null : number,
    folded: foldText(q),
    contentIds: content.filter(({ title }) => isFoundIn(q, title)).map(({ id }) => id),
    inJson: containing(JSON.stringify(q).slice(1, -1)),
  };
  const named = actions.filter((action) => isNamedBy(q, action));
  return { named, people: `SELECT id FROM users WHERE ${search.sql}`, conditions, parameters };
}
