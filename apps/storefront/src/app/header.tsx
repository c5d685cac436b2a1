import { SIGN_OUT, useCurrentUser, UserMenu, useSignInPath, useSite } from '@mirqat/app-shell';
import { LanguageSwitch, LinkButton, Logo, useLocale } from '@mirqat/ui-rtl';
import { Box, Button, Container, IconButton, Skeleton, Stack } from '@mui/material';
import { Menu, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { accountLinks, MY_COURSES, PUBLIC_LINKS, text } from './navigation';

function SiteLinks(): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  return [...PUBLIC_LINKS, ...(user ? [MY_COURSES] : [])].map(({ to, label }) => (
    <Button
      key={to}
      component={NavLink}
      to={to}
      end
      color="inherit"
      sx={{ justifyContent: 'flex-start', '&.active': { color: 'primary.main', bgcolor: 'brand.tint' } }}
    >
      {t(label)}
    </Button>
  ));
}

function RegisterButton(): ReactNode {
  const { t } = useLocale();
  const signInPath = useSignInPath();
  if (!useSite().allowRegistration) return null;
  return (
    <LinkButton to={`${signInPath}${signInPath.includes('?') ? '&' : '?'}tab=register`} variant="contained">
      {t(text.register)}
    </LinkButton>
  );
}

function Account(): ReactNode {
  const { t } = useLocale();
  const { user, query } = useCurrentUser();
  const { teacherUrl } = useSite();
  const signInPath = useSignInPath();
  if (user) return <UserMenu user={user} links={accountLinks(user, teacherUrl)} />;
  if (user === undefined && !query.error) return <Skeleton variant="circular" width={40} height={40} />;
  return (
    <>
      <LinkButton to={signInPath}>{t(text.signIn)}</LinkButton>
      <Box sx={{ display: { xs: 'none', md: 'block' } }}>
        <RegisterButton />
      </Box>
    </>
  );
}

export function Header(): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  const signInPath = useSignInPath();
  // It belongs to the page that it was opened on, so the logo and the Back button close it too.
  const { key } = useLocation();
  const [menuPage, setMenuPage] = useState<string | null>(null);
  const isMenuOpen = menuPage === key;
  if (menuPage !== null && !isMenuOpen) setMenuPage(null);
  return (
    <Box component="header" sx={{ bgcolor: 'background.paper', borderBottom: 1, borderColor: 'divider' }}>
      <Container sx={{ display: 'flex', alignItems: 'center', gap: 0.5, height: { xs: 64, md: 72 } }}>
        <Logo />
        <Stack
          component="nav"
          aria-label={t(text.label)}
          direction="row"
          spacing={0.5}
          sx={{ display: { xs: 'none', md: 'flex' }, ml: 3 }}
        >
          <SiteLinks />
        </Stack>
        <Box sx={{ flex: 1 }} />
        <Box sx={{ display: { xs: 'none', md: 'block' } }}>
          <LanguageSwitch />
        </Box>
        <Account />
        <IconButton
          edge="end"
          aria-label={t(text.menu)}
          aria-expanded={isMenuOpen}
          onClick={() => setMenuPage(isMenuOpen ? null : key)}
          sx={{ display: { md: 'none' } }}
        >
          {isMenuOpen ? <X /> : <Menu />}
        </IconButton>
      </Container>
      {isMenuOpen && (
        <Stack
          component="nav"
          aria-label={t(text.menu)}
          spacing={0.5}
          onClick={() => setMenuPage(null)}
          sx={{ display: { md: 'none' }, px: 2, pb: 2 }}
        >
          <SiteLinks />
          {user && (
            <>
              <LinkButton to="/profile" color="inherit" sx={{ justifyContent: 'flex-start' }}>
                {t(text.profile)}
              </LinkButton>
              <Button {...SIGN_OUT} color="inherit" sx={{ justifyContent: 'flex-start' }}>
                {t(text.signOut)}
              </Button>
            </>
          )}
          <Box>
            <LanguageSwitch />
          </Box>
          {user === null && (
            <>
              <LinkButton to={signInPath} variant="outlined">
                {t(text.signIn)}
              </LinkButton>
              <RegisterButton />
            </>
          )}
        </Stack>
      )}
    </Box>
  );
}
