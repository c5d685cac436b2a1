import { Ltr, useLocale } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import { Timer } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { text } from './text';

const TICK_MS = 250;
const WARNING_SECONDS = 60;

const secondsUntil = (moment: number): number => Math.max(0, Math.ceil((moment - Date.now()) / 1000));

/** `endsAt` is on this device's clock. It only shows the time: the server decides when it is up. */
export function Countdown({ endsAt, label, onEnd }: { endsAt: number; label: string; onEnd: () => void }): ReactNode {
  const { t, format } = useLocale();
  const [seconds, setSeconds] = useState(() => secondsUntil(endsAt));
  const end = useEffectEvent(onEnd);

  useEffect(() => {
    const timer = setInterval(() => {
      setSeconds(secondsUntil(endsAt));
      if (secondsUntil(endsAt) > 0) return;
      clearInterval(timer);
      end();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [endsAt]);

  const isUrgent = seconds < WARNING_SECONDS;
  return (
    <Stack
      direction="row"
      spacing={0.75}
      sx={{
        alignItems: 'center',
        px: 1.25,
        py: 0.75,
        borderRadius: 1,
        fontSize: '1.125rem',
        fontWeight: 700,
        fontVariantNumeric: 'tabular-nums',
        ...(isUrgent
          ? { bgcolor: 'wash.error', color: 'error.main' }
          : { bgcolor: 'brand.tint', color: 'primary.main' }),
      }}
    >
      {/* A timer is not read out as it ticks, so the last minute is announced once, here. */}
      <Stack aria-live="assertive">
        {isUrgent ? <Timer key="urgent" size={20} role="img" aria-label={t(text.lastMinute)} /> : <Timer size={20} />}
      </Stack>
      <span role="timer" aria-label={label}>
        <Ltr>{format.clock(seconds)}</Ltr>
      </span>
    </Stack>
  );
}
