import type { SkillDayResponse } from '@mirqat/api-client';
import { useLocale } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { reportText } from './text';

const HEIGHT = 72;
const GUIDES = [0, 50, 100];

const heightOf = (level: number): number => HEIGHT * (1 - level / 100);

/** A skill's level by day, from 0 to 100. Time runs in the direction of reading. */
export function Trend({ days }: { days: SkillDayResponse[] }): ReactNode {
  const { t, format, language } = useLocale();
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last || first === last) return null;
  const span = Date.parse(last.day) - Date.parse(first.day);
  const points = days.map(({ day, level }) => {
    const along = (100 * (Date.parse(day) - Date.parse(first.day))) / span;
    return { day, x: `${language === 'ar' ? 100 - along : along}%`, y: heightOf(level) };
  });
  const spoken = days.map(({ day, level }) => `${format.shortDay(day)} ${format.percent(level)}`);
  return (
    <Box role="img" aria-label={t(reportText.trend, { days: spoken.join(t(reportText.separator)) })}>
      <Box sx={{ p: 0.5, color: 'primary.main', '.guides': { color: 'divider' } }}>
        <svg width="100%" height={HEIGHT} overflow="visible" display="block">
          <g className="guides" stroke="currentColor">
            {GUIDES.map((level) => (
              <line key={level} x2="100%" y1={heightOf(level)} y2={heightOf(level)} />
            ))}
          </g>
          {points.map(({ day, x, y }, index) => {
            const from = points[index - 1] ?? { x, y };
            return (
              <g key={day} stroke="currentColor" strokeWidth={2} fill="currentColor">
                <line x1={from.x} y1={from.y} x2={x} y2={y} />
                <circle cx={x} cy={y} r={day === last.day ? 3.5 : 2} />
              </g>
            );
          })}
        </svg>
      </Box>
      <Stack direction="row" sx={{ justifyContent: 'space-between' }}>
        {[first, last].map(({ day, level }) => (
          <Typography key={day} variant="caption" color="textSecondary">
            {format.shortDay(day)}: {format.percent(level)}
          </Typography>
        ))}
      </Stack>
    </Box>
  );
}
