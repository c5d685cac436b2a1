import { Box, OutlinedInput, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useUrlState } from '../address/use-url-state';

/** Keeps a day in the address, under `name`. */
export function DayFilter({ name, label, fallback }: { name: string; label: string; fallback?: string }): ReactNode {
  const url = useUrlState();
  return (
    <Stack
      component="label"
      direction="row"
      spacing={1}
      sx={{ alignItems: 'center', flexBasis: { xs: '100%', sm: 'auto' } }}
    >
      <Box component="span" sx={{ minWidth: { xs: 40, sm: 0 } }}>
        {label}
      </Box>
      <OutlinedInput
        type="date"
        sx={{ flex: 1 }}
        defaultValue={url.day(name) ?? fallback}
        inputProps={{ dir: 'ltr' }}
        onChange={({ target: { value } }) => {
          // A year that is being typed arrives as 0002, 0020 and 0202.
          if (!value.startsWith('0')) url.update({ [name]: value }, { replace: true });
        }}
      />
    </Stack>
  );
}
