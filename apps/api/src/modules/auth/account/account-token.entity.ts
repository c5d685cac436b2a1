import { Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, References } from '../../../platform';
import { User } from '../../users';

export type TokenPurpose = 'verify-email' | 'reset-password' | 'undo-email-change' | 'invitation';

/** The secret of a mailed link. Only its hash is kept, and using it deletes it. */
@Entity('account_tokens')
@Unique(['hash'])
@Index(['userId'])
export class AccountToken {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('text') purpose!: TokenPurpose;
  @Column('text') hash!: string;
  /** Where it was sent. */
  @Column('text') email!: string;
  @Column('timestamptz') expiresAt!: Date;
}
