import { OutlinedInput } from '@mui/material';
import type { ReactNode } from 'react';
import { LEAST_ROWS, type BoxProps } from './box-props';

/** The text as it is stored. */
export function SourceBox(props: BoxProps): ReactNode {
  const { value, onChange, onBlur, label, size, placeholder, id, ref } = props;
  return (
    <OutlinedInput
      fullWidth
      multiline
      minRows={LEAST_ROWS[size]}
      maxRows={20}
      {...{ id, value, placeholder, onBlur }}
      aria-describedby={props['aria-describedby']}
      inputRef={ref}
      inputProps={{ 'aria-label': label, style: { unicodeBidi: 'plaintext' } }}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
