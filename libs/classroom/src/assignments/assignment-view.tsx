import { useGetAssignmentQuery, type AssignmentResponse } from '@mirqat/api-client';
import { assignmentFields } from '@mirqat/domain';
import {
  EmptyState,
  failureMessage,
  Panel,
  QueryView,
  RichText,
  StatusChip,
  useLocale,
  UserParagraphs,
  useToasts,
} from '@mirqat/ui-rtl';
import { Alert, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { EarlierSubmissions } from './earlier-submissions';
import { HandInForm } from './hand-in-form';
import { PendingUploads } from './pending-uploads';
import { Rubric, SubmissionChips, SubmissionView } from './submission-view';
import { barText, text } from './text';
import { useWork } from './use-work';
import { isPreparing, PREPARING_POLL_MS, voicesIn, WorkFile } from './work-file';

const ROW = { flexWrap: 'wrap', gap: 1 } as const;

function Brief({ assignment }: { assignment: AssignmentResponse }): ReactNode {
  const { t, format } = useLocale();
  const { instructions, attachments, rubric, dueAt, triesLeft, latePenalty, acceptsLate } = assignment;
  const facts = [
    t(text.points, { points: format.points(assignment.points) }),
    t(text.passMark, { percent: format.percent(assignment.passingScore) }),
    dueAt && t(text.due, { date: format.deadline(dueAt) }),
    dueAt && !acceptsLate && t(text.noLateWork),
    dueAt && acceptsLate && latePenalty > 0 && t(text.penalty, { percent: format.percent(latePenalty) }),
    triesLeft !== null && t(text.triesLeft, { tries: format.number(triesLeft) }),
  ].filter((fact) => typeof fact === 'string');
  return (
    <Panel>
      <Stack spacing={2}>
        <Stack direction="row" sx={ROW}>
          {facts.map((fact) => (
            <StatusChip key={fact} tone="neutral" sx={{ whiteSpace: 'normal' }}>
              {fact}
            </StatusChip>
          ))}
        </Stack>
        {instructions && <RichText format="markdown">{instructions}</RichText>}
        {attachments.map((file) => (
          <WorkFile key={file.code} file={file} />
        ))}
        {rubric.length > 0 && (
          <div>
            <Typography variant="subtitle1" component="p" color="textSecondary" gutterBottom>
              {t(assignmentFields.rubric.label)}
            </Typography>
            <Rubric rubric={rubric} />
          </div>
        )}
      </Stack>
    </Panel>
  );
}

/** The form, or the way to it, or why there is none. */
function NextHandIn({ assignment }: { assignment: AssignmentResponse }): ReactNode {
  const [{ t }, toasts] = [useLocale(), useToasts()];
  const { bar, draft, submissions } = assignment;
  const [last] = submissions;
  const work = useWork(assignment);
  const [isOpen, setIsOpen] = useState(false);
  const [isCopying, setIsCopying] = useState(false);
  // Once it shows, emptying the draft must not take the form away.
  if (!isOpen && !work.isEmpty) setIsOpen(true);

  function editLast(): void {
    setIsCopying(true);
    work
      .startFromLast()
      .catch((error: unknown) => toasts.failure(error))
      .finally(() => setIsCopying(false));
  }

  if (bar)
    return (
      <>
        {!(last?.passed && bar !== 'closed') && <Alert severity="info">{t(barText[bar])}</Alert>}
        {!work.isEmpty && (
          <Panel title={t(text.unsentDraft)}>
            <Stack spacing={2}>
              <UserParagraphs>{work.answer.typed}</UserParagraphs>
              {draft.files.map((file) => (
                <WorkFile key={file.code} file={file} />
              ))}
              <PendingUploads uploads={work.uploads} />
            </Stack>
          </Panel>
        )}
      </>
    );
  if (!last || isOpen)
    return (
      <Panel title={t(last ? text.newWork : text.yourWork)}>
        <HandInForm assignment={assignment} work={work} onDone={() => setIsOpen(false)} />
      </Panel>
    );
  const isAwaited = last.status === 'returned' || last.passed === false;
  return (
    <Stack direction="row" sx={ROW}>
      {last.status !== 'waiting' && (
        <Button
          variant={isAwaited ? 'contained' : 'outlined'}
          color={isAwaited ? 'secondary' : 'primary'}
          onClick={() => setIsOpen(true)}
        >
          {t(text.tryAgain)}
        </Button>
      )}
      {!last.passed && (
        <Button variant="outlined" loading={isCopying} onClick={editLast}>
          {t(text.editLast)}
        </Button>
      )}
    </Stack>
  );
}

function filesIn({ attachments, draft, submissions }: AssignmentResponse): AssignmentResponse['attachments'] {
  return [...attachments, ...draft.files, ...submissions.flatMap((sent) => [...sent.files, ...voicesIn(sent)])];
}

/** An assignment as its student has it: what is asked, their work, and what the teacher said. The page gives its title. */
export function AssignmentView({ assignmentId: id }: { assignmentId: number }): ReactNode {
  const { t, format } = useLocale();
  const query = useGetAssignmentQuery({ id });
  const isWaiting = query.currentData !== undefined && isPreparing(filesIn(query.currentData));
  useGetAssignmentQuery({ id }, { skip: !isWaiting, pollingInterval: PREPARING_POLL_MS });
  const refusals = {
    403: <EmptyState title={t(text.notOpen)} description={failureMessage(query.error, t)} />,
    404: <EmptyState title={t(text.notFound)} />,
  };
  return (
    <QueryView query={query} refusals={refusals}>
      {(assignment) => {
        const [last, ...earlier] = assignment.submissions;
        // Someone who has handed in comes back for the marking, so it goes first.
        const brief = assignment.bar !== 'closed' && <Brief assignment={assignment} />;
        return (
          <Stack spacing={2}>
            {!last && brief}
            {last && (
              <Panel title={t(text.yourWork)} action={<SubmissionChips submission={last} total={last.scale.points} />}>
                <SubmissionView key={last.id} submission={last} />
                <Typography variant="body2" color="textSecondary" sx={{ mt: 2 }}>
                  {t(text.submittedAt, { date: format.dateTime(last.submittedAt) })}
                </Typography>
              </Panel>
            )}
            <NextHandIn key={id} assignment={assignment} />
            {last && brief}
            <EarlierSubmissions title={t(text.earlier)} submissions={earlier} />
          </Stack>
        );
      }}
    </QueryView>
  );
}
