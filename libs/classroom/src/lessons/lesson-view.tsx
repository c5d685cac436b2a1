import { useGetLessonQuery, type LessonResponse } from '@mirqat/api-client';
import {
  asFailure,
  EmptyState,
  failureMessage,
  Markdown,
  PANEL_PADDING,
  QueryView,
  useLocale,
  UserParagraphs,
} from '@mirqat/ui-rtl';
import { Box, Paper, Skeleton, Stack } from '@mui/material';
import { useRef, type ReactNode } from 'react';
import { PdfView } from '../pdf';
import { ItemHeading, ItemPanes } from '../path/item-frame';
import { Completion, PlayedSoFar } from './lesson-completion';
import { LessonMaterials } from './lesson-materials';
import type { Playhead } from './lesson-notes';
import { LessonTabs } from './lesson-tabs';
import { LessonVideo } from './lesson-video';
import { text } from './text';

interface Props {
  lessonId: number;
  /** Off for a preview: a reviewer's or a visitor's watching is not progress. */
  tracksProgress: boolean;
  /** Shown beside the lesson's own button. */
  actions?: ReactNode;
  /** Shown over its video once that ends: the way to what comes next. */
  endOffer?: ReactNode;
}

interface LessonProps extends Omit<Props, 'lessonId'> {
  lesson: LessonResponse;
  renew: () => Promise<LessonResponse | null>;
}

function Lesson({ lesson, tracksProgress, actions, endOffer, renew }: LessonProps): ReactNode {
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
        endOffer={endOffer}
      />
      {lesson.pdf && <PdfView pdf={lesson.pdf} />}
      <ItemHeading
        title={pick(lesson.titleAr, lesson.title)}
        facts={tracksProgress && <PlayedSoFar lesson={lesson} />}
        actions={
          <>
            {tracksProgress && <Completion lesson={lesson} />}
            {actions}
          </>
        }
      />
      {tracksProgress ? (
        <LessonTabs lessonId={lesson.id} playhead={playhead} hasPlayer={lesson.type !== 'text'}>
          {reading}
        </LessonTabs>
      ) : (
        <Box sx={{ px: PANEL_PADDING, pb: reading ? PANEL_PADDING : 1 }}>{reading}</Box>
      )}
    </>
  );
}

/** One lesson: its video, its text, and the student's place in it. It has no card of its own. */
export function LessonContent({ lessonId, ...props }: Props): ReactNode {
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
  const isRefused = (asFailure(query.error)?.statusCode ?? 0) in refusals;
  const hasFailed = !query.isFetching && (isRefused || !query.currentData);
  return (
    <>
      <QueryView
        query={query}
        refusals={refusals}
        skeleton={<Skeleton variant="rectangular" sx={{ height: 'auto', aspectRatio: '16 / 10' }} />}
      >
        {(lesson) => <Lesson key={lesson.id} lesson={lesson} renew={renew} {...props} />}
      </QueryView>
      {hasFailed && <ItemPanes panes={[]} />}
    </>
  );
}

export function LessonView(props: Props): ReactNode {
  return (
    <Paper component="article" sx={{ overflow: 'clip' }}>
      <LessonContent {...props} />
    </Paper>
  );
}
