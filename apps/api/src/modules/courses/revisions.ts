import { revisionOf } from '../../platform';
import type { CourseFields } from './course.entity';
import type { Lesson } from './curriculum/lesson.entity';
import { hasLock, rulesOf } from './items/item-rules';
import { titlesOf } from './titles';

export function courseRevision(course: CourseFields): string {
  return revisionOf([
    [titlesOf(course), course.markdown ?? course.description, course.markdownAr ?? course.descriptionAr],
    [course.requirements, course.objectives, course.targetAudience],
    [course.level, course.durationMinutes, course.durationWeeks, course.categoryId],
    [course.coverFileId, course.coverLink, course.price, course.originalPrice, course.trialEnabled],
    ...(course.accessTerm === null ? [] : [course.accessTerm]),
  ]);
}

export function lessonRevision(lesson: Lesson): string {
  const upload = lesson.nextVideoFileId ?? lesson.videoFileId;
  return revisionOf([
    [titlesOf(lesson), lesson.description, lesson.content, lesson.materials],
    [lesson.isPreview, lesson.isPublished, upload ?? [lesson.videoLink, lesson.durationSeconds]],
    lesson.captions.map(({ language, code }) => [language, code]),
    ...(lesson.pdf ? [lesson.pdf.code] : []),
    // Rules that were never touched add nothing, so the path does not change the revisions that programs already hold.
    ...(lesson.item.isRequired && !hasLock(lesson.item) ? [] : [rulesOf(lesson.item)]),
  ]);
}
