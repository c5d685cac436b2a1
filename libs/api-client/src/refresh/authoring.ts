import type { RefreshRules, Tag } from './rules';

/** What shows a teacher's files and the room that they take. */
export const UPLOAD_TAGS: Tag[] = ['TeacherUploads', 'TeacherResumableUploads'];

/** What shows a teacher's courses and lessons. */
export const AUTHORING_TAGS: Tag[] = [
  'TeacherCourses',
  'TeacherLessons',
  'TeacherCurriculum',
  'TeacherItems',
  'TeacherUploads',
  'TeacherDashboard',
  'CoursePage',
  // The console builds courses too.
  'AdminCourses',
];

const authoring = { invalidatesTags: AUTHORING_TAGS };

const staffing: { invalidatesTags: Tag[] } = {
  invalidatesTags: [...AUTHORING_TAGS, 'CourseStaff', 'TeacherQuizzes', 'TeacherLive', 'TeacherMessages', 'Auth'],
};

export const authoringRules: RefreshRules = {
  // These two fill edit forms, which must never start from an old copy.
  getTaughtCourse: { keepUnusedDataFor: 0 },
  getTaughtLesson: { keepUnusedDataFor: 0 },
  // It lists every kind of item, so a change to any kind shows in it.
  getCurriculum: { providesTags: ['TeacherCurriculum', 'TeacherQuizzes', 'TeacherLive'] },
  createCourse: authoring,
  updateCourse: authoring,
  duplicateCourse: { invalidatesTags: [...AUTHORING_TAGS, 'TeacherQuizzes', 'TeacherBank'] },
  deleteCourse: authoring,
  createLesson: authoring,
  updateLesson: authoring,
  deleteLesson: authoring,
  createSection: authoring,
  updateSection: authoring,
  deleteSection: authoring,
  updateItem: { invalidatesTags: [...AUTHORING_TAGS, 'TeacherQuizzes'] },
  updateCompletion: authoring,
  addStaffMember: staffing,
  changeStaffRole: staffing,
  removeStaffMember: staffing,
  convertUpload: authoring,
  uploadPicture: { invalidatesTags: UPLOAD_TAGS },
  cancelResumableUpload: { invalidatesTags: UPLOAD_TAGS },
};
