import { useListTeacherMessagesQuery } from '@mirqat/api-client';
import { useOnlyAssists } from '@mirqat/app-shell';
import { Conversations, messageWords } from '@mirqat/classroom';
import { TaughtCourseFilter } from '@mirqat/courses';
import {
  EmptyState,
  FilterChips,
  LIST_PAGE_SIZE,
  ListFilters,
  PageHeading,
  SearchBox,
  UrlTabs,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { Megaphone, PenLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AnnouncementDialog, Announcements } from './announcements';
import { MessageDialog } from './message-dialog';
import { text } from './text';

function Inbox(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const messages = useListTeacherMessagesQuery({
    latest: true,
    unread: url.text('show') === 'unread',
    q: url.text('q'),
    courseId: url.integer('course'),
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  return (
    <>
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <TaughtCourseFilter />
        <FilterChips label={t(text.show)} name="show" options={[{ value: 'unread', label: t(text.unread) }]} />
      </ListFilters>
      <Conversations
        query={messages}
        empty={<EmptyState title={t(messageWords.none)} description={t(text.noneHint)} />}
      />
    </>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const [dialog, setDialog] = useState<'message' | 'announcement' | null>(null);
  const onlyAssists = useOnlyAssists();
  const actions = (
    <>
      {!onlyAssists && (
        <Button variant="outlined" startIcon={<Megaphone size={18} />} onClick={() => setDialog('announcement')}>
          {t(text.newAnnouncement)}
        </Button>
      )}
      <Button
        variant="contained"
        color="secondary"
        startIcon={<PenLine size={18} />}
        onClick={() => setDialog('message')}
      >
        {t(text.newMessage)}
      </Button>
    </>
  );
  return (
    <>
      <PageHeading title={t(messageWords.title)} actions={actions} />
      <UrlTabs
        label={t(messageWords.title)}
        tabs={[
          { value: 'conversations', label: t(text.conversations), content: <Inbox /> },
          { value: 'announcements', label: t(text.announcements), content: <Announcements /> },
        ]}
      />
      {dialog === 'message' && <MessageDialog onClose={() => setDialog(null)} />}
      {dialog === 'announcement' && <AnnouncementDialog onClose={() => setDialog(null)} />}
    </>
  );
}
