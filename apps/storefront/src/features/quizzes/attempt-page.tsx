import { useGetAttemptQuery, type AttemptResponse } from '@mirqat/api-client';
import { quizWords } from '@mirqat/classroom';
import { EmptyState, failureMessage, LinkButton, PageHeading, QueryView, useIdParam, useLocale } from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Outcome } from './outcome';
import { Sitting } from './sitting';
import { text } from './text';
import { useAnswerOutbox } from './use-answer-outbox';

interface Props {
  attempt: AttemptResponse;
  /** When the request that brought it left, or 0 if that is no longer known. */
  askedAt: number;
  receivedAt: number;
}

/** The outbox outlasts the sitting, since an answer may still be on its way when the result comes. */
function Attempt({ attempt, askedAt, receivedAt }: Props): ReactNode {
  const [outbox, sent] = useAnswerOutbox(attempt.id, askedAt);
  return attempt.status === 'open' ? (
    <Sitting attempt={attempt} receivedAt={receivedAt} outbox={outbox} sent={sent} />
  ) : (
    <Outcome attempt={attempt} outbox={outbox} status={sent.status} />
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const query = useGetAttemptQuery({ id: useIdParam() });
  const { startedTimeStamp: startedAt = 0, fulfilledTimeStamp: receivedAt = 0 } = query;
  // A later start belongs to a request that is on its way or has failed, not to the data.
  const askedAt = startedAt < receivedAt ? startedAt : 0;
  const myCourses = (
    <LinkButton to="/student/courses" variant="contained">
      {t(text.myCourses)}
    </LinkButton>
  );
  const refusals = {
    403: <EmptyState isPage title={failureMessage(query.error, t)} action={myCourses} />,
    404: <EmptyState isPage title={t(quizWords.attemptNotFound)} action={myCourses} />,
  };

  return (
    <QueryView query={query} isPage refusals={refusals}>
      {(attempt) => (
        <Box key={attempt.id} sx={{ maxWidth: attempt.status === 'open' ? 760 : undefined, mx: 'auto' }}>
          <PageHeading
            back={{ to: `/course/${attempt.courseId}/content?tab=quizzes`, label: t(text.quizzes) }}
            title={attempt.title}
            subtitle={t(quizWords.attemptNumber, { number: attempt.number })}
          />
          <Attempt attempt={attempt} askedAt={askedAt} receivedAt={receivedAt} />
        </Box>
      )}
    </QueryView>
  );
}
