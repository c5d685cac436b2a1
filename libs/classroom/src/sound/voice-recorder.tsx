import { VOICE_LIMIT_MINUTES } from '@mirqat/domain';
import { counts, useLocale } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Box, Button, Stack, Typography } from '@mui/material';
import { Check, Mic, Pause, Square } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useStore } from '../live/engine/store';
import { deviceText } from '../live/text';
import { MicrophoneLevel } from './microphone-level';
import { pauseOtherSounds, SoundPlayer } from './sound-player';
import { recorderText as text } from './text';
import { VoiceSession } from './voice-session';

interface Props {
  /** Called when the person accepts a recording, or at once if the page is hidden or the microphone goes. */
  onRecorded: (file: File) => void;
  /** True from the first press until the recording is handed over or deleted. Leaving the page loses it. */
  onBusy?: (isBusy: boolean) => void;
  /** The first button's words. */
  label?: string;
  limitMinutes?: number;
  disabled?: boolean;
}

const BUTTONS = { flexWrap: 'wrap', alignItems: 'center', gap: 1 } as const;

const endingOf = ({ type }: Blob): string => (type.includes('mp4') ? 'm4a' : type.includes('ogg') ? 'ogg' : 'webm');

function Recording({ session, limitMinutes }: { session: VoiceSession; limitMinutes: number }): ReactNode {
  const { t, format } = useLocale();
  const { phase, seconds, microphone } = useStore(session);
  const isPaused = phase === 'paused';
  return (
    <Stack spacing={1.5} sx={{ p: 1.5, border: 1, borderColor: 'divider', borderRadius: 1 }}>
      <Stack direction="row" sx={BUTTONS}>
        <Box sx={{ width: 12, height: 12, borderRadius: '50%', bgcolor: isPaused ? 'text.disabled' : 'error.main' }} />
        <Typography role="status" sx={{ flex: 1 }}>
          {t(isPaused ? text.paused : text.recording)}
        </Typography>
        <Typography role="timer" dir="ltr" sx={{ fontVariantNumeric: 'tabular-nums' }}>
          <bdi dir="ltr">{format.clock(Math.floor(seconds))}</bdi> /{' '}
          <bdi dir="ltr">{format.clock(limitMinutes * 60)}</bdi>
        </Typography>
      </Stack>
      {microphone && !isPaused && <MicrophoneLevel track={microphone} label={t(text.level)} />}
      <Stack direction="row" sx={BUTTONS}>
        <Button
          data-next
          variant="contained"
          startIcon={<Square size={16} />}
          loading={phase === 'finishing'}
          onClick={() => session.finish()}
        >
          {t(text.finish)}
        </Button>
        <Button
          variant="outlined"
          startIcon={isPaused ? <Mic size={18} /> : <Pause size={18} />}
          disabled={phase === 'finishing'}
          onClick={() => (isPaused ? session.resume() : session.pause())}
        >
          {t(isPaused ? text.resume : text.pause)}
        </Button>
      </Stack>
    </Stack>
  );
}

/** Records a voice in the page, and lets the person hear it before they accept it. */
export function VoiceRecorder(props: Props): ReactNode {
  const { onRecorded, onBusy, label, limitMinutes = VOICE_LIMIT_MINUTES, disabled } = props;
  const { t } = useLocale();
  const [session] = useState(() => new VoiceSession(limitMinutes * 60));
  const { phase, seconds, take, fault, ending } = useStore(session);
  const onSound = useEffectEvent((sound: Blob) =>
    onRecorded(new File([sound], `${t(text.fileName)}.${endingOf(sound)}`, { type: sound.type })),
  );
  useEffect(() => session.attach((sound) => onSound(sound)), [session]);

  const isBusy = phase !== 'idle';
  const reportBusy = useEffectEvent((value: boolean) => onBusy?.(value));
  useEffect(() => {
    if (!isBusy) return undefined;
    reportBusy(true);
    return () => reportBusy(false);
  }, [isBusy]);

  // Each step removes the button that was pressed, which would leave a keyboard's focus nowhere.
  const frame = useRef<HTMLDivElement>(null);
  const wasUsed = useRef(false);
  useEffect(() => {
    const hasNoFocus = wasUsed.current && document.activeElement === document.body;
    if (hasNoFocus) frame.current?.querySelector<HTMLElement>('[data-next]')?.focus({ preventScroll: true });
  }, [phase]);

  function start(): void {
    wasUsed.current = true;
    pauseOtherSounds();
    void session.start();
  }

  return (
    <Stack ref={frame} role="group" aria-label={t(text.recorder)} spacing={1}>
      {phase === 'idle' || phase === 'asking' ? (
        <Stack direction="row" sx={BUTTONS}>
          <Button
            data-next
            variant="outlined"
            startIcon={<Mic size={18} />}
            loading={phase === 'asking'}
            disabled={disabled}
            onClick={start}
          >
            {label ?? t(text.start)}
          </Button>
          <Typography variant="body2" color="textSecondary">
            {t(text.limit, { length: t(counts.minutes, { count: limitMinutes }) })}
          </Typography>
        </Stack>
      ) : take ? (
        <>
          <SoundPlayer src={take.url} durationSeconds={seconds} title={t(text.take)} />
          <Stack direction="row" sx={BUTTONS}>
            <Button data-next variant="contained" startIcon={<Check size={18} />} onClick={() => session.keep()}>
              {t(text.keep)}
            </Button>
            <Button onClick={start}>{t(text.redo)}</Button>
            <Button color="error" onClick={() => session.discard()}>
              {t(text.discard)}
            </Button>
          </Stack>
        </>
      ) : (
        <Recording session={session} limitMinutes={limitMinutes} />
      )}
      {ending && phase !== 'finishing' && <Alert severity="info">{t(text[ending])}</Alert>}
      {fault && (
        <Alert severity="error">
          <AlertTitle>{t(deviceText.microphoneFailed)}</AlertTitle>
          {t(deviceText[fault])}
        </Alert>
      )}
    </Stack>
  );
}
