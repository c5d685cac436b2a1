import { definePhrases } from '@mirqat/domain';
import { EmptyState, LinkButton, useLocale, words } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

const text = definePhrases('courseNotFound', { back: { ar: 'العودة إلى الدورات', en: 'Back to the courses' } });

/** `listPath` is this app's list of courses. */
export function CourseNotFound({ listPath }: { listPath: string }): ReactNode {
  const { t } = useLocale();
  return (
    <EmptyState
      isPage
      title={t(words.courseNotFound)}
      action={
        <LinkButton to={listPath} variant="contained">
          {t(text.back)}
        </LinkButton>
      }
    />
  );
}
