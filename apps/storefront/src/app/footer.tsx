import { ContactDetails } from '@mirqat/app-shell';
import { SITE_PAGES, type Phrase } from '@mirqat/domain';
import { Logo, sitePageNames, TextLink, useLocale } from '@mirqat/ui-rtl';
import { Box, Container, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { PUBLIC_LINKS, text } from './navigation';

function Links({ label, links }: { label: Phrase; links: { to: string; label: Phrase }[] }): ReactNode {
  const { t } = useLocale();
  return (
    <Stack component="nav" aria-label={t(label)} sx={{ alignItems: 'flex-start' }}>
      {links.map((link) => (
        <TextLink key={link.to} to={link.to} variant="body2" color="textPrimary" sx={{ py: { xs: 1.25, md: 0.5 } }}>
          {t(link.label)}
        </TextLink>
      ))}
    </Stack>
  );
}

const POLICY_LINKS = SITE_PAGES.map((page) => ({ to: `/${page}`, label: sitePageNames[page] }));

export function Footer(): ReactNode {
  const { t } = useLocale();
  return (
    <Box component="footer" sx={{ py: 4, bgcolor: 'background.paper', borderTop: 1, borderColor: 'divider' }}>
      <Container sx={{ display: 'grid', gap: 3, gridTemplateColumns: { xs: '1fr 1fr', md: '3fr 1fr 1fr' } }}>
        <Box sx={{ gridColumn: { xs: 'span 2', md: 'auto' } }}>
          <Logo />
          <Typography variant="body2" color="textSecondary" sx={{ mb: 1.5 }}>
            {t(text.tagline)}
          </Typography>
          <ContactDetails />
        </Box>
        <Links label={text.footerLabel} links={PUBLIC_LINKS} />
        <Links label={text.policies} links={POLICY_LINKS} />
      </Container>
    </Box>
  );
}
