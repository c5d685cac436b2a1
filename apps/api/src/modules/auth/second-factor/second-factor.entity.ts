import { Column, Entity, PrimaryColumn } from 'typeorm';
import { References } from '../../../platform';
import { User } from '../../users';

/** An authenticator app that was paired with an account. */
@Entity('second_factors')
export class SecondFactor {
  @PrimaryColumn('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  /** Sealed by `SecretBox`. */
  @Column('text') secret!: string;
  /** Null until a first code has shown that the app holds the secret. */
  @Column('timestamptz', { nullable: true }) confirmedAt!: Date | null;
  /** The 30-second step of the last code taken, so that no code works twice. */
  @Column('int', { default: 0 }) lastStep!: number;
  @Column('text', { array: true, default: '{}' }) recoveryHashes!: string[];
}
