import type { TaughtCourseResponse } from '@mirqat/api-client';
import { Panel, useLocale } from '@mirqat/ui-rtl';
import { Button, Stack } from '@mui/material';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { DuplicateDialog } from '../courses/duplicate-dialog';
import { text } from '../courses/text';
import { useCourseDeletion } from '../courses/use-course-deletion';
import { useEditor } from '../editor/edited-course';
import { DeleteDialog } from '../forms/delete-button';
import { publishingText } from './text';

export function CourseActions({ course }: { course: TaughtCourseResponse }): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const deletion = useCourseDeletion(course);
  const [dialog, setDialog] = useState<'duplicate' | 'delete' | null>(null);
  const { form } = useEditor();
  async function leave(): Promise<void> {
    form.giveUp();
    await navigate('/teacher/courses', { replace: true });
  }
  const remove = (): Promise<void> => deletion.remove().then(leave);
  const close = (): void => setDialog(null);
  return (
    <Panel title={t(publishingText.manage)}>
      <Stack spacing={1}>
        <Button variant="outlined" startIcon={<Copy size={18} />} onClick={() => setDialog('duplicate')}>
          {t(text.duplicate)}
        </Button>
        <Button color="error" onClick={() => setDialog('delete')}>
          {deletion.title}
        </Button>
      </Stack>
      {dialog === 'duplicate' && <DuplicateDialog course={course} onClose={close} />}
      {dialog === 'delete' && <DeleteDialog {...deletion} remove={remove} onClose={close} />}
    </Panel>
  );
}
