import { FieldRow, useLocale } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { backupText as text, frequencyNames } from './backup-text';
import { ChoiceSetting, Group, TextSetting, type TabProps } from './inputs';

export function BackupTab({ control }: TabProps): ReactNode {
  const { t } = useLocale();
  return (
    <Group title={text.schedule}>
      <Typography variant="body2" color="textSecondary">
        {t(text.intro)}
      </Typography>
      <FieldRow>
        <ChoiceSetting control={control} name="backupFrequency" names={frequencyNames} hint={text.frequencyHint} />
        <TextSetting control={control} name="backupRetention" inputMode="numeric" hint={text.retentionHint} />
      </FieldRow>
    </Group>
  );
}
