import { definePhrases } from '@mirqat/domain';
import { EmptyState, useLocale } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';

const text = definePhrases('crashPage', {
  title: { ar: 'حدث خطأ غير متوقع', en: 'An unexpected error occurred' },
  apology: {
    ar: 'نعتذر عن تعذّر تحميل الصفحة. يرجى المحاولة مرة أخرى.',
    en: 'Sorry, the page could not be loaded. Please try again.',
  },
  reload: { ar: 'إعادة تحميل الصفحة', en: 'Reload the page' },
});

export function CrashPage(): ReactNode {
  const { t } = useLocale();
  const reload = (
    <Button variant="contained" onClick={() => location.reload()}>
      {t(text.reload)}
    </Button>
  );
  return <EmptyState isPage title={t(text.title)} description={t(text.apology)} action={reload} />;
}
