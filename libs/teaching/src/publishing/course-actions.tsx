import type { TaughtCourseResponse } from '@mirqat/api-client';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCourseDeletion } from '../courses/use-course-deletion';
import { useEditor } from '../editor/edited-course';
import { DeleteDialog } from '../forms/delete-button';

export function CourseActions({ course }: { course: TaughtCourseResponse }): ReactNode {
  const navigate = useNavigate();
  const deletion = useCourseDeletion(course);
  const [isAsking, setIsAsking] = useState(false);
  const { form } = useEditor();
  async function leave(): Promise<void> {
    form.giveUp();
    await navigate('/teacher/courses', { replace: true });
  }
  const remove = (): Promise<void> => deletion.remove().then(leave);
  return (
    <>
      <Button color="error" onClick={() => setIsAsking(true)}>
        {deletion.title}
      </Button>
      {isAsking && <DeleteDialog {...deletion} remove={remove} onClose={() => setIsAsking(false)} />}
    </>
  );
}
