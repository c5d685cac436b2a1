import type { DocumentKind } from '@mirqat/domain';
import type { DatabaseService } from '../../../platform';
import type { BillingDocument } from '../documents/document.entity';
import { LostDocument } from './recovery.entities';

const PREFIXES: Record<DocumentKind, string> = { receipt: 'RC', invoice: 'INV', credit_note: 'CN' };

/** Every number that has been given out, as far as these books know. */
export const USED_NUMBERS = `(SELECT kind, series, sequence, transaction_id FROM documents
  UNION ALL SELECT kind, series, sequence, transaction_id FROM lost_documents) used`;

type Numbering = Pick<BillingDocument, 'series' | 'sequence' | 'number' | 'issuedAt'>;

const camelCase = (column: string): string => column.replace(/_(.)/g, (_all, letter: string) => letter.toUpperCase());

function asItWas({ series, sequence, number, copy }: LostDocument): Numbering {
  // The ids were those of another site.
  const { id: _id, order_id: _orderId, issued_at: issuedAt, ...columns } = copy;
  const shown = Object.fromEntries(Object.entries(columns).map(([column, value]) => [camelCase(column), value]));
  return { ...shown, series, sequence, number, issuedAt: new Date(String(issuedAt)) };
}

/**
 * The number and the time of a document that is being issued; call it in that transaction. One that a restore lost comes
 * back whole, as its buyer has it, so that no sale is invoiced twice.
 */
export async function takeNumber(
  database: DatabaseService,
  { kind, transactionId, total }: Pick<BillingDocument, 'kind' | 'transactionId' | 'total'>,
  now: () => Date,
): Promise<Numbering> {
  // A sequence would leave a gap at each rollback.
  await database.lock('document-numbers');
  const { series, sequence, wasLost } = await database.row<{ series: string; sequence: number; wasLost: boolean }>(
    `SELECT series, EXISTS (SELECT FROM lost_documents WHERE transaction_id = $2) AS "wasLost", 1 + greatest(0,
       (SELECT max(sequence) FROM documents WHERE kind = $1 AND series = present.series),
       (SELECT max(sequence) FROM lost_documents WHERE kind = $1 AND series = present.series)) AS sequence
     FROM (SELECT coalesce((SELECT series FROM restores ORDER BY id DESC LIMIT 1), '') AS series) present`,
    [kind, transactionId],
  );
  const lost = wasLost ? await database.tx.findOneBy(LostDocument, { kind, transactionId, total }) : null;
  if (lost) {
    await database.tx.delete(LostDocument, { kind, series: lost.series, sequence: lost.sequence });
    return asItWas(lost);
  }
  const number = [PREFIXES[kind], series, String(sequence).padStart(6, '0')].filter(Boolean).join('-');
  return { series, sequence, number, issuedAt: now() };
}
