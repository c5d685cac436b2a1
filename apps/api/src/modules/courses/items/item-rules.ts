import type { CourseItem } from './course-item.entity';

export type ItemRules = Pick<CourseItem, 'isRequired' | 'waitsForPrevious' | 'opensAt' | 'opensAfterDays'>;

export const OPTIONAL_AND_OPEN: ItemRules = {
  isRequired: false,
  waitsForPrevious: false,
  opensAt: null,
  opensAfterDays: null,
};

export function rulesOf({ isRequired, waitsForPrevious, opensAt, opensAfterDays }: ItemRules): ItemRules {
  return { isRequired, waitsForPrevious, opensAt, opensAfterDays };
}

export const hasLock = (item: ItemRules): boolean =>
  item.waitsForPrevious || item.opensAt !== null || item.opensAfterDays !== null;

/**
 * Whether it is part of the course, though it may be hidden now. A draft lesson is required only by default, whereas
 * someone chose to require a draft exam. The path's `steps` query must agree with this.
 */
export const isInCourse = ({ kind, isRequired, wasPublished }: CourseItem): boolean =>
  wasPublished || (isRequired && kind !== 'lesson');

export const holdsCertificates = (item: CourseItem): boolean =>
  item.isRequired && !item.isPublished && isInCourse(item);
