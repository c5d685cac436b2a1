import { useGetCourseIntakesQuery, type IntakeResponse } from '@mirqat/api-client';
import { intakesPath } from '@mirqat/courses';
import { EmptyState, LinkButton, QueryView, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { UnlessReturning } from './returned-order';
import { text } from './text';

interface Props {
  courseId: number;
  /** Left out, it is the only open one. */
  intakeId: number | undefined;
  children: (intake: IntakeResponse) => ReactNode;
}

/** Shows the checkout only for an intake that has a seat for this buyer. */
export function ChosenIntake({ courseId, intakeId, children }: Props): ReactNode {
  const { t } = useLocale();
  const others = (
    <LinkButton to={intakesPath(courseId)} variant="contained">
      {t(text.seeIntakes)}
    </LinkButton>
  );
  return (
    <QueryView query={useGetCourseIntakesQuery({ id: courseId })} isPage>
      {({ intakes, mine }) => {
        // Whoever has just bought the last seat must not be told that it is gone.
        if (mine && (intakeId ?? mine.id) === mine.id) return children(mine);
        const named = intakes.filter(({ id }) => intakeId === undefined || id === intakeId);
        const [intake, another] = named.filter(({ state }) => state === 'open');
        if (intake && !another) return children(intake);
        const title = named.some(({ state }) => state === 'full') ? text.intakeFull : text.intakeClosed;
        return (
          <UnlessReturning>
            {another ? (
              <Navigate to={intakesPath(courseId)} replace />
            ) : (
              <EmptyState isPage title={t(title)} description={t(text.noSeat)} action={others} />
            )}
          </UnlessReturning>
        );
      }}
    </QueryView>
  );
}
