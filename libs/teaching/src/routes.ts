import type { RouteObject } from 'react-router-dom';

/**
 * The pages under the course editor's tabs. Each has a line in `editor/tabs.ts` too. It gets its course from
 * `useEditedCourse`, and uses `TabHeading` or `Panel` for its title, because the editor has the page's `h1`.
 */
const editorRoutes: RouteObject[] = [
  // The editor draws these two itself, so that their fields keep what was typed while another tab is open.
  { path: '/teacher/courses/:id/edit', element: null },
  { path: '/teacher/courses/:id/price', element: null },

  { path: '/teacher/courses/:id/staff', lazy: () => import('./staff/staff-page') },

  { index: true, lazy: () => import('./curriculum/curriculum-page') },
  { path: '/teacher/courses/:id/lessons', lazy: () => import('./curriculum/curriculum-page') },

  { path: '/teacher/courses/:id/students', lazy: () => import('./students/course-students-page') },
  { path: '/teacher/courses/:id/gradebook', lazy: () => import('./gradebook/gradebook-page') },
  { path: '/teacher/courses/:id/intakes', lazy: () => import('./intakes/intakes-page') },

  { path: '/teacher/courses/:id/publishing', lazy: () => import('./publishing/publishing-page') },
  { path: '/teacher/courses/:id/completion', lazy: () => import('./publishing/completion-page') },
  { path: '/teacher/courses/:id/certificate', lazy: () => import('./certificate/certificate-page') },
];

/** The pages that build and run a course. They have the same addresses in the portal and in the console. */
export const teachingRoutes: RouteObject[] = [
  { path: '/teacher/courses', lazy: () => import('./courses/courses-page') },
  { path: '/teacher/courses/create', lazy: () => import('./courses/create-course-page') },
  { path: '/teacher/courses/:id', lazy: () => import('./editor/course-editor'), children: editorRoutes },
  { path: '/teacher/students', lazy: () => import('./students/students-page') },
  { path: '/teacher/courses/:id/lessons/create', lazy: () => import('./lessons/create-lesson-page') },
  { path: '/teacher/courses/:id/preview', lazy: () => import('./curriculum/preview-page') },
  { path: '/teacher/lessons', lazy: () => import('./lessons/lessons-page') },
  { path: '/teacher/lessons/create', lazy: () => import('./lessons/create-lesson-page') },
  { path: '/teacher/uploads', lazy: () => import('./uploads/uploads-page') },
  { path: '/teacher/lessons/:id/edit', lazy: () => import('./lessons/edit-lesson-page') },
  { path: '/teacher/quizzes', lazy: () => import('./quizzes/quizzes-page') },
  { path: '/teacher/bank', lazy: () => import('./quizzes/bank/bank-page') },
  { path: '/teacher/quizzes/create', lazy: () => import('./quizzes/form/create-quiz-page') },
  { path: '/teacher/quizzes/:id/results', lazy: () => import('./quizzes/results/results-page') },
  { path: '/teacher/courses/:id/quizzes', lazy: () => import('./quizzes/course-quizzes-page') },
  { path: '/teacher/quiz-attempts/:id', lazy: () => import('./quizzes/results/attempt-page') },
  { path: '/teacher/skills', lazy: () => import('./skills/skills-page') },
  { path: '/teacher/questions', lazy: () => import('./questions/questions-page') },
  { path: '/teacher/courses/:id/assignments/create', lazy: () => import('./assignments/form/create-assignment-page') },
  { path: '/teacher/assignments/:id/edit', lazy: () => import('./assignments/form/edit-assignment-page') },
  { path: '/teacher/marking', lazy: () => import('./assignments/marking/marking-page') },
  { path: '/teacher/submissions/:id', lazy: () => import('./assignments/marking/submission-page') },
  { path: '/quiz/:id/preview', lazy: () => import('./quizzes/preview-page') },
  { path: '/teacher/live-sessions', lazy: () => import('./live/sessions-page') },
  { path: '/teacher/live-sessions/create', lazy: () => import('./live/create-session-page') },
  { path: '/teacher/live-sessions/:id/attendance', lazy: () => import('./live/attendance-page') },
  { path: '/teacher/live-sessions/:id/recording', lazy: () => import('./live/recording-page') },
  { path: '/live-tutorial/:id', lazy: () => import('./live/room-page') },
];
