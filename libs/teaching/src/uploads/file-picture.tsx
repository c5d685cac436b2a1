import type { UploadResponse } from '@mirqat/api-client';
import { SoundPlayer } from '@mirqat/classroom';
import { imageAtWidth } from '@mirqat/domain';
import { FileIcon } from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import { Captions, FileText, Film, Headphones, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const FRAME = { display: 'grid', placeItems: 'center', flexShrink: 0, aspectRatio: '16 / 9', bgcolor: 'brand.tint' };
const ICONS: Partial<Record<UploadResponse['type'], LucideIcon>> = {
  video: Film,
  audio: Headphones,
  caption: Captions,
};

/** An image itself, a video's poster, or else an icon. With no file it stands for a lesson of text. */
export function FilePicture({ file, width }: { file: UploadResponse | null; width?: number }): ReactNode {
  const url = file?.type === 'image' ? imageAtWidth(file.url, width ? 160 : 640) : file?.posterUrl;
  const frame = { ...FRAME, width: width ?? '100%', borderRadius: width ? 0.5 : 0 };
  if (url) return <Box component="img" src={url} alt="" loading="lazy" sx={{ ...frame, objectFit: 'cover' }} />;
  const Icon = (file && ICONS[file.type]) ?? FileText;
  const size = width ? 20 : 36;
  return (
    <Box component="span" sx={{ ...frame, color: 'primary.main' }}>
      {file?.type === 'document' ? <FileIcon name={file.originalName} size={size} /> : <Icon size={size} />}
    </Box>
  );
}

function VideoPreview({ url, posterUrl, label }: { url: string; posterUrl?: string | null; label: string }): ReactNode {
  return (
    <Box
      component="video"
      src={url}
      poster={posterUrl ?? undefined}
      controls
      preload="metadata"
      dir="ltr"
      aria-label={label}
      sx={{ display: 'block', width: '100%', aspectRatio: '16 / 9', borderRadius: 1, bgcolor: 'common.black' }}
    />
  );
}

/** Plays an upload, whether it is a video or a sound. */
export function RecordingPreview({ file, label }: { file: UploadResponse; label: string }): ReactNode {
  const { type, url, posterUrl, durationSeconds, originalName } = file;
  if (type === 'audio') return <SoundPlayer src={url} durationSeconds={durationSeconds} title={originalName} />;
  return <VideoPreview url={url} posterUrl={posterUrl} label={label} />;
}
