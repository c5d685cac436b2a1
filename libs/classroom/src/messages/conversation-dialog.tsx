import {
  useListThreadQuery,
  useMarkMessageReadMutation,
  useReplyToMessageMutation,
  type MessageResponse,
} from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import { fullName, messageFields } from '@mirqat/domain';
import {
  EmptyState,
  Form,
  FormError,
  Person,
  QueryView,
  SubmitButton,
  TextInput,
  useComposer,
  useLocale,
  UserParagraphs,
  UserText,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Box, Button, Dialog, DialogTitle, IconButton, Stack, Typography } from '@mui/material';
import { Check, CheckCheck, X } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { isFromOwnSide } from './sides';
import { messageWords, text } from './text';

const PAGE_SIZE = 30;
const LOOK_FOR_REPLIES_MS = 15_000;

function Bubble({ message, isOwn }: { message: MessageResponse; isOwn: boolean }): ReactNode {
  const { t, format } = useLocale();
  const Mark = message.isRead ? CheckCheck : Check;
  return (
    <Box
      sx={{
        flexShrink: 0,
        alignSelf: isOwn ? 'end' : 'start',
        maxWidth: '88%',
        px: 2,
        py: 1.25,
        borderRadius: 1,
        bgcolor: isOwn ? 'brand.tint' : 'wash.neutral',
      }}
    >
      {message.isShared && message.isFromTeacher && (
        <Typography variant="body2" sx={{ fontWeight: 700 }}>
          <UserText>{fullName(message.sender)}</UserText>
        </Typography>
      )}
      <UserParagraphs>{message.content}</UserParagraphs>
      <Typography
        variant="body2"
        component="div"
        color="textSecondary"
        sx={{ display: 'flex', alignItems: 'center', gap: 0.75, fontSize: '0.75rem' }}
      >
        {format.dateTime(message.sentAt)}
        {isOwn && <Mark size={16} role="img" aria-label={t(message.isRead ? text.read : text.delivered)} />}
      </Typography>
    </Box>
  );
}

/** One page of a conversation, newest first, and the button that brings the one before. */
function Bubbles({ id, page }: { id: number; page: number }): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  const [showsEarlier, setShowsEarlier] = useState(false);
  return (
    <QueryView query={useListThreadQuery({ id, page, limit: PAGE_SIZE })}>
      {({ items, total }) => (
        <>
          {items.map((message) => (
            <Bubble key={message.id} message={message} isOwn={isFromOwnSide(message, user?.id)} />
          ))}
          {showsEarlier && <Bubbles id={id} page={page + 1} />}
          {!showsEarlier && total > page * PAGE_SIZE && (
            <Button onClick={() => setShowsEarlier(true)}>{t(text.earlier)}</Button>
          )}
        </>
      )}
    </QueryView>
  );
}

function ReplyForm({ latest: { id, thread } }: { latest: MessageResponse }): ReactNode {
  const { t } = useLocale();
  const [reply] = useReplyToMessageMutation();
  const form = useComposer({
    unsentKey: `conversation.${thread}`,
    fallback: messageWords.failedHint,
    defaultValues: { content: '' },
    submit: (messageReplyRequest) => reply({ id, messageReplyRequest }).unwrap(),
  });
  return (
    <Form form={form}>
      <TextInput control={form.control} name="content" field={messageFields.reply} rows={2} />
      <FormError form={form} title={t(messageWords.failed)} />
      <SubmitButton form={form} sx={{ alignSelf: 'end', mt: -1 }}>
        {t(messageWords.send)}
      </SubmitButton>
    </Form>
  );
}

/** The conversation that message `id` is part of. Showing it marks it read. */
export function ConversationDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const { t, pick } = useLocale();
  const { user } = useCurrentUser();
  const [markRead] = useMarkMessageReadMutation();
  const thread = useListThreadQuery(
    { id, page: 1, limit: PAGE_SIZE },
    { pollingInterval: LOOK_FOR_REPLIES_MS, skipPollingIfUnfocused: true, refetchOnMountOrArgChange: true },
  );
  const messages = thread.currentData?.items ?? [];
  const [latest] = messages;
  const unreadId = messages.find((message) => !message.isRead && !isFromOwnSide(message, user?.id))?.id;
  const toasts = useToasts();
  const mark = useEffectEvent(async (messageId: number) => {
    const { error } = await markRead({ id: messageId });
    if (error) toasts.failure(error, t(text.notMarked));
  });
  useEffect(() => {
    if (unreadId) void mark(unreadId);
  }, [unreadId]);

  return (
    // A stray tap outside must not throw away a reply.
    <Dialog open fullWidth onClose={(_event, reason) => reason === 'escapeKeyDown' && onClose()}>
      <Stack direction="row" sx={{ alignItems: 'start', pr: 1.5 }}>
        <DialogTitle sx={{ flex: 1, minWidth: 0, pb: 1 }}>
          {latest?.subject ? <UserText>{latest.subject}</UserText> : t(text.conversation)}
        </DialogTitle>
        <IconButton aria-label={t(words.close)} onClick={onClose} sx={{ mt: 2 }}>
          <X size={20} />
        </IconButton>
      </Stack>
      <QueryView query={thread} refusals={{ 404: <EmptyState title={t(text.missing)} /> }}>
        {() =>
          latest && (
            <>
              <Box sx={{ px: 3, pb: 2 }}>
                <Person
                  person={isFromOwnSide(latest, user?.id) ? latest.recipient : latest.sender}
                  detail={latest.course && <UserText>{pick(latest.course.titleAr, latest.course.title)}</UserText>}
                />
                {latest.isShared && (
                  <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
                    {t(messageWords.shared)}
                  </Typography>
                )}
              </Box>
              {/* Reversed, so that it opens on the newest message and stays there as more arrive. */}
              <Stack
                role="log"
                aria-label={t(text.conversation)}
                tabIndex={0}
                direction="column-reverse"
                spacing={1}
                sx={{
                  minHeight: 120,
                  overflowY: 'auto',
                  px: 3,
                  py: 2,
                  borderBlock: '1px solid',
                  borderColor: 'divider',
                }}
              >
                <Bubbles id={id} page={1} />
              </Stack>
              <Box sx={{ px: 3, py: 2 }}>
                <ReplyForm latest={latest} />
              </Box>
            </>
          )
        }
      </QueryView>
    </Dialog>
  );
}
