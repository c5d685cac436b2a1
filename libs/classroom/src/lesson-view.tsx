import { useCompleteLessonMutation, useGetLessonQuery, type LessonResponse } from '@mirqat/api-client';
import {
  EmptyState,
  failureMessage,
  Markdown,
  PANEL_PADDING,
  QueryView,
  StatusChip,
  useLocale,
  UserParagraphs,
  UserText,
  useToasts,
} from '@mirqat/ui-rtl';
import { Alert, Box, Button, Paper, Skeleton, Stack, Typography } from '@mui/material';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { LessonMaterials } from './lesson-materials';
import { LessonVideo } from './lesson-video';
import { text } from './text';

function Completion({ lesson }: { lesson: LessonResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [complete, { isLoading }] = useCompleteLessonMutation();
  if (lesson.isCompleted) return <StatusChip tone="success">{t(text.completed)}</StatusChip>;
  return (
    <Button
      variant="outlined"
      startIcon={<Check size={18} />}
      loading={isLoading}
      onClick={() => void complete({ id: lesson.id }).unwrap().catch(toasts.failure)}
    >
      {t(text.markComplete)}
    </Button>
  );
}

interface Props {
  lessonId: number;
  /** Off for a preview: a reviewer's or a visitor's watching is not progress. */
  tracksProgress: boolean;
  /** Shown beside the lesson's own button, such as a link to the next one. */
  actions?: ReactNode;
}

/** One lesson: its video, its text, and the student's place in it. */
export function LessonView({ lessonId, tracksProgress, actions }: Props): ReactNode {
  const { t, pick } = useLocale();
  const query = useGetLessonQuery({ id: lessonId });
  const refusals = {
    403: <EmptyState title={t(text.locked)} description={failureMessage(query.error, t)} />,
    404: <EmptyState title={t(text.missing)} />,
  };
  return (
    <Paper component="article" sx={{ overflow: 'clip' }}>
      <QueryView
        query={query}
        refusals={refusals}
        skeleton={<Skeleton variant="rectangular" sx={{ height: 'auto', aspectRatio: '16 / 10' }} />}
      >
        {(lesson) => (
          <>
            {lesson.isVideoPending && (
              <Alert severity="info" square>
                {t(text.videoPending)}
              </Alert>
            )}
            {lesson.embedUrl && (
              <Box
                component="iframe"
                src={lesson.embedUrl}
                title={pick(lesson.titleAr, lesson.title)}
                allow="fullscreen; picture-in-picture; encrypted-media"
                // YouTube refuses to play for a page that does not name its site.
                referrerPolicy="strict-origin"
                sx={{ display: 'block', width: '100%', aspectRatio: '16 / 9', border: 0, bgcolor: 'common.black' }}
              />
            )}
            {lesson.videoUrl && !lesson.embedUrl && (
              <LessonVideo
                key={lesson.id}
                lesson={lesson}
                url={lesson.videoUrl}
                tracksProgress={tracksProgress}
                onError={() => void query.refetch()}
              />
            )}
            <Stack spacing={2} sx={{ p: PANEL_PADDING }}>
              <Stack
                direction="row"
                sx={{ flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between', gap: 2 }}
              >
                <Typography variant="h2" sx={{ minWidth: 0 }}>
                  <UserText>{pick(lesson.titleAr, lesson.title)}</UserText>
                </Typography>
                <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
                  {tracksProgress && <Completion lesson={lesson} />}
                  {actions}
                </Stack>
              </Stack>
              {lesson.description && (
                <Box>
                  <UserParagraphs color="textSecondary">{lesson.description}</UserParagraphs>
                </Box>
              )}
              {lesson.content && <Markdown>{lesson.content}</Markdown>}
              {lesson.materialList.length > 0 && <LessonMaterials materials={lesson.materialList} />}
            </Stack>
          </>
        )}
      </QueryView>
    </Paper>
  );
}
