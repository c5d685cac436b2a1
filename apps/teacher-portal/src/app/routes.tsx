import { accountRoutes, entranceRoute } from '@mirqat/account';
import { NotFoundPage, RequireUser, rootRoute, StaffLayout } from '@mirqat/app-shell';
import { Navigate } from 'react-router-dom';
import { UploadStatus } from '../features/authoring/uploads/upload-status';
import { links, text } from './navigation';

export const routes = rootRoute([
  entranceRoute(text.appName),
  {
    element: <RequireUser role="teacher" />,
    children: [
      {
        element: <StaffLayout appName={text.appName} links={links} status={<UploadStatus />} />,
        children: [
          { index: true, element: <Navigate to="/teacher/dashboard" replace /> },
          { path: '/teacher/dashboard', lazy: () => import('../features/dashboard/dashboard-page') },
          { path: '/teacher/courses', lazy: () => import('../features/authoring/courses/courses-page') },
          { path: '/teacher/courses/create', lazy: () => import('../features/authoring/courses/create-course-page') },
          { path: '/teacher/courses/:id', lazy: () => import('../features/authoring/courses/course-page') },
          { path: '/teacher/courses/:id/edit', lazy: () => import('../features/authoring/courses/edit-course-page') },
          {
            path: '/teacher/courses/:id/lessons/create',
            lazy: () => import('../features/authoring/lessons/create-lesson-page'),
          },
          {
            path: '/teacher/courses/:id/lessons',
            lazy: () => import('../features/authoring/curriculum/curriculum-page'),
          },
          { path: '/teacher/courses/:id/preview', lazy: () => import('../features/authoring/curriculum/preview-page') },
          { path: '/teacher/lessons', lazy: () => import('../features/authoring/lessons/lessons-page') },
          { path: '/teacher/lessons/create', lazy: () => import('../features/authoring/lessons/create-lesson-page') },
          { path: '/teacher/uploads', lazy: () => import('../features/authoring/uploads/uploads-page') },
          { path: '/teacher/lessons/:id/edit', lazy: () => import('../features/authoring/lessons/edit-lesson-page') },
          { path: '/teacher/quizzes', lazy: () => import('../features/quizzes/quizzes-page') },
          { path: '/teacher/bank', lazy: () => import('../features/quizzes/bank/bank-page') },
          { path: '/teacher/quizzes/create', lazy: () => import('../features/quizzes/form/create-quiz-page') },
          { path: '/teacher/quizzes/:id/results', lazy: () => import('../features/quizzes/results/results-page') },
          { path: '/teacher/courses/:id/quizzes', lazy: () => import('../features/quizzes/course-quizzes-page') },
          { path: '/teacher/quiz-attempts/:id', lazy: () => import('../features/quizzes/results/attempt-page') },
          { path: '/teacher/skills', lazy: () => import('../features/skills/skills-page') },
          { path: '/teacher/marking', lazy: () => import('../features/quizzes/results/marking-page') },
          { path: '/quiz/:id/preview', lazy: () => import('../features/quizzes/preview-page') },
          { path: '/teacher/live-sessions', lazy: () => import('../features/live/sessions-page') },
          { path: '/teacher/live-sessions/create', lazy: () => import('../features/live/create-session-page') },
          { path: '/teacher/live-sessions/:id/attendance', lazy: () => import('../features/live/attendance-page') },
          { path: '/teacher/live-sessions/:id/recording', lazy: () => import('../features/live/recording-page') },
          { path: '/live-tutorial/:id', lazy: () => import('../features/live/room-page') },
          { path: '/teacher/messages', lazy: () => import('../features/messages/messages-page') },
          { path: '/teacher/questions', lazy: () => import('../features/questions/questions-page') },
          { path: '/teacher/requests', lazy: () => import('../features/requests/requests-page') },
          { path: '/teacher/requests/:id', lazy: () => import('../features/requests/request-page') },
          { path: '/teacher/earnings', lazy: () => import('../features/earnings/earnings-page') },
          { path: '/teacher/analytics', lazy: () => import('../features/insights/analytics-page') },
          { path: '/teacher/students', lazy: () => import('../features/insights/students-page') },
          { path: '/teacher/courses/:id/students', lazy: () => import('../features/insights/course-students-page') },
          { path: '/teacher/reviews', lazy: () => import('../features/insights/reviews-page') },
          { path: '/teacher/payouts', lazy: () => import('../features/payouts/payouts-page') },
          { path: '/teacher/coupons', lazy: () => import('../features/coupons/coupons-page') },
          ...accountRoutes,
          { path: '*', Component: NotFoundPage },
        ],
      },
    ],
  },
]);
