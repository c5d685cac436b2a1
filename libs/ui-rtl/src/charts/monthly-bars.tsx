import { definePhrases } from '@mirqat/domain';
import { useTheme } from '@mui/material/styles';
import { BarChart } from '@mui/x-charts/BarChart';
import type { ReactNode } from 'react';
import { EmptyState } from '../feedback/empty-state';
import { useLocale } from '../locale/locale';
import { useAxes } from './use-axes';

const text = definePhrases('monthlyBars', {
  nothing: { ar: 'لا مبيعات في هذه الأشهر', en: 'No sales in these months' },
});

interface Props {
  label: string;
  /** Oldest first. */
  months: { month: string; amount: number }[];
}

/** Money by month. */
export function MonthlyBars({ label, months }: Props): ReactNode {
  const { t, format } = useLocale();
  const theme = useTheme();
  const { time, scale } = useAxes();
  if (months.every(({ amount }) => amount === 0)) return <EmptyState title={t(text.nothing)} />;
  const spoken = months.map(({ month, amount }) => `${format.month(month)}: ${format.money(amount)}`).join('; ');
  return (
    <div role="img" aria-label={`${label}. ${spoken}`}>
      <BarChart
        height={280}
        hideLegend
        borderRadius={6}
        grid={{ horizontal: true }}
        margin={{ top: 16, bottom: 0, left: 0, right: 0 }}
        xAxis={[{ ...time, data: months.map(({ month }) => format.month(month)), categoryGapRatio: 0.45 }]}
        yAxis={[scale]}
        series={[
          {
            label,
            data: months.map(({ amount }) => amount),
            color: theme.vars.palette.primary.main,
            valueFormatter: (amount) => format.money(amount ?? 0),
          },
        ]}
      />
    </div>
  );
}
