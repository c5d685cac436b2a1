import { useGetTaughtLessonQuery } from '@mirqat/api-client';
import { lessonFields as fields } from '@mirqat/domain';
import { TextInput, TextLink, useLocale } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { AuthoringDialog, DialogFor } from '../forms/authoring-dialog';
import { MaterialsField } from './attachment-fields';
import { AccessFields, DurationField, TitleFields } from './lesson-fields';
import { editLessonPath } from './lesson-parts';
import { PdfField } from './pdf-field';
import { CourseField, PlaceFields } from './place-fields';
import { mediaText, text } from './text';
import { useLessonForm, type LessonSubject } from './use-lesson-form';
import { VideoField } from './video-field';

/** A lesson without its text and captions, which it leaves as they are. */
export function LessonDialog({ onClose, ...subject }: LessonSubject & { onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const { lesson } = subject;
  const form = useLessonForm(subject, onClose);
  return (
    <AuthoringDialog
      form={form}
      title={t(lesson ? text.editTitle : text.newTitle)}
      submitLabel={t(text.save)}
      errorTitle={lesson ? undefined : t(text.createFailed)}
      onClose={onClose}
    >
      {!lesson && <CourseField form={form} />}
      <TitleFields form={form} />
      <TextInput control={form.control} name="description" field={fields.description} rows={1} isOptional />
      <PlaceFields form={form} isNew={!lesson} />
      <Typography variant="h3">{t(mediaText.video)}</Typography>
      <VideoField form={form} lesson={lesson} isInDialog />
      <DurationField form={form} isOptional />
      <Typography variant="h3">{t(fields.pdf.label)}</Typography>
      <PdfField form={form} />
      <Typography variant="h3">{t(fields.materials.label)}</Typography>
      <MaterialsField form={form} />
      <AccessFields form={form} />
      {lesson && <TextLink to={editLessonPath(lesson.id)}>{t(text.fullEditor)}</TextLink>}
    </AuthoringDialog>
  );
}

export function EditLessonDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  return (
    <DialogFor query={useGetTaughtLessonQuery({ id })} onClose={onClose}>
      {(lesson) => <LessonDialog lesson={lesson} onClose={onClose} />}
    </DialogFor>
  );
}
