import { useAnnounceMutation, useListAnnouncementsQuery, type AnnouncementResponse } from '@mirqat/api-client';
import { useNoticeText } from '@mirqat/app-shell';
import { messageWords, useMessageForm } from '@mirqat/classroom';
import { TaughtCourseInput } from '@mirqat/courses';
import { messageFields as fields } from '@mirqat/domain';
import { IntakeSelect, useIntakeOfCourse } from '@mirqat/teaching';
import {
  EmptyState,
  FormDialog,
  isolate,
  LIST_PAGE_SIZE,
  Pager,
  PANEL_PADDING,
  QueryView,
  StatusChip,
  TextInput,
  useLocale,
  UserParagraphs,
  UserText,
  useToasts,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Paper, Stack, Typography } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { text } from './text';

const DELIVERY_CHECK_MS = 2000;

export function AnnouncementDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const hint = useNoticeText()(text.announceHint, text.announceHintUntold);
  const [toasts, url] = [useToasts(), useUrlState()];
  const [announce] = useAnnounceMutation();
  const form = useMessageForm({
    draftKey: 'announcement.new',
    defaultValues: { courseId: '', intakeId: '', subject: '', content: '' },
    async submit(values) {
      const audience = {
        courseId: Number(values.courseId),
        intakeId: values.intakeId ? Number(values.intakeId) : null,
      };
      await announce({ announceRequest: { ...values, ...audience } }).unwrap();
      toasts.success(t(text.announced));
      url.update({ tab: 'announcements' });
      onClose();
    },
  });
  const { control } = form;
  const courseId = Number(useWatch({ control, name: 'courseId' }));
  useIntakeOfCourse(form.methods, 'intakeId');
  return (
    <FormDialog
      form={form}
      title={t(text.newAnnouncement)}
      submitLabel={t(text.announce)}
      errorTitle={t(messageWords.failed)}
      onClose={onClose}
    >
      <TaughtCourseInput control={control} name="courseId" field={fields.course} />
      <IntakeSelect control={control} name="intakeId" courseId={courseId} />
      <TextInput control={control} name="subject" field={fields.subject} />
      <TextInput control={control} name="content" field={fields.announcement} rows={5} hint={hint} />
    </FormDialog>
  );
}

function AnnouncementCard({ announcement }: { announcement: AnnouncementResponse }): ReactNode {
  const { t, pick, format } = useLocale();
  const { subject, content, course, intakeName, sentAt, isDelivered, readers, recipients } = announcement;
  const audience = [pick(course.titleAr, course.title), ...(intakeName ? [intakeName] : [])];
  return (
    <Paper component="article" sx={{ p: PANEL_PADDING }}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <Typography variant="h3" component="h2" sx={{ minWidth: 0 }}>
          <UserText>{subject}</UserText>
        </Typography>
        <StatusChip tone={isDelivered ? 'neutral' : 'warning'}>
          {isDelivered ? t(text.readBy, { readers, recipients }) : t(text.delivering)}
        </StatusChip>
      </Stack>
      <Typography variant="body2" component="div" color="textSecondary" sx={{ mb: 1 }}>
        {[...audience.map(isolate), format.dateTime(sentAt)].join(' · ')}
      </Typography>
      <UserParagraphs>{content}</UserParagraphs>
    </Paper>
  );
}

export function Announcements(): ReactNode {
  const { t } = useLocale();
  const hint = useNoticeText()(text.announceHint, text.announceHintUntold);
  const query = useListAnnouncementsQuery({ page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const { currentData, refetch } = query;
  const isDelivering = currentData?.items.some(({ isDelivered }) => !isDelivered) ?? false;
  useEffect(() => {
    if (!isDelivering) return undefined;
    const timer = setInterval(() => void refetch(), DELIVERY_CHECK_MS);
    return () => clearInterval(timer);
  }, [isDelivering, refetch]);

  return (
    <QueryView query={query} empty={<EmptyState title={t(text.noAnnouncements)} description={hint} />}>
      {({ items, total }) => (
        <Stack spacing={2}>
          {items.map((announcement) => (
            <AnnouncementCard key={announcement.id} announcement={announcement} />
          ))}
          <Pager total={total} pageSize={LIST_PAGE_SIZE} />
        </Stack>
      )}
    </QueryView>
  );
}
