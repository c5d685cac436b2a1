import { useUpdateCourseMutation, type ManagedCourseResponse } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { isComingSoon, TRIAL_DAYS, type CourseStatus, type Phrase } from '@mirqat/domain';
import {
  CourseStatusChip,
  LinkButton,
  Panel,
  useCopyLink,
  useLocale,
  UserParagraphs,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { publishingText, statusNotes, text } from '../courses/text';
import { coursePath } from '../courses/with-course';

/** What the publish switch does from each state. */
const NEXT_STEP: Partial<Record<CourseStatus, { label: Phrase; isPublished: boolean }>> = {
  draft: { label: publishingText.submit, isPublished: true },
  changes_requested: { label: publishingText.submit, isPublished: true },
  in_review: { label: publishingText.withdraw, isPublished: false },
  published: { label: publishingText.unlist, isPublished: false },
  unlisted: { label: publishingText.list, isPublished: true },
};

function PublicLink({ id }: { id: number }): ReactNode {
  const { t } = useLocale();
  const copyLink = useCopyLink();
  const url = `${useSite().storefrontUrl}/course/${id}`;
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
      <Button href={url} target="_blank">
        {t(publishingText.publicPage)}
      </Button>
      <Button onClick={() => void copyLink(url)}>{t(words.copyLink)}</Button>
    </Stack>
  );
}

export function PublishingPanel({ course }: { course: ManagedCourseResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [updateCourse, { isLoading }] = useUpdateCourseMutation();
  const { id, status, reviewRemarks, totalLessons } = course;
  const step = NEXT_STEP[status];
  const lacksLessons = step?.isPublished === true && isComingSoon(course);
  const note = status === 'published' && isComingSoon(course) ? publishingText.comingSoon : statusNotes[status];
  const isTrialEverything = course.trialEnabled && course.price > 0 && totalLessons > 0 && totalLessons <= TRIAL_DAYS;

  async function take(isPublished: boolean): Promise<void> {
    const { data, error } = await updateCourse({ id, updateCourseRequest: { isPublished } });
    if (data) toasts.success(t(data.status === 'in_review' ? publishingText.submitted : text.updated));
    else toasts.failure(error);
  }

  return (
    <Panel title={t(publishingText.title)} action={<CourseStatusChip course={course} />}>
      <Stack spacing={1.5}>
        {reviewRemarks && (
          <Alert severity={status === 'changes_requested' ? 'error' : 'info'} icon={false}>
            <AlertTitle>{t(publishingText.remarks)}</AlertTitle>
            <UserParagraphs variant="body2">{reviewRemarks}</UserParagraphs>
          </Alert>
        )}
        <Typography variant="body2" color="textSecondary">
          {t(lacksLessons ? publishingText.needsLesson : note)}
        </Typography>
        {isTrialEverything && (
          <Alert severity="warning" icon={false} role="note">
            {t(publishingText.trialIsEverything)}
          </Alert>
        )}
        {step && (
          <Button
            variant={step.isPublished ? 'contained' : 'outlined'}
            color={step.isPublished ? 'secondary' : 'primary'}
            disabled={lacksLessons}
            loading={isLoading}
            // The second click of a double click would land on the opposite step.
            onClick={({ detail: clicks }) => clicks < 2 && void take(step.isPublished)}
          >
            {t(step.label)}
          </Button>
        )}
        {status === 'published' && <PublicLink id={id} />}
        <LinkButton to={`${coursePath(id)}/preview`}>{t(publishingText.view)}</LinkButton>
      </Stack>
    </Panel>
  );
}
