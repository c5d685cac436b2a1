import { FormControl, FormHelperText, OutlinedInput, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  isAddress?: boolean;
  autoFocus?: boolean;
  hint?: string;
  error?: string;
}

export function DialogField({ label, value, onChange, isAddress, autoFocus, hint, error }: Props): ReactNode {
  const id = useId();
  return (
    <FormControl error={error !== undefined}>
      <Typography component="label" htmlFor={id} variant="body2" sx={{ mb: 0.75, fontWeight: 500 }}>
        {label}
      </Typography>
      <OutlinedInput
        {...{ id, value, autoFocus }}
        autoComplete="off"
        aria-describedby={`${id}-note`}
        inputProps={isAddress ? { dir: 'ltr', inputMode: 'url', autoCapitalize: 'none' } : {}}
        onChange={({ target }) => onChange(target.value)}
      />
      <FormHelperText id={`${id}-note`} role={error && 'alert'}>
        {error ?? hint}
      </FormHelperText>
    </FormControl>
  );
}
