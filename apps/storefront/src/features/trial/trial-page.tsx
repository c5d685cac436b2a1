import {
  useGetCourseAccessQuery,
  useGetCourseQuery,
  useGetTrialStatusQuery,
  type CourseResponse,
} from '@mirqat/api-client';
import { CourseNotFound } from '@mirqat/courses';
import { EmptyState, QueryView, useIdParam, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { ActiveTrial } from './active-trial';
import { BuyButton } from './buy-button';
import { text } from './text';
import { TrialOffer } from './trial-offer';

function Trial({ course }: { course: CourseResponse }): ReactNode {
  const { t } = useLocale();
  const status = useGetTrialStatusQuery({ id: course.id });
  const buy = <BuyButton course={course} />;
  return (
    <QueryView query={status} isPage>
      {(trial) => {
        if (course.price === 0) return <Navigate to={`/course/${course.id}`} replace />;
        if (trial.isActive) return <ActiveTrial course={course} trial={trial} />;
        if (trial.startedAt)
          return (
            <EmptyState
              isPage
              title={t(text.ended)}
              description={t(text.tried, { count: trial.dayAccessed })}
              action={buy}
            />
          );
        return course.trialEnabled && course.totalLessons > 0 ? (
          <TrialOffer course={course} />
        ) : (
          <EmptyState isPage title={t(text.notOffered)} action={buy} />
        );
      }}
    </QueryView>
  );
}

export function Component(): ReactNode {
  const id = useIdParam();
  const course = useGetCourseQuery({ id });
  // A notification from the trial still leads to its question once the course is bought.
  const { search } = useLocation();
  if (useGetCourseAccessQuery({ id }).currentData?.hasAccess)
    return <Navigate to={`/course/${id}/content${search}`} replace />;
  return (
    <QueryView query={course} isPage refusals={{ 404: <CourseNotFound listPath="/courses" /> }}>
      {(data) => <Trial course={data} />}
    </QueryView>
  );
}
