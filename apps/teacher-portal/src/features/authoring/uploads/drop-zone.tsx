import { FileButton, IconTile } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { LucideIcon } from 'lucide-react';
import { useEffect, useState, type DragEvent, type ReactNode } from 'react';
import type { FileKind } from './send-file';

interface Props {
  kind: FileKind;
  icon: LucideIcon;
  title: string;
  hint: string;
  buttonLabel: string;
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

export function DropZone({ kind, icon, title, hint, buttonLabel, onFiles, children }: Props): ReactNode {
  const [isOver, setIsOver] = useState(false);
  useStrayDropGuard();
  function drop({ dataTransfer }: DragEvent): void {
    setIsOver(false);
    if (dataTransfer.files.length > 0) onFiles([...dataTransfer.files]);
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
      {children}
      <FileButton kind={kind} onFiles={onFiles}>
        {buttonLabel}
      </FileButton>
    </Stack>
  );
}
