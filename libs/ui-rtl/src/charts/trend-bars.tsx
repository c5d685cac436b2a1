import { useMediaQuery } from '@mui/material';
import { useTheme } from '@mui/material/styles';
import { BarChart } from '@mui/x-charts/BarChart';
import type { ReactNode } from 'react';
import { useLocale } from '../locale/locale';

interface Props<Point> {
  /** Oldest first. A bucket is a day, such as `2027-01-15`, or a month, such as `2027-01`. */
  points: Point[];
  /** One or two, drawn side by side. */
  series: { label: string; valueOf: (point: Point) => number }[];
  isMoney?: boolean;
}

const MOST_TICKS = { phone: 3, wide: 7 };

/** Figures over days or months. Time runs in the direction of reading. */
export function TrendBars<Point extends { bucket: string }>({ points, series, isMoney }: Props<Point>): ReactNode {
  const { format } = useLocale();
  const theme = useTheme();
  const isPhone = useMediaQuery(theme.breakpoints.down('sm'));
  const isRtl = theme.direction === 'rtl';
  const colors = [theme.vars.palette.primary.main, theme.vars.palette.secondary.dark];
  const show = isMoney ? format.money : format.number;
  const isDay = (bucket: string): boolean => bucket.length > 'YYYY-MM'.length;
  const inFull = (bucket: string): string => (isDay(bucket) ? format.day(bucket) : format.monthAndYear(bucket));
  const inBrief = (bucket: string): string => (isDay(bucket) ? format.shortDay(bucket) : format.month(bucket));
  const spoken = series.map(({ label, valueOf }) => {
    const moved = points.filter((point) => valueOf(point) !== 0);
    return `${label}. ${moved.map((point) => `${inFull(point.bucket)}: ${show(valueOf(point))}`).join('; ')}`;
  });
  const step = Math.ceil(points.length / MOST_TICKS[isPhone ? 'phone' : 'wide']);
  return (
    <div role="img" aria-label={spoken.join('. ')}>
      <BarChart
        height={280}
        hideLegend={series.length === 1}
        borderRadius={3}
        grid={{ horizontal: true }}
        margin={{ top: 16, bottom: 0, left: 8, right: 8 }}
        xAxis={[
          {
            data: points.map(({ bucket }) => bucket),
            valueFormatter: (bucket: string, { location }: { location: string }) =>
              (location === 'tick' ? inBrief : inFull)(bucket),
            tickInterval: (_bucket, index) => index % step === Math.floor(step / 2),
            reverse: isRtl,
            height: 45,
            categoryGapRatio: 0.3,
            tickLabelStyle: { fontSize: 11 },
            disableTicks: true,
            disableLine: true,
          },
        ]}
        yAxis={[
          {
            position: isRtl ? 'right' : 'left',
            width: 'auto',
            tickNumber: 4,
            tickMinStep: 1,
            valueFormatter: format.number,
            disableTicks: true,
            disableLine: true,
          },
        ]}
        series={series.map(({ label, valueOf }, index) => ({
          label,
          data: points.map(valueOf),
          color: colors[index],
          valueFormatter: (value: number | null) => show(value ?? 0),
        }))}
      />
    </div>
  );
}
