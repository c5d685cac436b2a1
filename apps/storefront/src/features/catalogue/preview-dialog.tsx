import { LessonView } from '@mirqat/classroom';
import { useLocale, words } from '@mirqat/ui-rtl';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';

export default function PreviewDialog({ lessonId, onClose }: { lessonId: number; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  return (
    <Dialog open fullWidth maxWidth="md" onClose={onClose}>
      <DialogTitle>{t(words.freePreview)}</DialogTitle>
      <DialogContent>
        <LessonView lessonId={lessonId} tracksProgress={false} />
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t(words.close)}</Button>
      </DialogActions>
    </Dialog>
  );
}
