import { useGetVatReportQuery } from '@mirqat/api-client';
import { ExportButtons, useSite } from '@mirqat/app-shell';
import { billingFields, dayIn, dayRule, Problem } from '@mirqat/domain';
import { FactList, ListFilters, PageHeading, Panel, QueryView, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { OutlinedInput, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { GatewayCheck, LedgerCheck } from './checks';
import { text } from './text';

const FIGURES = ['taxedSales', 'vatOnSales', 'taxedRefunds', 'vatOnRefunds', 'vatDue', 'untaxedSales'] as const;

function DayPicker({ name, day }: { name: 'from' | 'to'; day: string }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  return (
    <Stack component="label" direction="row" spacing={1} sx={{ alignItems: 'center' }}>
      {t(billingFields[name].label)}
      <OutlinedInput
        type="date"
        defaultValue={day}
        inputProps={{ dir: 'ltr' }}
        onChange={({ target }) => url.update({ [name]: target.value }, { replace: true })}
      />
    </Stack>
  );
}

export function Component(): ReactNode {
  const { t, format } = useLocale();
  const url = useUrlState();
  const { timezone } = useSite();
  const [today] = useState(() => dayIn(timezone, new Date()));
  const dayAt = (name: string): string | undefined => {
    const day = dayRule.parse(url.text(name));
    return day instanceof Problem ? undefined : day;
  };
  const period = { from: dayAt('from') ?? `${today.slice(0, 8)}01`, to: dayAt('to') ?? today };
  const report = useGetVatReportQuery(period);
  const exports = (
    <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
      <ExportButtons path="/api/admin/books/documents" filters={period} />
    </Stack>
  );
  return (
    <>
      <PageHeading title={t(text.title)} />
      <ListFilters>
        <DayPicker name="from" day={period.from} />
        <DayPicker name="to" day={period.to} />
      </ListFilters>
      <Stack spacing={3}>
        <Panel title={t(text.vatReport)} action={exports}>
          <QueryView query={report}>
            {(figures) => (
              <FactList facts={FIGURES.map((name) => ({ label: t(text[name]), value: format.money(figures[name]) }))} />
            )}
          </QueryView>
        </Panel>
        <GatewayCheck key={period.from + period.to} {...period} />
        <LedgerCheck />
      </Stack>
    </>
  );
}
