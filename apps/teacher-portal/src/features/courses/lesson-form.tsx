import type { ManagedLessonResponse, UpdateLessonRequest } from '@mirqat/api-client';
import { lessonFields as fields, toAsciiDigits } from '@mirqat/domain';
import {
  FieldRow,
  Form,
  Panel,
  SwitchInput,
  TextInput,
  useApiForm,
  useLocale,
  UserText,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { FormFooter, type FormWording } from './form-footer';
import { lessonText as text } from './text';
import { UploadField } from './upload-field';
import { useUpload } from './use-upload';

type LessonValues = Record<
  'titleAr' | 'title' | 'description' | 'content' | 'duration' | 'order' | 'videoUrl' | 'videoName',
  string
> & { isPreview: boolean };

function lessonValues(lesson: ManagedLessonResponse | undefined): LessonValues {
  return {
    titleAr: lesson?.titleAr ?? '',
    title: lesson && lesson.title !== lesson.titleAr ? lesson.title : '',
    description: lesson?.description ?? '',
    content: lesson?.content ?? '',
    duration: lesson?.duration && !lesson.videoName ? String(lesson.duration) : '',
    order: String(lesson?.order ?? ''),
    videoUrl: lesson?.videoUrl ?? '',
    videoName: lesson?.videoName ?? '',
    isPreview: lesson?.isPreview ?? false,
  };
}

function lessonRequest({ order, videoName: _name, ...values }: LessonValues): UpdateLessonRequest {
  return { ...values, order: Number(toAsciiDigits(order)) || undefined };
}

interface Props extends FormWording {
  courseId: number;
  lesson?: ManagedLessonResponse;
  save: (request: UpdateLessonRequest) => Promise<void>;
}

/** The one form for creating and editing a lesson. */
export function LessonForm({ courseId, lesson, save, ...wording }: Props): ReactNode {
  const { t } = useLocale();
  const form = useApiForm({
    draftKey: `lesson.${courseId}.${lesson?.id ?? 'new'}`,
    defaultValues: lessonValues(lesson),
    submit: (values) => save(lessonRequest(values)),
  });
  const { control, methods } = form;
  const [videoUrl, videoName] = useWatch({ control, name: ['videoUrl', 'videoName'] });
  function setVideo(url: string, name: string): void {
    methods.setValue('videoUrl', url);
    methods.setValue('videoName', name);
  }
  const upload = useUpload('video', ({ url, originalName }) => setVideo(url, originalName));
  const video = (
    <Panel title={t(text.video)}>
      {videoUrl && (
        <Box sx={{ mb: 2 }}>
          <Box
            component="video"
            src={videoUrl}
            controls
            preload="metadata"
            dir="ltr"
            aria-label={t(text.video)}
            sx={{ display: 'block', width: '100%', aspectRatio: '16 / 9', borderRadius: 1, bgcolor: 'common.black' }}
          />
          <Typography variant="body2" sx={{ mt: 1 }}>
            <UserText>{videoName}</UserText>
          </Typography>
        </Box>
      )}
      <UploadField
        upload={upload}
        label={text.chooseVideo}
        hint={text.videoHint}
        onRemove={videoUrl ? () => setVideo('', '') : undefined}
      />
    </Panel>
  );
  return (
    <Form form={form}>
      <WithSidebar sidebar={video}>
        <Panel>
          <Stack spacing={2.5}>
            <FieldRow>
              <TextInput control={control} name="titleAr" field={fields.titleAr} />
              <TextInput control={control} name="title" field={fields.title} isOptional isLtr />
            </FieldRow>
            <TextInput control={control} name="description" field={fields.description} rows={1} isOptional />
            {/* A lesson needs something to study: a video, or else text. */}
            <TextInput control={control} name="content" field={fields.content} rows={6} isOptional={videoUrl !== ''} />
            <FieldRow>
              {lesson && (
                <TextInput
                  control={control}
                  name="order"
                  field={fields.order}
                  inputMode="numeric"
                  hint={t(text.orderHint)}
                />
              )}
              {!videoName && (
                <TextInput
                  control={control}
                  name="duration"
                  field={fields.duration}
                  inputMode="numeric"
                  hint={t(text.durationHint)}
                  isOptional
                />
              )}
            </FieldRow>
            <SwitchInput control={control} name="isPreview" field={fields.isPreview} hint={t(text.previewHint)} />
          </Stack>
        </Panel>
      </WithSidebar>
      <FormFooter form={form} upload={upload} {...wording} />
    </Form>
  );
}
