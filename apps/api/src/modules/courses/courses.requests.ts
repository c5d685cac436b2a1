import {
  CATALOGUE_SORTS,
  choiceRule,
  COURSE_STATUSES,
  courseFields,
  MAX_COURSE_WEEKS,
  PRICE_BAND_NAMES,
  Problem,
  problems,
  reasonField,
  revisionField,
  staffFields,
  termFields,
  textFormatField,
  type AccessTerm,
  type CatalogueSort,
  type CourseLevel,
  type CourseStatus,
  type DurationUnit,
  type MinorUnits,
  type PriceBand,
  type TextFormat,
  type TypedDuration,
} from '@mirqat/domain';
import { eitherSpelling, Input, invalidInput, listLabels, SearchQuery } from '../../platform';
import type { CourseChanges } from './authoring/course-authoring.service';
import { STAFF_CIRCLES, type StaffCircle } from './staff/course-roles';

export class CatalogueQuery extends SearchQuery {
  @Input(courseFields.categoryId, 'optional') categoryId?: number;
  @Input(courseFields.level, 'optional') level?: CourseLevel;
  @Input({ label: courseFields.price.label, rule: choiceRule(PRICE_BAND_NAMES) }, 'optional') price?: PriceBand;
  @Input(courseFields.teacherId, 'optional') teacherId?: number;
  @Input({ label: listLabels.sort, rule: choiceRule(CATALOGUE_SORTS) }, 'optional') sort?: CatalogueSort;
}

export class ManagedCoursesQuery extends CatalogueQuery {
  @Input({ label: listLabels.status, rule: choiceRule(COURSE_STATUSES) }, 'optional') status?: CourseStatus;
}

export class TaughtCoursesQuery extends ManagedCoursesQuery {
  /** Only the courses that the caller owns (`owner`), or owns or co-teaches (`builders`). */
  @Input({ label: staffFields.role.label, rule: choiceRule(STAFF_CIRCLES) }, 'optional') among?: StaffCircle;
}

class CourseRequest {
  @Input(courseFields.titleAr, 'clearable') titleAr?: string | null;
  @Input(courseFields.title, 'clearable') title?: string | null;
  @Input(courseFields.descriptionAr, 'clearable') descriptionAr?: string | null;
  @Input(courseFields.description, 'clearable') description?: string | null;
  /** Left out, a new text is plain, unless it still holds formatting from the Markdown that it replaces. */
  @Input(textFormatField, 'optional') descriptionArFormat?: TextFormat;
  @Input(textFormatField, 'optional') descriptionFormat?: TextFormat;
  @Input(courseFields.originalPrice, 'clearable') originalPrice?: MinorUnits | null;
  /** `P30D` or `P6M`. Null for life. */
  @Input(termFields.accessTerm, 'clearable') accessTerm?: AccessTerm | null;
  @Input(courseFields.categoryId, 'clearable') categoryId?: number | null;
  @Input(courseFields.level, 'optional') level?: CourseLevel;
  @Input(courseFields.duration, 'clearable') duration?: TypedDuration | null;
  @Input(courseFields.durationUnit, 'optional') durationUnit?: DurationUnit;
  @Input(courseFields.cover, 'clearable') thumbnailUrl?: string | null;
  @Input(courseFields.cover, 'clearable') imageUrl?: string | null;
  @Input(courseFields.requirements, 'clearable') requirements?: string | null;
  @Input(courseFields.objectives, 'clearable') objectives?: string | null;
  @Input(courseFields.targetAudience, 'clearable') targetAudience?: string | null;
  @Input(courseFields.trialEnabled, 'optional') trialEnabled?: boolean;
  @Input(courseFields.isPublished, 'optional') isPublished?: boolean;
}

export class CreateCourseRequest extends CourseRequest {
  @Input(courseFields.price) price!: MinorUnits;
}

export class UpdateCourseRequest extends CourseRequest {
  @Input(courseFields.price, 'optional') price?: MinorUnits;
  @Input(revisionField, 'optional') expectedRevision?: string;
}

export class RejectCourseRequest {
  @Input(reasonField) reason!: string;
}

/** A number without a unit means minutes. From the creation page, which alone sends the three fields below, it means weeks. */
function durationChanges(request: UpdateCourseRequest): Pick<CourseChanges, 'durationMinutes' | 'durationWeeks'> {
  const { duration, durationUnit, requirements, objectives, targetAudience } = request;
  if (duration === undefined) return {};
  if (duration === null) return { durationMinutes: null, durationWeeks: null };
  const isCreationPage = [requirements, objectives, targetAudience].some((value) => value !== undefined);
  const statedUnit = duration.unit ?? durationUnit;
  // A stated unit clears the length in the other unit. A guessed one does not, because its form shows only one of the two.
  const replaced = statedUnit && { durationMinutes: null, durationWeeks: null };
  const unit = statedUnit ?? (isCreationPage ? 'weeks' : 'minutes');
  if (unit === 'minutes') return { ...replaced, durationMinutes: duration.amount };
  if (duration.amount >= 1 && duration.amount <= MAX_COURSE_WEEKS)
    return { ...replaced, durationWeeks: duration.amount };
  throw invalidInput({
    duration: new Problem(problems.outOfRange, { label: courseFields.duration.label, min: 1, max: MAX_COURSE_WEEKS }),
  });
}

/** Some fields may be sent under either of two names. From here on, each has one. */
export function courseChangesFrom(request: UpdateCourseRequest): CourseChanges {
  const { thumbnailUrl, imageUrl, duration: _duration, durationUnit: _unit, ...sameName } = request;
  return { ...sameName, ...durationChanges(request), coverUrl: eitherSpelling(thumbnailUrl, imageUrl) };
}
