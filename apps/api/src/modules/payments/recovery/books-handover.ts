import { toDecimal } from '@mirqat/domain';
import type { QueryRunner } from 'typeorm';
import { unguessableCode, type ClockService, type Handover } from '../../../platform';
import { USED_NUMBERS } from './document-numbers';

const RECORD_COLUMNS =
  'kind, key, reference, amount, refunded, currency, occurred_at, card_last_four, title, email, facts, resolution, note';
const DOCUMENT_COLUMNS = 'kind, series, sequence, number, transaction_id, total, copy';

const markOf = (row: string): string => `jsonb_build_object('id', ${row}.id, 'createdAt', ${row}.created_at)`;
const PAYOUT_KEY = `concat_ws(':', 'payout', p.teacher_id, p.amount, extract(epoch FROM p.created_at))`;

/** Temporary tables outlive the site's own, and hold books of any size. The site may be of an earlier release. */
const REMEMBER = `
  CREATE TEMP TABLE replaced_site ON COMMIT DROP AS
    SELECT id AS first_user, created_at AS founded_at, ''::text AS series, (SELECT max(id) FROM payouts) AS last_payout
    FROM users ORDER BY id LIMIT 1;
  CREATE TEMP TABLE replaced_documents (${DOCUMENT_COLUMNS}) ON COMMIT DROP AS
    SELECT kind, coalesce(to_jsonb(d) ->> 'series', ''), sequence, number, transaction_id, total, to_jsonb(d) FROM documents d;
  CREATE TEMP TABLE replaced_sandbox ON COMMIT DROP AS SELECT id, to_jsonb(s) AS copy FROM sandbox_payments s;
  CREATE TEMP TABLE replaced_records (${RECORD_COLUMNS}, status) ON COMMIT DROP AS
    SELECT 'payment', o.gateway_payment_id::text, o.gateway_payment_id::text, o.amount, o.refunded_amount, o.currency,
      coalesce(o.paid_at, o.created_at), o.card_last_four, o.title_ar, CASE WHEN u.deleted_at IS NULL THEN u.email END,
      jsonb_build_object(
        'transactionId', o.transaction_id,
        'documentNumber', (SELECT number FROM documents WHERE order_id = o.id AND kind <> 'credit_note'),
        'course', (SELECT ${markOf('c')} FROM courses c WHERE c.id = o.course_id AND o.flag IS NULL),
        'terms', jsonb_build_object('vatPercent', o.vat_percent, 'vatNumber', o.vat_number, 'discount', o.discount,
                                    'couponCode', o.coupon_code, 'teacherPercent', o.teacher_percent)),
      NULL::text, NULL::text, o.status
    FROM orders o JOIN users u ON u.id = o.buyer_id
    WHERE o.gateway_payment_id IS NOT NULL AND (o.paid_at IS NOT NULL OR o.flag IS NOT NULL)
    UNION ALL
    SELECT 'payout', ${PAYOUT_KEY}, 'PAYOUT-' || p.id, p.amount, 0, p.currency, p.created_at, NULL, NULL,
      CASE WHEN u.deleted_at IS NULL THEN u.email END,
      jsonb_build_object('teacher', ${markOf('u')}, 'account', jsonb_build_object('iban', p.iban, 'holderName', p.holder_name)),
      NULL, NULL, p.status
    FROM payouts p JOIN users u ON u.id = p.teacher_id
    WHERE p.status = 'paid' OR (p.status = 'approved' AND p.batch_id IS NOT NULL)`;

const REMEMBER_EARLIER_RESTORES = `
  UPDATE replaced_site SET series = coalesce((SELECT series FROM restores ORDER BY id DESC LIMIT 1), '');
  INSERT INTO replaced_documents SELECT ${DOCUMENT_COLUMNS} FROM lost_documents;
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
  ) {}

  async remember(runner: QueryRunner): Promise<void> {
    await runner.query('SAVEPOINT remember');
    try {
      await runner.query(REMEMBER);
      if (await runner.hasTable('restores')) await runner.query(REMEMBER_EARLIER_RESTORES);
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
    this.report.push(
      hadSite
        ? 'Receipts and invoices go on from the highest numbers that the replaced site issued.'
        : `The site that issued receipts and invoices is gone, so they start a new series, ${series}.`,
    );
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
