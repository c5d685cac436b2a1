import { Box, FormControlLabel, Switch, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import { useLocale } from '../locale/locale';
import type { FieldProps } from './field-frame';

export function SwitchInput<Values extends FieldValues>({
  control,
  name,
  field,
  hint,
}: Pick<FieldProps<Values>, 'control' | 'name' | 'field' | 'hint'>): ReactNode {
  const { t } = useLocale();
  const { value, onChange } = useController({ control, name }).field;
  const label = (
    <Box component="span">
      <Typography component="span" variant="subtitle1" sx={{ display: 'block' }}>
        {t(field.label)}
      </Typography>
      {hint && (
        <Typography component="span" variant="body2" color="textSecondary">
          {hint}
        </Typography>
      )}
    </Box>
  );
  return (
    <FormControlLabel
      label={label}
      control={<Switch checked={Boolean(value)} onChange={(_event, isOn) => onChange(isOn)} />}
      sx={{ gap: 1, mr: 0 }}
    />
  );
}
