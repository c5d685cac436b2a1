import type { ManagedCourseResponse } from '@mirqat/api-client';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCourseDeletion } from '../courses/use-course-deletion';
import { DeleteDialog } from '../forms/delete-button';

export function CourseActions({ course }: { course: ManagedCourseResponse }): ReactNode {
  const navigate = useNavigate();
  const deletion = useCourseDeletion(course);
  const [isAsking, setIsAsking] = useState(false);
  const remove = (): Promise<void> => deletion.remove().then(() => navigate('/teacher/courses', { replace: true }));
  return (
    <>
      <Button color="error" onClick={() => setIsAsking(true)}>
        {deletion.title}
      </Button>
      {isAsking && <DeleteDialog {...deletion} remove={remove} onClose={() => setIsAsking(false)} />}
    </>
  );
}
