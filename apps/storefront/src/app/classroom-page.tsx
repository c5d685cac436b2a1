import { DemoBanner, useCurrentUser, UserMenu, useSite, VerificationNotice } from '@mirqat/app-shell';
import type { ReactNode } from 'react';
import { ContentPage } from '../features/study/content-page';
import { accountLinks } from './navigation';

/** The classroom stands outside the site's header and footer, so that the lesson has the screen. */
export function Component(): ReactNode {
  const { user } = useCurrentUser();
  const { teacherUrl } = useSite();
  return (
    <>
      <DemoBanner />
      <VerificationNotice />
      <ContentPage account={user && <UserMenu user={user} links={accountLinks(user, teacherUrl)} />} />
    </>
  );
}
