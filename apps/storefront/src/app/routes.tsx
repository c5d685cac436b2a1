import { accountRoutes, entranceRoute } from '@mirqat/account';
import { NotFoundPage, notFoundText, RequireUser, rootRoute, type ServerPage } from '@mirqat/app-shell';
import { definePhrases, SITE_PAGES } from '@mirqat/domain';
import type { RouteObject } from 'react-router-dom';
import { Layout } from './layout';

const text = definePhrases('routes', {
  toTry: { ar: 'سجّل الدخول لتبدأ تجربتك المجانية', en: 'Sign in to start your free trial' },
});

/** One screen under each of its spellings. */
const screen = (paths: string[], lazy: RouteObject['lazy'], handle?: ServerPage): RouteObject[] =>
  paths.map((path) => ({ path, lazy, ...(handle && { handle }) }));
const coursePaths = (rest: string): string[] => [`/course/:id${rest}`, `/courses/:id${rest}`];

const notFound: ServerPage = { preload: ({ t }) => Promise.resolve({ status: 404, title: t(notFoundText.title) }) };

/** These pages need a sign-in, but their links get shared, so they carry the course's head. */
const aboutCourse: ServerPage = {
  preload: async (context) => (await import('../features/catalogue/course-head')).preloadCourse(context),
};

export const routes = rootRoute([
  entranceRoute(),
  ...screen(['/sandbox/3ds/:paymentId'], () => import('../features/checkout/sandbox-challenge-page')),
  {
    element: <RequireUser />,
    children: screen(coursePaths('/content'), () => import('./classroom-page')),
  },
  {
    Component: Layout,
    children: [
      ...screen(['/'], () => import('./front-page')),
      ...screen(['/courses'], () => import('../features/catalogue/catalogue-page')),
      ...screen(coursePaths(''), () => import('../features/catalogue/course-page')),
      ...screen(['/teachers/:id'], () => import('../features/catalogue/teacher-page')),
      ...screen(['/certificates'], () => import('../features/certificates/check-page')),
      ...screen(['/certificates/:code'], () => import('../features/certificates/certificate-page')),
      ...screen(['/services'], () => import('../features/services/services-page')),
      ...screen([...SITE_PAGES.map((page) => `/${page}`), '/pages/:slug'], () => import('../features/pages/site-page')),
      ...screen(['/teacher-application'], () => import('../features/teaching/application-page')),
      {
        element: <RequireUser invitation={text.toTry} />,
        children: screen(coursePaths('/trial'), () => import('../features/trial/trial-page'), aboutCourse),
      },
      {
        element: <RequireUser invitation={null} />,
        children: screen(
          [...coursePaths('/payment'), '/course-payment/:id'],
          () => import('../features/checkout/payment-page'),
          aboutCourse,
        ),
      },
      {
        element: <RequireUser />,
        children: [
          ...screen(['/course/:id/practice'], () => import('../features/practice/practice-page')),
          ...screen(['/home'], () => import('../features/student/home-page')),
          ...screen(['/student/dashboard'], () => import('../features/student/dashboard-page')),
          ...screen(['/student/courses'], () => import('../features/student/my-courses-page')),
          ...screen(['/profile'], () => import('../features/student/profile-page')),
          ...screen(['/services/requests/:id'], () => import('../features/services/request-page')),
          ...screen(['/services/requests/:id/payment'], () => import('../features/checkout/quote-payment-page')),
          ...screen(['/orders'], () => import('../features/orders/orders-page')),
          ...screen(['/orders/:id/invoice'], () => import('../features/orders/invoice-page')),
          ...screen(['/wishlist'], () => import('../features/student/wishlist-page')),
          ...screen(['/quiz-attempts/:id'], () => import('../features/quizzes/attempt-page')),
          ...screen(['/quiz/:id/preview'], () => import('../features/quizzes/preview-page')),
          ...screen(['/live-tutorial/:id'], () => import('../features/live/room-page')),
          ...screen(['/messages'], () => import('../features/messages/messages-page')),
          ...screen(['/assignments'], () => import('../features/assignments/assignments-page')),
          ...screen(['/assignments/:id'], () => import('../features/assignments/assignment-page')),
          ...screen(['/notebook'], () => import('../features/notebook/notebook-page')),
          ...screen(['/student/certificates'], () => import('../features/certificates/my-certificates-page')),
          ...accountRoutes,
        ],
      },
      { path: '*', Component: NotFoundPage, handle: notFound },
    ],
  },
]);
