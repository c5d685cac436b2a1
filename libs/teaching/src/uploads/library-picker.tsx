import { useListUploadsQuery, type UploadResponse } from '@mirqat/api-client';
import { EmptyState, FileName, QueryView, useLocale, words } from '@mirqat/ui-rtl';
import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  List,
  ListItemButton,
  ListItemText,
  OutlinedInput,
  Typography,
} from '@mui/material';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { FilePicture } from './file-picture';
import type { FileKind } from './send-file';
import { text } from './text';

interface Props {
  /** A `recording` is a video or a sound. */
  kind: FileKind | 'recording';
  onPick: (file: UploadResponse) => void;
  onClose: () => void;
}

export function LibraryPicker({ kind, onPick, onClose }: Props): ReactNode {
  const { t, format } = useLocale();
  const [typed, setTyped] = useState('');
  // Captions and PDFs share the documents' shelf.
  const shelf = kind === 'caption' || kind === 'pdf' ? 'document' : kind;
  const files = useListUploadsQuery({ type: shelf, q: useDeferredValue(typed) || undefined });
  const isUsable = ({ type, mimeType, size }: UploadResponse): boolean =>
    size > 0 && (kind === 'pdf' ? mimeType === 'application/pdf' : (type === 'caption') === (kind === 'caption'));
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{t(text.pickTitle)}</DialogTitle>
      <DialogContent>
        <OutlinedInput
          fullWidth
          type="search"
          value={typed}
          placeholder={t(text.search)}
          inputProps={{ 'aria-label': t(text.search), maxLength: 200 }}
          onChange={({ target }) => setTyped(target.value)}
        />
        <QueryView query={files}>
          {({ items, total }) => (
            <List component="div">
              {!items.some(isUsable) && <EmptyState title={t(text.none)} />}
              {items.filter(isUsable).map((file) => (
                <ListItemButton key={file.id} onClick={() => onPick(file)} sx={{ gap: 1.5, px: 1, borderRadius: 1 }}>
                  <FilePicture file={file} width={72} />
                  <ListItemText
                    primary={<FileName>{file.originalName}</FileName>}
                    secondary={`${format.bytes(file.size)} · ${format.date(file.createdAt)}`}
                  />
                </ListItemButton>
              ))}
              {total > items.length && (
                <Typography variant="body2" color="textSecondary" sx={{ p: 1 }}>
                  {t(text.pickMore)}
                </Typography>
              )}
            </List>
          )}
        </QueryView>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t(words.cancel)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
