import { useGetStudentSubmissionQuery, type StudentSubmissionResponse } from '@mirqat/api-client';
import { EarlierSubmissions, SubmissionChips, SubmissionView } from '@mirqat/classroom';
import { fullName } from '@mirqat/domain';
import {
  EmptyState,
  isolate,
  LinkButton,
  PageHeading,
  Panel,
  QueryView,
  RichText,
  useIdParam,
  useLocale,
} from '@mirqat/ui-rtl';
import { Alert, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { MarkingForm } from './marking-form';
import { useQueueFilter } from './queue-filter';
import { queueText, text } from './text';

/** Often enough to learn of a colleague, or of a newer hand-in, before much work is spent. */
const WATCH_MS = 20_000;

function Submission({ submission }: { submission: StudentSubmissionResponse }): ReactNode {
  const { t, pick, format } = useLocale();
  const { queuePath, pathOf } = useQueueFilter();
  const { student, course, title, instructions, others, otherMarker, submittedAt } = submission;
  const [newest] = others;
  const background = (
    <>
      <EarlierSubmissions title={t(text.others)} submissions={others} />
      {instructions && (
        <Panel title={t(text.instructions)}>
          <RichText format="markdown">{instructions}</RichText>
        </Panel>
      )}
    </>
  );
  return (
    <>
      <PageHeading
        back={{ to: queuePath, label: t(queueText.title) }}
        title={fullName(student)}
        subtitle={[isolate(title), isolate(pick(course.titleAr, course.title)), format.dateTime(submittedAt)].join(
          ' · ',
        )}
        actions={<SubmissionChips submission={submission} total={submission.scale.points} />}
      />
      <Stack spacing={2}>
        {otherMarker && (
          <Alert severity="info">{t(queueText.beingMarked, { name: isolate(fullName(otherMarker)) })}</Alert>
        )}
        {submission.status === 'replaced' && newest ? (
          <>
            <Alert severity="warning">
              <div>{t(text.replaced)}</div>
              <LinkButton to={pathOf(newest.id)} replace size="small" variant="outlined" color="inherit" sx={{ mt: 1 }}>
                {t(text.openNewer)}
              </LinkButton>
            </Alert>
            <Panel>
              <SubmissionView submission={submission} />
            </Panel>
            {background}
          </>
        ) : (
          <MarkingForm submission={submission}>{background}</MarkingForm>
        )}
      </Stack>
    </>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const { queuePath } = useQueueFilter();
  const query = useGetStudentSubmissionQuery({ id: useIdParam() }, { pollingInterval: WATCH_MS });
  const toQueue = (
    <LinkButton to={queuePath} variant="outlined">
      {t(queueText.title)}
    </LinkButton>
  );
  return (
    <QueryView query={query} isPage refusals={{ 404: <EmptyState isPage title={t(text.notFound)} action={toQueue} /> }}>
      {(submission) => <Submission key={submission.id} submission={submission} />}
    </QueryView>
  );
}
