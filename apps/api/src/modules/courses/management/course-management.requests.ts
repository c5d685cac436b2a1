import {
  adminCourseFields as fields,
  revisionField,
  termFields,
  textFormatField,
  type AccessTerm,
  type CourseLevel,
  type DurationUnit,
  type MinorUnits,
  type TextFormat,
  type TypedDuration,
} from '@mirqat/domain';
import { EditRequest, Input } from '../../../platform';

class AdminCourseRequest {
  /** Left out, a new text is plain, unless it still holds formatting from the Markdown that it replaces. */
  @Input(textFormatField, 'optional') descriptionArFormat?: TextFormat;
  @Input(textFormatField, 'optional') descriptionFormat?: TextFormat;
  @Input(fields.originalPrice, 'clearable') originalPrice?: MinorUnits | null;
  /** `P30D` or `P6M`. Null for life. */
  @Input(termFields.accessTerm, 'clearable') accessTerm?: AccessTerm | null;
  @Input(fields.level, 'optional') level?: CourseLevel;
  @Input(fields.durationUnit, 'optional') durationUnit?: DurationUnit;
  @Input(fields.cover, 'clearable') thumbnailUrl?: string | null;
  @Input(fields.cover, 'clearable') imageUrl?: string | null;
  @Input(fields.isPublished, 'optional') isPublished?: boolean;
  /** Null for a course that the platform owns. */
  @Input(fields.teacherId, 'clearable') teacherId?: number | null;
}

export class CreateAnyCourseRequest extends AdminCourseRequest {
  @Input(fields.title, { unless: 'titleAr' }) title?: string;
  @Input(fields.titleAr) titleAr!: string;
  @Input(fields.description, { unless: 'descriptionAr' }) description?: string;
  @Input(fields.descriptionAr) descriptionAr!: string;
  @Input(fields.price) price!: MinorUnits;
  @Input(fields.categoryId) categoryId!: number;
  @Input(fields.duration) duration!: TypedDuration;
}

export class UpdateAnyCourseRequest extends AdminCourseRequest {
  @Input(fields.title, 'clearable') title?: string | null;
  @Input(fields.titleAr, 'keepable') titleAr?: string;
  @Input(fields.description, 'clearable') description?: string | null;
  @Input(fields.descriptionAr, 'keepable') descriptionAr?: string;
  @Input(fields.price, 'keepable') price?: MinorUnits;
  @Input(fields.categoryId, 'keepable') categoryId?: number;
  @Input(fields.duration, 'clearable') duration?: TypedDuration | null;
  @Input(revisionField, 'optional') expectedRevision?: string;
}

export class CoursePriceRequest extends EditRequest {
  @Input(fields.price) price!: MinorUnits;
  @Input(fields.originalPrice, 'clearable') originalPrice?: MinorUnits | null;
}
