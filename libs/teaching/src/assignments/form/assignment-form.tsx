import {
  useCreateAssignmentMutation,
  useUpdateAssignmentMutation,
  useUploadAssignmentFileMutation,
  type ManagedAssignmentResponse,
} from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { PendingUploads, useUploads, VoiceRecorder, WorkFile } from '@mirqat/classroom';
import { assignmentFields as fields, itemFields, MAX_WORK_FILES } from '@mirqat/domain';
import { RichTextInput } from '@mirqat/editor';
import {
  FileButton,
  Form,
  Panel,
  SwitchInput,
  TextInput,
  useLocale,
  useToasts,
  useUrlState,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Alert, Stack, Typography } from '@mui/material';
import { Paperclip } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { coursePath } from '../../courses/with-course';
import { FormFooter } from '../../forms/form-footer';
import { useAuthoringForm, type AuthoringForm } from '../../forms/use-authoring-form';
import { requestOf, valuesOf, type AssignmentValues } from './assignment-values';
import { RubricFields } from './rubric-fields';
import { HandInFields, MarkFields } from './rule-fields';
import { text } from './text';

function AttachmentFields({ form }: { form: AuthoringForm<AssignmentValues> }): ReactNode {
  const { t } = useLocale();
  const [upload] = useUploadAssignmentFileMutation();
  const attachments = useWatch({ control: form.control, name: 'attachments' });
  const uploads = useUploads({
    async send(file) {
      const stored = await upload({ body: { file } }).unwrap();
      form.set('attachments', [...form.methods.getValues('attachments'), stored]);
    },
  });
  const [isRecording, setIsRecording] = useState(false);
  const isBusy = isRecording || uploads.pending.length > 0;
  const holdSaving = useEffectEvent((work: Promise<void>) => form.during(work));
  useEffect(() => {
    if (!isBusy) return undefined;
    const busy = new AbortController();
    holdSaving(new Promise((resolve) => busy.signal.addEventListener('abort', () => resolve())));
    return () => busy.abort();
  }, [isBusy]);

  const disabled = attachments.length >= MAX_WORK_FILES;
  const notReady = <Alert severity="info">{t(text.readySoon)}</Alert>;
  return (
    <Stack spacing={2}>
      {attachments.map((file) => (
        <WorkFile
          key={file.code}
          file={file}
          player={file.sound?.url === null && !file.sound.failure ? notReady : undefined}
          onRemove={() =>
            form.set(
              'attachments',
              attachments.filter(({ code }) => code !== file.code),
            )
          }
        />
      ))}
      <PendingUploads uploads={uploads} />
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <FileButton kind="attachment" startIcon={<Paperclip size={18} />} disabled={disabled} onFiles={uploads.add}>
          {t(text.attach)}
        </FileButton>
        <Typography variant="body2" color="textSecondary">
          {disabled ? t(text.tooManyFiles, { max: MAX_WORK_FILES }) : t(text.attachHint)}
        </Typography>
      </Stack>
      <VoiceRecorder disabled={disabled} onRecorded={uploads.addRecording} onBusy={setIsRecording} />
    </Stack>
  );
}

export const backToCurriculum = (courseId: number): string => `${coursePath(courseId)}/lessons`;

export function AssignmentForm({
  courseId,
  assignment,
}: {
  courseId: number;
  assignment?: ManagedAssignmentResponse;
}): ReactNode {
  const { t } = useLocale();
  const [{ timezone }, toasts, navigate] = [useSite(), useToasts(), useNavigate()];
  const sectionId = useUrlState().integer('section');
  const [create] = useCreateAssignmentMutation();
  const [update] = useUpdateAssignmentMutation();
  const form = useAuthoringForm({
    draftKey: `assignment-form.${courseId}.${assignment?.id ?? 'new'}`,
    record: assignment,
    valuesOf: (saved) => valuesOf(saved, timezone),
    requestOf,
    create: (request) => create({ createAssignmentRequest: { ...request, courseId, sectionId } }).unwrap(),
    update: (updateAssignmentRequest, { id }) => update({ id, updateAssignmentRequest }).unwrap(),
    async onSaved() {
      toasts.success(t(text.saved));
      await navigate(backToCurriculum(courseId));
    },
  });
  const { control } = form;
  const sidebar = (
    <>
      <Panel title={t(text.marks)}>
        <Stack spacing={2.5}>
          <MarkFields control={control} />
          <SwitchInput control={control} name="isRequired" field={itemFields.isRequired} hint={t(text.requiredHint)} />
          {assignment?.hasSubmissions && <Alert severity="info">{t(text.marksStay)}</Alert>}
        </Stack>
      </Panel>
      <Panel title={t(text.handingIn)}>
        <Stack spacing={2.5}>
          <HandInFields control={control} />
          <SwitchInput control={control} name="isPublished" field={fields.isPublished} />
        </Stack>
      </Panel>
    </>
  );
  return (
    <Form form={form}>
      <WithSidebar sidebar={sidebar}>
        <Panel>
          <Stack spacing={2.5}>
            <TextInput control={control} name="title" field={fields.title} />
            <RichTextInput control={control} name="instructions" field={fields.instructions} size="page" isOptional />
          </Stack>
        </Panel>
        <Panel title={t(fields.attachments.label)}>
          <AttachmentFields form={form} />
        </Panel>
        <Panel title={t(fields.rubric.label)}>
          <RubricFields control={control} />
        </Panel>
      </WithSidebar>
      <FormFooter form={form} submitLabel={t(text.save)} cancelTo={backToCurriculum(courseId)} />
    </Form>
  );
}
