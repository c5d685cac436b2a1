import {
  useGetCourseQuery,
  useListCourseMessagesQuery,
  useWriteToTeacherMutation,
  type CourseResponse,
} from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import { Conversations, messageWords, useMessageForm } from '@mirqat/classroom';
import { fullName, messageFields as fields } from '@mirqat/domain';
import {
  EmptyState,
  FormDialog,
  isolate,
  LIST_PAGE_SIZE,
  TextInput,
  useLocale,
  useToasts,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Button, Stack } from '@mui/material';
import { PenLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { messageText as text } from './classroom-text';

function WriteDialog({
  id,
  teacherName,
  onClose,
}: {
  id: number;
  teacherName: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [write] = useWriteToTeacherMutation();
  const form = useMessageForm({
    draftKey: `message.${id}`,
    defaultValues: { subject: '', content: '' },
    async submit(writeMessageRequest) {
      await write({ id, writeMessageRequest }).unwrap();
      toasts.success(t(messageWords.sent));
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={t(text.to, { name: isolate(teacherName) })}
      submitLabel={t(messageWords.send)}
      errorTitle={t(messageWords.failed)}
      onClose={onClose}
    >
      <TextInput control={form.control} name="subject" field={fields.subject} isOptional />
      <TextInput control={form.control} name="content" field={fields.content} rows={5} />
    </FormDialog>
  );
}

export function CourseMessages({ course: { id, teacher } }: { course: CourseResponse }): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  const messages = useListCourseMessagesQuery({ id, latest: true, page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const { coTeachers = [], hasSharedInbox = false } = useGetCourseQuery({ id }).currentData ?? {};
  const teaches = [teacher, ...coTeachers].some((person) => person?.id === user?.id);
  const recipient = hasSharedInbox ? t(messageWords.staff) : teacher && fullName(teacher);
  const [isWriting, setIsWriting] = useState(false);
  return (
    <Stack spacing={2} sx={{ maxWidth: 860 }}>
      {recipient && !teaches && (
        <Button
          variant="contained"
          startIcon={<PenLine size={18} />}
          onClick={() => setIsWriting(true)}
          sx={{ alignSelf: 'start' }}
        >
          {t(text.write)}
        </Button>
      )}
      <Conversations
        query={messages}
        empty={<EmptyState title={t(messageWords.none)} description={t(text.noneHint)} />}
      />
      {recipient && isWriting && <WriteDialog id={id} teacherName={recipient} onClose={() => setIsWriting(false)} />}
    </Stack>
  );
}
