import {
  useListNotificationsQuery,
  useMarkNotificationsReadMutation,
  type NotificationResponse,
} from '@mirqat/api-client';
import { definePhrases } from '@mirqat/domain';
import {
  EmptyState,
  LIST_PAGE_SIZE,
  PageHeading,
  Pager,
  Panel,
  PANEL_PADDING,
  QueryView,
  StatusChip,
  TextLink,
  useLocale,
  useToasts,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import { useEffect, useEffectEvent, type ReactNode } from 'react';

const text = definePhrases('inbox', {
  title: { ar: 'الإشعارات', en: 'Notifications' },
  none: { ar: 'لا إشعارات بعد', en: 'No notifications yet' },
  noneHint: { ar: 'نخبرك هنا بما يجدّ في دوراتك وطلباتك.', en: 'News of your courses and requests will be here.' },
  notMarked: { ar: 'بقيت الإشعارات غير مقروءة', en: 'The notifications are still marked unread' },
  unread: { ar: 'جديد', en: 'New' },
});

/** A remark that was left out still leaves the marks that would have isolated it. */
const EMPTY_LAST_LINE = /\n[\u2066-\u2069]*$/;

function Row({
  notification: { title, body, url, isRead, createdAt },
}: {
  notification: NotificationResponse;
}): ReactNode {
  const { t, format } = useLocale();
  return (
    <Box
      component="li"
      sx={{
        position: 'relative',
        px: PANEL_PADDING,
        py: 2,
        '& + li': { borderTop: 1, borderColor: 'divider' },
        '&:hover': { bgcolor: 'action.hover' },
      }}
    >
      <Stack direction="row" spacing={1} sx={{ alignItems: 'center' }}>
        <TextLink
          to={url}
          variant="h3"
          color="textPrimary"
          underline="none"
          sx={{ '&::after': { content: '""', position: 'absolute', inset: 0 } }}
        >
          {title}
        </TextLink>
        {!isRead && <StatusChip tone="warning">{t(text.unread)}</StatusChip>}
      </Stack>
      <Typography sx={{ whiteSpace: 'pre-wrap' }}>{body.replace(EMPTY_LAST_LINE, '')}</Typography>
      <Typography variant="body2" color="textSecondary">
        {format.dateTime(createdAt)}
      </Typography>
    </Box>
  );
}

export function Component(): ReactNode {
  const { t, language } = useLocale();
  const query = useListNotificationsQuery({ page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const toasts = useToasts();
  const [markRead] = useMarkNotificationsReadMutation();
  const upToId = query.currentData?.items.find(({ isRead }) => !isRead)?.id;
  // Seeing them is reading them. They stay marked as new until the page is left.
  const mark = useEffectEvent(async (id: number) => {
    const { error } = await markRead({ markReadRequest: { upToId: id } });
    if (error) toasts.failure(error, t(text.notMarked));
  });
  useEffect(() => {
    if (upToId) void mark(upToId);
  }, [upToId]);
  // The server words them, so a change of language must ask again.
  const { refetch } = query;
  useEffect(() => void refetch(), [language, refetch]);
  return (
    <Box sx={{ maxWidth: 800, mx: 'auto' }}>
      <PageHeading title={t(text.title)} />
      <Panel isFlush>
        <QueryView query={query} empty={<EmptyState title={t(text.none)} description={t(text.noneHint)} />}>
          {({ items, total }) => (
            <>
              <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
                {items.map((notification) => (
                  <Row key={notification.id} notification={notification} />
                ))}
              </Box>
              <Pager total={total} pageSize={LIST_PAGE_SIZE} />
            </>
          )}
        </QueryView>
      </Panel>
    </Box>
  );
}
