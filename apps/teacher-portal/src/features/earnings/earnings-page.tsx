import { useGetEarningsQuery, useListEarningTransactionsQuery } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { ExportButtons } from '@mirqat/downloads';
import {
  EmptyState,
  LinkButton,
  LIST_PAGE_SIZE,
  ListPanel,
  PageHeading,
  Panel,
  Person,
  QueryView,
  StatCard,
  StatGrid,
  StatusChip,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import { MonthlyBars } from '@mirqat/ui-rtl/charts';
import { Stack, Typography } from '@mui/material';
import { CalendarDays, Hourglass, ShoppingBag, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { text } from './text';

function Summary(): ReactNode {
  const { t, format } = useLocale();
  return (
    <QueryView query={useGetEarningsQuery()}>
      {({ stats, months }) => (
        <>
          <StatGrid>
            <StatCard icon={Wallet} label={t(text.total)} value={format.money(stats.totalEarnings)} />
            <StatCard icon={Hourglass} label={t(text.pendingTotal)} value={format.money(stats.pendingEarnings)} />
            <StatCard icon={CalendarDays} label={t(text.thisMonth)} value={format.money(stats.thisMonthEarnings)} />
            <StatCard
              icon={ShoppingBag}
              label={t(text.sales)}
              value={format.number(stats.totalSales)}
              note={
                stats.averageOrderValue !== null && t(text.average, { amount: format.money(stats.averageOrderValue) })
              }
            />
          </StatGrid>
          {months.some(({ amount }) => amount !== 0) && (
            <Panel title={t(text.byMonth)}>
              <MonthlyBars label={t(text.title)} months={months} />
            </Panel>
          )}
        </>
      )}
    </QueryView>
  );
}

export function Component(): ReactNode {
  const { t, pick, format } = useLocale();
  const transactions = useListEarningTransactionsQuery({ page: useUrlState().page, limit: LIST_PAGE_SIZE });
  return (
    <>
      <PageHeading
        title={t(text.title)}
        subtitle={t(text.intro, { share: format.percent(useSite().teacherSharePercent) })}
        actions={
          <>
            <ExportButtons path="/api/teacher/earnings/export" />
            <LinkButton to="/teacher/payouts" variant="contained" color="secondary">
              {t(text.withdraw)}
            </LinkButton>
          </>
        }
      />
      <Stack spacing={3}>
        <Summary />
        <ListPanel
          label={t(text.transactions)}
          heading={{}}
          query={transactions}
          pageSize={LIST_PAGE_SIZE}
          empty={<EmptyState title={t(text.none)} description={t(text.noneHint)} />}
          columns={[
            {
              header: t(text.student),
              cell: ({ user, course }) => (
                <Person person={user} detail={course && <UserText>{pick(course.titleAr, course.title)}</UserText>} />
              ),
            },
            { header: t(text.date), cell: ({ date }) => format.date(date) },
            {
              header: t(text.paid),
              cell: ({ saleAmount, refundedAmount, isRefunded }) => (
                <>
                  {format.money(saleAmount)}
                  {refundedAmount > 0 && !isRefunded && (
                    <Typography variant="body2" color="textSecondary">
                      {t(text.partRefunded, { amount: format.money(refundedAmount) })}
                    </Typography>
                  )}
                </>
              ),
            },
            { header: t(text.share), cell: ({ amount }) => <strong>{format.money(amount)}</strong> },
            {
              header: t(text.status),
              cell: ({ status, availableAt, isRefunded }) =>
                isRefunded ? (
                  <StatusChip tone="neutral">{t(text.refunded)}</StatusChip>
                ) : (
                  <StatusChip tone={status === 'pending' ? 'warning' : 'success'}>
                    {t(text[status], { date: format.date(availableAt) })}
                  </StatusChip>
                ),
            },
          ]}
        />
      </Stack>
    </>
  );
}
