import { Column, Entity, Index, Unique } from 'typeorm';
import { BACKUP_KINDS, CheckOneOf, IdColumn, type BackupKind } from '../../platform';

export const BACKUP_STATES = ['queued', 'running', 'ready', 'failed'] as const;
export type BackupState = (typeof BACKUP_STATES)[number];

export const BACKUP_FAILURES = ['no_room', 'storage', 'interrupted', 'other'] as const;
export type BackupFailure = (typeof BACKUP_FAILURES)[number];

/** An archive in the store, or an attempt at one. No archive holds these rows: they are rebuilt from the store. */
@Entity('backups')
@Unique(['name'])
@Index(['createdAt'])
@CheckOneOf('kind', BACKUP_KINDS)
@CheckOneOf('state', BACKUP_STATES)
@CheckOneOf('failure', BACKUP_FAILURES)
export class Backup {
  @IdColumn() id!: number;
  /** Of the archive's file. */
  @Column('text') name!: string;
  @Column('text') kind!: BackupKind;
  @Column('text') state!: BackupState;
  /** In percent. */
  @Column('int', { default: 0 }) progress!: number;
  @Column('bigint', { nullable: true }) size!: number | null;
  @Column('text', { nullable: true }) failure!: BackupFailure | null;
  /** For the server's operator, in English. */
  @Column('text', { nullable: true }) error!: string | null;
  @Column('timestamptz') createdAt!: Date;
  /** When its worker was last heard from. */
  @Column('timestamptz', { nullable: true }) reportedAt!: Date | null;
}
