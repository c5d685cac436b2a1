import { definePhrases } from '@mirqat/domain';
import { EmptyState, LinkButton, useLocale, words } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

export const notFoundText = definePhrases('notFoundPage', {
  title: { ar: 'الصفحة غير موجودة', en: 'The page was not found' },
  description: { ar: 'ربما تغيّر الرابط أو كُتب خطأً.', en: 'The link may have changed, or been mistyped.' },
  home: { ar: 'العودة إلى الرئيسية', en: 'Back to the home page' },
  courses: { ar: 'العودة إلى الدورات', en: 'Back to the courses' },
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

/** `listPath` is this app's list of courses. */
export function CourseNotFound({ listPath }: { listPath: string }): ReactNode {
  const { t } = useLocale();
  return (
    <EmptyState
      isPage
      title={t(words.courseNotFound)}
      action={
        <LinkButton to={listPath} variant="contained">
          {t(notFoundText.courses)}
        </LinkButton>
      }
    />
  );
}
