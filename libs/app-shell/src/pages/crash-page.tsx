import { definePhrases } from '@mirqat/domain';
import { EmptyState, isMissingCode, useLocale, useRecovery } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocation, useNavigate, useRouteError } from 'react-router-dom';
import { LoadingPage } from './loading-page';

const text = definePhrases('crashPage', {
  title: { ar: 'حدث خطأ غير متوقع', en: 'An unexpected error occurred' },
  apology: {
    ar: 'نعتذر عن تعذّر تحميل الصفحة. يرجى المحاولة مرة أخرى.',
    en: 'Sorry, the page could not be loaded. Please try again.',
  },
  reload: { ar: 'إعادة تحميل الصفحة', en: 'Reload the page' },
  back: { ar: 'العودة إلى الصفحة السابقة', en: 'Back to the previous page' },
});

/** The router has already put the page's address in place, so a reload arrives where the person was going. */
function MissingPage(): ReactNode {
  const { t } = useLocale();
  const [recovery, navigate] = [useRecovery(), useNavigate()];
  const isFirstPage = useLocation().key === 'default';
  if (!recovery) return <LoadingPage />;
  const actions = (
    <>
      {recovery.button}
      {!isFirstPage && <Button onClick={() => void navigate(-1)}>{t(text.back)}</Button>}
    </>
  );
  return <EmptyState isPage title={recovery.title} description={recovery.explanation} action={actions} />;
}

export function CrashPage(): ReactNode {
  const { t } = useLocale();
  const { key } = useLocation();
  if (isMissingCode(useRouteError())) return <MissingPage key={key} />;
  const reload = (
    <Button variant="contained" onClick={() => location.reload()}>
      {t(text.reload)}
    </Button>
  );
  return <EmptyState isPage title={t(text.title)} description={t(text.apology)} action={reload} />;
}
