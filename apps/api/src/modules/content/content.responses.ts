import { CONTENT_STATUSES, CONTENT_TYPES, type ContentStatus, type ContentType } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../platform';
import type { ContentItem } from './content-item.entity';

export class ContentResponse {
  @Output() id!: number;
  @NullableOutput(String) slug!: string | null;
  @ChoiceOutput(CONTENT_TYPES) type!: ContentType;
  @ChoiceOutput(CONTENT_STATUSES) status!: ContentStatus;
  @Output() titleAr!: string;
  @Output() title!: string;
  @Output() contentAr!: string;
  @NullableOutput(String) content!: string | null;
  @Output() updatedAt!: Date;
}

export function presentContent({
  id,
  slug,
  type,
  status,
  titleAr,
  title,
  contentAr,
  content,
  updatedAt,
}: ContentItem): ContentResponse {
  return { id, slug, type, status, titleAr, title: title ?? titleAr, contentAr, content, updatedAt };
}
