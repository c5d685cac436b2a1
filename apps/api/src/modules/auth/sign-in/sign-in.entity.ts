import { Column, Entity, Index } from 'typeorm';
import { IdColumn, References } from '../../../platform';
import { User } from '../../users';

/**
 * One signed-in device. A session only points here, so deleting this row ends the sign-in for good, even if a request
 * that was still running saves its session again.
 */
@Entity('sign_ins')
@Index(['userId'])
export class SignIn {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('text', { nullable: true }) browser!: string | null;
  @Column('text', { nullable: true }) system!: string | null;
  @Column('text', { nullable: true }) address!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') lastSeenAt!: Date;
  /** When its session lapses unless it is used again. */
  @Column('timestamptz') expiresAt!: Date;
}
