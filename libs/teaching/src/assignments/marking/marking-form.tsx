import {
  useGetStudentSubmissionQuery,
  type StudentSubmissionResponse,
  type WorkFileResponse,
} from '@mirqat/api-client';
import {
  AutosaveNote,
  HoldPage,
  isPreparing,
  MarkingSummary,
  PREPARING_POLL_MS,
  SubmissionChips,
  voicesIn,
  WorkFile,
} from '@mirqat/classroom';
import {
  ConfirmDialog,
  Form,
  FormError,
  Panel,
  SubmitButton,
  useLocale,
  UserParagraphs,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { useWatch } from 'react-hook-form';
import { StickyBar } from '../../forms/sticky-bar';
import { MarkFields } from './mark-fields';
import { RecordingMarker } from './recording-marker';
import { text } from './text';
import { useMarking, type Marking } from './use-marking';
import { VoiceField, type BusyCounter } from './voice-field';

const ROW = { flexWrap: 'wrap', alignItems: 'center', gap: 1 } as const;

function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

function StaleNotice({ submission, marking }: { submission: StudentSubmissionResponse; marking: Marking }): ReactNode {
  const [{ t }, toasts] = [useLocale(), useToasts()];
  return (
    <Alert ref={reveal} severity="warning" sx={{ '& .MuiAlert-message': { flex: 1 } }}>
      <Stack spacing={1}>
        <div>{t(submission.markedAt ? text.markedElsewhere : text.scaleChanged)}</div>
        {submission.markedAt && <SubmissionChips submission={submission} total={submission.scale.points} />}
        <MarkingSummary submission={submission} />
        <Stack direction="row" sx={ROW}>
          <Button size="small" variant="outlined" color="inherit" onClick={marking.keepMine}>
            {t(text.keepMine)}
          </Button>
          <Button
            size="small"
            variant="outlined"
            color="inherit"
            onClick={() => void marking.dropMine().catch((error: unknown) => toasts.failure(error))}
          >
            {t(text.dropMine)}
          </Button>
        </Stack>
      </Stack>
    </Alert>
  );
}

function DropDraft({ marking }: { marking: Marking }): ReactNode {
  const { t } = useLocale();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button size="small" color="inherit" onClick={() => setIsAsking(true)} sx={{ alignSelf: 'start' }}>
        {t(text.dropMine)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          isDestructive
          title={t(text.dropMine)}
          consequence={t(text.dropWarning)}
          confirmLabel={t(words.delete)}
          onConfirm={marking.dropMine}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

/** The work on one side and its marking on the other. `children` go under the work. */
export function MarkingForm({
  submission,
  children,
}: {
  submission: StudentSubmissionResponse;
  children: ReactNode;
}): ReactNode {
  const { t } = useLocale();
  const { id, files, draft, status } = submission;
  const marking = useMarking(submission);
  const { form, autosave } = marking;
  const { control, methods } = form;
  const [busy, setBusy] = useState(0);
  const countBusy: BusyCounter = (change) => setBusy((count) => count + change);

  // A voice note is uploaded before it can be played, and comes back ready with the saved draft.
  const known = [...voicesIn(submission), ...(draft ? voicesIn(draft) : [])];
  const latest = (file: WorkFileResponse | null): WorkFileResponse | null =>
    known.find(({ code }) => code === file?.code) ?? file;
  const [heldVoice, heldComments] = useWatch({ control, name: ['voice', 'comments'] });
  const voice = latest(heldVoice);
  const comments = heldComments.map((comment) => ({ ...comment, voice: latest(comment.voice) }));
  useGetStudentSubmissionQuery(
    { id },
    { skip: !isPreparing([...files, ...voicesIn({ voice, comments })]), pollingInterval: PREPARING_POLL_MS },
  );

  const isHeld = busy > 0 || marking.isStale;
  function send(event: SyntheticEvent, isReturned = false): void {
    if (isHeld) event.preventDefault();
    else marking.send(event, isReturned);
  }
  const buttons = (
    <>
      {!marking.isStale && <FormError form={form} />}
      <Stack direction="row" sx={ROW}>
        <SubmitButton form={form} color="secondary" disabled={isHeld} aria-keyshortcuts="Control+Enter">
          {t(status === 'waiting' ? text.sendAndNext : text.sendChange)}
        </SubmitButton>
        <Button
          variant="outlined"
          title={t(text.giveBackHint)}
          disabled={isHeld || form.isSubmitting}
          onClick={(event) => send(event, true)}
        >
          {t(text.giveBack)}
        </Button>
        {busy > 0 && (
          <Typography variant="body2" color="textSecondary">
            {t(text.finishFirst)}
          </Typography>
        )}
      </Stack>
    </>
  );
  return (
    <div onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && send(event)}>
      <Form form={{ ...form, onSubmit: send }}>
        <Box
          sx={{
            display: 'grid',
            gap: 2,
            alignItems: 'start',
            gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 400px' },
            gridTemplateRows: { lg: 'auto 1fr' },
          }}
        >
          <Panel>
            <Stack spacing={2}>
              {submission.text && <UserParagraphs>{submission.text}</UserParagraphs>}
              {files.map((file) => (
                <WorkFile
                  key={file.code}
                  file={file}
                  player={
                    file.sound && (
                      <RecordingMarker
                        {...{ file, comments, countBusy }}
                        sound={file.sound}
                        isFirst={file === files.find(({ sound }) => sound)}
                        onChange={(pinned) => methods.setValue('comments', pinned, { shouldDirty: true })}
                      />
                    )
                  }
                />
              ))}
            </Stack>
          </Panel>
          <Panel title={t(text.marking)} sx={{ gridColumn: { lg: 2 }, gridRow: { lg: '1 / span 2' } }}>
            <Stack spacing={2}>
              <MarkFields control={control} submission={submission} />
              <VoiceField
                label={t(text.speak)}
                {...{ voice, countBusy }}
                onChange={(spoken) => methods.setValue('voice', spoken, { shouldDirty: true })}
              />
              <Typography variant="body2" color="textSecondary">
                {t(text.unsent)}
              </Typography>
              <AutosaveNote autosave={autosave} />
              {marking.hasDraft && <DropDraft marking={marking} />}
            </Stack>
          </Panel>
          <Stack spacing={2}>{children}</Stack>
        </Box>
        {marking.isStale && <StaleNotice submission={submission} marking={marking} />}
        {/* Held to the screen while nothing can be sent, it would only cover the comment that is being written. */}
        {isHeld ? buttons : <StickyBar>{buttons}</StickyBar>}
      </Form>
      {!form.isSubmitting && (busy > 0 || autosave.state === 'failed') && <HoldPage />}
    </div>
  );
}
