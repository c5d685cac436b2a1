import { useUpdateCourseMutation, type TaughtCourseResponse } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { isComingSoon, type CourseStatus, type Phrase } from '@mirqat/domain';
import { ConfirmDialog, CourseStatusChip, Panel, useCopyLink, useLocale, useToasts, words } from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from '../courses/text';
import { governs } from '../editor/tabs';
import { publishingText, statusNotes } from './text';

/** What the publish switch does from each state. */
const NEXT_STEP: Partial<Record<CourseStatus, { label: Phrase; isPublished: boolean }>> = {
  draft: { label: publishingText.submit, isPublished: true },
  changes_requested: { label: publishingText.submit, isPublished: true },
  in_review: { label: publishingText.withdraw, isPublished: false },
  published: { label: publishingText.unlist, isPublished: false },
  unlisted: { label: publishingText.list, isPublished: true },
};

/** What an admin publishes needs no review. */
const PUBLISH_AT_ONCE = { label: publishingText.publish, isPublished: true };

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

export function PublishingPanel({
  course,
  hasChanges,
}: {
  course: TaughtCourseResponse;
  hasChanges: boolean;
}): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [updateCourse, { isLoading }] = useUpdateCourseMutation();
  const [isAsking, setIsAsking] = useState(false);
  const { id, status } = course;
  const next = course.myRole === 'admin' && status !== 'published' ? PUBLISH_AT_ONCE : NEXT_STEP[status];
  const step = governs(course) ? next : undefined;
  const waitsForSave = step?.isPublished === true && hasChanges;
  const notes = [
    status === 'published' && isComingSoon(course) ? publishingText.comingSoon : statusNotes[status],
    ...(governs(course) ? [] : [publishingText.ownerOnly]),
    ...(waitsForSave ? [publishingText.saveFirst] : []),
  ];

  async function take(isPublished: boolean): Promise<void> {
    const saved = await updateCourse({ id, updateCourseRequest: { isPublished } }).unwrap();
    toasts.success(t(saved.status === 'in_review' ? publishingText.submitted : text.updated));
  }

  function press(isPublished: boolean): void {
    if (isPublished && isComingSoon(course)) setIsAsking(true);
    else take(isPublished).catch((error: unknown) => toasts.failure(error));
  }

  return (
    <Panel title={t(publishingText.title)} action={<CourseStatusChip course={course} />}>
      <Stack spacing={1.5}>
        <Typography variant="body2" color="textSecondary">
          {notes.map((note) => t(note)).join(' ')}
        </Typography>
        {step && (
          <Button
            variant={step.isPublished ? 'contained' : 'outlined'}
            color={step.isPublished ? 'secondary' : 'primary'}
            disabled={waitsForSave}
            loading={isLoading}
            // The second click of a double click would land on the opposite step.
            onClick={({ detail: clicks }) => clicks < 2 && press(step.isPublished)}
          >
            {t(step.label)}
          </Button>
        )}
        {status === 'published' && <PublicLink id={id} />}
      </Stack>
      {isAsking && step && (
        <ConfirmDialog
          title={t(publishingText.emptyTitle)}
          consequence={t(publishingText.emptyWarning)}
          confirmLabel={t(step.label)}
          onConfirm={() => take(true)}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Panel>
  );
}
