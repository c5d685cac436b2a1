import { useGetAttemptQuery, type AttemptResponse } from '@mirqat/api-client';
import { itemPath, quizWords } from '@mirqat/classroom';
import {
  CompactHeading,
  EmptyState,
  failureMessage,
  LinkButton,
  PageHeading,
  QueryView,
  useIdParam,
  useLocale,
} from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { Outcome } from './outcome';
import { isLongExam, Sitting } from './sitting/sitting';
import { useSheet } from './sitting/use-sheet';
import { text } from './text';
import { useOutboxes } from './outbox/use-outboxes';

interface Props {
  attempt: AttemptResponse;
  /** When the request that brought it left, or 0 if that is no longer known. */
  askedAt: number;
  receivedAt: number;
}

/** The outboxes outlast each section, since an answer may still be on its way when the next one or the result comes. */
function Attempt({ attempt, askedAt, receivedAt }: Props): ReactNode {
  const { t } = useLocale();
  const outboxes = useOutboxes(attempt.id, askedAt);
  const sheet = useSheet(attempt);
  const { section, status, title } = attempt;
  const [firstSection] = useState(section);
  const back = attempt.isQuizDeleted
    ? { to: `/course/${attempt.courseId}/content?tab=quizzes`, label: t(text.quizzes) }
    : { to: itemPath(attempt.courseId, { kind: 'quiz', subjectId: attempt.quizId }), label: t(text.course) };
  if (status !== 'open') {
    return (
      <>
        <PageHeading back={back} title={title} subtitle={t(quizWords.attemptNumber, { number: attempt.number })} />
        <Outcome attempt={attempt} answers={outboxes.answers} />
      </>
    );
  }
  return (
    <Box sx={{ maxWidth: isLongExam(attempt) ? undefined : 760, mx: 'auto', pt: 1 }}>
      <CompactHeading back={back} title={title} />
      <Sitting key={section} {...{ attempt, receivedAt, outboxes, sheet }} hasJustBegun={section !== firstSection} />
    </Box>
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
      {(attempt) => <Attempt key={attempt.id} attempt={attempt} askedAt={askedAt} receivedAt={receivedAt} />}
    </QueryView>
  );
}
