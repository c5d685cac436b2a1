import { useGetCurrentUserQuery } from '@mirqat/api-client';
import { isolateFileName, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Badge, CircularProgress, IconButton, Tooltip } from '@mui/material';
import { Upload } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { coursePath } from '../courses/with-course';
import { isListed } from './queue-panel';
import { progressText as text } from './text';
import { continueUploadsAs, isUnderWay, onUploadFailure, useUploadQueue, type QueuedFile } from './upload-queue';

const pathOf = ({ batch: { courseId } }: QueuedFile): string =>
  courseId === undefined ? '/teacher/uploads' : `${coursePath(courseId)}/lessons`;

/** Each answer counts, not only a change of user: the sign-in may have been renewed in another tab. */
function useQueueOwner(): void {
  const { data: user, fulfilledTimeStamp } = useGetCurrentUserQuery();
  useEffect(() => {
    if (user) continueUploadsAs(user.id);
  }, [user, fulfilledTimeStamp]);
}

function useFailureToasts(): void {
  const { t } = useLocale();
  const toasts = useToasts();
  const announce = useEffectEvent((entry: QueuedFile) => {
    if (isListed(entry)) return;
    const title = t(text.failedNamed, { name: isolateFileName(entry.name) });
    toasts.failure({ statusCode: 0, message: entry.error?.detail }, title);
  });
  useEffect(() => onUploadFailure((entry) => announce(entry)), []);
}

/** The queue as every page's header shows it. It also ties the queue to whoever is signed in. */
export function UploadStatus(): ReactNode {
  const { t, format } = useLocale();
  const queue = useUploadQueue();
  useQueueOwner();
  useFailureToasts();
  const [left, failed] = [queue.filter(isUnderWay), queue.filter(({ state }) => state === 'failed')];
  const first = failed[0] ?? left[0];
  if (!first) return null;
  const current = left.find(({ state }) => state !== 'queued');
  const hasFailed = failed.length > 0;
  const count = format.number(hasFailed ? failed.length : left.length);
  return (
    <Tooltip title={hasFailed ? t(text.statusFailed, { failed: count }) : t(text.statusLeft, { left: count })}>
      <IconButton component={Link} to={pathOf(first)}>
        {current && (
          <CircularProgress
            aria-hidden
            variant="determinate"
            enableTrackSlot
            value={current.fraction * 100}
            color={current.state === 'sending' ? 'primary' : 'warning'}
            size={36}
            sx={{ position: 'absolute' }}
          />
        )}
        <Badge badgeContent={count} color={hasFailed ? 'error' : 'primary'}>
          <Upload size={20} />
        </Badge>
      </IconButton>
    </Tooltip>
  );
}
