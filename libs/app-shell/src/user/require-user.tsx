import { definePhrases, type Phrase } from '@mirqat/domain';
import { abandonDrafts, asFailure, EmptyState, QueryView, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation, useNavigate } from 'react-router-dom';
import { LoadingPage } from '../pages/loading-page';
import { useSite } from '../site/site';
import { useCurrentUser } from './use-current-user';

const text = definePhrases('requireUser', {
  denied: { ar: 'غير مصرح بالوصول', en: 'Access is not permitted' },
  teacher: { ar: 'تحتاج إلى صلاحيات مدرس للوصول إلى هذه الصفحة', en: 'You need to be a teacher to open this page' },
  admin: { ar: 'تحتاج إلى صلاحيات مدير للوصول إلى هذه الصفحة', en: 'You need to be an admin to open this page' },
  unauthorised: { ar: 'غير مصرح', en: 'Not signed in' },
  signInFirst: { ar: 'يجب تسجيل الدخول أولاً.', en: 'You need to sign in first.' },
  expired: { ar: 'انتهت صلاحية الجلسة. جاري إعادة التوجيه...', en: 'Your sign-in has expired. Taking you there…' },
  toGoOn: { ar: 'سجّل الدخول للمتابعة', en: 'Sign in to go on' },
  comeBack: { ar: 'ونعيدك بعدها إلى حيث كنت.', en: 'We will then bring you back.' },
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

/** For a visitor who presses something that is offered to them, and so has done nothing wrong. */
export function useInviteToSignIn(invitation: Phrase = text.toGoOn): () => void {
  const { t } = useLocale();
  const [toasts, navigate, signInPath] = [useToasts(), useNavigate(), useSignInPath()];
  return () => {
    toasts.invitation(t(invitation), t(text.comeBack));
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

interface Props {
  role?: 'teacher' | 'admin';
  /** A course's assistant passes too, whatever their role. */
  orAssistant?: boolean;
  /** What a visitor is told on the way to the sign-in page. With null they are refused in so many words. */
  invitation?: Phrase | null;
}

/** Someone who only opened an app's front door needs no explanation. */
function GoToSignIn({ hasExpired, invitation = text.toGoOn }: Props & { hasExpired: boolean }): ReactNode {
  const { t } = useLocale();
  const [toasts, signInPath] = [useToasts(), useSignInPath()];
  const explain = useEffectEvent(() => {
    if (hasExpired) toasts.detour(t(text.unauthorised), t(text.expired));
    else if (invitation === null) toasts.detour(t(text.unauthorised), t(text.signInFirst));
    else if (signInPath !== '/auth') toasts.invitation(t(invitation), t(text.comeBack));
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
export function RequireUser({ role, orAssistant = false, invitation }: Props): ReactNode {
  const { query } = useCurrentUser();
  const [wasSignedIn, setWasSignedIn] = useState(false);
  if (query.data && !wasSignedIn) setWasSignedIn(true);
  return (
    <QueryView query={query} skeleton={<LoadingPage />} isPage>
      {(user) => {
        if (!user)
          return query.isFetching ? <LoadingPage /> : <GoToSignIn hasExpired={wasSignedIn} invitation={invitation} />;
        const passes = user.role === role || (orAssistant && user.isAssistant);
        return role && !passes ? <AccessDenied role={role} /> : <Outlet />;
      }}
    </QueryView>
  );
}
