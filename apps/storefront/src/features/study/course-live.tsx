import { useListCourseLiveSessionsQuery } from '@mirqat/api-client';
import { useNoticeText } from '@mirqat/app-shell';
import { LIVE_LIST_REFRESH, LiveSessionCard, StudentActions } from '@mirqat/classroom';
import { AutoGrid, EmptyState, LIST_PAGE_SIZE, Pager, QueryView, useLocale, useUrlState } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { tabText as text } from './classroom-text';

export function CourseLive({ courseId: id }: { courseId: number }): ReactNode {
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
                <StudentActions session={session} />
              </LiveSessionCard>
            ))}
          </AutoGrid>
          <Pager total={total} pageSize={LIST_PAGE_SIZE} />
        </>
      )}
    </QueryView>
  );
}
