import { definePhrases, type Phrase } from '@mirqat/domain';
import { LanguageSwitch, Logo, useLocale } from '@mirqat/ui-rtl';
import { Box, Button, Drawer, IconButton, Stack } from '@mui/material';
import { Menu, Store } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { NavLink, Outlet } from 'react-router-dom';
import { DemoBanner } from './demo-banner';
import { useSite } from './site';
import { useCurrentUser } from './use-current-user';
import { UserMenu, type NavigationLink } from './user-menu';
import { VerificationNotice } from './verification-notice';

const text = definePhrases('staffLayout', {
  sections: { ar: 'الأقسام', en: 'Sections' },
  openMenu: { ar: 'فتح القائمة', en: 'Open the menu' },
  storefront: { ar: 'الذهاب إلى الموقع', en: 'Go to the site' },
});

const SIDEBAR_WIDTH = 256;

interface Props {
  appName: Phrase;
  /** The first is the app's home. */
  links: NavigationLink[];
}

function Sidebar({ appName, links, onNavigate }: Props & { onNavigate?: () => void }): ReactNode {
  const { t } = useLocale();
  return (
    <Stack
      spacing={3}
      sx={{ width: SIDEBAR_WIDTH, minHeight: '100%', p: 2, bgcolor: 'brand.surface', color: 'brand.onSurface' }}
    >
      <Box sx={{ px: 1, pt: 0.5 }}>
        <Logo to={links[0]?.to} caption={t(appName)} />
      </Box>
      <Stack component="nav" aria-label={t(text.sections)} spacing={0.5}>
        {links.map(({ to, label, icon: Icon }, index) => (
          <Button
            key={to}
            component={NavLink}
            to={to}
            end={index === 0}
            onClick={onNavigate}
            sx={{
              justifyContent: 'flex-start',
              gap: 1.5,
              color: 'brand.onSurfaceMuted',
              '&:hover, &.active': { bgcolor: 'brand.onSurfaceLine', color: 'brand.onSurface' },
            }}
          >
            <Icon size={20} />
            {t(label)}
          </Button>
        ))}
      </Stack>
      {onNavigate && (
        <Box sx={{ mt: 'auto' }}>
          <LanguageSwitch />
        </Box>
      )}
    </Stack>
  );
}

/**
 * The frame of the teacher portal and the admin console: a sidebar, which is a drawer on a narrow screen. `status` goes
 * in the header.
 */
export function StaffLayout({ status, ...props }: Props & { status?: ReactNode }): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  const { storefrontUrl } = useSite();
  const [isDrawerOpen, setIsDrawerOpen] = useState(false);
  const closeDrawer = (): void => setIsDrawerOpen(false);
  return (
    <Box sx={{ display: 'flex', minHeight: '100dvh' }}>
      <Box sx={{ display: { xs: 'none', lg: 'block' }, bgcolor: 'brand.surface' }}>
        <Box sx={{ position: 'sticky', top: 0 }}>
          <Sidebar {...props} />
        </Box>
      </Box>
      <Drawer open={isDrawerOpen} onClose={closeDrawer} slotProps={{ paper: { sx: { border: 0 } } }}>
        <Sidebar {...props} onNavigate={closeDrawer} />
      </Drawer>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <DemoBanner />
        <Stack
          component="header"
          direction="row"
          spacing={0.5}
          sx={{
            alignItems: 'center',
            height: 64,
            px: { xs: 1, sm: 3 },
            bgcolor: 'background.paper',
            borderBottom: 1,
            borderColor: 'divider',
          }}
        >
          <Stack direction="row" spacing={0.5} sx={{ display: { lg: 'none' }, alignItems: 'center' }}>
            <IconButton aria-label={t(text.openMenu)} onClick={() => setIsDrawerOpen(true)}>
              <Menu />
            </IconButton>
            <Logo to={props.links[0]?.to} />
          </Stack>
          <Box sx={{ flex: 1 }} />
          {status}
          <Box sx={{ display: { xs: 'none', lg: 'block' } }}>
            <LanguageSwitch />
          </Box>
          {user && <UserMenu user={user} links={[{ to: storefrontUrl, label: text.storefront, icon: Store }]} />}
        </Stack>
        <VerificationNotice />
        <Box component="main" sx={{ maxWidth: 1200, mx: 'auto', p: { xs: 2, sm: 3, lg: 4 } }}>
          <Outlet />
        </Box>
      </Box>
    </Box>
  );
}
