import { PageHeading, UrlTabs, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ContentDialog } from './content-dialog';
import { ContentTab, PagesTab } from './content-lists';
import { MediaTab } from './media-tab';
import { SettingsTab } from './settings-tab';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const edit = (what?: 'new'): void => url.update({ edit: what }, { replace: true });
  const add = (
    <Button variant="contained" color="secondary" startIcon={<Plus size={18} />} onClick={() => edit('new')}>
      {t(text.add)}
    </Button>
  );
  return (
    <>
      <PageHeading title={t(text.title)} subtitle={t(text.intro)} actions={add} />
      <UrlTabs
        label={t(text.title)}
        tabs={[
          { value: 'content', label: t(text.title), content: <ContentTab /> },
          { value: 'media', label: t(text.media), content: <MediaTab /> },
          { value: 'pages', label: t(text.pages), content: <PagesTab /> },
          { value: 'settings', label: t(text.settings), content: <SettingsTab /> },
        ]}
      />
      {url.text('edit') === 'new' && <ContentDialog onClose={() => edit()} />}
    </>
  );
}
