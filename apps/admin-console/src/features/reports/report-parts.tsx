import type { RevenueReportResponse } from '@mirqat/api-client';
import { figureNames, type Phrase } from '@mirqat/domain';
import { ChangeChip, EmptyState, Panel, StatCard, useLocale } from '@mirqat/ui-rtl';
import { TrendBars } from '@mirqat/ui-rtl/charts';
import { Typography } from '@mui/material';
import { Wallet, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { text } from './text';

type Figure = keyof typeof figureNames;

interface FigureProps {
  icon: LucideIcon;
  name: Figure;
  value: number | null;
  /** A `rate` is given as a fraction. */
  unit?: 'number' | 'money' | 'rating' | 'rate';
  note?: ReactNode;
}

export function FigureCard({ icon, name, value, unit = 'number', note }: FigureProps): ReactNode {
  const { t, format } = useLocale();
  const show = unit === 'rate' ? (rate: number): string => format.percent(rate * 100) : format[unit];
  return <StatCard icon={icon} label={t(figureNames[name])} value={value === null ? null : show(value)} note={note} />;
}

export function RevenueCard({ totalRevenue, revenueGrowth }: RevenueReportResponse): ReactNode {
  const { t } = useLocale();
  const growth = revenueGrowth !== null && (
    <>
      <ChangeChip percent={revenueGrowth} /> {t(text.againstBefore)}
    </>
  );
  return (
    <FigureCard icon={Wallet} name="totalRevenue" value={totalRevenue} unit="money" note={growth || t(text.netNote)} />
  );
}

interface TrendProps<Name extends Figure> {
  title: Phrase;
  report: { firstDay: string; lastDay: string; series: (Record<NoInfer<Name>, number> & { bucket: string })[] };
  names: Name[];
  isMoney?: boolean;
}

export function TrendPanel<Name extends Figure>({ title, report, names, isMoney }: TrendProps<Name>): ReactNode {
  const { t, format } = useLocale();
  const { firstDay, lastDay, series: points } = report;
  const span = (
    <Typography variant="body2" color="textSecondary">
      {t(text.span, { from: format.day(firstDay), to: format.day(lastDay) })}
    </Typography>
  );
  const series = names.map((name) => ({
    label: t(figureNames[name]),
    valueOf: (point: Record<Name, number>) => point[name],
  }));
  return (
    <Panel title={t(title)} action={span}>
      {points.some((point) => series.some(({ valueOf }) => valueOf(point) !== 0)) ? (
        <TrendBars points={points} series={series} isMoney={isMoney} />
      ) : (
        <EmptyState title={t(text.nothing)} />
      )}
    </Panel>
  );
}
