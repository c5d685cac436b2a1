import { accountRoutes, entranceRoute } from '@mirqat/account';
import { NotFoundPage, RequireUser, rootRoute } from '@mirqat/app-shell';
import { teachingRoutes } from '@mirqat/teaching';
import { Navigate } from 'react-router-dom';
import { text } from './navigation';
import { PortalLayout } from './portal-layout';

export const routes = rootRoute([
  entranceRoute(text.appName),
  {
    element: <RequireUser role="teacher" orAssistant />,
    children: [
      {
        element: <PortalLayout />,
        children: [
          { index: true, element: <Navigate to="/teacher/dashboard" replace /> },
          { path: '/teacher/dashboard', lazy: () => import('../features/dashboard/dashboard-page') },
          { path: '/teacher/messages', lazy: () => import('../features/messages/messages-page') },
          {
            element: <RequireUser role="teacher" />,
            children: [
              { path: '/teacher/requests', lazy: () => import('../features/requests/requests-page') },
              { path: '/teacher/requests/:id', lazy: () => import('../features/requests/request-page') },
              { path: '/teacher/earnings', lazy: () => import('../features/earnings/earnings-page') },
              { path: '/teacher/analytics', lazy: () => import('../features/insights/analytics-page') },
              { path: '/teacher/reviews', lazy: () => import('../features/insights/reviews-page') },
              { path: '/teacher/payouts', lazy: () => import('../features/payouts/payouts-page') },
              { path: '/teacher/coupons', lazy: () => import('../features/coupons/coupons-page') },
            ],
          },
          ...teachingRoutes,
          ...accountRoutes,
          { path: '*', Component: NotFoundPage },
        ],
      },
    ],
  },
]);
