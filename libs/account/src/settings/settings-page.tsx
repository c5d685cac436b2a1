import { useCurrentUser } from '@mirqat/app-shell';
import { PageHeading, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { AccountSettings } from './account-settings';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  return (
    <>
      <PageHeading title={t(text.title)} />
      {user && <AccountSettings user={user} />}
    </>
  );
}
