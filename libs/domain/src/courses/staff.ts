import type { Field } from '../fields/field';
import { choiceRule } from '../fields/rules';
import { definePhrases } from '../i18n/phrase';
import { accountFields } from '../people/account-fields';

export const STAFF_ROLES = ['co_teacher', 'assistant'] as const;
/** What someone who is added to a course is. */
export type StaffRole = (typeof STAFF_ROLES)[number];

export const COURSE_ROLES = ['owner', ...STAFF_ROLES, 'admin'] as const;
export type CourseRole = (typeof COURSE_ROLES)[number];

/** For each course, its owner aside. */
export const MAX_STAFF = 50;

export const courseRoleNames = definePhrases('courseRoles', {
  owner: { ar: 'صاحب الدورة', en: 'Owner' },
  co_teacher: { ar: 'مدرس مشارك', en: 'Co-teacher' },
  assistant: { ar: 'مساعد', en: 'Assistant' },
  admin: { ar: 'الإدارة', en: 'Admin' },
});

const text = definePhrases('staffFields', { role: { ar: 'الدور', en: 'Role' } });

export const staffFields = {
  identifier: accountFields.identifier,
  role: { label: text.role, rule: choiceRule(STAFF_ROLES) },
} satisfies Record<string, Field>;
