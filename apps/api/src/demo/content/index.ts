import { BUSINESS_COURSES } from './business';
import { DATA_COURSES } from './data';
import { DESIGN_COURSES } from './design';
import { LANGUAGES_COURSES } from './languages';
import { MARKETING_COURSES } from './marketing';
import { PROGRAMMING_COURSES } from './programming';
import type { DemoCourse } from './types';

export { APTITUDE_COURSE } from './aptitude/course';
export { DEMO_COURSE_IN_REVIEW } from './in-review';
export { DEMO_APPLICANTS, DEMO_SIGNATORIES, DEMO_STUDENT_NAMES, DEMO_TEACHERS } from './people';
export type { CategorySlug, DemoCourse, DemoLesson, DemoTeacher } from './types';

export const DEMO_COURSES: DemoCourse[] = [
  ...PROGRAMMING_COURSES,
  ...DESIGN_COURSES,
  ...MARKETING_COURSES,
  ...BUSINESS_COURSES,
  ...LANGUAGES_COURSES,
  ...DATA_COURSES,
];
