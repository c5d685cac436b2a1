import { ForwardMigration } from '../platform/database/forward-migration';
import { keep, type KeptTotal } from './kept-totals';

const counted =
  (list: string, kind: string, state = `''`, condition = 'TRUE') =>
  (rows: string): string =>
    `SELECT '${list}', ${kind}::text, ${state}::text, 1 FROM ${rows} WHERE ${condition}`;

const STAGE = `CASE progress WHEN 100 THEN 'finished' ELSE 'unfinished' END`;
const STANDING = `CASE WHEN suspended_at IS NOT NULL THEN 'suspended' WHEN is_invited THEN 'invited' ELSE 'usable' END`;

const ROW_COUNTS: KeptTotal = {
  name: 'row_counts',
  keys: { list: 'text', kind: 'text', state: 'text' },
  sums: ['count'],
  indexes: ['(list, kind, state)'],
  sources: {
    users: counted('users', 'role', STANDING, 'deleted_at IS NULL'),
    orders: counted('orders', `''`, 'status'),
    payouts: counted('payouts', `''`, 'status'),
    emails: counted('emails', `''`, 'status'),
    service_requests: counted('service_requests', 'priority', 'status'),
    audit_entries: counted('audit_entries', 'subject_type', 'action'),
    reviews: counted('reviews', 'rating'),
    enrollments: (rows) =>
      `${counted('enrollments', `''`, STAGE)(rows)} UNION ALL ${counted('course_enrollments', 'course_id', STAGE)(rows)}`,
  },
};

const COURSE_COUNTS: KeptTotal = {
  name: 'course_counts',
  keys: { status: 'text', category_id: 'int', level: 'text', price_band: 'text' },
  sums: ['count', 'prices', 'discounted'],
  indexes: ['(status, category_id, level, price_band)'],
  sources: {
    courses: (rows) => `
      SELECT status, coalesce(category_id, 0), level,
        CASE WHEN price = 0 THEN 'free' WHEN price <= 10000 THEN 'low' WHEN price <= 50000 THEN 'medium' ELSE 'high' END,
        1, price, coalesce(original_price > price, false)::int
      FROM ${rows}`,
  },
};

/** Of listed courses. Teacher 0 is the platform. */
const TEACHER_TOTALS: KeptTotal = {
  name: 'teacher_totals',
  keys: { teacher_id: 'int' },
  sums: ['courses', 'enrollments', 'reviews', 'stars'],
  indexes: ['(teacher_id)'],
  sources: {
    courses: (rows) => `
      SELECT coalesce(teacher_id, 0), 1, enrollment_count, review_count, coalesce(round(rating * review_count), 0)::bigint
      FROM ${rows} WHERE status = 'published'`,
  },
};

const SITE_HOURS: KeptTotal = {
  name: 'site_hours',
  keys: { hour: 'timestamptz' },
  sums: ['users', 'courses', 'enrollments', 'completions'],
  indexes: ['(hour)'],
  sources: {
    users: (rows) => `SELECT created_at, 1, 0, 0, 0 FROM ${rows} WHERE deleted_at IS NULL`,
    courses: (rows) => `SELECT created_at, 0, 1, 0, 0 FROM ${rows} WHERE status <> 'archived'`,
    enrollments: (rows) => `
      SELECT enrolled_at, 0, 0, 1, 0 FROM ${rows}
      UNION ALL SELECT completed_at, 0, 0, 0, 1 FROM ${rows} WHERE completed_at IS NOT NULL`,
  },
};

const credit = (accounts: string): string => `coalesce(-sum(entry.amount) FILTER (WHERE account IN (${accounts})), 0)`;

/** A row for each sale and refund. The entries of one posting are always inserted by one statement. */
const movements = (entries: string): string => `(
  SELECT occurred_at, kind, order_id, bool_or(account = 'gateway_clearing') AS moves_money,
    ${credit(`'teacher_payable', 'platform_revenue'`)} AS revenue, ${credit(`'teacher_payable'`)} AS share, ${credit(`'vat_payable'`)} AS vat
  FROM ${entries} entry JOIN ledger_postings posting ON posting.id = posting_id
  WHERE kind <> 'payout' GROUP BY posting.id, occurred_at) movement`;

const LEDGER_HOURS: KeptTotal = {
  name: 'ledger_hours',
  keys: { hour: 'timestamptz' },
  sums: [
    'payments',
    'sales',
    'refunds',
    'teacher_share',
    'taxed_sales',
    'vat_on_sales',
    'taxed_refunds',
    'vat_on_refunds',
  ],
  indexes: ['(hour)'],
  sources: {
    ledger_entries: (rows) => `
      SELECT occurred_at, (kind = 'sale' AND moves_money)::int, revenue * (kind = 'sale')::int, -revenue * (kind = 'refund')::int,
        share, revenue * (vat > 0)::int, greatest(vat, 0), -revenue * (vat < 0)::int, greatest(-vat, 0)
      FROM ${movements(rows)}`,
  },
};

/** Course 0 is the academic services. */
const COURSE_HOURS: KeptTotal = {
  name: 'course_hours',
  keys: { hour: 'timestamptz', course_id: 'int' },
  sums: ['enrollments', 'postings', 'revenue'],
  indexes: ['(hour, course_id)'],
  sources: {
    enrollments: (rows) => `SELECT enrolled_at, course_id, 1, 0, 0::bigint FROM ${rows}`,
    ledger_entries: (rows) => `
      SELECT occurred_at, coalesce(course_id, 0), 0, 1, revenue FROM ${movements(rows)} JOIN orders ON orders.id = order_id`,
  },
};

export class Totals1798230000000 extends ForwardMigration {
  readonly sql = [ROW_COUNTS, COURSE_COUNTS, TEACHER_TOTALS, SITE_HOURS, LEDGER_HOURS, COURSE_HOURS].map(keep).join('');
}
