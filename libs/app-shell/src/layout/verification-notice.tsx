import { useResendVerificationMutation, type CurrentUserResponse } from '@mirqat/api-client';
import { definePhrases, isolate } from '@mirqat/domain';
import { useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button, Stack, Typography, type ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useSite } from '../site/site';
import { useCurrentUser } from '../user/use-current-user';

const text = definePhrases('verificationNotice', {
  notice: { ar: 'أكّد بريدك من الرابط الذي أرسلناه.', en: 'Confirm your e-mail address with the link we sent.' },
  noticeWithoutMail: { ar: 'بريدك غير مؤكد بعد.', en: 'Your e-mail address is not confirmed yet.' },
  resend: { ar: 'أعد الإرسال', en: 'Send it again' },
  ask: { ar: 'اطلب رابط التأكيد', en: 'Ask for a link' },
  sent: { ar: 'أرسلنا رابطاً جديداً إلى {{email}}', en: 'We sent a new link to {{email}}' },
  notSent: { ar: 'الموقع لا يرسل البريد حالياً', en: 'The site sends no mail for now' },
  askSupport: { ar: 'رابطك محفوظ لدى الإدارة، فاطلبه من الدعم.', en: 'The admins hold your link; ask support for it.' },
  notNeeded: {
    ar: 'بريدك مؤكد من قبل، فلا حاجة إلى رابط',
    en: 'Your address is already confirmed, so it needs no link',
  },
});

/** Asks for a new verification link, and says what became of it. */
export function ResendVerificationButton({ children, ...look }: ButtonProps): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const { isEmailConfigured } = useSite();
  const [resend, { isLoading }] = useResendVerificationMutation();
  function tell({ email, isEmailVerified }: CurrentUserResponse): void {
    if (isEmailVerified) toasts.success(t(text.notNeeded));
    else if (isEmailConfigured) toasts.success(t(text.sent, { email: isolate(email) }));
    else toasts.detour(t(text.notSent), t(text.askSupport));
  }
  return (
    <Button {...look} loading={isLoading} onClick={() => void resend().unwrap().then(tell, toasts.failure)}>
      {children}
    </Button>
  );
}

export function VerificationNotice(): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  const { requireEmailVerification, isEmailConfigured } = useSite();
  if (!requireEmailVerification || !user || user.isEmailVerified) return null;
  return (
    <Stack
      role="note"
      direction="row"
      sx={{ alignItems: 'center', justifyContent: 'center', px: 2, bgcolor: 'brand.tint' }}
    >
      <Typography variant="body2">{t(isEmailConfigured ? text.notice : text.noticeWithoutMail)}</Typography>
      <ResendVerificationButton size="small" sx={{ flexShrink: 0 }}>
        {t(isEmailConfigured ? text.resend : text.ask)}
      </ResendVerificationButton>
    </Stack>
  );
}
