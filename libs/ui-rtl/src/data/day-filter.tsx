import { OutlinedInput, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useUrlState } from './use-url-state';

/** Keeps a day in the address, under `name`. */
export function DayFilter({ name, label, fallback }: { name: string; label: string; fallback?: string }): ReactNode {
  const url = useUrlState();
  return (
    <Stack component="label" direction="row" spacing={1} sx={{ alignItems: 'center' }}>
      {label}
      <OutlinedInput
        type="date"
        defaultValue={url.day(name) ?? fallback}
        inputProps={{ dir: 'ltr' }}
        onChange={({ target }) => url.update({ [name]: target.value }, { replace: true })}
      />
    </Stack>
  );
}
