import {
  useListCourseItemsQuery,
  type CoursePageResponse,
  type OutlineItemResponse,
  type SectionResponse,
} from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import { ItemKindIcon, itemKindNames } from '@mirqat/courses';
import {
  EmptyState,
  LazyDialog,
  Ltr,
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
import { Lock } from 'lucide-react';
import { Fragment, lazy, type ReactNode } from 'react';
import { useHasAccess } from './course-offer';
import { courseText as text } from './text';

const PreviewDialog = lazy(() => import('./preview-dialog'));

function OutlineRow({
  item,
  isOpen,
  onPreview,
}: {
  item: OutlineItemResponse;
  isOpen: boolean;
  onPreview: () => void;
}): ReactNode {
  const { t, pick, format } = useLocale();
  const { kind, lesson, startsAt, isRequired } = item;
  const facts = [t(itemKindNames[kind]), startsAt && format.dateTime(startsAt), isRequired && t(text.forCertificate)];
  const detail = lesson ? lesson.description : facts.filter(Boolean).join(' · ');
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
      <ItemKindIcon item={item} size={20} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="subtitle1" color="textPrimary">
          <UserText>{pick(item.titleAr, item.title)}</UserText>
        </Typography>
        {detail && (
          <Typography variant="body2">
            <UserText>{detail}</UserText>
          </Typography>
        )}
        {lesson?.isPreview && !isOpen && (
          <Button size="small" variant="outlined" onClick={onPreview} sx={{ mt: 1 }}>
            {t(words.freePreview)}
          </Button>
        )}
      </Box>
      {lesson && lesson.durationSeconds > 0 && (
        <Typography variant="body2">
          <Ltr>{format.clock(lesson.durationSeconds)}</Ltr>
        </Typography>
      )}
      {!isOpen && !lesson?.isPreview && <Lock size={16} role="img" aria-label={t(text.locked)} />}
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

export function CourseOutline({ course }: { course: CoursePageResponse }): ReactNode {
  const { t, format } = useLocale();
  const url = useUrlState();
  const outline = useListCourseItemsQuery({ id: course.id });
  const hasAccess = useHasAccess(course.id);
  const preview = useUrlDialog('preview');
  // The user is unknown on the server, which cannot render a dialog.
  const askedId = useCurrentUser().user === undefined ? undefined : url.integer('preview');
  const previewed = outline.currentData?.find(({ subjectId, lesson }) => lesson?.isPreview && subjectId === askedId);
  const notice = !hasAccess && course.price > 0 && (
    <Typography variant="body2" color="textSecondary">
      {t(text.lockedNotice)}
    </Typography>
  );
  return (
    <Panel title={t(text.curriculum)} action={notice} isFlush>
      <QueryView query={outline}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState title={t(text.noLessons)} />
          ) : (
            <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
              {items.map((item, index) => (
                <Fragment key={item.id}>
                  {item.section && item.section.id !== items[index - 1]?.section?.id && (
                    <SectionRow section={item.section} />
                  )}
                  <OutlineRow item={item} isOpen={hasAccess} onPreview={() => preview.open(item.subjectId)} />
                </Fragment>
              ))}
            </Box>
          )
        }
      </QueryView>
      {course.minAttendance > 0 && (
        <Typography variant="body2" sx={{ px: PANEL_PADDING, py: 1.5, borderTop: 1, borderColor: 'divider' }}>
          {t(text.attendanceNeeded, { percent: format.percent(course.minAttendance) })}
        </Typography>
      )}
      {previewed && (
        <LazyDialog isInAddress onClose={preview.close}>
          <PreviewDialog course={course} lessonId={previewed.subjectId} onClose={preview.close} />
        </LazyDialog>
      )}
    </Panel>
  );
}
