import { useCancelResumableUploadMutation, useListUnfinishedUploadsQuery } from '@mirqat/api-client';
import { Panel, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { sizeError } from './send-file';
import { progressText as text } from './text';
import { TransferRow } from './transfer-row';
import { cancelUploads, isUnderWay, retryUploads, useUploadQueue, type QueuedFile } from './upload-queue';

/** The course of each panel on the page; undefined for one that lists all. */
const panels = new Set<number | undefined>();

export const isListed = ({ batch }: QueuedFile): boolean => panels.has(undefined) || panels.has(batch.courseId);

function Rows({ hint, children }: { hint: string | false; children: ReactNode }): ReactNode {
  return (
    <Stack spacing={1.5} sx={{ maxHeight: 340, overflowY: 'auto' }}>
      {hint && (
        <Typography variant="body2" color="textSecondary">
          {hint}
        </Typography>
      )}
      {children}
    </Stack>
  );
}

/** The files on their way: one course's, or all. */
export function QueuePanel({ courseId }: { courseId?: number }): ReactNode {
  const { t, format } = useLocale();
  const queue = useUploadQueue().filter(({ batch }) => courseId === undefined || batch.courseId === courseId);
  useEffect(() => {
    panels.add(courseId);
    return () => void panels.delete(courseId);
  }, [courseId]);
  if (queue.length === 0) return null;
  const left = queue.filter(isUnderWay).length;
  const retriable = queue
    .filter(({ state, file, batch }) => state === 'failed' && !sizeError(file, batch.kind, t))
    .map(({ id }) => id);
  const actions = queue.length > 1 && (
    <Stack direction="row" spacing={0.5}>
      {retriable.length > 1 && (
        <Button size="small" onClick={() => retryUploads(retriable)}>
          {t(text.retryAll)}
        </Button>
      )}
      <Button size="small" color="error" onClick={() => cancelUploads(queue.map(({ id }) => id))}>
        {t(text.cancelAll)}
      </Button>
    </Stack>
  );
  return (
    <Panel title={left > 1 ? `${t(text.queue)} (${format.number(left)})` : t(text.queue)} action={actions}>
      <Rows hint={left > 0 && t(text.queueHint)}>
        {queue.map((entry) => (
          <TransferRow
            key={entry.id}
            transfer={entry}
            onCancel={() => cancelUploads([entry.id])}
            onRetry={retriable.includes(entry.id) ? () => retryUploads([entry.id]) : undefined}
          />
        ))}
      </Rows>
    </Panel>
  );
}

/** Videos that a reload or a closed window cut short. A page cannot reopen a file by itself, so it asks. */
export function UnfinishedPanel(): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const queue = useUploadQueue();
  const [cancel] = useCancelResumableUploadMutation();
  const paused = (useListUnfinishedUploadsQuery({}).data?.items ?? []).filter(
    ({ originalName, size }) => !queue.some((entry) => entry.name === originalName && entry.size === size),
  );
  if (paused.length === 0) return null;
  return (
    <Panel title={t(text.unfinished)}>
      <Rows hint={t(text.unfinishedHint)}>
        {paused.map(({ code, originalName: name, size, receivedBytes }) => (
          <TransferRow
            key={code}
            transfer={{ name, size, fraction: receivedBytes / size, state: 'paused' }}
            onCancel={() => void cancel({ code }).unwrap().catch(toasts.failure)}
          />
        ))}
      </Rows>
    </Panel>
  );
}
