import type { CourseStatus } from '@mirqat/domain';

type Moves = Partial<Record<CourseStatus, CourseStatus>>;

const ON_PUBLISH: Moves = { draft: 'in_review', changes_requested: 'in_review', unlisted: 'published' };
const ON_UNPUBLISH: Moves = { in_review: 'draft', published: 'unlisted' };

/** The teacher's switch submits a course for review the first time, and after approval lists and unlists it. */
export function statusAfterToggle(status: CourseStatus, isPublished: boolean | undefined): CourseStatus {
  if (isPublished === undefined) return status;
  return (isPublished ? ON_PUBLISH : ON_UNPUBLISH)[status] ?? status;
}
