import { CONTENT_STATUSES, CONTENT_TYPES, type ContentStatus, type ContentType } from '@mirqat/domain';
import { Column, Entity, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
import { User } from '../users';

@Entity('content_items')
@Unique(['slug'])
@CheckOneOf('type', CONTENT_TYPES)
@CheckOneOf('status', CONTENT_STATUSES)
export class ContentItem {
  @IdColumn() id!: number;
  /** The last part of its page's address. */
  @Column('text') slug!: string;
  @Column('text') type!: ContentType;
  @Column('text') status!: ContentStatus;
  @Column('text') titleAr!: string;
  @Column('text', { nullable: true }) title!: string | null;
  /** Markdown. */
  @Column('text') contentAr!: string;
  @Column('text', { nullable: true }) content!: string | null;
  @Column('boolean', { default: true }) isInFooter!: boolean;
  /** Null for the pages that a new site starts with. */
  @Column('int', { nullable: true }) authorId!: number | null;
  @References(() => User, 'author_id') author!: User | null;
  @Column('timestamptz') updatedAt!: Date;
}
