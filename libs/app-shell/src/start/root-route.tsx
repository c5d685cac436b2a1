import { useToasts } from '@mirqat/ui-rtl';
import { LinearProgress } from '@mui/material';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { NavigationType, useLocation, useNavigation, useNavigationType, type RouteObject } from 'react-router-dom';
import { CrashPage } from '../pages/crash-page';
import { LoadingPage } from '../pages/loading-page';
import { SiteGate } from '../site/site-gate';
import { SkipLink, useFocusOnArrival } from '../layout/skip-link';

function Root({ isConsole }: { isConsole: boolean }): ReactNode {
  const { pathname, search } = useLocation();
  const isBack = useNavigationType() === NavigationType.Pop;
  const page = `${pathname} ${new URLSearchParams(search).get('page') ?? ''}`;
  const toasts = useToasts();
  const onNewPage = useEffectEvent(() => {
    toasts.dismissFailure();
    // React Router's own scroll restoration needs an inline script, which the content security policy forbids.
    if (!isBack) scrollTo(0, 0);
  });
  useEffect(() => onNewPage(), [page]);
  useFocusOnArrival(pathname);
  const isLoading = useNavigation().state === 'loading';
  return (
    <>
      <SkipLink />
      {isLoading && (
        <LinearProgress
          aria-hidden
          color="secondary"
          sx={{ position: 'fixed', inset: '0 0 auto', height: 3, zIndex: 'tooltip' }}
        />
      )}
      <SiteGate isConsole={isConsole} />
    </>
  );
}

/** Wraps an app's routes with its loading and error screens. Only the console stays open during maintenance. */
export function rootRoute(children: RouteObject[], { isConsole = false } = {}): RouteObject[] {
  return [
    { element: <Root isConsole={isConsole} />, ErrorBoundary: CrashPage, HydrateFallback: LoadingPage, children },
  ];
}
