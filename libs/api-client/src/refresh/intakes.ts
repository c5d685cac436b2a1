import { TRAIL_TAGS, type RefreshRules, type Tag } from './rules';

/** A course says whether it has intakes, and the list of its students names each one's. */
const INTAKE_TAGS: Tag[] = [
  'TeacherIntakes',
  'Intakes',
  'TeacherCourses',
  'TeacherDashboard',
  'AdminCourses',
  'CoursePage',
  ...TRAIL_TAGS,
];

const change = { invalidatesTags: INTAKE_TAGS };

export const intakeRules: RefreshRules = {
  createIntake: change,
  updateIntake: change,
  deleteIntake: change,
  moveStudent: change,
};
