import { DemoBanner, VerificationNotice } from '@mirqat/app-shell';
import { LinkButton, Logo, useLocale } from '@mirqat/ui-rtl';
import { Box, Container, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { Header } from './header';
import { PUBLIC_LINKS, text } from './navigation';

function Footer(): ReactNode {
  const { t } = useLocale();
  return (
    <Box component="footer" sx={{ py: 4, bgcolor: 'background.paper', borderTop: 1, borderColor: 'divider' }}>
      <Container
        sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between', gap: 2 }}
      >
        <Box>
          <Logo />
          <Typography variant="body2" color="textSecondary">
            {t(text.tagline)}
          </Typography>
        </Box>
        <Stack component="nav" aria-label={t(text.footerLabel)} direction="row" sx={{ flexWrap: 'wrap', mx: -2 }}>
          {PUBLIC_LINKS.map(({ to, label }) => (
            <LinkButton key={to} to={to} color="inherit">
              {t(label)}
            </LinkButton>
          ))}
        </Stack>
      </Container>
    </Box>
  );
}

export function Layout(): ReactNode {
  return (
    <Stack sx={{ minHeight: '100dvh' }}>
      <DemoBanner />
      <Header />
      <VerificationNotice />
      <Container component="main" sx={{ flex: 1, pt: { xs: 2, md: 4 }, pb: { xs: 5, md: 8 } }}>
        <Outlet />
      </Container>
      <Footer />
    </Stack>
  );
}
