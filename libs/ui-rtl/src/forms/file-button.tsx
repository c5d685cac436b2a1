import { MEGABYTE, problems, UPLOAD_LIMIT_MB, type UploadKind } from '@mirqat/domain';
import { Button, type ButtonProps } from '@mui/material';
import { Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { Translate } from '../locale/speaker';

/** Code has endings without number, or none, so a material's picker shows every file. */
export const ACCEPTED_FILES: Record<UploadKind | 'pdf' | 'import' | 'questions', string | undefined> = {
  video: 'video/*',
  // Phones know no type for some of their own recordings, and call others video.
  audio: 'audio/*,.mp3,.m4a,.aac,.wav,.ogg,.oga,.opus,.webm,.mp4,.amr,.3gp,.3ga,.caf,.flac',
  // Windows knows no type for a HEIC.
  image: 'image/jpeg,image/png,image/gif,image/webp,.avif,.heic,.heif,.hif',
  document: undefined,
  pdf: '.pdf,application/pdf',
  cv: '.pdf,.doc,.docx,.odt,.rtf',
  caption: '.vtt,.srt',
  attachment: undefined,
  import: '.xlsx,.csv,.tsv,.txt,.gift,text/*',
  questions: '.docx,.doc,.xlsx,.xml,.csv,.tsv,.txt,.gift,text/*',
};

/** The message for a file over its limit, known before a byte is sent; otherwise null. */
export function oversizeMessage(
  file: File,
  kind: UploadKind,
  t: Translate,
  megabytes = UPLOAD_LIMIT_MB[kind],
): string | null {
  return file.size >= megabytes * MEGABYTE ? t(problems.fileTooLarge, { megabytes }) : null;
}

interface Props extends Omit<ButtonProps, 'onClick'> {
  kind: keyof typeof ACCEPTED_FILES;
  /** Opens a phone's camera in place of its files. */
  capture?: 'environment';
  onFile?: (file: File) => void;
  /** Lets several files be chosen at once. */
  onFiles?: (files: File[]) => void;
}

export function FileButton({ kind, capture, onFile, onFiles, ...button }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="outlined" startIcon={<Upload size={18} />} {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        multiple={onFiles !== undefined}
        accept={capture ? 'image/*' : ACCEPTED_FILES[kind]}
        capture={capture}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Cleared so that choosing the same file again is noticed.
          target.value = '';
          if (!files[0]) return;
          onFile?.(files[0]);
          onFiles?.(files);
        }}
      />
    </>
  );
}
