import { DEFAULT_REPORT_PERIOD, REPORT_PERIODS, REPORTS } from '@mirqat/domain';
import { ExportButtons } from '@mirqat/downloads';
import { FilterSelect, PageHeading, UrlTabs, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { CoursesTab, OverviewTab, RevenueTab, UsersTab } from './report-tabs';
import { text } from './text';

const TABS = { overview: OverviewTab, revenue: RevenueTab, users: UsersTab, courses: CoursesTab };

export function Component(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const period = REPORT_PERIODS.find((days) => days === url.integer('period')) ?? DEFAULT_REPORT_PERIOD;
  const actions = (
    <>
      <Stack direction="row" sx={{ flexBasis: { xs: '100%', sm: 'auto' } }}>
        <FilterSelect
          label={t(text.period)}
          value={String(period)}
          options={REPORT_PERIODS.map((count) => ({ value: String(count), label: t(text.lastDays, { count }) }))}
          onChange={(days) => url.update({ period: days })}
        />
      </Stack>
      <ExportButtons path="/api/admin/reports/export" filters={{ report: url.choice('tab', REPORTS), period }} />
    </>
  );
  const tabs = REPORTS.map((value) => {
    const Tab = TABS[value];
    return { value, label: t(text[value]), content: <Tab period={period} /> };
  });
  return (
    <>
      <PageHeading title={t(text.title)} actions={actions} />
      <UrlTabs label={t(text.title)} tabs={tabs} />
    </>
  );
}
