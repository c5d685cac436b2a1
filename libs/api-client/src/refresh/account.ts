import { addTagTypes } from '../generated/api';
import { TRAIL_TAGS, type RefreshRules, type Tag } from './rules';

/** What shows a person's name, picture or address. */
export const PERSON_TAGS: Tag[] = [
  'Auth',
  'Applications',
  'Assignments',
  'Catalogue',
  'Certificates',
  'CoursePage',
  'CourseStaff',
  'Directory',
  'Enrollments',
  'Gradebook',
  'LessonQuestions',
  'Live',
  'Messages',
  'Allowances',
  'Quizzes',
  'Request',
  'Reviews',
  'Wishlist',
  'TeacherCoupons',
  'TeacherCourses',
  'TeacherDashboard',
  'TeacherIntakes',
  'TeacherLive',
  'TeacherMarking',
  'TeacherMessages',
  'TeacherPayouts',
  'TeacherReviews',
  'TeacherSkills',
  'TeacherSubmissions',
  'AdminAudit',
  'AdminCatalogue',
  'AdminContent',
  'AdminCoupons',
  'AdminCourses',
  'AdminModeration',
  'AdminNelc',
  'AdminOrders',
  'AdminPayouts',
  'AdminReports',
  'AdminRequests',
  'AdminTeachers',
  'AdminUsers',
];

/** Any answer may differ for another person, so this alone refreshes everything. Signing out loads a new page. */
const newPerson = { invalidatesTags: (user: unknown) => (user ? addTagTypes : []) };
const currentUser = { invalidatesTags: ['Auth'] } as const;
const picture = { invalidatesTags: [...PERSON_TAGS, 'TeacherUploads', 'AdminStorage'] } as const;

export const accountRules: RefreshRules = {
  login: newPerson,
  register: newPerson,
  reportPresence: { providesTags: [] },
  updateProfile: { invalidatesTags: [...PERSON_TAGS, ...TRAIL_TAGS, 'Account'] },
  uploadAvatar: picture,
  removeAvatar: picture,
  updateTeacherProfile: { invalidatesTags: ['Directory', 'CoursePage'] },
  updatePreferences: currentUser,
  unsubscribe: currentUser,
  resendVerification: currentUser,
  verifyEmail: currentUser,
  resetPassword: currentUser,
  confirmSecondFactor: { invalidatesTags: ['SecondFactor', 'Account'] },
  // Reading clears the count, while the list on screen goes on showing which were new.
  listNotifications: { providesTags: [], keepUnusedDataFor: 0 },
  // Ties end elsewhere, and an old copy would keep a dialog shut.
  listMyTies: { keepUnusedDataFor: 0 },
};
