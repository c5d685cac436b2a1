import type { CourseResponse } from '@mirqat/api-client';
import { LessonView } from '@mirqat/classroom';
import { useLocale, words } from '@mirqat/ui-rtl';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle, useMediaQuery } from '@mui/material';
import type { ReactNode } from 'react';
import { MainAction, TrialAction } from './course-offer';

interface Props {
  course: CourseResponse;
  lessonId: number;
  onClose: () => void;
}

export default function PreviewDialog({ course, lessonId, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const isPhone = useMediaQuery((theme) => theme.breakpoints.down('sm'));
  return (
    <Dialog
      open
      fullWidth
      fullScreen={isPhone}
      maxWidth="md"
      onClose={onClose}
      sx={isPhone ? { '& .MuiDialog-paper': { m: 0, width: 1, maxHeight: 1, borderRadius: 0 } } : undefined}
    >
      <DialogTitle sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
        {t(words.freePreview)}
        <Button onClick={onClose}>{t(words.close)}</Button>
      </DialogTitle>
      <DialogContent sx={{ px: { xs: 1, sm: 3 } }}>
        <LessonView lessonId={lessonId} tracksProgress={false} />
      </DialogContent>
      <DialogActions sx={{ '& > *': { flex: { xs: 'auto', sm: 'none' } } }}>
        <TrialAction course={course} />
        <MainAction course={course} />
      </DialogActions>
    </Dialog>
  );
}
