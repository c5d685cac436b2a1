import { useResendVerificationMutation } from '@mirqat/api-client';
import { definePhrases, isolate } from '@mirqat/domain';
import { useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useSite } from './site';
import { useCurrentUser } from './use-current-user';

const text = definePhrases('verificationNotice', {
  notice: { ar: 'أكّد بريدك من الرابط الذي وصلك.', en: 'Confirm your e-mail address with the link we sent.' },
  resend: { ar: 'أعد الإرسال', en: 'Send it again' },
  sent: { ar: 'أرسلنا رابطاً جديداً إلى {{email}}', en: 'We sent a new link to {{email}}' },
});

export function VerificationNotice(): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const { user } = useCurrentUser();
  const [resend, { isLoading }] = useResendVerificationMutation();
  if (!useSite().requireEmailVerification || !user || user.isEmailVerified) return null;
  const sendAgain = (): void =>
    void resend()
      .unwrap()
      .then(() => toasts.success(t(text.sent, { email: isolate(user.email) })), toasts.failure);
  return (
    <Stack
      role="note"
      direction="row"
      sx={{ alignItems: 'center', justifyContent: 'center', px: 2, bgcolor: 'brand.tint' }}
    >
      <Typography variant="body2">{t(text.notice)}</Typography>
      <Button size="small" loading={isLoading} onClick={sendAgain} sx={{ flexShrink: 0 }}>
        {t(text.resend)}
      </Button>
    </Stack>
  );
}
