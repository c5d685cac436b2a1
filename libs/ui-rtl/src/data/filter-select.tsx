import { NativeSelect, OutlinedInput } from '@mui/material';
import type { ReactNode } from 'react';
import { optionTags, type Option } from '../forms/options';

interface FilterSelectProps {
  label: string;
  value: string;
  options: Option[];
  onChange: (value: string) => void;
}

/** A select outside any form, for sorting or filtering a list. */
export function FilterSelect({ label, value, options, onChange }: FilterSelectProps): ReactNode {
  return (
    <NativeSelect
      value={value}
      input={<OutlinedInput />}
      inputProps={{ 'aria-label': label }}
      onChange={({ target }) => onChange(target.value)}
      sx={{ flex: { xs: '1 1 140px', sm: '0 0 auto' }, maxWidth: { sm: 340 }, minWidth: 0 }}
    >
      {optionTags(options)}
    </NativeSelect>
  );
}
