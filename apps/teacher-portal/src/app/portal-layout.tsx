import { StaffLayout, useOnlyAssists } from '@mirqat/app-shell';
import { UploadStatus } from '@mirqat/teaching';
import type { ReactNode } from 'react';
import { assistantLinks, links, text } from './navigation';

export function PortalLayout(): ReactNode {
  return (
    <StaffLayout appName={text.appName} links={useOnlyAssists() ? assistantLinks : links} status={<UploadStatus />} />
  );
}
