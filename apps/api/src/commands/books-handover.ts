import { toDecimal } from '@mirqat/domain';
import type { QueryRunner } from 'typeorm';
import { unguessableCode, type ClockService, type Handover } from '../platform';
import type { ZatcaHandover } from './zatca-handover';

/** Every number that has been given out, as far as the restored books know. */
const USED_NUMBERS = `(SELECT kind, series, sequence, transaction_id FROM documents
  UNION ALL SELECT kind, series, sequence, transaction_id FROM lost_documents) used`;

const RECORD_COLUMNS =
  'kind, key, reference, amount, refunded, currency, occurred_at, card_last_four, title, email, facts, resolution, note';
const DOCUMENT_COLUMNS = 'kind, series, sequence, number, transaction_id, total, copy';

const markOf = (row: string): string => `jsonb_build_object('id', ${row}.id, 'createdAt', ${row}.created_at)`;
const PAYOUT_KEY = `concat_ws(':', 'payout', p.teacher_id, p.amount, extract(epoch FROM p.created_at))`;

const LINE_COLUMNS = ['title', 'title_ar', 'discount', 'total', 'vat', 'vat_percent'];
const lineIn = (copy: string): string =>
  `jsonb_build_object(${LINE_COLUMNS.map((column) => `'${column}', ${copy} -> '${column}'`).join(', ')})`;

/** A document's copy from a release in which a document was its own one line. */
const withOneLine = (copy: string): string =>
  `${copy} - '{title, title_ar, vat_percent}'::text[] || jsonb_build_object('lines', jsonb_build_array(${lineIn(copy)}))`;

/** Where a site keeps its lines. The site that is replaced may be of a release that had none, and is not migrated. */
interface Layout {
  orderLines: string;
  /** Of the document `d`. */
  documentCopy: string;
  lostCopy: string;
}

const WITH_LINES: Layout = {
  orderLines: 'order_lines',
  documentCopy: `to_jsonb(d) || jsonb_build_object('lines',
    (SELECT jsonb_agg(to_jsonb(l) - 'id' - 'document_id' ORDER BY id) FROM document_lines l WHERE document_id = d.id))`,
  lostCopy: 'copy',
};

const WITHOUT_LINES: Layout = {
  orderLines: '(SELECT *, id AS order_id, buyer_id AS learner_id FROM orders)',
  documentCopy: `(SELECT ${withOneLine('copy')} FROM to_jsonb(d) copy)`,
  lostCopy: withOneLine('copy'),
};

/** Temporary tables outlive the site's own, and hold books of any size. */
const remember = ({ orderLines, documentCopy }: Layout): string => `
  CREATE TEMP TABLE replaced_site ON COMMIT DROP AS
    SELECT id AS first_user, created_at AS founded_at, ''::text AS series, (SELECT max(id) FROM payouts) AS last_payout
    FROM users ORDER BY id LIMIT 1;
  CREATE TEMP TABLE replaced_documents (${DOCUMENT_COLUMNS}) ON COMMIT DROP AS
    SELECT kind, coalesce(to_jsonb(d) ->> 'series', ''), sequence, number, transaction_id, total, ${documentCopy} FROM documents d;
  CREATE TEMP TABLE replaced_sandbox ON COMMIT DROP AS SELECT id, to_jsonb(s) AS copy FROM sandbox_payments s;
  CREATE TEMP TABLE replaced_records (${RECORD_COLUMNS}, status) ON COMMIT DROP AS
    SELECT 'payment', o.gateway_payment_id::text, o.gateway_payment_id::text, o.amount, o.refunded_amount, o.currency,
      coalesce(o.paid_at, o.created_at), o.card_last_four, l.title_ar, CASE WHEN u.deleted_at IS NULL THEN u.email END,
      jsonb_build_object(
        'transactionId', o.transaction_id,
        'documentNumber', (SELECT number FROM documents WHERE order_id = o.id AND kind <> 'credit_note'),
        'course', (SELECT ${markOf('c')} FROM courses c WHERE c.id = l.course_id AND l.is_sole_own AND o.flag IS NULL),
        'terms', jsonb_build_object('vatPercent', l.vat_percent, 'vatNumber', o.vat_number, 'discount', o.discount,
                                    'couponCode', o.coupon_code, 'teacherPercent', l.teacher_percent),
        'admission', jsonb_build_object('intakeId', l.intake_id, 'accessTerm', l.access_term, 'isRenewal', l.is_renewal)),
      NULL::text, NULL::text, o.status
    FROM orders o JOIN users u ON u.id = o.buyer_id, LATERAL (
      SELECT string_agg(DISTINCT title_ar, '، ') AS title_ar, count(*) = 1 AND every(learner_id = o.buyer_id) AS is_sole_own,
        min(course_id) AS course_id, min(vat_percent) AS vat_percent, min(teacher_percent) AS teacher_percent,
        -- The replaced site may be of a release that lacks these columns.
        min((to_jsonb(line) ->> 'intake_id')::int) AS intake_id, min(to_jsonb(line) ->> 'access_term') AS access_term,
        every(to_jsonb(line) ->> 'is_renewal' IS NOT DISTINCT FROM 'true') AS is_renewal
      FROM ${orderLines} line WHERE order_id = o.id) l
    WHERE o.gateway_payment_id IS NOT NULL AND (o.paid_at IS NOT NULL OR o.flag IS NOT NULL)
    UNION ALL
    SELECT 'payout', ${PAYOUT_KEY}, 'PAYOUT-' || p.id, p.amount, 0, p.currency, p.created_at, NULL, NULL,
      CASE WHEN u.deleted_at IS NULL THEN u.email END,
      jsonb_build_object('teacher', ${markOf('u')}, 'account', jsonb_build_object('iban', p.iban, 'holderName', p.holder_name)),
      NULL, NULL, p.status
    FROM payouts p JOIN users u ON u.id = p.teacher_id
    WHERE p.status = 'paid' OR (p.status = 'approved' AND p.batch_id IS NOT NULL)`;

const rememberEarlierRestores = ({ lostCopy }: Layout): string => `
  UPDATE replaced_site SET series = coalesce((SELECT series FROM restores ORDER BY id DESC LIMIT 1), '');
  INSERT INTO replaced_documents SELECT kind, series, sequence, number, transaction_id, total, ${lostCopy} FROM lost_documents;
  INSERT INTO replaced_records SELECT ${RECORD_COLUMNS} FROM missing_records m
    WHERE resolution IS DISTINCT FROM 'recorded' AND NOT EXISTS (SELECT FROM replaced_records r WHERE r.key = m.key)`;

/**
 * A site that was installed afresh, as on a new server, is not the backup's. One that lacks a number of the backup's is
 * a stale copy. Neither can say how far the numbers really went.
 */
const COMPARE = `
  SELECT series, NOT EXISTS (
      SELECT kind, series, sequence, transaction_id FROM ${USED_NUMBERS}
      EXCEPT SELECT kind, series, sequence, transaction_id FROM replaced_documents) AS "knowsEveryNumber"
  FROM replaced_site WHERE EXISTS (SELECT FROM users WHERE id = first_user AND created_at = founded_at)`;

const CARRY_OVER = `
  INSERT INTO lost_documents (${DOCUMENT_COLUMNS}) SELECT ${DOCUMENT_COLUMNS} FROM replaced_documents r
    WHERE NOT EXISTS (SELECT FROM documents d WHERE (d.kind, d.series, d.sequence) = (r.kind, r.series, r.sequence))
    ON CONFLICT DO NOTHING;
  DELETE FROM replaced_records r USING orders o WHERE r.key = o.gateway_payment_id::text;
  DELETE FROM replaced_records r USING payouts p
    WHERE r.key = ${PAYOUT_KEY} AND (p.status = 'paid' OR (p.batch_id IS NOT NULL AND p.status = r.status));
  DELETE FROM missing_records m USING replaced_records r WHERE m.key = r.key;
  INSERT INTO missing_records (${RECORD_COLUMNS}) SELECT ${RECORD_COLUMNS} FROM replaced_records ORDER BY occurred_at
    ON CONFLICT DO NOTHING;
  -- The bank knows a payout by its id.
  SELECT setval(pg_get_serial_sequence('payouts', 'id'), last_payout) FROM replaced_site
    WHERE last_payout > coalesce(pg_sequence_last_value(pg_get_serial_sequence('payouts', 'id')::regclass), 0);
  -- The sandbox stands in for a processor, whose books no restore winds back.
  DELETE FROM sandbox_payments WHERE id IN (SELECT id FROM replaced_sandbox);
  INSERT INTO sandbox_payments SELECT (jsonb_populate_record(NULL::sandbox_payments, copy)).* FROM replaced_sandbox`;

/** The day, then a code: the same backup may be restored twice, and nothing is left to say that it was. */
const newSeries = (now: Date): string => now.toISOString().slice(2, 10).replaceAll('-', '') + unguessableCode(4);

/** Takes across a restore what must not be forgotten: the numbers that were given out, and the money that moved. */
export class BooksHandover implements Handover {
  /** What it did, for the operator. */
  readonly report: string[] = [];
  private remembers = false;

  constructor(
    private readonly backupTakenAt: Date,
    private readonly clock: ClockService,
    private readonly zatca: ZatcaHandover,
  ) {}

  async remember(runner: QueryRunner): Promise<void> {
    await runner.query('SAVEPOINT remember');
    try {
      const layout = (await runner.hasTable('order_lines')) ? WITH_LINES : WITHOUT_LINES;
      await runner.query(remember(layout));
      if (await runner.hasTable('restores')) await runner.query(rememberEarlierRestores(layout));
      await this.zatca.remember(runner);
      this.remembers = true;
    } catch (error) {
      // Damage is a usual reason for a restore.
      await runner.query('ROLLBACK TO remember');
      this.report.push(`The books of the replaced site cannot be read: ${(error as Error).message}.`);
    }
  }

  async apply(runner: QueryRunner): Promise<void> {
    const now = this.clock.now();
    const [sameSite] = this.remembers
      ? ((await runner.query(COMPARE)) as { series: string; knowsEveryNumber: boolean }[])
      : [];
    if (sameSite) await runner.query(CARRY_OVER);
    const hadSite = sameSite?.knowsEveryNumber ?? false;
    const series = sameSite && hadSite ? sameSite.series : newSeries(now);
    await runner.query(
      'INSERT INTO restores (series, had_site, backup_taken_at, restored_at) VALUES ($1, $2, $3, $4)',
      [series, hadSite, this.backupTakenAt, now],
    );
    await runner.query('INSERT INTO document_series (series) VALUES ($1)', [series]);
    this.report.push(
      hadSite
        ? 'Receipts and invoices go on from the highest numbers that the replaced site issued.'
        : `The site that issued receipts and invoices is gone, so they start a new series, ${series}.`,
    );
    const replaced = sameSite ? (hadSite ? 'the site' : 'a stale copy') : 'another or none';
    this.report.push(...(await this.zatca.apply(runner, replaced)));
    const open = (await runner.query(
      `SELECT kind, reference, amount, currency, occurred_at AS "occurredAt" FROM missing_records
       WHERE resolution IS NULL ORDER BY occurred_at`,
    )) as { kind: string; reference: string; amount: number; currency: string; occurredAt: Date }[];
    for (const { kind, reference, amount, currency, occurredAt } of open)
      this.report.push(
        `Not in these books: ${kind} ${reference}, ${toDecimal(amount).toFixed(2)} ${currency}, ${occurredAt.toISOString()}.`,
      );
    this.report.push(
      'Once it runs, the site asks the gateway for the payments since the backup, and lists what its books lack at /admin/books.',
    );
  }
}
