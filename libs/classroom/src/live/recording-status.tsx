import { useAddRecordingPieceMutation, useCloseRecordingMutation, useStartRecordingMutation } from '@mirqat/api-client';
import { asFailure, failureMessage, useLocale, words } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Button } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { pictureOf } from './engine/devices';
import { Recorder } from './engine/recorder';
import type { RoomClient } from './engine/room-client';
import { useStore } from './engine/store';
import { roomText as text } from './text';

function useRecorder(sessionId: number, client: RoomClient): Recorder {
  const [[start], [addPiece], [close]] = [
    useStartRecordingMutation(),
    useAddRecordingPieceMutation(),
    useCloseRecordingMutation(),
  ];
  const [recorder] = useState(
    () =>
      new Recorder({
        start: () => start({ id: sessionId }).unwrap(),
        addPiece: (id, offset, file) => addPiece({ id, offset, body: { file } }).unwrap(),
        close: (id) => close({ id }).unwrap(),
      }),
  );
  const { facts, participants } = useStore(client);
  const [devices, { feeds }] = [useStore(client.devices), useStore(client.links)];

  useEffect(() => {
    const heard = participants.map(({ id, isAudioOn }) => (isAudioOn ? feeds.get(id)?.sound : null));
    const sounds = [devices.microphone, ...heard].flatMap((track) => track ?? []);
    recorder.use(pictureOf(devices), sounds);
  }, [recorder, participants, feeds, devices]);

  // A teacher who is alone before the start, or has nothing on, is only getting ready.
  const isAnythingOn = (devices.microphone ?? pictureOf(devices)) !== null;
  const hasBegun = isAnythingOn && (facts?.status === 'live' || participants.length > 1);
  const mayRecord = facts !== null && facts.isRecorded && facts.isOpen;
  useEffect(() => {
    if (mayRecord && hasBegun) recorder.start();
    if (!mayRecord) recorder.stop();
  }, [recorder, mayRecord, hasBegun]);
  useEffect(() => () => recorder.stop(), [recorder]);
  return recorder;
}

/** For the teacher: records the class for as long as it is shown, and says how that is going. */
export function RecordingStatus({ sessionId, client }: { sessionId: number; client: RoomClient }): ReactNode {
  const { t } = useLocale();
  const recorder = useRecorder(sessionId, client);
  const { stage, error } = useStore(recorder);
  if (!useStore(client).facts?.isRecorded) return null;
  if (stage !== 'failed')
    return (
      <Alert role="status" severity={stage === 'behind' ? 'warning' : 'info'}>
        {t({ idle: text.recordingIdle, saving: text.recordingSaving, behind: text.recordingBehind }[stage])}
      </Alert>
    );
  const retry = (
    <Button color="inherit" size="small" onClick={() => recorder.start()}>
      {t(words.retry)}
    </Button>
  );
  return (
    <Alert severity="error" action={retry}>
      <AlertTitle>{t(text.recordingFailed)}</AlertTitle>
      {asFailure(error) ? failureMessage(error, t) : t(text.recordingUnsupported)}
    </Alert>
  );
}
