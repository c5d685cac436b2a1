import type { CurrentUserResponse } from '@mirqat/api-client';
import { definePhrases, type Phrase } from '@mirqat/domain';
import { Ltr, MIRRORED, Person, PersonAvatar, useLocale } from '@mirqat/ui-rtl';
import { Box, Divider, IconButton, Menu, MenuItem } from '@mui/material';
import { LogOut, Settings, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { NotificationBell } from './notification-bell';
import { SIGN_OUT } from '../user/require-user';

const text = definePhrases('userMenu', {
  open: { ar: 'قائمة الحساب', en: 'Account menu' },
  settings: { ar: 'الإعدادات', en: 'Settings' },
  signOut: { ar: 'تسجيل الخروج', en: 'Sign out' },
});

export interface NavigationLink {
  /** A path in this app, or the address of another. */
  to: string;
  label: Phrase;
  icon: LucideIcon;
}

const SETTINGS: NavigationLink = { to: '/settings', label: text.settings, icon: Settings };

/** The signed-in corner of a header: the bell and the account's menu. */
export function UserMenu({ user, links }: { user: CurrentUserResponse; links: NavigationLink[] }): ReactNode {
  const { t } = useLocale();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = (): void => setAnchor(null);
  return (
    <>
      <NotificationBell />
      <IconButton
        aria-label={t(text.open)}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
        sx={{ p: 0 }}
      >
        <PersonAvatar person={user} />
      </IconButton>
      <Menu
        anchorEl={anchor}
        open={anchor !== null}
        onClose={close}
        slotProps={{ paper: { elevation: 0, sx: { mt: 1, minWidth: 260 } } }}
      >
        <Box component="li" role="presentation" sx={{ px: 2, pt: 1, pb: 1.5, outline: 0 }}>
          <Person person={user} detail={<Ltr>{user.email}</Ltr>} />
        </Box>
        <Divider component="li" sx={{ mb: 1 }} />
        {[...links, SETTINGS].map(({ to, label, icon: Icon }) => (
          <MenuItem key={to} component={Link} to={to} onClick={close}>
            <Icon size={18} />
            {t(label)}
          </MenuItem>
        ))}
        <MenuItem component="a" {...SIGN_OUT}>
          <LogOut size={18} className={MIRRORED} />
          {t(text.signOut)}
        </MenuItem>
      </Menu>
    </>
  );
}
