import { useGetTaughtCourseQuery, type ManagedCourseResponse } from '@mirqat/api-client';
import { courseFields as fields } from '@mirqat/domain';
import { DurationInput, FieldRow, SwitchInput, useLocale, words } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { AuthoringDialog, DialogFor } from '../forms/authoring-dialog';
import { AboutFields, CoverField, PriceFields } from './course-fields';
import { text } from './text';
import { useCourseForm } from './use-course-form';

const PUBLISH_FIELD = { ...fields.isPublished, label: text.publish };
const PRESETS = { price: '0', duration: '4 hours' };

/** A course's essentials. What it does not show, it leaves as it is. */
export function CourseDialog({ course, onClose }: { course?: ManagedCourseResponse; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const form = useCourseForm({ course, name: 'dialog', presets: PRESETS, onSaved: onClose });
  const { control } = form;
  return (
    <AuthoringDialog
      form={form}
      title={t(course ? text.editTitle : text.newCourse)}
      submitLabel={t(course ? words.save : text.create)}
      errorTitle={course ? undefined : t(text.createFailed)}
      onClose={onClose}
    >
      <AboutFields form={form} needsDescription={!course} />
      <FieldRow>
        <PriceFields form={form} />
      </FieldRow>
      <DurationInput
        control={control}
        name="duration"
        field={fields.duration}
        hint={course && t(text.durationHint)}
        isOptional
      />
      <Typography variant="h3">{t(text.cover)}</Typography>
      <CoverField form={form} />
      <SwitchInput
        control={control}
        name="isPublished"
        field={PUBLISH_FIELD}
        hint={t(course?.approvedAt ? text.publishAgainHint : text.publishHint)}
      />
    </AuthoringDialog>
  );
}

export function EditCourseDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  return (
    <DialogFor query={useGetTaughtCourseQuery({ id })} onClose={onClose}>
      {(course) => <CourseDialog course={course} onClose={onClose} />}
    </DialogFor>
  );
}
