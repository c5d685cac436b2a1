import { useGetSecondFactorQuery } from '@mirqat/api-client';
import { SIGN_OUT } from '@mirqat/app-shell';
import { definePhrases, sameOriginPath } from '@mirqat/domain';
import { LinkButton, PageHeading, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { SecondFactorPanel } from './second-factor-panel';

const text = definePhrases('enrolmentPage', {
  title: { ar: 'احمِ حسابك لتتابع', en: 'Protect your account to go on' },
  why: {
    ar: 'التحقق بخطوتين إلزامي للمدرسين والمديرين. تحتاج إلى تطبيق مصادقة على جوالك.',
    en: 'Teachers and admins must use two-step verification. You need an authenticator app on your phone.',
  },
  goOn: { ar: 'تابع إلى حسابك', en: 'Go on to your account' },
  signOut: { ar: 'تسجيل الخروج', en: 'Sign out' },
});

/** It does not leave by itself once the factor is on, because the recovery codes are still on screen. */
export function Component(): ReactNode {
  const { t } = useLocale();
  const next = sameOriginPath(useUrlState().text('next')) ?? '/';
  const isOn = useGetSecondFactorQuery().data?.isOn;
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.why)} />
      <Stack spacing={2}>
        <SecondFactorPanel />
        {isOn ? (
          <LinkButton to={next} replace variant="contained">
            {t(text.goOn)}
          </LinkButton>
        ) : (
          <Button color="inherit" {...SIGN_OUT}>
            {t(text.signOut)}
          </Button>
        )}
      </Stack>
    </>
  );
}
