import { useDeleteUploadMutation, type LibraryFileResponse } from '@mirqat/api-client';
import { isRecording } from '@mirqat/domain';
import {
  FileIcon,
  FileName,
  isolate,
  isolateFileName,
  Ltr,
  useCopyLink,
  useLocale,
  words,
  type Locale,
} from '@mirqat/ui-rtl';
import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  IconButton,
  Paper,
  Stack,
  Typography,
} from '@mui/material';
import { Download, Link2, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DeleteButton } from '../forms/delete-button';
import { ConvertAgain } from './convert-again';
import { FilePicture, RecordingPreview } from './file-picture';
import { text } from './text';
import { VideoFailure, VideoStateChip } from './video-state';

function usage({ usedBy }: LibraryFileResponse, { t, pick }: Locale): string {
  if (!usedBy) return t(text.unused);
  if (usedBy.isInDeletedCourse) return t(text.usedByDeletedCourse);
  if (usedBy.isRecording) return t(text.usedByRecording);
  const phrase = {
    lesson: usedBy.count > 1 ? text.usedByLessons : text.usedByLesson,
    course: text.usedByCourse,
    description: text.usedByDescription,
    question: text.usedByQuestion,
    attempt: text.usedByAttempt,
    post: text.usedByPost,
    page: text.usedByPage,
    other: text.usedByAccount,
  }[usedBy.pictureIn ?? usedBy.type];
  return t(phrase, { title: isolate(pick(usedBy.titleAr, usedBy.title) ?? '') });
}

function WatchButton({ file }: { file: LibraryFileResponse }): ReactNode {
  const { t } = useLocale();
  const [isOpen, setIsOpen] = useState(false);
  const label = t(text.watchNamed, { name: isolate(file.originalName) });
  return (
    <>
      <IconButton aria-label={label} title={label} onClick={() => setIsOpen(true)}>
        <Play size={18} />
      </IconButton>
      <Dialog open={isOpen} fullWidth maxWidth="md" onClose={() => setIsOpen(false)}>
        <DialogTitle>
          <FileName>{file.originalName}</FileName>
        </DialogTitle>
        <DialogContent>
          <RecordingPreview file={file} label={file.originalName} />
        </DialogContent>
        <DialogActions>
          <Button onClick={() => setIsOpen(false)}>{t(words.close)}</Button>
        </DialogActions>
      </Dialog>
    </>
  );
}

export function FileCard({ file }: { file: LibraryFileResponse }): ReactNode {
  const locale = useLocale();
  const { t, format } = locale;
  const [deleteUpload] = useDeleteUploadMutation();
  const named = { name: isolate(file.originalName) };
  const [copyLabel, downloadLabel] = [t(text.copyNamed, named), t(text.downloadNamed, named)];
  const copyLink = useCopyLink();

  return (
    <Paper
      component="article"
      aria-label={file.originalName}
      sx={{ display: 'flex', flexDirection: 'column', overflow: 'clip' }}
    >
      {(file.type === 'video' || file.type === 'image') && <FilePicture file={file} />}
      <Stack spacing={0.5} sx={{ flex: 1, p: 2, pb: 1, alignItems: 'flex-start' }}>
        {(file.type === 'document' || file.type === 'audio') && <FileIcon name={file.originalName} size={24} />}
        <Typography variant="subtitle1" component="h2" sx={{ overflowWrap: 'anywhere' }}>
          <FileName>{file.originalName}</FileName>
        </Typography>
        <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 1.5, typography: 'body2', color: 'text.secondary' }}>
          {file.durationSeconds !== null && <Ltr>{format.clock(file.durationSeconds)}</Ltr>}
          {file.size > 0 && <span>{format.bytes(file.size)}</span>}
          <span>{format.date(file.createdAt)}</span>
        </Stack>
        <Typography variant="body2" color="textSecondary">
          {usage(file, locale)}
        </Typography>
        {isRecording(file.type) && <VideoStateChip video={file} />}
        <VideoFailure video={file} />
      </Stack>
      <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'flex-end', px: 1, pb: 1 }}>
        {file.isPlayable && <WatchButton file={file} />}
        {file.type === 'video' && file.state === 'ready' && <ConvertAgain video={file} />}
        {file.size > 0 && (
          <>
            <IconButton
              aria-label={copyLabel}
              title={copyLabel}
              onClick={() => void copyLink(location.origin + file.url, t(text.copiedHint))}
            >
              <Link2 size={18} />
            </IconButton>
            <IconButton href={file.downloadUrl} download aria-label={downloadLabel} title={downloadLabel}>
              <Download size={18} />
            </IconButton>
          </>
        )}
        <DeleteButton
          label={t(text.deleteNamed, named)}
          title={t(text.deleteTitle)}
          consequence={t(file.usedBy?.isInDeletedCourse ? text.retireWarning : text.deleteWarning, {
            name: isolateFileName(file.originalName),
          })}
          done={t(text.deleted)}
          remove={() => deleteUpload({ id: file.id }).unwrap()}
        />
      </Stack>
    </Paper>
  );
}
