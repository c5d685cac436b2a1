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

export const holdsCertificates = ({ isRequired, wasPublished, isPublished }: CourseItem): boolean =>
  isRequired && wasPublished && !isPublished;
