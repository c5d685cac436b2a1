import { BACKUP_KINDS, ChoiceOutput, NullableOutput, Output, type BackupKind } from '../../platform';
import { BACKUP_FAILURES, BACKUP_STATES, type Backup, type BackupFailure, type BackupState } from './backup.entity';

export class BackupResponse {
  @Output() id!: number;
  @Output() name!: string;
  @ChoiceOutput(BACKUP_KINDS) kind!: BackupKind;
  @ChoiceOutput(BACKUP_STATES) state!: BackupState;
  @Output() progress!: number;
  @NullableOutput(Number) size!: number | null;
  @ChoiceOutput(BACKUP_FAILURES, { nullable: true }) failure!: BackupFailure | null;
  @NullableOutput(String) error!: string | null;
  @NullableOutput(String) url!: string | null;
  @Output() createdAt!: Date;
}

export function presentBackup({
  id,
  name,
  kind,
  state,
  progress,
  size,
  failure,
  error,
  createdAt,
}: Backup): BackupResponse {
  const url = state === 'ready' ? `/api/admin/backups/${id}/file` : null;
  return { id, name, kind, state, progress, size, failure, error, url, createdAt };
}
