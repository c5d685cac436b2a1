import {
  useGetCourseAccessQuery,
  useGetCourseQuery,
  useGetTrialStatusQuery,
  type CourseResponse,
} from '@mirqat/api-client';
import { LoadingPage } from '@mirqat/app-shell';
import { CourseNotFound } from '@mirqat/courses';
import {
  asFailure,
  EmptyState,
  ErrorState,
  LinkButton,
  Logo,
  useIdParam,
  useLocale,
  type QueryState,
} from '@mirqat/ui-rtl';
import { Box, Container } from '@mui/material';
import type { ReactNode } from 'react';
import { Classroom } from './classroom';
import { usePath } from './path/use-path';
import { text } from './text';

interface Props {
  /** The bell and the account's menu. */
  account: ReactNode;
}

/** Stands around whatever takes the classroom's place, so that the rest of the site stays in reach. */
function Outside({ account, children }: Props & { children: ReactNode }): ReactNode {
  return (
    <Container>
      <Box component="header" sx={{ display: 'flex', alignItems: 'center', gap: 0.5, height: 64 }}>
        <Logo />
        <Box sx={{ flex: 1 }} />
        {account}
      </Box>
      <main>{children}</main>
    </Container>
  );
}

function Unanswered({ query, account }: Props & { query: QueryState<unknown> }): ReactNode {
  if (!query.error || query.isFetching) return <LoadingPage />;
  const isMissing = asFailure(query.error)?.statusCode === 404;
  return (
    <Outside account={account}>
      {isMissing ? (
        <CourseNotFound listPath="/courses" />
      ) : (
        <ErrorState isPage error={query.error} onRetry={query.refetch} />
      )}
    </Outside>
  );
}

function NotEnrolled({ id, endsAt }: { id: number; endsAt: string | null }): ReactNode {
  const { t, format } = useLocale();
  const isOnTrial = useGetTrialStatusQuery({ id }).currentData?.isActive;
  const actions = (
    <>
      <LinkButton to={`/course/${id}`} variant="contained">
        {t(text.coursePage)}
      </LinkButton>
      {isOnTrial && (
        <LinkButton to={`/course/${id}/trial`} variant="outlined">
          {t(text.continueTrial)}
        </LinkButton>
      )}
    </>
  );
  if (endsAt) {
    const description = t(text.accessEndedOn, { day: format.lastDay(endsAt) });
    return <EmptyState isPage title={t(text.accessEnded)} description={description} action={actions} />;
  }
  return <EmptyState isPage title={t(text.notEnrolled)} action={actions} />;
}

function Enrolled({ course, account }: Props & { course: CourseResponse }): ReactNode {
  const query = usePath(course.id);
  if (!query.currentData) return <Unanswered query={query} account={account} />;
  return <Classroom course={course} path={query.currentData} account={account} />;
}

export function ContentPage({ account }: Props): ReactNode {
  const id = useIdParam();
  const [course, access] = [useGetCourseQuery({ id }), useGetCourseAccessQuery({ id })];
  if (!course.currentData) return <Unanswered query={course} account={account} />;
  if (!access.currentData) return <Unanswered query={access} account={account} />;
  if (access.currentData.hasAccess) return <Enrolled key={id} course={course.currentData} account={account} />;
  return (
    <Outside account={account}>
      <NotEnrolled id={id} endsAt={access.currentData.endsAt} />
    </Outside>
  );
}
