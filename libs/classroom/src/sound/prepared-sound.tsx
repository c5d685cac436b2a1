import { soundFailureText, type VideoFailure } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { Alert, CircularProgress } from '@mui/material';
import type { ReactNode } from 'react';
import { SoundPlayer, type SoundPlayerProps } from './sound-player';
import { text } from './text';

interface Sound {
  url: string | null;
  durationSeconds: number | null;
  failure: VideoFailure | null;
}

type Props = Omit<SoundPlayerProps, 'src' | 'durationSeconds'> & { sound: Sound };

/** While this holds, the page should ask for the sound again every few seconds. */
export const isBeingPrepared = ({ url, failure }: Sound): boolean => url === null && failure === null;

/** An uploaded sound: its player, or why there is none. */
export function PreparedSound({ sound: { url, durationSeconds, failure }, ...player }: Props): ReactNode {
  const { t } = useLocale();
  if (url) return <SoundPlayer src={url} durationSeconds={durationSeconds} {...player} />;
  if (failure) return <Alert severity="error">{t(soundFailureText[failure])}</Alert>;
  return (
    <Alert severity="info" role="status" icon={<CircularProgress aria-hidden size={20} color="inherit" />}>
      {t(text.preparing)}
    </Alert>
  );
}
