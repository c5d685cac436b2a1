import { toDecimal } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import {
  MISSING_KINDS,
  RESOLUTIONS,
  type MissingKind,
  type MissingRecord,
  type Resolution,
  type Restore,
} from './recovery.entities';

export class RestoreResponse {
  @Output() restoredAt!: Date;
  @Output() backupTakenAt!: Date;
  /** False when it started `series`, because the site that it replaced was gone. */
  @Output() hadSite!: boolean;
  @Output() series!: string;
  /** Null until the gateway has given all its payments since the backup. */
  @NullableOutput(Date) gatewayCheckedAt!: Date | null;
}

export function presentRestore(restore: Restore): RestoreResponse {
  const { restoredAt, backupTakenAt, hadSite, series, gatewayCheckedAt } = restore;
  return { restoredAt, backupTakenAt, hadSite, series, gatewayCheckedAt };
}

export class MissingRecordResponse {
  @Output() id!: number;
  @ChoiceOutput(MISSING_KINDS) kind!: MissingKind;
  /** What the gateway or the bank calls it. */
  @Output() reference!: string;
  @Output() amount!: number;
  @Output() refunded!: number;
  @Output() currency!: string;
  @Output() occurredAt!: Date;
  @NullableOutput(String) title!: string | null;
  @NullableOutput(String) email!: string | null;
  @NullableOutput(String) cardLastFour!: string | null;
  @NullableOutput(String) transactionId!: string | null;
  @NullableOutput(String) documentNumber!: string | null;
  @Output() isRecordable!: boolean;
  @ChoiceOutput(RESOLUTIONS, { nullable: true }) resolution!: Resolution | null;
  @NullableOutput(String) note!: string | null;
}

export function presentMissingRecord(record: MissingRecord, isRecordable: boolean): MissingRecordResponse {
  const { id, kind, reference, currency, occurredAt, title, email, cardLastFour, facts, resolution, note } = record;
  return {
    ...{ id, kind, reference, currency, occurredAt, title, email, cardLastFour, isRecordable, resolution, note },
    amount: toDecimal(record.amount),
    refunded: toDecimal(record.refunded),
    transactionId: facts.transactionId ?? null,
    documentNumber: facts.documentNumber ?? null,
  };
}
