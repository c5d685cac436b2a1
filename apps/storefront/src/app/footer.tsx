import { useGetSiteFrameQuery } from '@mirqat/api-client';
import { ContactDetails, useSite } from '@mirqat/app-shell';
import type { Phrase } from '@mirqat/domain';
import { Logo, TextLink, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Container, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { PUBLIC_LINKS, text } from './navigation';

const SITE_LINKS = [...PUBLIC_LINKS, { to: '/certificates', label: text.checkCertificate }];

function Links({ label, links }: { label: Phrase; links: { to: string; label: string }[] }): ReactNode {
  const { t } = useLocale();
  return (
    <Stack component="nav" aria-label={t(label)} sx={{ alignItems: 'flex-start' }}>
      {links.map((link) => (
        <TextLink key={link.to} to={link.to} variant="body2" color="textPrimary" sx={{ py: { xs: 1.25, md: 0.5 } }}>
          <UserText>{link.label}</UserText>
        </TextLink>
      ))}
    </Stack>
  );
}

export function Footer(): ReactNode {
  const { t, pick } = useLocale();
  const site = useSite();
  const pages = useGetSiteFrameQuery().data?.footerLinks ?? [];
  const note = pick(site.footerNoteAr, site.footerNote);
  return (
    <Box component="footer" sx={{ py: 4, bgcolor: 'background.paper', borderTop: 1, borderColor: 'divider' }}>
      <Container sx={{ display: 'grid', gap: 3, gridTemplateColumns: { xs: '1fr 1fr', md: '3fr 1fr 1fr' } }}>
        <Box sx={{ gridColumn: { xs: 'span 2', md: 'auto' } }}>
          <Logo />
          <Typography variant="body2" color="textSecondary" sx={{ mb: 1.5 }}>
            <UserText>{pick(site.siteDescriptionAr, site.siteDescription) ?? t(text.tagline)}</UserText>
          </Typography>
          <ContactDetails />
        </Box>
        <Links label={text.footerLabel} links={SITE_LINKS.map(({ to, label }) => ({ to, label: t(label) }))} />
        <Links
          label={text.policies}
          links={pages.map(({ path, titleAr, title }) => ({ to: path, label: pick(titleAr, title) }))}
        />
        {note && (
          <Typography variant="body2" color="textSecondary" sx={{ gridColumn: '1 / -1' }}>
            <UserText>{note}</UserText>
          </Typography>
        )}
      </Container>
    </Box>
  );
}
