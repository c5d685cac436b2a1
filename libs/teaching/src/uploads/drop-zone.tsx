import { FileButton, IconTile, useLocale } from '@mirqat/ui-rtl';
import { Alert, Stack, Typography } from '@mui/material';
import type { LucideIcon } from 'lucide-react';
import { useEffect, useState, type DragEvent, type ReactNode } from 'react';
import { droppedFiles, inNameOrder } from './dropped-files';
import type { FileKind } from './send-file';
import { progressText as text } from './text';

interface Props {
  kind: FileKind;
  icon: LucideIcon;
  title: string;
  hint: string;
  buttonLabel: string;
  /** With this, it takes sounds too, and has a button of these words for them. */
  soundLabel?: string;
  /** Given in natural name order. */
  onFiles: (files: File[]) => void;
  children?: ReactNode;
}

/** A file that misses the zone would otherwise replace the page. */
function useStrayDropGuard(): void {
  useEffect(() => {
    const listening = new AbortController();
    for (const name of ['dragover', 'drop'] as const)
      addEventListener(
        name,
        (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
        listening,
      );
    return () => listening.abort();
  }, []);
}

export function DropZone({ kind, icon, title, hint, buttonLabel, soundLabel, onFiles, children }: Props): ReactNode {
  const [isOver, setIsOver] = useState(false);
  const { t } = useLocale();
  const [problem, setProblem] = useState<'emptyFolder' | 'unreadableFolder' | null>(null);
  useStrayDropGuard();
  function take(files: File[]): void {
    setProblem(files.length > 0 ? null : 'emptyFolder');
    onFiles(files);
  }
  function drop({ dataTransfer }: DragEvent): void {
    setIsOver(false);
    if (dataTransfer.files.length > 0)
      void droppedFiles(dataTransfer, soundLabel ? [kind, 'audio'] : [kind]).then(take, () =>
        setProblem('unreadableFolder'),
      );
  }
  return (
    <Stack
      role="group"
      aria-label={title}
      spacing={1}
      onDragOver={() => setIsOver(true)}
      onDragLeave={() => setIsOver(false)}
      onDrop={drop}
      sx={{
        alignItems: 'center',
        p: 3,
        textAlign: 'center',
        border: '1.5px dashed',
        borderColor: isOver ? 'primary.main' : 'brand.outline',
        borderRadius: 1,
        bgcolor: isOver ? 'brand.tint' : 'background.paper',
      }}
    >
      <IconTile icon={icon} size={48} />
      <Typography variant="h3" component="p">
        {title}
      </Typography>
      <Typography variant="body2" color="textSecondary" sx={{ flex: 1, mb: 1 }}>
        {hint}
      </Typography>
      {problem && <Alert severity="warning">{t(text[problem])}</Alert>}
      {children}
      <FileButton kind={kind} onFiles={(files) => take(inNameOrder(files))}>
        {buttonLabel}
      </FileButton>
      {soundLabel && (
        <FileButton kind="audio" variant="text" onFiles={(files) => take(inNameOrder(files))}>
          {soundLabel}
        </FileButton>
      )}
    </Stack>
  );
}
