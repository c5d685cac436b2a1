import { useCurrentUser } from '@mirqat/app-shell';
import { PageHeading, Panel, Person, roleNames, StatusChip, useLocale, UserText, WithSidebar } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { DeviceList } from './device-list';
import { PasswordForm } from './password-form';
import { PreferencesForm } from './preferences-form';
import { ProfileForm } from './profile-form';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  if (!user) return null;
  return (
    <>
      <PageHeading title={t(text.title)} />
      <Stack spacing={3}>
        <Panel>
          <Stack
            direction="row"
            sx={{ flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between', gap: 2 }}
          >
            <Person person={user} size={56} detail={<UserText>{`@${user.username}`}</UserText>} />
            <Stack direction="row" spacing={1}>
              <StatusChip tone="neutral">{t(roleNames[user.role])}</StatusChip>
              <StatusChip tone={user.isEmailVerified ? 'success' : 'warning'}>
                {t(user.isEmailVerified ? text.verified : text.unverified)}
              </StatusChip>
            </Stack>
          </Stack>
        </Panel>
        <WithSidebar
          sidebar={
            <Panel title={t(text.preferences)}>
              <PreferencesForm user={user} />
            </Panel>
          }
        >
          <Panel title={t(text.profile)}>
            <ProfileForm user={user} />
          </Panel>
          <Panel title={t(text.password)}>
            <PasswordForm />
          </Panel>
        </WithSidebar>
        <DeviceList />
      </Stack>
    </>
  );
}
