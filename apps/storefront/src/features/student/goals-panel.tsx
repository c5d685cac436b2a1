import { useGetMyStatsQuery, useSetMyGoalsMutation } from '@mirqat/api-client';
import { studyGoalFields } from '@mirqat/domain';
import { MonthlyGoals, QueryView, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function GoalsPanel(): ReactNode {
  const { t } = useLocale();
  const stats = useGetMyStatsQuery();
  const [setGoals] = useSetMyGoalsMutation();
  return (
    <QueryView query={stats}>
      {(saved) => (
        <MonthlyGoals
          goals={{
            courses: {
              label: t(text.completedCourses),
              field: studyGoalFields.courses,
              done: saved.coursesThisMonth,
            },
            hours: { label: t(text.hours), field: studyGoalFields.hours, done: saved.hoursThisMonth },
          }}
          saved={saved}
          targetsOf={({ coursesGoal, hoursGoal }) => ({ courses: coursesGoal, hours: hoursGoal })}
          onSave={(setStudyGoalsRequest) => setGoals({ setStudyGoalsRequest }).unwrap()}
        />
      )}
    </QueryView>
  );
}
