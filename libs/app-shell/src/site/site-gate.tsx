import { useGetSecondFactorQuery } from '@mirqat/api-client';
import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { MaintenancePage } from '../pages/maintenance-page';
import { useSite } from './site';
import { useCurrentUser } from '../user/use-current-user';

export const ENROLMENT_PATH = '/second-factor';

/** Whether the site's settings oblige whoever is signed in to have a second factor. */
export function useIsSecondFactorCompulsory(): boolean {
  const { user } = useCurrentUser();
  return useSite().enableTwoFactor && Boolean(user) && user?.role !== 'student';
}

/** Stands before every page, for the two settings that close an app. This is courtesy: the API enforces both. */
export function SiteGate({ isConsole }: { isConsole: boolean }): ReactNode {
  const { pathname, search } = useLocation();
  const isCompulsory = useIsSecondFactorCompulsory();
  const factor = useGetSecondFactorQuery(undefined, { skip: !isCompulsory });
  if (useSite().maintenanceMode && !isConsole) return <MaintenancePage />;
  if (isCompulsory && factor.currentData?.isOn === false && pathname !== ENROLMENT_PATH)
    return <Navigate to={`${ENROLMENT_PATH}?next=${encodeURIComponent(pathname + search)}`} replace />;
  return <Outlet />;
}
