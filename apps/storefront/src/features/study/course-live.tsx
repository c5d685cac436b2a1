import { useListCourseLiveSessionsQuery, type LiveSessionResponse, type PathResponse } from '@mirqat/api-client';
import { useNoticeText } from '@mirqat/app-shell';
import { LIVE_LIST_REFRESH, LiveSessionCard, StudentActions } from '@mirqat/classroom';
import { AutoGrid, EmptyState, LIST_PAGE_SIZE, Pager, QueryView, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { tabText as text } from './classroom-text';
import { ItemLock } from './path/item-facts';
import { lockedItem } from './path/steps';

function Actions({ session, path }: { session: LiveSessionResponse; path: PathResponse }): ReactNode {
  const locked = lockedItem(path, 'live', session.id);
  if (!locked) return <StudentActions session={session} />;
  return (
    <Typography variant="body2" color="textSecondary">
      <ItemLock item={locked} path={path} />
    </Typography>
  );
}

export function CourseLive({ courseId: id, path }: { courseId: number; path: PathResponse }): ReactNode {
  const { t } = useLocale();
  const hint = useNoticeText()(text.noLiveHint, text.noLiveHintUntold);
  const sessions = useListCourseLiveSessionsQuery(
    { id, page: useUrlState().page, limit: LIST_PAGE_SIZE },
    LIVE_LIST_REFRESH,
  );
  return (
    <QueryView query={sessions} empty={<EmptyState title={t(text.noLive)} description={hint} />}>
      {({ items, total }) => (
        <>
          <AutoGrid minWidth={420}>
            {items.map((session) => (
              <LiveSessionCard key={session.id} session={session}>
                <Actions session={session} path={path} />
              </LiveSessionCard>
            ))}
          </AutoGrid>
          <Pager total={total} pageSize={LIST_PAGE_SIZE} />
        </>
      )}
    </QueryView>
  );
}
