import { useGetMyStatsQuery } from '@mirqat/api-client';
import { QueryView, StatCard, StatGrid, useLocale } from '@mirqat/ui-rtl';
import { Skeleton } from '@mui/material';
import { Award, BookOpen, CircleCheck, Clock, Library, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { text } from './text';

const FIGURES = {
  totalCourses: { icon: Library, label: text.enrolledCourses },
  completedCourses: { icon: CircleCheck, label: text.completedCourses },
  inProgressCourses: { icon: BookOpen, label: text['in-progress'] },
  averageProgress: { icon: TrendingUp, label: text.averageProgress },
  totalHours: { icon: Clock, label: text.hours },
  points: { icon: Award, label: text.points },
};

export function Figures({ names }: { names: (keyof typeof FIGURES)[] }): ReactNode {
  const { t, format } = useLocale();
  return (
    <QueryView query={useGetMyStatsQuery()} skeleton={<Skeleton height={148} />}>
      {(stats) => (
        <StatGrid>
          {names.map((name) => {
            const value = stats[name];
            const show = name === 'averageProgress' ? format.percent : format.number;
            return (
              <StatCard
                key={name}
                icon={FIGURES[name].icon}
                label={t(FIGURES[name].label)}
                value={value === null ? null : show(value)}
              />
            );
          })}
        </StatGrid>
      )}
    </QueryView>
  );
}
