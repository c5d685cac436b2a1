import type { Descriptions } from '@mirqat/domain';
import { Markdown, UserParagraphs } from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  course: Descriptions;
  name: 'descriptionAr' | 'description';
  isMuted?: boolean;
}

/** One of a course's two descriptions, in the format that it was written in. */
export function CourseDescription({ course, name, isMuted = false }: Props): ReactNode {
  const written = course[name] ?? '';
  return (
    <Box sx={{ color: isMuted ? 'text.secondary' : undefined }}>
      {course[`${name}Format`] === 'markdown' ? (
        <Markdown>{written}</Markdown>
      ) : (
        <UserParagraphs>{written}</UserParagraphs>
      )}
    </Box>
  );
}
