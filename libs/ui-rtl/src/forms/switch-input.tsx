import { Box, FormControlLabel, Switch, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import { useLocale } from '../locale/locale';
import type { FieldProps } from './field-frame';

interface Props {
  label: string;
  hint?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

/** A switch outside any form. */
export function LabelledSwitch({ label, hint, isOn, onChange }: Props): ReactNode {
  const words = (
    <Box component="span">
      <Typography component="span" variant="subtitle1" sx={{ display: 'block' }}>
        {label}
      </Typography>
      {hint && (
        <Typography component="span" variant="body2" color="textSecondary" sx={{ display: 'block' }}>
          {hint}
        </Typography>
      )}
    </Box>
  );
  return (
    <FormControlLabel
      label={words}
      control={<Switch checked={isOn} onChange={(_event, next) => onChange(next)} />}
      sx={{ gap: 1, mr: 0 }}
    />
  );
}

export function SwitchInput<Values extends FieldValues>({
  control,
  name,
  field,
  hint,
}: Pick<FieldProps<Values>, 'control' | 'name' | 'field' | 'hint'>): ReactNode {
  const { t } = useLocale();
  const { value, onChange } = useController({ control, name }).field;
  return <LabelledSwitch label={t(field.label)} hint={hint} isOn={Boolean(value)} onChange={onChange} />;
}
