import {
  useDeleteMyAccountMutation,
  useListMyTiesQuery,
  type CurrentUserResponse,
  type ProveIdentityRequest,
} from '@mirqat/api-client';
import { DownloadButton } from '@mirqat/downloads';
import { abandonDrafts, Panel, useLocale } from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { ProveIdentityDialog } from './prove-identity-dialog';
import { text } from './text';
import { TieList } from './tie-list';

export function PrivacyPanel({ user }: { user: CurrentUserResponse }): ReactNode {
  const { t } = useLocale();
  const [deleteAccount] = useDeleteMyAccountMutation();
  const [isDeleting, setIsDeleting] = useState(false);
  const { currentData: ties = [] } = useListMyTiesQuery(undefined, { skip: !isDeleting });
  const consequences = [text.deleteConsequence, ...(user.role === 'teacher' ? [text.teacherConsequence] : [])];

  async function leave(proveIdentityRequest: ProveIdentityRequest): Promise<void> {
    await deleteAccount({ proveIdentityRequest }).unwrap();
    abandonDrafts();
    // A full load, so that nothing of the account stays in the page's memory.
    location.assign('/');
  }

  return (
    <Panel title={t(text.privacy)}>
      <Typography color="textSecondary">{t(text.privacyIntro)}</Typography>
      <Stack direction="row" sx={{ mt: 2, flexWrap: 'wrap', gap: 1 }}>
        <DownloadButton url="/api/user/export">{t(text.export)}</DownloadButton>
        <Button color="error" onClick={() => setIsDeleting(true)}>
          {t(text.delete)}
        </Button>
      </Stack>
      {isDeleting && (
        <ProveIdentityDialog
          isDestructive
          title={t(text.delete)}
          consequence={consequences.map((phrase) => t(phrase)).join(' ')}
          submitLabel={t(text.deleteForGood)}
          obstacle={ties.length > 0 ? <TieList ties={ties} departure="deletion" /> : undefined}
          onProved={leave}
          onClose={() => setIsDeleting(false)}
        />
      )}
    </Panel>
  );
}
