import { useListTaughtLiveSessionsQuery } from '@mirqat/api-client';
import { useOnlyAssists } from '@mirqat/app-shell';
import { LIVE_LIST_REFRESH, liveWords } from '@mirqat/classroom';
import { TaughtCourseFilter } from '@mirqat/courses';
import {
  AutoGrid,
  EmptyState,
  LinkButton,
  LIST_PAGE_SIZE,
  ListFilters,
  PageHeading,
  Pager,
  QueryView,
  SearchBox,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SessionCard } from './session-card';
import { SessionDialog } from './session-dialog';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const courseId = url.integer('course');
  const filters = { q: url.text('q'), courseId, page: url.page, limit: LIST_PAGE_SIZE };
  const sessions = useListTaughtLiveSessionsQuery(filters, LIVE_LIST_REFRESH);
  const [isCreating, setIsCreating] = useState(false);

  const builds = !useOnlyAssists();
  const newSession = builds && (
    <Button variant="contained" color="secondary" startIcon={<Plus size={18} />} onClick={() => setIsCreating(true)}>
      {t(text.newSession)}
    </Button>
  );
  const create = builds && (
    <LinkButton to={`/teacher/live-sessions/create${courseId ? `?course=${courseId}` : ''}`} variant="outlined">
      {t(text.create)}
    </LinkButton>
  );
  return (
    <>
      <PageHeading title={t(liveWords.title)} actions={newSession} />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <TaughtCourseFilter />
      </ListFilters>
      <QueryView
        query={sessions}
        empty={<EmptyState title={t(text.none)} description={t(text.noneHint)} action={create} />}
      >
        {({ items, total }) => (
          <>
            <AutoGrid minWidth={420}>
              {items.map((session) => (
                <SessionCard key={session.id} session={session} />
              ))}
            </AutoGrid>
            <Pager total={total} pageSize={LIST_PAGE_SIZE} />
          </>
        )}
      </QueryView>
      {isCreating && <SessionDialog courseId={courseId} onClose={() => setIsCreating(false)} />}
    </>
  );
}
