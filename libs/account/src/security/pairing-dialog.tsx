import { useConfirmSecondFactorMutation, type PairingResponse } from '@mirqat/api-client';
import { FormDialog, useApiForm, useLocale } from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { CodeInput } from './code-input';
import { text } from './text';

interface Props {
  pairing: PairingResponse;
  onPaired: (recoveryCodes: string[]) => void;
  onClose: () => void;
}

export function PairingDialog({ pairing: { qrImage, secret, uri }, onPaired, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const [confirm] = useConfirmSecondFactorMutation();
  const form = useApiForm({
    defaultValues: { code: '' },
    submit: async (confirmCodeRequest) => onPaired((await confirm({ confirmCodeRequest }).unwrap()).recoveryCodes),
  });
  return (
    <FormDialog form={form} title={t(text.title)} submitLabel={t(text.confirm)} onClose={onClose}>
      <Typography color="textSecondary">{t(text.scan)}</Typography>
      <Stack spacing={1} sx={{ alignItems: 'center' }}>
        <img src={qrImage} alt={t(text.qrCode)} width={184} height={184} />
        <Typography
          component="code"
          dir="ltr"
          variant="body2"
          sx={{ fontFamily: 'monospace', textAlign: 'center', userSelect: 'all' }}
        >
          {secret.replace(/.{4}(?=.)/g, '$& ')}
        </Typography>
        <Button size="small" href={uri} sx={{ display: { md: 'none' } }}>
          {t(text.openApp)}
        </Button>
      </Stack>
      <CodeInput control={form.control} name="code" isPairing />
    </FormDialog>
  );
}
