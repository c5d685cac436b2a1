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
import { Box, Button, Paper, Skeleton, Stack, Typography } from '@mui/material';
import { Check } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { PdfView } from '../pdf';
import { LessonMaterials } from './lesson-materials';
import type { Playhead } from './lesson-notes';
import { LessonTabs } from './lesson-tabs';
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
  /** Shown beside the lesson's own button, and over its video once that ends: a link to the next one. */
  actions?: ReactNode;
}

interface LessonProps extends Omit<Props, 'lessonId'> {
  lesson: LessonResponse;
  renew: () => Promise<LessonResponse | null>;
}

function Lesson({ lesson, tracksProgress, actions, renew }: LessonProps): ReactNode {
  const { pick } = useLocale();
  const videoRef = useRef<HTMLVideoElement>(null);
  const { description, content, materialList } = lesson;
  const playhead: Playhead = {
    now: () => videoRef.current && Math.floor(videoRef.current.currentTime),
    playFrom(seconds) {
      const video = videoRef.current;
      if (!video) return;
      video.currentTime = seconds;
      video.scrollIntoView({ block: 'center' });
      video.play().catch(() => undefined);
    },
  };
  const reading =
    description || content || materialList.length > 0 ? (
      <Stack spacing={2}>
        {description && (
          <Box>
            <UserParagraphs color="textSecondary">{description}</UserParagraphs>
          </Box>
        )}
        {content && <Markdown>{content}</Markdown>}
        {materialList.length > 0 && <LessonMaterials materials={materialList} />}
      </Stack>
    ) : null;

  return (
    <>
      <LessonVideo
        lesson={lesson}
        videoRef={videoRef}
        tracksProgress={tracksProgress}
        renew={renew}
        endOffer={actions}
      />
      {lesson.pdf && <PdfView pdf={lesson.pdf} />}
      <Stack spacing={2} sx={{ p: PANEL_PADDING }}>
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between', gap: 2 }}>
          <Typography variant="h2" sx={{ minWidth: 0 }}>
            <UserText>{pick(lesson.titleAr, lesson.title)}</UserText>
          </Typography>
          <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
            {tracksProgress && <Completion lesson={lesson} />}
            {actions}
          </Stack>
        </Stack>
        {tracksProgress ? (
          <LessonTabs lessonId={lesson.id} playhead={playhead}>
            {reading}
          </LessonTabs>
        ) : (
          reading
        )}
      </Stack>
    </>
  );
}

/** One lesson: its video, its text, and the student's place in it. */
export function LessonView({ lessonId, ...props }: Props): ReactNode {
  const { t } = useLocale();
  const query = useGetLessonQuery({ id: lessonId });
  const refusals = {
    403: <EmptyState title={t(text.locked)} description={failureMessage(query.error, t)} />,
    404: <EmptyState title={t(text.missing)} />,
  };
  // A video may stop because access ended, which the refusal then explains.
  const renew = (): Promise<LessonResponse | null> =>
    query
      .refetch()
      .unwrap()
      .catch(() => null);
  return (
    <Paper component="article" sx={{ overflow: 'clip' }}>
      <QueryView
        query={query}
        refusals={refusals}
        skeleton={<Skeleton variant="rectangular" sx={{ height: 'auto', aspectRatio: '16 / 10' }} />}
      >
        {(lesson) => <Lesson key={lesson.id} lesson={lesson} renew={renew} {...props} />}
      </QueryView>
    </Paper>
  );
}
