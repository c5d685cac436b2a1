import { DemoBanner, VerificationNotice } from '@mirqat/app-shell';
import { Container, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { Announcements } from './announcements';
import { Footer } from './footer';
import { Header } from './header';

export function Layout(): ReactNode {
  return (
    <Stack sx={{ minHeight: '100dvh' }}>
      <DemoBanner />
      <Announcements />
      <Header />
      <VerificationNotice />
      <Container component="main" sx={{ flex: 1, pt: { xs: 2, md: 4 }, pb: { xs: 5, md: 8 } }}>
        <Outlet />
      </Container>
      <Footer />
    </Stack>
  );
}
