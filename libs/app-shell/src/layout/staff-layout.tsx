import { definePhrases } from '@mirqat/domain';
import { LanguageSwitch, Logo, useLocale, useRemembered } from '@mirqat/ui-rtl';
import { Box, Drawer, IconButton, Stack } from '@mui/material';
import { Menu, Store, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { DemoBanner } from './demo-banner';
import { useSite } from '../site/site';
import { StaffSidebar, type SidebarContent } from './staff-sidebar';
import { useCurrentUser } from '../user/use-current-user';
import { UserMenu } from './user-menu';
import { VerificationNotice } from './verification-notice';

const text = definePhrases('staffLayout', {
  openMenu: { ar: 'فتح القائمة', en: 'Open the menu' },
  storefront: { ar: 'الذهاب إلى الموقع', en: 'Go to the site' },
  profile: { ar: 'الملف الشخصي', en: 'Profile' },
});

/**
 * The frame of the teacher portal and the admin console: a sidebar, which is a drawer on a narrow screen. `status` goes
 * in the header.
 */
export function StaffLayout({ status, ...props }: SidebarContent & { status?: ReactNode }): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  const { storefrontUrl } = useSite();
  const [isDrawerOpen, setIsDrawerOpen] = useState(false);
  const [shape, setShape] = useRemembered('sidebar', ['expanded', 'collapsed']);
  const isCollapsed = shape === 'collapsed';
  const closeDrawer = (): void => setIsDrawerOpen(false);
  const accountLinks = [
    { to: storefrontUrl, label: text.storefront, icon: Store },
    ...(user?.role !== 'admin' ? [{ to: `${storefrontUrl}/profile`, label: text.profile, icon: UserRound }] : []),
  ];
  return (
    <Box sx={{ display: 'flex', minHeight: '100dvh' }}>
      <Box sx={{ display: { xs: 'none', lg: 'block' }, bgcolor: 'brand.surface' }}>
        <Box sx={{ position: 'sticky', top: 0 }}>
          <StaffSidebar
            {...props}
            isCollapsed={isCollapsed}
            onToggle={() => setShape(isCollapsed ? 'expanded' : 'collapsed')}
          />
        </Box>
      </Box>
      <Drawer
        open={isDrawerOpen}
        onClose={closeDrawer}
        slotProps={{ paper: { 'aria-label': t(props.appName), sx: { border: 0 } } }}
      >
        <StaffSidebar {...props} onNavigate={closeDrawer}>
          <Box sx={{ px: 1.25, py: 0.5, borderTop: 1, borderColor: 'brand.onSurfaceLine' }}>
            <LanguageSwitch />
          </Box>
        </StaffSidebar>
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
          {user && <UserMenu user={user} links={accountLinks} />}
        </Stack>
        <VerificationNotice />
        <Box component="main" sx={{ maxWidth: 1200, mx: 'auto', p: { xs: 2, sm: 3, lg: 4 } }}>
          <Outlet />
        </Box>
      </Box>
    </Box>
  );
}
