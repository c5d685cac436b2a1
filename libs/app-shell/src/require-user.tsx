import { definePhrases } from '@mirqat/domain';
import { abandonDrafts, asFailure, EmptyState, QueryView, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation, useNavigate } from 'react-router-dom';
import { LoadingPage } from './pages/loading-page';
import { useSite } from './site';
import { useCurrentUser } from './use-current-user';

const text = definePhrases('requireUser', {
  denied: { ar: 'غير مصرح بالوصول', en: 'Access is not permitted' },
  teacher: { ar: 'تحتاج إلى صلاحيات مدرس للوصول إلى هذه الصفحة', en: 'You need to be a teacher to open this page' },
  admin: { ar: 'تحتاج إلى صلاحيات مدير للوصول إلى هذه الصفحة', en: 'You need to be an admin to open this page' },
  unauthorised: { ar: 'غير مصرح', en: 'Not signed in' },
  signInFirst: { ar: 'يجب تسجيل الدخول أولاً.', en: 'You need to sign in first.' },
  expired: { ar: 'انتهت صلاحية الجلسة. جاري إعادة التوجيه...', en: 'Your sign-in has expired. Taking you there…' },
  otherAccount: { ar: 'الدخول بحساب آخر', en: 'Use another account' },
  apply: { ar: 'قدّم طلب الانضمام', en: 'Apply to teach' },
  storefront: { ar: 'الذهاب إلى الموقع', en: 'Go to the site' },
});

/** The properties of a link that signs out. */
export const SIGN_OUT = { href: '/api/logout', onClick: abandonDrafts };

/** The sign-in page, set to come back to where the visitor is now. */
export function useSignInPath(): string {
  const { pathname, search } = useLocation();
  if (pathname === '/auth') return pathname + search;
  return pathname === '/' ? '/auth' : `/auth?next=${encodeURIComponent(pathname + search)}`;
}

/** Says that a sign-in is needed and goes there, to come back afterwards. */
export function useAskToSignIn(): (detail?: string) => void {
  const { t } = useLocale();
  const [toasts, navigate, signInPath] = [useToasts(), useNavigate(), useSignInPath()];
  return (detail = t(text.signInFirst)) => {
    toasts.detour(t(text.unauthorised), detail);
    void navigate(signInPath);
  };
}

/** For `.catch` on an action of a public page, where no route guard notices that the sign-in has expired. */
export function useSignInIfExpired(): (error: unknown) => never {
  const askToSignIn = useAskToSignIn();
  return (error) => {
    if (asFailure(error)?.statusCode === 401) askToSignIn();
    throw error;
  };
}

/** Someone who only opened an app's front door needs no explanation. */
function GoToSignIn({ hasExpired }: { hasExpired: boolean }): ReactNode {
  const { t } = useLocale();
  const [toasts, signInPath] = [useToasts(), useSignInPath()];
  const explain = useEffectEvent(() => {
    if (hasExpired) toasts.detour(t(text.unauthorised), t(text.expired));
    else if (signInPath !== '/auth') toasts.detour(t(text.unauthorised), t(text.signInFirst));
  });
  useEffect(() => explain(), []);
  return <Navigate to={signInPath} replace />;
}

function AccessDenied({ role }: { role: 'teacher' | 'admin' }): ReactNode {
  const { t } = useLocale();
  const { storefrontUrl } = useSite();
  const mayApply = useCurrentUser().user?.role === 'student' && role === 'teacher';
  const actions = (
    <>
      <Button variant="contained" {...SIGN_OUT}>
        {t(text.otherAccount)}
      </Button>
      {mayApply && (
        <Button variant="outlined" href={`${storefrontUrl}/teacher-application`}>
          {t(text.apply)}
        </Button>
      )}
      <Button variant="outlined" href={storefrontUrl}>
        {t(text.storefront)}
      </Button>
    </>
  );
  return <EmptyState isPage title={t(text.denied)} description={t(text[role])} action={actions} />;
}

/** A route whose children need a sign-in, and perhaps a role. This is courtesy: the API enforces both. */
export function RequireUser({ role }: { role?: 'teacher' | 'admin' }): ReactNode {
  const { query } = useCurrentUser();
  const [wasSignedIn, setWasSignedIn] = useState(false);
  if (query.data && !wasSignedIn) setWasSignedIn(true);
  return (
    <QueryView query={query} skeleton={<LoadingPage />} isPage>
      {(user) => {
        if (!user) return query.isFetching ? <LoadingPage /> : <GoToSignIn hasExpired={wasSignedIn} />;
        return role && user.role !== role ? <AccessDenied role={role} /> : <Outlet />;
      }}
    </QueryView>
  );
}
