import { useGetSkillReportQuery } from '@mirqat/api-client';
import { practicePath, practiceWords } from '@mirqat/classroom';
import { LinkButton, StatusChip, useLocale } from '@mirqat/ui-rtl';
import { Target } from 'lucide-react';
import type { ReactNode } from 'react';

/** Shows nothing in a course that has no skills. */
export function PracticeLink({ courseId }: { courseId: number }): ReactNode {
  const { t } = useLocale();
  const report = useGetSkillReportQuery({ id: courseId }).currentData;
  if (!report || (report.skills.length === 0 && report.dueCount === 0)) return null;
  return (
    <LinkButton
      to={practicePath(courseId)}
      startIcon={<Target size={18} />}
      sx={{ mx: { xs: 1, md: 0 }, my: 0.5, flexShrink: 0 }}
    >
      {t(practiceWords.title)}
      {report.dueCount > 0 && (
        <StatusChip tone="warning" sx={{ ml: 1 }}>
          {t(practiceWords.due, { count: report.dueCount })}
        </StatusChip>
      )}
    </LinkButton>
  );
}
