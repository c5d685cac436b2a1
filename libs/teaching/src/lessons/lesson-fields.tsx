import { lessonFields as fields } from '@mirqat/domain';
import { FieldRow, SwitchInput, TextInput, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { text } from './text';
import type { LessonFormState } from './use-lesson-form';

interface Props {
  form: LessonFormState;
  isOptional: boolean;
}

const PUBLISHED_FIELD = { ...fields.isPublished, label: text.published };

export function TitleFields({ form: { control } }: Pick<Props, 'form'>): ReactNode {
  return (
    <FieldRow>
      <TextInput control={control} name="titleAr" field={fields.titleAr} />
      <TextInput control={control} name="title" field={fields.title} isOptional isLtr />
    </FieldRow>
  );
}

/** An uploaded video's length is measured, so it is asked for only without one. */
export function DurationField({ form: { control }, isOptional }: Props): ReactNode {
  const { t } = useLocale();
  if (useWatch({ control, name: 'video' })) return null;
  return (
    <TextInput
      control={control}
      name="duration"
      field={fields.duration}
      inputMode="numeric"
      hint={t(text.durationHint)}
      isOptional={isOptional}
    />
  );
}

export function AccessFields({ form: { control } }: { form: LessonFormState }): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <SwitchInput control={control} name="isPreview" field={fields.isPreview} hint={t(text.previewHint)} />
      <SwitchInput control={control} name="isPublished" field={PUBLISHED_FIELD} hint={t(text.publishedHint)} />
    </>
  );
}
