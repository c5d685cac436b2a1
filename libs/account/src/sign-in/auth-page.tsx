import { useCurrentUser, useSite } from '@mirqat/app-shell';
import { sameOriginPath } from '@mirqat/domain';
import { PageHeading, TextLink, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Tab, Tabs, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { RegisterForm } from './register-form';
import { SignInForm } from './sign-in-form';
import { text } from './text';

export function AuthPage({ offersRegistration }: { offersRegistration: boolean }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const { user } = useCurrentUser();
  const canRegister = useSite().allowRegistration && offersRegistration;
  if (user) return <Navigate to={sameOriginPath(url.text('next')) ?? '/'} replace />;

  const isRegistering = canRegister && url.text('tab') === 'register';
  return (
    <>
      <PageHeading
        title={t(isRegistering ? text.register : text.signIn)}
        subtitle={t(isRegistering ? text.registerIntro : text.signInIntro)}
      />
      {canRegister && (
        <Tabs
          variant="fullWidth"
          value={isRegistering ? 'register' : ''}
          onChange={(_event, tab: string) => url.update({ tab }, { replace: true })}
          sx={{ mb: 3, borderBottom: 1, borderColor: 'divider' }}
        >
          <Tab value="" label={t(text.signIn)} />
          <Tab value="register" label={t(text.register)} />
        </Tabs>
      )}
      {isRegistering ? <RegisterForm /> : <SignInForm />}
      {offersRegistration && !canRegister && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 2, textAlign: 'center' }}>
          {t(text.closed)}{' '}
          <TextLink to="/support" underline="always">
            {t(text.askForAccount)}
          </TextLink>
        </Typography>
      )}
    </>
  );
}
