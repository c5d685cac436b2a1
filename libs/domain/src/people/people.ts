export const ROLES = ['student', 'teacher', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** `pending` waits for a decision on an application to teach; `invited` was imported and has no password yet. */
export const USER_STATUSES = ['active', 'pending', 'invited', 'suspended'] as const;
export type UserStatus = (typeof USER_STATUSES)[number];

/** The orders of a list that has nothing but its dates to go by. */
export const DATE_SORTS = ['newest', 'oldest'] as const;
export type DateSort = (typeof DATE_SORTS)[number];

export const USER_SORTS = [...DATE_SORTS, 'name', 'email'] as const;
export type UserSort = (typeof USER_SORTS)[number];

export const SPECIALIZATIONS = ['programming', 'design', 'marketing', 'business', 'languages', 'other'] as const;
export type Specialization = (typeof SPECIALIZATIONS)[number];

export const EXPERIENCE_BANDS = ['less-than-1', '1-3', '3-5', '5-10', 'more-than-10'] as const;
export type ExperienceBand = (typeof EXPERIENCE_BANDS)[number];

export const APPLICATION_STATUSES = ['pending', 'approved', 'rejected'] as const;
export type ApplicationStatus = (typeof APPLICATION_STATUSES)[number];

/** Someone who was imported may have one name, and an empty `lastName`. */
export function fullName(person: { firstName: string; lastName: string }): string {
  return `${person.firstName} ${person.lastName}`.trimEnd();
}
