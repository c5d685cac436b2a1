import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';

/** What a request with an `Idempotency-Key` was answered. */
@Entity('kept_answers')
@Index(['createdAt'])
export class KeptAnswer {
  @PrimaryColumn('int') @ForeignKey('users') userId!: number;
  @PrimaryColumn('text') keyHash!: string;
  /** Signed with the key, which is not stored, because a request may hold a password. */
  @Column('text') requestHash!: string;
  /** JSON, or null for an answer with no body. */
  @Column('text', { nullable: true }) body!: string | null;
  @Column('timestamptz') createdAt!: Date;
}
