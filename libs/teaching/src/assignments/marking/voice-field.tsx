import { useUploadAssignmentFileMutation, type WorkFileResponse } from '@mirqat/api-client';
import { PendingUploads, PreparedSound, useUploads, VoiceRecorder } from '@mirqat/classroom';
import { markingFields } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { Button, Stack } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { text } from './text';

/** Counts the things that a marker has begun and that sending now would lose. */
export type BusyCounter = (change: 1 | -1) => void;

export function useBusy(isBusy: boolean, count: BusyCounter): void {
  const report = useEffectEvent(count);
  useEffect(() => {
    if (!isBusy) return undefined;
    report(1);
    return () => report(-1);
  }, [isBusy]);
}

interface Props {
  label: string;
  voice: WorkFileResponse | null;
  onChange: (voice: WorkFileResponse | null) => void;
  countBusy: BusyCounter;
}

/** Records and uploads one voice note, then plays it. */
export function VoiceField({ label, voice, onChange, countBusy }: Props): ReactNode {
  const { t } = useLocale();
  const [upload] = useUploadAssignmentFileMutation();
  const [isRecording, setIsRecording] = useState(false);
  const [uploaded, setUploaded] = useState<WorkFileResponse | null>(null);
  const uploads = useUploads({ send: (file) => upload({ body: { file } }).unwrap().then(setUploaded) });
  useBusy(isRecording || uploads.pending.length > 0, countBusy);
  // Through an effect, so that what was typed during the upload is not undone.
  const onUploaded = useEffectEvent(onChange);
  useEffect(() => {
    if (uploaded) onUploaded(uploaded);
  }, [uploaded]);

  if (uploads.pending.length > 0) return <PendingUploads uploads={uploads} />;
  if (!voice?.sound) return <VoiceRecorder label={label} onRecorded={uploads.addRecording} onBusy={setIsRecording} />;
  return (
    <Stack spacing={0.5}>
      <PreparedSound sound={voice.sound} title={t(markingFields.voice.label)} />
      <Button size="small" color="error" onClick={() => onChange(null)} sx={{ alignSelf: 'start' }}>
        {t(text.removeVoice)}
      </Button>
    </Stack>
  );
}
