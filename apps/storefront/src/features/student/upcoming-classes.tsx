import { useListUpcomingLiveSessionsQuery } from '@mirqat/api-client';
import { LIVE_LIST_REFRESH, LiveSchedule, StudentActions } from '@mirqat/classroom';
import { definePhrases, roomPath } from '@mirqat/domain';
import { Panel, Rows, TextLink, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

const text = definePhrases('upcomingClasses', {
  title: { ar: 'جلساتك المباشرة القادمة', en: 'Your next live classes' },
});

const SOONEST = { limit: 5 };

/** Shows nothing to someone who has none. */
export function UpcomingClasses(): ReactNode {
  const { t, pick } = useLocale();
  const sessions = useListUpcomingLiveSessionsQuery(SOONEST, LIVE_LIST_REFRESH).data?.items;
  if (!sessions?.length) return null;
  return (
    <Panel title={t(text.title)} isFlush>
      <Rows>
        {sessions.map((session) => (
          <Stack
            key={session.id}
            component="li"
            direction="row"
            sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}
          >
            <Box sx={{ flex: '1 1 240px', minWidth: 0 }}>
              <TextLink to={roomPath(session.id)} variant="subtitle1">
                <UserText>{session.title}</UserText>
              </TextLink>
              <Typography variant="body2" color="textSecondary">
                <UserText>{pick(session.course.titleAr, session.course.title)}</UserText>
              </Typography>
              <LiveSchedule session={session} />
            </Box>
            <StudentActions session={session} />
          </Stack>
        ))}
      </Rows>
    </Panel>
  );
}
