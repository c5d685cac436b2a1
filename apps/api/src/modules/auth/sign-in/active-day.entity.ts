import { Entity, Index, PrimaryColumn } from 'typeorm';
import { References } from '../../../platform';
import { User } from '../../users';

/** Someone used the site, signed in, on one of the site's days. */
@Entity('active_days')
@Index(['day', 'userId'])
export class ActiveDay {
  @PrimaryColumn('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @PrimaryColumn('date') day!: string;
}
