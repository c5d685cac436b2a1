import { lazy } from 'react';
import { ENROLMENT_PATH, RequireUser } from '@mirqat/app-shell';
import type { Phrase } from '@mirqat/domain';
import type { RouteObject } from 'react-router-dom';

/** The pages on the way into an account, in a frame of their own. `staffApp` names the portal or the console. */
export function entranceRoute(staffApp?: Phrase): RouteObject {
  return {
    async lazy() {
      const { EntranceLayout } = await import('./entrance-layout');
      return { element: <EntranceLayout staffApp={staffApp} /> };
    },
    children: [
      {
        path: '/auth',
        async lazy() {
          const { AuthPage } = await import('./sign-in/auth-page');
          return { element: <AuthPage offersRegistration={!staffApp} /> };
        },
      },
      { path: '/forgot-password', lazy: () => import('./recovery/forgot-password-page') },
      { path: '/reset-password', lazy: () => import('./recovery/reset-password-page') },
      { path: '/unsubscribe', lazy: () => import('./recovery/unsubscribe-page') },
      { path: '/verify-email', lazy: () => import('./recovery/verify-email-page') },
      {
        element: <RequireUser />,
        children: [{ path: ENROLMENT_PATH, lazy: () => import('./security/enrolment-page') }],
      },
    ],
  };
}

/** The settings without their heading, for a page that shows them in a tab. Render it in a `LazyPart`. */
export const LazyAccountSettings = lazy(async () => ({
  default: (await import('./settings/account-settings')).AccountSettings,
}));

/** Mount these inside an app's own layout, below `RequireUser`. */
export const accountRoutes: RouteObject[] = [
  { path: '/settings', lazy: () => import('./settings/settings-page') },
  { path: '/notifications', lazy: () => import('./inbox/inbox-page') },
];
