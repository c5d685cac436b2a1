import { useMediaQuery } from '@mui/material';
import { useTheme } from '@mui/material/styles';
import { BarChart } from '@mui/x-charts/BarChart';
import { LineChart } from '@mui/x-charts/LineChart';
import type { ReactNode } from 'react';
import { useLocale } from '../locale/locale';
import { useAxes } from './use-axes';

interface Props<Point> {
  /** Oldest first. A bucket is a day, such as `2027-01-15`, or a month, such as `2027-01`. */
  points: Point[];
  /** One or two, drawn side by side. */
  series: { label: string; valueOf: (point: Point) => number }[];
  isMoney?: boolean;
}

const MOST_TICKS = { phone: 3, wide: 7 };
/** More would be thinner than their gaps, so they are drawn as lines. */
const MOST_BARS = { phone: 40, wide: 100 };
const MONTHS_IN_YEAR = 12;

/** Figures over days or months. */
export function TrendBars<Point extends { bucket: string }>({ points, series, isMoney }: Props<Point>): ReactNode {
  const { format } = useLocale();
  const theme = useTheme();
  const width = useMediaQuery(theme.breakpoints.down('sm')) ? 'phone' : 'wide';
  const { time, scale } = useAxes();
  const colors = [theme.vars.palette.primary.main, theme.vars.palette.secondary.dark];
  const show = isMoney ? format.money : format.number;
  const isDay = (bucket: string): boolean => bucket.length > 'YYYY-MM'.length;
  const inFull = (bucket: string): string => (isDay(bucket) ? format.day(bucket) : format.monthAndYear(bucket));
  const nameMonth = points.length > MONTHS_IN_YEAR ? format.monthAndYear : format.month;
  const inBrief = (bucket: string): string => (isDay(bucket) ? format.shortDay(bucket) : nameMonth(bucket));
  const spoken = series.map(({ label, valueOf }) => {
    const moved = points.filter((point) => valueOf(point) !== 0);
    return `${label}. ${moved.map((point) => `${inFull(point.bucket)}: ${show(valueOf(point))}`).join('; ')}`;
  });
  const step = Math.max(1, Math.round(points.length / MOST_TICKS[width]));
  const buckets = {
    ...time,
    data: points.map(({ bucket }) => bucket),
    valueFormatter: (bucket: string, { location }: { location: string }) =>
      (location === 'tick' ? inBrief : inFull)(bucket),
    tickInterval: (_bucket: unknown, index: number) => index % step === Math.floor(step / 2),
  };
  const frame = {
    height: 280,
    hideLegend: series.length === 1,
    grid: { horizontal: true },
    margin: { top: 16, bottom: 0, left: 8, right: 8 },
    yAxis: [{ ...scale, tickMinStep: 1 }],
  };
  const drawn = series.map(({ label, valueOf }, index) => ({
    label,
    data: points.map(valueOf),
    color: colors[index],
    valueFormatter: (value: number | null) => show(value ?? 0),
  }));
  return (
    <div role="img" aria-label={spoken.join('. ')}>
      {points.length * series.length > MOST_BARS[width] ? (
        <LineChart
          {...frame}
          xAxis={[{ ...buckets, scaleType: 'band' }]}
          series={drawn.map((line) => ({ ...line, showMark: false, curve: 'linear' }))}
        />
      ) : (
        <BarChart {...frame} borderRadius={3} xAxis={[{ ...buckets, categoryGapRatio: 0.3 }]} series={drawn} />
      )}
    </div>
  );
}
