import type { AccessTerm } from '@mirqat/domain';
import { Check, Column, Entity, Index, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
import { Course } from '../courses';
import { User } from '../users';

const SOURCES = ['order_line', 'gift'] as const;

/** One reason why a person may study a course. Only this module reads the table; others ask `EntitlementsService`. */
@Entity('entitlements')
@Unique(['userId', 'courseId', 'source', 'sourceId'])
@Index('entitlements_holders_idx', ['courseId', 'userId', 'revokedAt', 'endsAt'])
@CheckOneOf('source', SOURCES)
@Check(`("source_id" IS NULL) = ("source" = 'gift')`)
@Check('"ends_at" > "started_at"')
export class Entitlement {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id') course!: Course;
  @Column('text') source!: (typeof SOURCES)[number];
  /** The id of the order's line. It is no foreign key, because the source belongs to a higher module. */
  @Column('int', { nullable: true }) sourceId!: number | null;
  /** When it was granted. It holds from then on, even by a server whose clock is behind. */
  @Column('timestamptz') startedAt!: Date;
  /** Null for life. */
  @Column('timestamptz', { nullable: true }) endsAt!: Date | null;
  /** Both are set for access that lasts a term. `TermsService` works `endsAt` out from them. */
  @Column('text', { nullable: true }) term!: AccessTerm | null;
  @Column('timestamptz', { nullable: true }) countsFrom!: Date | null;
  /** When it was refunded or taken away. */
  @Column('timestamptz', { nullable: true }) revokedAt!: Date | null;
}
