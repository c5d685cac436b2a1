import { accountRoutes, entranceRoute } from '@mirqat/account';
import { NotFoundPage, RequireUser, rootRoute, StaffLayout } from '@mirqat/app-shell';
import { teachingRoutes, UploadStatus } from '@mirqat/teaching';
import { Navigate, type RouteObject } from 'react-router-dom';
import { links, text } from './navigation';

/** The teaching pages link to these, for which the console has pages of its own. It has no live room. */
const STAND_INS = {
  '/teacher/dashboard': '/admin',
  '/teacher/courses': '/admin/courses',
  '/teacher/courses/create': '/admin/courses',
  '/live-tutorial/:id': '/teacher/live-sessions',
};

const screens: RouteObject[] = [
  entranceRoute(text.appName),
  {
    element: <RequireUser role="admin" />,
    children: [
      {
        element: <StaffLayout appName={text.appName} links={links} showsAccount status={<UploadStatus />} />,
        children: [
          { index: true, element: <Navigate to="/admin" replace /> },
          { path: '/admin', lazy: () => import('./dashboard') },
          { path: '/admin/users', lazy: () => import('../features/users/users-page') },
          { path: '/admin/users/import', lazy: () => import('../features/users/import/import-page') },
          { path: '/admin/users/:id', lazy: () => import('../features/users/user/user-page') },
          { path: '/admin/teachers', lazy: () => import('../features/teachers/teachers-page') },
          { path: '/admin/courses', lazy: () => import('../features/courses/courses-page') },
          { path: '/admin/courses/:id', lazy: () => import('../features/courses/review-page') },
          { path: '/admin/pricing', lazy: () => import('../features/courses/pricing-page') },
          { path: '/admin/categories', lazy: () => import('../features/courses/categories-page') },
          { path: '/admin/featured', lazy: () => import('../features/courses/featured-page') },
          { path: '/admin/certificates', lazy: () => import('../features/certificates/design-page') },
          { path: '/admin/nelc', lazy: () => import('../features/nelc/nelc-page') },
          { path: '/admin/reports', lazy: () => import('../features/reports/reports-page') },
          { path: '/admin/audit', lazy: () => import('../features/audit/audit-page') },
          { path: '/admin/system', lazy: () => import('../features/system/system-page') },
          { path: '/admin/orders', lazy: () => import('../features/dashboard/orders-page') },
          { path: '/admin/orders/:id', lazy: () => import('../features/order/order-page') },
          { path: '/admin/coupons', lazy: () => import('../features/coupons/coupons-page') },
          { path: '/admin/payouts', lazy: () => import('../features/payouts/payouts-page') },
          { path: '/admin/books', lazy: () => import('../features/books/books-page') },
          { path: '/admin/zatca', lazy: () => import('../features/zatca/zatca-page') },
          { path: '/admin/settings', lazy: () => import('../features/site/settings/settings-page') },
          { path: '/admin/requests', lazy: () => import('../features/requests/requests-page') },
          { path: '/admin/requests/types', lazy: () => import('../features/requests/service-types-page') },
          { path: '/admin/requests/:id', lazy: () => import('../features/requests/request-page') },
          { path: '/admin/content', lazy: () => import('../features/site/content/content-page') },
          { path: '/admin/moderation', lazy: () => import('../features/moderation/moderation-page') },
          { path: '/admin/mail', lazy: () => import('../features/mail/outbox-page') },
          ...teachingRoutes.filter(({ path = '' }) => !(path in STAND_INS)),
          ...Object.entries(STAND_INS).map(([path, to]) => ({ path, element: <Navigate to={to} replace /> })),
          ...accountRoutes,
          { path: '*', Component: NotFoundPage },
        ],
      },
    ],
  },
];

export const routes = rootRoute(screens, { isConsole: true });
