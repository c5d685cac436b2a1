import { LinearProgress } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { Outlet, useLocation, useNavigation, useNavigationType, type RouteObject } from 'react-router-dom';
import { CrashPage } from './pages/crash-page';
import { LoadingPage } from './pages/loading-page';

function Root(): ReactNode {
  const { pathname, search } = useLocation();
  const isBack = useNavigationType() === 'POP';
  const page = `${pathname} ${new URLSearchParams(search).get('page') ?? ''}`;
  // React Router's own scroll restoration needs an inline script, which the content security policy forbids.
  useEffect(() => {
    if (!isBack) scrollTo(0, 0);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a change of filter is no new page, whichever way it came
  }, [page]);
  const isLoading = useNavigation().state === 'loading';
  return (
    <>
      {isLoading && (
        <LinearProgress
          aria-hidden
          color="secondary"
          sx={{ position: 'fixed', inset: '0 0 auto', height: 3, zIndex: 'tooltip' }}
        />
      )}
      <Outlet />
    </>
  );
}

/** Wraps an app's routes with its loading and error screens. */
export function rootRoute(children: RouteObject[]): RouteObject[] {
  return [{ Component: Root, ErrorBoundary: CrashPage, HydrateFallback: LoadingPage, children }];
}
