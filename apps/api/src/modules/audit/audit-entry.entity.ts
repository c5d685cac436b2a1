import { Column, Entity, Index } from 'typeorm';
import { IdColumn } from '../../platform';

/** Append-only: a trigger refuses changes. */
@Entity('audit_entries')
@Index(['subjectType', 'subjectId'])
@Index(['createdAt', 'id'])
@Index(['action'])
@Index(['actorId'])
@Index('audit_entries_details_trgm_idx', { synchronize: false })
export class AuditEntry {
  @IdColumn() id!: number;
  /** Null when the system acted. No foreign key, because `users` sits above this module. */
  @Column('int', { nullable: true }) actorId!: number | null;
  @Column('text') action!: string;
  @Column('text') subjectType!: string;
  @Column('int') subjectId!: number;
  @Column('jsonb') details!: Partial<Record<string, string | number | boolean | null>>;
  @Column('timestamptz') createdAt!: Date;
}
