import { useGetCurriculumQuery } from '@mirqat/api-client';
import { EmptyState, LinkButton, Panel, PANEL_PADDING, QueryView, TextLink, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import { ListOrdered, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { placeAt, rowsOf } from '../curriculum/rows';
import { text as curriculumText } from '../curriculum/text';
import { editLessonPath, LessonFacts } from '../lessons/lesson-parts';
import { text as lessonText } from '../lessons/text';
import { useConversionUpdates } from '../uploads/video-state';
import { text } from './text';
import { coursePath } from './with-course';

const ROW = { py: 1.25, px: PANEL_PADDING, borderTop: 1, borderColor: 'divider' };

export function LessonOutline({ courseId }: { courseId: number }): ReactNode {
  const { t, pick, format } = useLocale();
  const query = useGetCurriculumQuery({ id: courseId });
  useConversionUpdates(
    query,
    query.data?.lessons.map(({ video }) => video),
  );
  const editor = `${coursePath(courseId)}/lessons`;
  const actions = (
    <Stack direction="row" spacing={1}>
      <LinkButton to={editor} variant="outlined" startIcon={<ListOrdered size={18} />}>
        {t(curriculumText.title)}
      </LinkButton>
      <LinkButton to={`${editor}/create`} variant="contained" startIcon={<Plus size={18} />}>
        {t(lessonText.add)}
      </LinkButton>
    </Stack>
  );
  const upload = (
    <LinkButton to={editor} variant="contained" color="secondary">
      {t(text.uploadVideos)}
    </LinkButton>
  );
  return (
    <Panel title={t(lessonText.title)} action={actions} isFlush>
      <QueryView query={query}>
        {(curriculum) =>
          curriculum.lessons.length === 0 ? (
            <EmptyState title={t(lessonText.none)} description={t(curriculumText.dropHint)} action={upload} />
          ) : (
            <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
              {rowsOf(curriculum).map(({ id, section, lesson }, index, rows) =>
                section ? (
                  <Box key={id} component="li" sx={{ ...ROW, bgcolor: 'wash.neutral' }}>
                    <Typography variant="h3">
                      <UserText>{pick(section.titleAr, section.title)}</UserText>
                    </Typography>
                  </Box>
                ) : (
                  <Stack key={id} component="li" direction="row" sx={{ ...ROW, alignItems: 'center' }}>
                    <Typography color="textSecondary" sx={{ minWidth: 32, fontWeight: 700 }}>
                      {format.number(placeAt(rows, index).number)}
                    </Typography>
                    <Box sx={{ minWidth: 0 }}>
                      <TextLink to={editLessonPath(lesson.id)} variant="subtitle1" color="inherit">
                        <UserText>{pick(lesson.titleAr, lesson.title)}</UserText>
                      </TextLink>
                      <LessonFacts lesson={lesson} />
                    </Box>
                  </Stack>
                ),
              )}
            </Box>
          )
        }
      </QueryView>
    </Panel>
  );
}
