import { LoadingPage, useCurrentUser, useSite } from '@mirqat/app-shell';
import { LazyPart } from '@mirqat/ui-rtl';
import { lazy, type ReactNode } from 'react';
import { LandingPage } from '../features/landing/landing-page';

export { handle } from '../features/landing/landing-page';

const HomePage = lazy(async () => ({ default: (await import('../features/student/home-page')).Component }));

/** A visitor gets the landing page, and someone signed in their own home. */
export function Component(): ReactNode {
  const { user, query } = useCurrentUser();
  const { hasSession } = useSite();
  if (user)
    return (
      <LazyPart skeleton={<LoadingPage />}>
        <HomePage />
      </LazyPart>
    );
  return user === undefined && hasSession && !query.error ? <LoadingPage /> : <LandingPage />;
}
