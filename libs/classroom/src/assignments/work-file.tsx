import type { SubmissionResponse, WorkFileResponse } from '@mirqat/api-client';
import { ConfirmDialog, FileIcon, FileName, isolateFileName, useLocale, useToasts, words } from '@mirqat/ui-rtl';
import { Box, IconButton, Link, Stack, Typography } from '@mui/material';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isBeingPrepared, PreparedSound } from '../sound';
import { text } from './text';

/** How often a page asks again while one of its sounds is being prepared. */
export const PREPARING_POLL_MS = 2000;

export const isPreparing = (files: WorkFileResponse[]): boolean =>
  files.some(({ sound }) => sound !== null && isBeingPrepared(sound));

/** All that is spoken in a marking. */
export const voicesIn = (marking: Pick<SubmissionResponse, 'voice' | 'comments'>): WorkFileResponse[] =>
  [marking, ...marking.comments].flatMap(({ voice }) => voice ?? []);

interface Props {
  file: WorkFileResponse;
  onRemove?: () => unknown;
  /** In place of a sound's plain player. */
  player?: ReactNode;
}

/** A recording may exist nowhere else, so removing one asks first. */
function RemoveButton({ file, onRemove }: Required<Omit<Props, 'player'>>): ReactNode {
  const [{ t }, toasts] = [useLocale(), useToasts()];
  const [isAsking, setIsAsking] = useState(false);
  const label = t(text.removeFile, { name: isolateFileName(file.name) });
  const remove = (): void => void Promise.resolve(onRemove()).catch((error: unknown) => toasts.failure(error));
  return (
    <>
      <IconButton aria-label={label} onClick={() => (file.sound ? setIsAsking(true) : remove())}>
        <Trash2 size={18} />
      </IconButton>
      {isAsking && (
        <ConfirmDialog
          isDestructive
          title={label}
          consequence={t(text.removeRecording)}
          confirmLabel={t(words.delete)}
          onConfirm={onRemove}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

/** A file's name, with its picture or its player under it. */
export function WorkFile({ file, onRemove, player }: Props): ReactNode {
  const { t, format } = useLocale();
  const { name, url, sound } = file;
  return (
    <Box sx={{ minWidth: 0 }}>
      <Stack direction="row" spacing={1} sx={{ alignItems: 'center', minHeight: 44, '& > svg': { flexShrink: 0 } }}>
        <FileIcon name={sound ? '.mp3' : name} size={20} />
        <Link href={url} download variant="body2" sx={{ minWidth: 0, py: 1.25, overflowWrap: 'anywhere' }}>
          <FileName>{name}</FileName>
        </Link>
        <Typography variant="body2" color="textSecondary" sx={{ flex: 1, whiteSpace: 'nowrap' }}>
          {format.bytes(file.size)}
        </Typography>
        {onRemove && <RemoveButton file={file} onRemove={onRemove} />}
      </Stack>
      {sound && (player ?? <PreparedSound sound={sound} title={name} />)}
      {file.isImage && (
        <Link href={url} target="_blank" sx={{ display: 'block', width: 'fit-content' }}>
          <Box
            component="img"
            src={url}
            alt={t(text.openImage, { name: isolateFileName(name) })}
            loading="lazy"
            sx={{ display: 'block', maxWidth: 1, maxHeight: onRemove ? 200 : '80vh', borderRadius: 1 }}
          />
        </Link>
      )}
    </Box>
  );
}
