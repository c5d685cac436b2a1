import { definePhrases } from '@mirqat/domain';
import { EmptyState, LinkButton, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

export const notFoundText = definePhrases('notFoundPage', {
  title: { ar: 'الصفحة غير موجودة', en: 'The page was not found' },
  description: { ar: 'ربما تغيّر الرابط أو كُتب خطأً.', en: 'The link may have changed, or been mistyped.' },
  home: { ar: 'العودة إلى الرئيسية', en: 'Back to the home page' },
});

export function NotFoundPage(): ReactNode {
  const { t } = useLocale();
  const home = (
    <LinkButton to="/" variant="contained">
      {t(notFoundText.home)}
    </LinkButton>
  );
  return <EmptyState isPage title={t(notFoundText.title)} description={t(notFoundText.description)} action={home} />;
}
