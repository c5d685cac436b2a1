import type { RefreshRules } from './rules';

const byAdmin = {
  invalidatesTags: [
    'AdminCourses',
    'AdminCatalogue',
    'AdminDashboard',
    'AdminReports',
    'TeacherCourses',
    'CourseStaff',
  ],
} as const;
const rating = { invalidatesTags: ['Reviews', 'CoursePage', 'Catalogue', 'Directory'] } as const;

export const catalogueRules: RefreshRules = {
  approveCourse: byAdmin,
  rejectCourse: byAdmin,
  createAnyCourse: byAdmin,
  updateAnyCourse: byAdmin,
  setCoursePrice: byAdmin,
  deleteAnyCourse: byAdmin,
  updateCategory: byAdmin,
  uploadCourseCover: { invalidatesTags: [] },
  writeReview: rating,
  deleteMyReview: rating,
};
