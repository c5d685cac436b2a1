import { definePhrases, fullName, type Phrase } from '@mirqat/domain';
import {
  Logo,
  Ltr,
  MIRRORED,
  ON_BRAND,
  PersonAvatar,
  roleNames,
  StatusChip,
  useLocale,
  UserText,
} from '@mirqat/ui-rtl';
import { Box, Button, IconButton, Stack, Tooltip, Typography } from '@mui/material';
import { LogOut, PanelLeftClose, PanelLeftOpen } from 'lucide-react';
import { Fragment, useEffect, useRef, type ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { SIGN_OUT } from '../user/require-user';
import { useCurrentUser } from '../user/use-current-user';
import type { NavigationLink } from './user-menu';

const text = definePhrases('staffSidebar', {
  sections: { ar: 'الأقسام', en: 'Sections' },
  collapse: { ar: 'طيّ الشريط الجانبي', en: 'Collapse the sidebar' },
  expand: { ar: 'توسيع الشريط الجانبي', en: 'Expand the sidebar' },
  signOut: { ar: 'تسجيل الخروج', en: 'Sign out' },
});

const WIDTH = { expanded: 256, collapsed: 64 };

export interface SidebarLink extends NavigationLink {
  /** Links that follow each other with one group stand under its name. */
  group?: Phrase;
}

export const linksUnder = (group: Phrase, links: NavigationLink[]): SidebarLink[] =>
  links.map((link) => ({ ...link, group }));

export interface SidebarContent {
  appName: Phrase;
  /** The first is the app's home. */
  links: SidebarLink[];
  /** Ends the sidebar with who is signed in, and the way out. */
  showsAccount?: boolean;
}

interface Props extends SidebarContent {
  isCollapsed?: boolean;
  /** Left out where the sidebar cannot collapse. */
  onToggle?: () => void;
  onNavigate?: () => void;
  children?: ReactNode;
}

function Account({ isCollapsed }: { isCollapsed: boolean }): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  if (!user) return null;
  return (
    <Stack
      direction={isCollapsed ? 'column' : 'row'}
      sx={{ alignItems: 'center', gap: 1, p: 1.25, borderTop: 1, borderColor: 'brand.onSurfaceLine' }}
    >
      <PersonAvatar person={user} size={36} />
      {!isCollapsed && (
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Stack direction="row" sx={{ alignItems: 'center', gap: 1 }}>
            <Typography variant="body2" noWrap sx={{ fontWeight: 700 }}>
              <UserText>{fullName(user)}</UserText>
            </Typography>
            <StatusChip tone="neutral" sx={{ flexShrink: 0, px: 0.75, fontSize: '0.6875rem' }}>
              {t(roleNames[user.role])}
            </StatusChip>
          </Stack>
          <Typography noWrap title={user.email} sx={{ fontSize: '0.75rem', color: 'brand.onSurfaceMuted' }}>
            <Ltr>{user.email}</Ltr>
          </Typography>
        </Box>
      )}
      <Tooltip title={t(text.signOut)}>
        <IconButton color="inherit" {...SIGN_OUT}>
          <LogOut size={18} className={MIRRORED} />
        </IconButton>
      </Tooltip>
    </Stack>
  );
}

function Links({ links, isCollapsed, onNavigate }: Pick<Props, 'links' | 'isCollapsed' | 'onNavigate'>): ReactNode {
  const { t } = useLocale();
  const headingOf = (group: Phrase): ReactNode =>
    isCollapsed ? (
      <Box sx={{ my: 0.75, borderTop: 1, borderColor: 'brand.onSurfaceLine' }} />
    ) : (
      <Typography sx={{ px: 1.5, pt: 1, fontSize: '0.75rem', lineHeight: 1.5, color: 'brand.onSurfaceMuted' }}>
        {t(group)}
      </Typography>
    );
  return links.map(({ to, label, icon: Icon, group }, index) => (
    <Fragment key={to}>
      {group && group !== links[index - 1]?.group && headingOf(group)}
      <Tooltip title={isCollapsed ? t(label) : ''} placement="right" disableInteractive>
        <Button
          component={NavLink}
          to={to}
          end={index === 0}
          aria-label={t(label)}
          onClick={onNavigate}
          sx={{
            flexShrink: 0,
            justifyContent: isCollapsed ? 'center' : 'flex-start',
            gap: 1.5,
            minWidth: 0,
            minHeight: { lg: group ? 30 : 36 },
            py: 0,
            px: isCollapsed ? 0 : 1.5,
            color: 'brand.onSurfaceMuted',
            '&:hover, &.active': { bgcolor: 'brand.onSurfaceLine', color: 'brand.onSurface' },
          }}
        >
          <Icon size={20} />
          {!isCollapsed && t(label)}
        </Button>
      </Tooltip>
    </Fragment>
  ));
}

export function StaffSidebar(props: Props): ReactNode {
  const { appName, links, showsAccount, isCollapsed = false, onToggle, children } = props;
  const { t } = useLocale();
  const nav = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  // On a short screen, the last links are below the fold.
  useEffect(() => {
    const [list, active] = [nav.current, nav.current?.querySelector('.active')];
    if (list && active)
      list.scrollTop += Math.max(0, active.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom);
  }, [pathname]);
  const ToggleIcon = isCollapsed ? PanelLeftOpen : PanelLeftClose;
  return (
    <Stack
      sx={{
        width: WIDTH[isCollapsed ? 'collapsed' : 'expanded'],
        height: '100dvh',
        ...ON_BRAND,
      }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', p: 1.25 }}>
        {!isCollapsed && (
          <Box sx={{ display: 'flex', minWidth: 0, px: 1 }}>
            <Logo to={links[0]?.to} caption={t(appName)} />
          </Box>
        )}
        {onToggle && (
          <IconButton color="inherit" aria-label={t(isCollapsed ? text.expand : text.collapse)} onClick={onToggle}>
            <ToggleIcon size={20} className={MIRRORED} />
          </IconButton>
        )}
      </Stack>
      <Stack
        component="nav"
        ref={nav}
        aria-label={t(text.sections)}
        sx={{
          flex: 1,
          gap: '1px',
          px: 1.25,
          py: 0.5,
          overflowY: 'auto',
          scrollbarWidth: isCollapsed ? 'none' : 'thin',
        }}
      >
        <Links {...props} />
      </Stack>
      {children}
      {showsAccount && <Account isCollapsed={isCollapsed} />}
    </Stack>
  );
}
