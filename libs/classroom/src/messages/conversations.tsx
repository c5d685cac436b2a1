import type { MessageResponse } from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import { fullName } from '@mirqat/domain';
import {
  isolate,
  LIST_PAGE_SIZE,
  Pager,
  Panel,
  PersonAvatar,
  QueryView,
  StatusChip,
  useLocale,
  UserText,
  useUrlDialog,
  useUrlState,
  type QueryState,
} from '@mirqat/ui-rtl';
import { Box, ButtonBase, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { ConversationDialog } from './conversation-dialog';
import { isFromOwnSide } from './sides';
import { messageWords, text } from './text';

function Row({ message, onOpen }: { message: MessageResponse; onOpen: () => void }): ReactNode {
  const { t, pick, format } = useLocale();
  const { user } = useCurrentUser();
  const isOwn = isFromOwnSide(message, user?.id);
  const [other, isUnread] = [isOwn ? message.recipient : message.sender, !isOwn && !message.isRead];
  const { subject, content, course } = message;
  const line = { component: 'span', noWrap: true, sx: { display: 'block' } } as const;
  return (
    <ButtonBase
      onClick={onOpen}
      sx={{
        width: '100%',
        alignItems: 'start',
        gap: 1.5,
        px: { xs: 2, sm: 3 },
        py: 2,
        textAlign: 'start',
        outlineOffset: -2,
        ...(isUnread && { bgcolor: 'brand.tint', '.MuiAvatar-root': { bgcolor: 'background.paper' } }),
        '&:hover': { bgcolor: 'action.hover' },
      }}
    >
      <PersonAvatar person={other} />
      <Box component="span" sx={{ flex: 1, minWidth: 0 }}>
        <Stack component="span" direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
          <Typography {...line} sx={{ fontWeight: isUnread ? 700 : 500 }}>
            {subject ? <UserText>{subject}</UserText> : t(text.noSubject)}
          </Typography>
          {message.isAnnouncement && <StatusChip tone="neutral">{t(text.announcement)}</StatusChip>}
          {isUnread && <StatusChip tone="warning">{t(text.unread)}</StatusChip>}
        </Stack>
        <Typography {...line} variant="body2">
          {message.senderId === user?.id ? (
            t(text.fromYou, { content: isolate(content) })
          ) : (
            <UserText>{content}</UserText>
          )}
        </Typography>
        <Typography component="span" variant="body2" color="textSecondary">
          {[fullName(other), ...(course ? [pick(course.titleAr, course.title)] : []), format.date(message.sentAt)]
            .map(isolate)
            .join(' · ')}
        </Typography>
      </Box>
    </ButtonBase>
  );
}

interface Props {
  /** The latest message of each conversation, `LIST_PAGE_SIZE` to a page. */
  query: QueryState<{ items: MessageResponse[]; total: number }>;
  empty: ReactNode;
}

/** A list of conversations. The one that is open is the address's `open`, so a notification can link to it. */
export function Conversations({ query, empty }: Props): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const openId = url.integer('open');
  const dialog = useUrlDialog('open');
  return (
    <Panel isFlush>
      <QueryView query={query} empty={empty}>
        {({ items, total }) => (
          <>
            <Box
              component="ul"
              aria-label={t(messageWords.title)}
              sx={{ m: 0, p: 0, listStyle: 'none', 'li + li': { borderTop: 1, borderColor: 'divider' } }}
            >
              {items.map((message) => (
                <li key={message.id}>
                  <Row message={message} onOpen={() => dialog.open(message.id)} />
                </li>
              ))}
            </Box>
            <Pager total={total} pageSize={LIST_PAGE_SIZE} />
          </>
        )}
      </QueryView>
      {openId && <ConversationDialog key={openId} id={openId} onClose={dialog.close} />}
    </Panel>
  );
}
