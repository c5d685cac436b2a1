import { ROLES, type Appearance, type Calendar, type DigitSet, type Language, type Role } from '@mirqat/domain';
import { Column, Entity, Index, Unique } from 'typeorm';
import { CheckOneOf, IdColumn } from '../../platform';

@Entity('users')
@Index(['suspendedAt'], { where: 'suspended_at IS NOT NULL AND deleted_at IS NULL' })
@Index(['isInvited'], { where: 'is_invited' })
@Index(['role', 'firstName', 'lastName', 'id'])
@Unique(['usernameKey'])
@Unique(['email'])
@Index(['role', 'createdAt'])
@Index(['createdAt', 'id'])
@Index(['firstName', 'lastName', 'id'])
@Index(['phone'], { where: 'phone IS NOT NULL' })
@Index('users_search_text_trgm_idx', { synchronize: false })
@CheckOneOf('role', ROLES)
export class User {
  @IdColumn() id!: number;
  /** As typed. */
  @Column('text') username!: string;
  @Column('text', { select: false }) usernameKey?: string;
  /** Already folded. */
  @Column('text') email!: string;
  @Column('text') firstName!: string;
  @Column('text') lastName!: string;
  /** In E.164 form. */
  @Column('text', { nullable: true }) phone!: string | null;
  /** An address rather than a relation, because `media` sits above this module. */
  @Column('text', { nullable: true }) avatarUrl!: string | null;
  @Column('text') role!: Role;
  /** They assist in some course, which opens the portal even to a student's account. `courses` keeps it true. */
  @Column('boolean', { default: false }) isAssistant!: boolean;
  @Column('text', { select: false }) passwordHash?: string;
  @Column('text', { select: false }) searchText?: string;
  @Column('text', { default: 'ar' }) language!: Language;
  @Column('text', { default: 'system' }) appearance!: Appearance;
  @Column('text', { default: 'gregory' }) calendar!: Calendar;
  @Column('text', { default: 'latn' }) digits!: DigitSet;
  @Column('boolean', { default: true }) emailNotifications!: boolean;
  @Column('boolean', { default: false }) newCourses!: boolean;
  @Column('boolean', { default: true }) specialOffers!: boolean;
  @Column('timestamptz', { nullable: true }) emailVerifiedAt!: Date | null;
  /** Imported, and has not chosen a password yet. Until then its hash is empty. */
  @Column('boolean', { default: false }) isInvited!: boolean;
  @Column('timestamptz', { nullable: true }) suspendedAt!: Date | null;
  /** The row stays, with nothing personal in it, because orders and the books point to it. */
  @Column('timestamptz', { nullable: true }) deletedAt!: Date | null;
  @Column('timestamptz') createdAt!: Date;
}
