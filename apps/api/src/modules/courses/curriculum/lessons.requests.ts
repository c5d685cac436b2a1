import {
  courseFields,
  lessonFields,
  Problem,
  problems,
  revisionField,
  sectionFields,
  type CaptionChoice,
  type TypedDuration,
} from '@mirqat/domain';
import { eitherSpelling, Input, invalidInput, SearchQuery } from '../../../platform';
import { ItemRulesRequest, withoutRules } from '../items/items.requests';
import type { ItemChanges } from '../items/items.service';
import type { LessonChanges, SectionChanges } from './curriculum-changes';

const LONGEST_LESSON_MINUTES = 24 * 60;

export class TaughtLessonsQuery extends SearchQuery {
  @Input(courseFields.id, 'optional') courseId?: number;
}

export class SectionRequest {
  @Input(sectionFields.titleAr, 'clearable') titleAr?: string | null;
  @Input(sectionFields.title, 'clearable') title?: string | null;
  @Input(sectionFields.order, 'optional') order?: number;
}

export class UpdateSectionRequest extends SectionRequest {
  @Input(revisionField, 'optional') expectedRevision?: string;
}

export function sectionChangesFrom({ order, ...titles }: SectionRequest): SectionChanges {
  return { ...titles, position: order };
}

class LessonRequest extends ItemRulesRequest {
  @Input(lessonFields.titleAr, 'clearable') titleAr?: string | null;
  @Input(lessonFields.title, 'clearable') title?: string | null;
  @Input(lessonFields.description, 'clearable') description?: string | null;
  @Input(lessonFields.content, 'clearable') content?: string | null;
  @Input(lessonFields.materials, 'clearable') materials?: string | null;
  @Input(lessonFields.captions, 'clearable') captions?: CaptionChoice[] | null;
  @Input(lessonFields.video, 'clearable') videoUrl?: string | null;
  @Input(lessonFields.video, 'clearable') url?: string | null;
  @Input(lessonFields.pdf, 'clearable') pdfUrl?: string | null;
  @Input(lessonFields.duration, 'clearable') duration?: TypedDuration | null;
  @Input(lessonFields.order, 'optional') order?: number;
  @Input(lessonFields.order, 'optional') orderIndex?: number;
  @Input(lessonFields.isPreview, 'optional') isPreview?: boolean;
  @Input(lessonFields.isPublished, 'optional') isPublished?: boolean;
}

export class CreateLessonRequest extends LessonRequest {
  @Input(courseFields.id) courseId!: number;
}

export class UpdateLessonRequest extends LessonRequest {
  @Input(courseFields.id, 'optional') courseId?: number;
  @Input(revisionField, 'optional') expectedRevision?: string;
}

function statedSeconds(duration: TypedDuration | null | undefined): number | undefined {
  if (duration === undefined) return undefined;
  if (duration === null) return 0;
  if (duration.unit !== 'weeks' && duration.amount <= LONGEST_LESSON_MINUTES) return duration.amount * 60;
  throw invalidInput({
    duration: new Problem(problems.outOfRange, {
      label: lessonFields.duration.label,
      min: 0,
      max: LONGEST_LESSON_MINUTES,
    }),
  });
}

/** Some fields may be sent under either of two names. From here on, each has one. */
export function lessonChangesFrom(request: UpdateLessonRequest, { sectionId, ...rules }: ItemChanges): LessonChanges {
  const { videoUrl, url, order, orderIndex, duration, ...sameName } = withoutRules(request);
  return {
    ...sameName,
    sectionId,
    rules,
    videoUrl: eitherSpelling(videoUrl, url),
    position: order ?? orderIndex,
    durationSeconds: statedSeconds(duration),
  };
}
