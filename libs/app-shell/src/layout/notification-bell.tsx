import { useCountUnreadNotificationsQuery } from '@mirqat/api-client';
import { definePhrases } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { Badge, IconButton } from '@mui/material';
import { Bell } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';

const text = definePhrases('notificationBell', {
  none: { ar: 'الإشعارات', en: 'Notifications' },
  unread: { ar: 'الإشعارات، غير المقروءة: {{number}}', en: 'Notifications, {{number}} unread' },
});

const MOST_SHOWN = 99;
const REFRESH = { pollingInterval: 60_000, skipPollingIfUnfocused: true, refetchOnFocus: true };

export function NotificationBell(): ReactNode {
  const { t, format } = useLocale();
  const { pathname, search } = useLocation();
  const { data: { count } = { count: 0 }, refetch } = useCountUnreadNotificationsQuery(undefined, REFRESH);
  // The classroom changes its lesson and its tab without changing its path.
  useEffect(() => void refetch(), [pathname, search, refetch]);
  const shown = count > MOST_SHOWN ? `${format.number(MOST_SHOWN)}+` : format.number(count);
  return (
    <IconButton
      component={Link}
      to="/notifications"
      aria-label={count > 0 ? t(text.unread, { number: shown }) : t(text.none)}
    >
      {count > 0 ? (
        <Badge color="primary" badgeContent={shown}>
          <Bell size={22} />
        </Badge>
      ) : (
        <Bell size={22} />
      )}
    </IconButton>
  );
}
