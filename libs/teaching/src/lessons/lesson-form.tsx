import { lessonFields as fields } from '@mirqat/domain';
import { RichTextInput } from '@mirqat/editor';
import { Form, Panel, TextInput, useLocale, WithSidebar } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { coursePath } from '../courses/with-course';
import { FormFooter } from '../forms/form-footer';
import { CaptionsField, MaterialsField } from './attachment-fields';
import { AccessFields, DurationField, TitleFields } from './lesson-fields';
import { PdfField } from './pdf-field';
import { CourseField, PlaceFields } from './place-fields';
import { mediaText, text } from './text';
import { useLessonForm, type LessonSubject } from './use-lesson-form';
import { VideoField } from './video-field';

/** The full page for a lesson. A new one must be whole, while one made from a video alone can be filled in bit by bit. */
export function LessonForm({ backTo, ...subject }: LessonSubject & { backTo: string }): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const { lesson, courseId } = subject;
  const isNew = !lesson;
  const form = useLessonForm(subject, (saved) => navigate(isNew ? coursePath(saved.courseId) : backTo));
  const sidebar = (
    <>
      <Panel title={t(mediaText.video)}>
        <Stack spacing={2}>
          <VideoField form={form} lesson={lesson} />
          <DurationField form={form} isOptional={!isNew} />
        </Stack>
      </Panel>
      <Panel title={t(fields.pdf.label)}>
        <PdfField form={form} />
      </Panel>
      <Panel title={t(fields.captions.label)}>
        <CaptionsField form={form} />
      </Panel>
      <Panel title={t(fields.materials.label)}>
        <MaterialsField form={form} />
      </Panel>
    </>
  );
  return (
    <Form form={form}>
      <WithSidebar sidebar={sidebar}>
        <Panel>
          <Stack spacing={2.5}>
            {isNew && !courseId && <CourseField form={form} />}
            <TitleFields form={form} />
            <TextInput
              control={form.control}
              name="description"
              field={fields.description}
              rows={1}
              isOptional={!isNew}
            />
            <RichTextInput
              control={form.control}
              name="content"
              field={fields.content}
              size="page"
              isOptional={!isNew}
            />
          </Stack>
        </Panel>
        <Panel title={t(text.settings)}>
          <Stack spacing={2.5}>
            <PlaceFields form={form} isNew={isNew} />
            <AccessFields form={form} />
          </Stack>
        </Panel>
      </WithSidebar>
      <FormFooter
        form={form}
        submitLabel={t(text.save)}
        errorTitle={isNew ? t(text.createFailed) : undefined}
        cancelTo={backTo}
      />
    </Form>
  );
}
