export const ROLES = ['student', 'teacher', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export const SPECIALIZATIONS = ['programming', 'design', 'marketing', 'business', 'languages', 'other'] as const;
export type Specialization = (typeof SPECIALIZATIONS)[number];

export const EXPERIENCE_BANDS = ['less-than-1', '1-3', '3-5', '5-10', 'more-than-10'] as const;
export type ExperienceBand = (typeof EXPERIENCE_BANDS)[number];

export const APPLICATION_STATUSES = ['pending', 'approved', 'rejected'] as const;
export type ApplicationStatus = (typeof APPLICATION_STATUSES)[number];

export function fullName(person: { firstName: string; lastName: string }): string {
  return `${person.firstName} ${person.lastName}`;
}
