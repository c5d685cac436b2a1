import { LazyAccountSettings } from '@mirqat/account';
import { useCurrentUser } from '@mirqat/app-shell';
import { fullName } from '@mirqat/domain';
import {
  LazyPart,
  PageHeading,
  PersonAvatar,
  roleNames,
  RowsSkeleton,
  StatusChip,
  UrlTabs,
  useLocale,
} from '@mirqat/ui-rtl';
import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { OwnedCourseGrid } from './owned-courses';
import { RequestList } from './request-list';
import { text } from './text';

export function Component(): ReactNode {
  const { t, format } = useLocale();
  const { user } = useCurrentUser();
  if (!user) return null;
  const subtitle = (
    <>
      <StatusChip tone="neutral">{t(roleNames[user.role])}</StatusChip>{' '}
      {t(text.memberSince, { date: format.date(user.createdAt) })}
    </>
  );
  const settings = (
    <LazyPart skeleton={<RowsSkeleton />}>
      <LazyAccountSettings user={user} />
    </LazyPart>
  );
  return (
    <>
      <Stack direction="row" spacing={2}>
        <PersonAvatar person={user} size={72} />
        <Box sx={{ minWidth: 0 }}>
          <PageHeading title={fullName(user)} subtitle={subtitle} />
        </Box>
      </Stack>
      <UrlTabs
        label={t(text.profile)}
        tabs={[
          { value: 'courses', label: t(text.myCourses), content: <OwnedCourseGrid /> },
          { value: 'services', label: t(text.myServices), content: <RequestList /> },
          { value: 'settings', label: t(text.settings), content: settings },
        ]}
      />
    </>
  );
}
