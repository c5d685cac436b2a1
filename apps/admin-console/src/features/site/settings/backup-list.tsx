import {
  useDeleteBackupMutation,
  useListBackupsQuery,
  useStartBackupMutation,
  type BackupResponse,
} from '@mirqat/api-client';
import {
  ConfirmDialog,
  EmptyState,
  LIST_PAGE_SIZE,
  ListPanel,
  Meter,
  NO_VALUE,
  StatusChip,
  useLocale,
  useToasts,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { backupText as text, failureNames, kindNames, stateNames } from './backup-text';

const BUSY_REFRESH_MS = 1500;
/** A scheduled backup may begin while the page is open. */
const IDLE_REFRESH_MS = 60_000;

const TONES = { queued: 'neutral', running: 'warning', ready: 'success', failed: 'error' } as const;

const isUnderWay = ({ state }: BackupResponse): boolean => state === 'queued' || state === 'running';

function State({ state, progress, failure, error }: BackupResponse): ReactNode {
  const { t } = useLocale();
  return (
    <Stack spacing={0.5} sx={{ alignItems: { xs: 'flex-end', md: 'flex-start' }, maxWidth: 360 }}>
      <span role="status">
        <StatusChip tone={TONES[state]}>{t(stateNames[state])}</StatusChip>
      </span>
      {state === 'running' && (
        <Box sx={{ width: 160 }}>
          <Meter label={t(stateNames.running)} percent={progress} />
        </Box>
      )}
      {failure && <span>{t(failureNames[failure])}</span>}
      {error && (
        <Typography dir="ltr" lang="en" variant="caption" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
          {error}
        </Typography>
      )}
    </Stack>
  );
}

function RemoveDialog({ backup, onClose }: { backup: BackupResponse; onClose: () => void }): ReactNode {
  const { t, format } = useLocale();
  const [remove] = useDeleteBackupMutation();
  const stops = isUnderWay(backup);
  const loss = backup.state === 'ready' ? text.deleteConsequence : text.forgetConsequence;
  return (
    <ConfirmDialog
      isDestructive
      title={t(stops ? text.stopTitle : text.deleteTitle)}
      consequence={t(stops ? text.stopConsequence : loss, { time: format.dateTime(backup.createdAt) })}
      confirmLabel={t(stops ? text.stop : words.delete)}
      onConfirm={() => remove({ id: backup.id }).unwrap()}
      onClose={onClose}
    />
  );
}

export function BackupList(): ReactNode {
  const { t, format } = useLocale();
  const toasts = useToasts();
  const [isBusy, setIsBusy] = useState(false);
  const backups = useListBackupsQuery(
    { page: useUrlState().page, limit: LIST_PAGE_SIZE },
    { pollingInterval: isBusy ? BUSY_REFRESH_MS : IDLE_REFRESH_MS, skipPollingIfUnfocused: true },
  );
  const items = backups.data?.items ?? [];
  if (items.some(isUnderWay) !== isBusy) setIsBusy(!isBusy);
  const [startBackup, { isLoading: isStarting }] = useStartBackupMutation();
  // Looked up afresh, so that the dialog tells the truth about a backup that finishes while it is open.
  const [removingId, setRemovingId] = useState<number | null>(null);
  const removing = items.find(({ id }) => id === removingId);

  async function start(): Promise<void> {
    const { error } = await startBackup({});
    if (error) toasts.failure(error);
  }

  const startButton = (
    <Button variant="outlined" loading={isStarting} disabled={isBusy} onClick={() => void start()}>
      {t(text.start)}
    </Button>
  );
  const actionsOf = (backup: BackupResponse): ReactNode => (
    <>
      {backup.url && (
        <Button size="small" href={backup.url} download={backup.name}>
          {t(text.download)}
        </Button>
      )}
      <Button size="small" color="error" onClick={() => setRemovingId(backup.id)}>
        {t(isUnderWay(backup) ? text.stop : words.delete)}
      </Button>
    </>
  );
  return (
    <Box sx={{ mt: 4 }}>
      <ListPanel
        label={t(text.list)}
        heading={{ action: startButton }}
        query={backups}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.none)} description={t(text.noneHint)} />}
        columns={[
          { header: t(text.time), cell: ({ createdAt }) => <strong>{format.dateTime(createdAt)}</strong> },
          { header: t(text.kind), cell: ({ kind }) => t(kindNames[kind]) },
          { header: t(text.state), cell: (backup) => <State {...backup} /> },
          { header: t(text.size), cell: ({ size }) => (size === null ? NO_VALUE : format.bytes(size)) },
          { header: t(text.actions), cell: actionsOf, isActions: true },
        ]}
      />
      {removing && <RemoveDialog backup={removing} onClose={() => setRemovingId(null)} />}
    </Box>
  );
}
