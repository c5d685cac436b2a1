import {
  useListCourseOutlineQuery,
  type CourseResponse,
  type LessonOutlineResponse,
  type ListCourseOutlineApiArg,
  type SectionResponse,
} from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import { MAX_PAGE_SIZE } from '@mirqat/domain';
import {
  EmptyState,
  LazyDialog,
  Ltr,
  Pager,
  Panel,
  PANEL_PADDING,
  QueryView,
  useLocale,
  UserText,
  useUrlDialog,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Box, Button, Typography } from '@mui/material';
import { CirclePlay, Lock } from 'lucide-react';
import { Fragment, lazy, type ReactNode } from 'react';
import { useHasAccess } from './course-offer';
import { courseText as text } from './text';

const PreviewDialog = lazy(() => import('./preview-dialog'));

export const outlineOf = (id: number, page: number): ListCourseOutlineApiArg => ({ id, page, limit: MAX_PAGE_SIZE });

function OutlineRow({
  lesson,
  isOpen,
  onPreview,
}: {
  lesson: LessonOutlineResponse;
  isOpen: boolean;
  onPreview: () => void;
}): ReactNode {
  const { t, pick, format } = useLocale();
  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1.5,
        px: PANEL_PADDING,
        py: 1.5,
        borderTop: 1,
        borderColor: 'divider',
        color: 'text.secondary',
      }}
    >
      {isOpen || lesson.isPreview ? (
        <CirclePlay size={20} />
      ) : (
        <Lock size={20} role="img" aria-label={t(text.locked)} />
      )}
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="subtitle1" color="textPrimary">
          <UserText>{pick(lesson.titleAr, lesson.title)}</UserText>
        </Typography>
        {lesson.description && (
          <Typography variant="body2">
            <UserText>{lesson.description}</UserText>
          </Typography>
        )}
        {lesson.isPreview && !isOpen && (
          <Button size="small" variant="outlined" onClick={onPreview} sx={{ mt: 1 }}>
            {t(words.freePreview)}
          </Button>
        )}
      </Box>
      {lesson.durationSeconds > 0 && (
        <Typography variant="body2">
          <Ltr>{format.clock(lesson.durationSeconds)}</Ltr>
        </Typography>
      )}
    </Box>
  );
}

function SectionRow({ section }: { section: SectionResponse }): ReactNode {
  return (
    <Box component="li" sx={{ px: PANEL_PADDING, py: 1, bgcolor: 'wash.neutral' }}>
      <Typography variant="h3">
        <UserText>{useLocale().pick(section.titleAr, section.title)}</UserText>
      </Typography>
    </Box>
  );
}

export function CourseOutline({ course }: { course: CourseResponse }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const outline = useListCourseOutlineQuery(outlineOf(course.id, url.page));
  const hasAccess = useHasAccess(course.id);
  const preview = useUrlDialog('preview');
  // The user is unknown on the server, which cannot render a dialog.
  const askedId = useCurrentUser().user === undefined ? undefined : url.integer('preview');
  const previewed = outline.currentData?.items.find(({ id, isPreview }) => isPreview && id === askedId);
  const notice = !hasAccess && course.price > 0 && (
    <Typography variant="body2" color="textSecondary">
      {t(text.lockedNotice)}
    </Typography>
  );
  return (
    <Panel title={t(text.curriculum)} action={notice} isFlush>
      <QueryView query={outline} empty={<EmptyState title={t(text.noLessons)} />}>
        {({ items, total }) => (
          <>
            <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
              {items.map((lesson, index) => (
                <Fragment key={lesson.id}>
                  {lesson.section && lesson.section.id !== items[index - 1]?.section?.id && (
                    <SectionRow section={lesson.section} />
                  )}
                  <OutlineRow lesson={lesson} isOpen={hasAccess} onPreview={() => preview.open(lesson.id)} />
                </Fragment>
              ))}
            </Box>
            <Pager total={total} pageSize={MAX_PAGE_SIZE} />
          </>
        )}
      </QueryView>
      {previewed && (
        <LazyDialog isInAddress onClose={preview.close}>
          <PreviewDialog course={course} lessonId={previewed.id} onClose={preview.close} />
        </LazyDialog>
      )}
    </Panel>
  );
}
