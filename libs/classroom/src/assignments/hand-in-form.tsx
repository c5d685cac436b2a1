import type { AssignmentResponse } from '@mirqat/api-client';
import { textDirection, workFields } from '@mirqat/domain';
import {
  ConfirmDialog,
  FileButton,
  Form,
  FormError,
  SubmitButton,
  useApiForm,
  useLocale,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Alert, Button, OutlinedInput, Stack, Typography } from '@mui/material';
import { Camera, Paperclip } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { LabelledText } from '../quiz';
import { VoiceRecorder } from '../sound';
import { AutosaveNote } from './autosave-note';
import { HoldPage } from './hold-page';
import { PendingUploads } from './pending-uploads';
import { text } from './text';
import type { DraftText } from './use-draft-text';
import type { Work } from './use-work';
import { WorkFile } from './work-file';

const ROW = { flexWrap: 'wrap', alignItems: 'center', gap: 1 } as const;

function AnswerBox({ answer, isLocked }: { answer: DraftText; isLocked: boolean }): ReactNode {
  const { t } = useLocale();
  const id = useId();
  const { typed, rival } = answer;
  return (
    <Stack spacing={0.75}>
      <Stack direction="row" sx={{ ...ROW, justifyContent: 'space-between' }}>
        <Typography component="label" htmlFor={id} variant="body2" sx={{ fontWeight: 500 }}>
          {t(workFields.text.label)}
        </Typography>
        {!rival && <AutosaveNote autosave={answer.autosave} />}
      </Stack>
      <OutlinedInput
        id={id}
        multiline
        minRows={3}
        value={typed}
        readOnly={isLocked}
        inputProps={{ dir: typed ? textDirection(typed) : undefined }}
        onChange={({ target }) => answer.type(target.value)}
      />
      {rival && (
        <Alert severity="warning" sx={{ '& .MuiAlert-message': { flex: 1 } }}>
          <Stack spacing={1}>
            <div>{t(text.changedElsewhere)}</div>
            {rival.text && <LabelledText label={t(text.otherText)}>{rival.text}</LabelledText>}
            <Stack direction="row" sx={ROW}>
              <Button size="small" variant="outlined" color="inherit" onClick={() => void answer.adopt(rival)}>
                {t(text.takeOther)}
              </Button>
              <Button size="small" variant="outlined" color="inherit" onClick={() => answer.overwrite(rival)}>
                {t(text.keepMine)}
              </Button>
            </Stack>
          </Stack>
        </Alert>
      )}
    </Stack>
  );
}

interface Props {
  assignment: AssignmentResponse;
  work: Work;
  /** The draft was handed in or deleted. */
  onDone: () => void;
}

export function HandInForm({ assignment, work, onDone }: Props): ReactNode {
  const [{ t, format }, toasts] = [useLocale(), useToasts()];
  const { draft, isLate, latePenalty, submissions } = assignment;
  const { answer, uploads } = work;
  const [isRecording, setIsRecording] = useState(false);
  const [isDiscarding, setIsDiscarding] = useState(false);
  const form = useApiForm({
    defaultValues: {},
    fallback: text.handInFailed,
    async submit() {
      await work.handIn();
      toasts.success(t(text.handedIn));
      onDone();
    },
  });
  const obstacle = isRecording ? text.finishRecording : uploads.pending.length > 0 ? text.finishUploads : null;
  const disabled = form.isSubmitting;
  return (
    <Form form={form}>
      <AnswerBox answer={answer} isLocked={disabled} />
      <VoiceRecorder disabled={disabled} onRecorded={uploads.addRecording} onBusy={setIsRecording} />
      <Stack direction="row" sx={ROW}>
        <FileButton kind="attachment" disabled={disabled} startIcon={<Paperclip size={18} />} onFiles={uploads.add}>
          {t(text.addFiles)}
        </FileButton>
        <FileButton
          kind="image"
          capture="environment"
          disabled={disabled}
          startIcon={<Camera size={18} />}
          onFile={(photo) => uploads.add([photo])}
          sx={{ '@media (pointer: fine)': { display: 'none' } }}
        >
          {t(text.takePhoto)}
        </FileButton>
        <Typography variant="body2" color="textSecondary">
          {t(text.filesHint, { megabytes: work.megabytes })}
        </Typography>
      </Stack>
      {draft.files.map((file) => (
        <WorkFile key={file.code} file={file} onRemove={() => work.removeFile(file.code)} />
      ))}
      <PendingUploads uploads={uploads} />
      {isLate && (
        <Alert severity="warning">
          {t(text.willBeLate)} {latePenalty > 0 && t(text.willCost, { percent: format.percent(latePenalty) })}
        </Alert>
      )}
      <FormError form={form} />
      <Stack direction="row" sx={ROW}>
        <SubmitButton form={form} color="secondary" size="large" disabled={obstacle !== null}>
          {t(text.handIn)}
        </SubmitButton>
        {submissions.length > 0 && (
          <Button
            color="inherit"
            disabled={disabled || obstacle !== null}
            onClick={() => (work.isEmpty ? onDone() : setIsDiscarding(true))}
          >
            {t(work.isEmpty ? words.cancel : text.discard)}
          </Button>
        )}
        <Typography variant="body2" color="textSecondary">
          {obstacle ? t(obstacle) : submissions[0]?.status === 'waiting' && t(text.replaces)}
        </Typography>
      </Stack>
      {obstacle && <HoldPage />}
      {isDiscarding && (
        <ConfirmDialog
          isDestructive
          title={t(text.discard)}
          consequence={t(text.discardWarning)}
          confirmLabel={t(words.delete)}
          onConfirm={() => work.discard().then(onDone)}
          onClose={() => setIsDiscarding(false)}
        />
      )}
    </Form>
  );
}
