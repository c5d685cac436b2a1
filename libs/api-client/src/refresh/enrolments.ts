import { TRAIL_TAGS, type RefreshRules, type Tag } from './rules';

/** What shows a student's progress. */
export const PROGRESS_TAGS: Tag[] = ['Certificates', 'Lessons', 'CoursePage', 'Enrollments', 'StudentStats'];

/** What shows a student's locks. Refreshing `CoursePage` refreshes it too. */
export const LOCKS_TAG = { type: 'CoursePage', id: 'locks' } as const;

/** The public pages that count a course's students and reviews. */
const PUBLIC_COUNT_TAGS: Tag[] = ['Catalogue', 'CoursePage', 'Directory'];

/** What changes for a student who gains a course. */
export const OWNED_COURSE_TAGS: Tag[] = [
  ...PROGRESS_TAGS,
  ...PUBLIC_COUNT_TAGS,
  'Access',
  'Intakes',
  'Wishlist',
  'Trials',
  'Subscription',
  'Quizzes',
  'Live',
  'Messages',
  'LessonQuestions',
  'Notes',
  'Reviews',
  'NationalId',
];

/** What changes in the console when someone gains or loses a course, and with it their review. */
export const ENROLMENT_RECORD_TAGS: Tag[] = [
  ...PUBLIC_COUNT_TAGS,
  'AdminUserRecords',
  'TeacherIntakes',
  'AdminCourses',
  'AdminCatalogue',
  'AdminModeration',
  'AdminDashboard',
  'AdminReports',
];

const byAdmin = { invalidatesTags: [...ENROLMENT_RECORD_TAGS, ...TRAIL_TAGS] };
const trial = { invalidatesTags: ['Trials', 'Lessons', 'Subscription', 'CoursePage'] } as const;

export const enrolmentRules: RefreshRules = {
  grantCourse: byAdmin,
  revokeCourse: byAdmin,
  startTrial: trial,
  openTrialDay: trial,
  completeLesson: { invalidatesTags: PROGRESS_TAGS },
  // Sent every few seconds; the player refreshes progress itself when a report completes the lesson.
  reportPlayback: { invalidatesTags: [] },
  // It carries the position to resume from, which a cached copy would have wrong.
  getLesson: { keepUnusedDataFor: 0 },
  // Likewise the item to resume, and the locks, which a quiz sat on another page may have opened.
  getPath: { providesTags: [LOCKS_TAG], keepUnusedDataFor: 0 },
  listTrialLessons: { providesTags: [LOCKS_TAG] },
};
