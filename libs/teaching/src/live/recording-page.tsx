import {
  useAddRecordingToCourseMutation,
  useGetTaughtRecordingQuery,
  type TaughtRecordingResponse,
  type TutorialResponse,
} from '@mirqat/api-client';
import { ClassRecording, isAhead, liveWords } from '@mirqat/classroom';
import { isolate } from '@mirqat/domain';
import { ConfirmDialog, EmptyState, LinkButton, PageHeading, Panel, QueryView, useLocale } from '@mirqat/ui-rtl';
import { Alert, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { RecordingPart } from './recording-part';
import { TaughtClass } from './taught-class';
import { recordingText as text } from './text';

/** Parts are converted and joined in the background. */
const REFRESH = { pollingInterval: 5000, skipPollingIfUnfocused: true, refetchOnMountOrArgChange: true };

function InCourse({
  session,
  recording,
}: {
  session: TutorialResponse;
  recording: TaughtRecordingResponse;
}): ReactNode {
  const { t } = useLocale();
  const [add] = useAddRecordingToCourseMutation();
  const [isAsking, setIsAsking] = useState(false);
  const { lessonId, isBecomingLesson } = recording;
  const { intakeName } = session;
  if (isBecomingLesson) return <Alert severity="info">{t(text.joining)}</Alert>;
  if (!lessonId && session.recordingState !== 'ready') return null;
  return (
    <Panel>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 2 }}>
        <Typography sx={{ flex: '1 0 240px' }}>{t(lessonId ? text.inCourse : text.notInCourse)}</Typography>
        {lessonId ? (
          <LinkButton to={`/teacher/courses/${session.courseId}/preview?lesson=${lessonId}`} variant="outlined">
            {t(text.openLesson)}
          </LinkButton>
        ) : (
          <Button variant="contained" onClick={() => setIsAsking(true)}>
            {t(text.add)}
          </Button>
        )}
      </Stack>
      {isAsking && (
        <ConfirmDialog
          title={t(text.addTitle)}
          consequence={[
            ...(intakeName ? [t(text.goesToAll, { intake: isolate(intakeName) })] : []),
            t(text.addConsequence),
          ].join(' ')}
          confirmLabel={t(text.add)}
          onConfirm={() => add({ id: session.id, isForEveryone: true }).unwrap()}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Panel>
  );
}

function Recording({ session }: { session: TutorialResponse }): ReactNode {
  const { t, format } = useLocale();
  const { id, title, scheduledTime, recordingState, status } = session;
  const query = useGetTaughtRecordingQuery({ id }, REFRESH);
  const unseen = isAhead(session)
    ? text.afterClass
    : { none: text.nothingShown, preparing: liveWords.preparing, ready: null }[recordingState];
  return (
    <>
      <PageHeading
        back={{ to: '/teacher/live-sessions', label: t(liveWords.title) }}
        title={t(text.title, { title: isolate(title) })}
        subtitle={format.dateTime(scheduledTime)}
      />
      <QueryView query={query}>
        {(recording) =>
          recording.parts.length === 0 ? (
            <EmptyState title={t(status === 'cancelled' ? liveWords.wasCancelled : text.none)} />
          ) : (
            <Stack spacing={2}>
              {unseen ? <Alert severity="info">{t(unseen)}</Alert> : <ClassRecording tutorial={session} />}
              <InCourse session={session} recording={recording} />
              <Panel title={t(text.parts)}>
                <Typography variant="body2" color="textSecondary">
                  {t(text.partsHint)}
                </Typography>
                <Stack component="ol" sx={{ m: 0, p: 0, 'li + li': { borderTop: 1, borderColor: 'divider' } }}>
                  {recording.parts.map((part, index) => (
                    <RecordingPart key={part.id} part={part} number={index + 1} isInCourse={!!recording.lessonId} />
                  ))}
                </Stack>
              </Panel>
            </Stack>
          )
        }
      </QueryView>
    </>
  );
}

export function Component(): ReactNode {
  return <TaughtClass refresh={REFRESH}>{(session) => <Recording session={session} />}</TaughtClass>;
}
