import { DemoBanner, useCurrentUser, useSite } from '@mirqat/app-shell';
import { sameOriginPath, type Phrase } from '@mirqat/domain';
import { BrandSurface, LanguageSwitch, Logo, PageHeading, RisingSteps, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Box, Stack, Tab, Tabs, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { RegisterForm } from './register-form';
import { SignInForm } from './sign-in-form';
import { text } from './text';

function BrandPanel(): ReactNode {
  const { t } = useLocale();
  return (
    <BrandSurface sx={{ display: { xs: 'none', md: 'grid' }, placeContent: 'center', gap: 2, p: 8 }}>
      <RisingSteps sx={{ width: 220, mb: 2 }} />
      <Typography variant="h1" component="p">
        {t(text.motto)}
      </Typography>
      <Typography sx={{ maxWidth: 380, color: 'brand.onSurfaceMuted' }}>{t(text.promise)}</Typography>
    </BrandSurface>
  );
}

/** `staffApp` names the portal or the console, where people sign in but do not register. */
export function AuthPage({ staffApp }: { staffApp?: Phrase }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const { user } = useCurrentUser();
  const canRegister = useSite().allowRegistration && !staffApp;
  if (user) return <Navigate to={sameOriginPath(url.text('next')) ?? '/'} replace />;

  const isRegistering = canRegister && url.text('tab') === 'register';
  return (
    <Stack sx={{ minHeight: '100dvh' }}>
      <DemoBanner />
      <Box sx={{ flex: 1, display: 'grid', gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '1fr 1fr' } }}>
        <Stack sx={{ p: { xs: 2, sm: 4 } }}>
          <Stack component="header" direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
            <Logo caption={staffApp && t(staffApp)} />
            <LanguageSwitch />
          </Stack>
          <Box component="main" sx={{ width: '100%', maxWidth: 440, mx: 'auto', pt: { xs: 4, md: '9vh' }, pb: 4 }}>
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
          </Box>
        </Stack>
        <BrandPanel />
      </Box>
    </Stack>
  );
}
