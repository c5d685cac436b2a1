import { CONTENT_STATUSES, CONTENT_TYPES, type ContentStatus, type ContentType } from '@mirqat/domain';
import { Column, Entity, Unique } from 'typeorm';
import { CheckOneOf, IdColumn } from '../../platform';

@Entity('content_items')
@Unique(['slug'])
@CheckOneOf('type', CONTENT_TYPES)
@CheckOneOf('status', CONTENT_STATUSES)
export class ContentItem {
  @IdColumn() id!: number;
  /** Set on an item that has a page of its own. */
  @Column('text', { nullable: true }) slug!: string | null;
  @Column('text') type!: ContentType;
  @Column('text') status!: ContentStatus;
  @Column('text') titleAr!: string;
  @Column('text', { nullable: true }) title!: string | null;
  /** Markdown. */
  @Column('text') contentAr!: string;
  @Column('text', { nullable: true }) content!: string | null;
  @Column('timestamptz') updatedAt!: Date;
}
