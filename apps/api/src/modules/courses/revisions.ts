import { createHash } from 'node:crypto';
import type { Course } from './course.entity';
import { courseErrors } from './courses.errors';
import type { Lesson } from './lesson.entity';
import { titlesOf } from './titles';

// A revision is a digest of what an edit form shows. So it notices a change made by any route, and ignores what no
// save of the form could undo: a sale, a review, a lesson's move, the end of a conversion.
const digest = (values: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 16);

export function courseRevision(course: Omit<Course, 'teacher' | 'coverFile'>): string {
  return digest([
    [titlesOf(course), course.description, course.descriptionAr],
    [course.requirements, course.objectives, course.targetAudience],
    [course.level, course.durationMinutes, course.durationWeeks, course.categoryId],
    [course.coverFileId, course.coverLink, course.price, course.originalPrice, course.trialEnabled],
  ]);
}

export function lessonRevision(lesson: Lesson): string {
  const upload = lesson.nextVideoFileId ?? lesson.videoFileId;
  return digest([
    [titlesOf(lesson), lesson.description, lesson.content, lesson.materials],
    [lesson.isPreview, lesson.isPublished, upload ?? [lesson.videoLink, lesson.durationSeconds]],
    lesson.captions.map(({ language, code }) => [language, code]),
  ]);
}

/** A save that names no revision is taken as it comes. */
export function assertRevision(current: string, expected: string | undefined): void {
  if (expected !== undefined && expected !== current) throw courseErrors.EDITED_ELSEWHERE();
}
