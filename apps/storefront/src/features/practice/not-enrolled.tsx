import { EmptyState, LinkButton, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { reportText } from './text';

export function NotEnrolled({ courseId }: { courseId: number }): ReactNode {
  const { t } = useLocale();
  const action = (
    <LinkButton to={`/course/${courseId}`} variant="contained">
      {t(reportText.coursePage)}
    </LinkButton>
  );
  return <EmptyState isPage title={t(reportText.notEnrolled)} action={action} />;
}
