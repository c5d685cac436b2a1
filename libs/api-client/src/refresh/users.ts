import { PERSON_TAGS } from './account';
import { ENROLMENT_RECORD_TAGS } from './enrolments';
import { TRAIL_TAGS, type RefreshRules } from './rules';

const headCount = { invalidatesTags: ['AdminTeachers', 'AdminUsers', 'AdminDashboard'] } as const;

/** A new role or a deletion also changes what the person holds. An admin may be editing their own account. */
const wholePerson = {
  invalidatesTags: [
    ...PERSON_TAGS,
    ...ENROLMENT_RECORD_TAGS,
    ...TRAIL_TAGS,
    'Account',
    'AdminUserTies',
    'AdminStorage',
    'AdminRecovery',
  ],
} as const;

export const userRules: RefreshRules = {
  approveTeacher: headCount,
  rejectTeacher: headCount,
  createUser: headCount,
  updateUser: wholePerson,
  deleteUser: wholePerson,
  importStudents: {
    invalidatesTags: (_result, _error, { dryRun }) =>
      dryRun ? [] : ['AdminUsers', ...ENROLMENT_RECORD_TAGS, ...TRAIL_TAGS],
  },
  // Ties end elsewhere, and an old copy would keep a dialog shut.
  listUserTies: { keepUnusedDataFor: 0 },
};
