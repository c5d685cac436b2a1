import { booleanRule, contentFields, revisionField, type ContentStatus, type ContentType } from '@mirqat/domain';
import { DatedSearchQuery, Input } from '../../platform';

export class ContentQuery extends DatedSearchQuery {
  @Input(contentFields.type, 'optional') type?: ContentType;
  @Input(contentFields.status, 'optional') status?: ContentStatus;
  /** Leaves announcements out. */
  @Input({ ...contentFields.type, rule: booleanRule }, 'optional') pagesOnly?: boolean;
}

class ContentRequest {
  @Input(contentFields.title, 'clearable') title?: string | null;
  @Input(contentFields.content, 'clearable') content?: string | null;
  @Input(contentFields.type, 'optional') type?: ContentType;
  @Input(contentFields.status, 'optional') status?: ContentStatus;
  @Input(contentFields.slug, 'optional') slug?: string;
  @Input(contentFields.isInFooter, 'optional') isInFooter?: boolean;
}

/** A missing Arabic title or text falls back to the English. */
export class CreateContentRequest extends ContentRequest {
  @Input(contentFields.titleAr, 'clearable') titleAr?: string | null;
  @Input(contentFields.contentAr, 'clearable') contentAr?: string | null;
}

export class UpdateContentRequest extends ContentRequest {
  @Input(contentFields.titleAr, 'keepable') titleAr?: string;
  @Input(contentFields.contentAr, 'keepable') contentAr?: string;
  @Input(revisionField, 'optional') expectedRevision?: string;
}
