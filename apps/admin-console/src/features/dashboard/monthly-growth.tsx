import type { AdminStatsResponse } from '@mirqat/api-client';
import { figureNames } from '@mirqat/domain';
import { ChangeChip, DataTable, Panel, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function MonthlyGrowth({ growth }: Pick<AdminStatsResponse, 'growth'>): ReactNode {
  const { t, format } = useLocale();
  const rows = [
    { id: 'revenue', label: text.revenueSeries, show: format.money, ...growth.revenue },
    { id: 'users', label: figureNames.newUsers, show: format.number, ...growth.users },
    { id: 'teachers', label: figureNames.newTeachers, show: format.number, ...growth.teachers },
    { id: 'courses', label: figureNames.newCourses, show: format.number, ...growth.courses },
  ];
  return (
    <Panel title={t(text.growth)} isFlush>
      <DataTable
        label={t(text.growth)}
        rows={rows}
        columns={[
          { header: t(text.figure), cell: ({ label }) => <strong>{t(label)}</strong> },
          { header: t(text.thisMonth), cell: ({ show, current }) => show(current) },
          { header: t(text.lastMonth), cell: ({ show, previous }) => show(previous) },
          { header: t(text.change), cell: ({ percent }) => <ChangeChip percent={percent} /> },
        ]}
      />
    </Panel>
  );
}
