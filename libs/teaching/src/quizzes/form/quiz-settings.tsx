import type { CourseTitleResponse } from '@mirqat/api-client';
import { TaughtCourseInput } from '@mirqat/courses';
import { itemFields, quizFields as fields, type Field } from '@mirqat/domain';
import { FieldRow, SelectInput, SwitchInput, TextInput, useLocale } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { text } from '../text';
import type { QuizValues } from './use-quiz-form';

interface Props {
  control: Control<QuizValues>;
  timeLimit?: Field<number>;
  /** The only course that it may be in. */
  fixedCourse?: CourseTitleResponse;
}

export function QuizSettings({ control, timeLimit = fields.timeLimit, fixedCourse }: Props): ReactNode {
  const { t, pick } = useLocale();
  const course = { control, name: 'courseId', field: fields.course } as const;
  const numeric = { control, inputMode: 'numeric' } as const;
  const hasSections = useWatch({ control, name: 'sections' }).length > 0;
  const isRequired = useWatch({ control, name: 'isRequired' });
  const isLimited = useWatch({ control, name: 'maxAttempts' }).trim() !== '';
  return (
    <Stack spacing={2.5}>
      <TextInput control={control} name="title" field={fields.title} />
      {fixedCourse ? (
        <SelectInput
          {...course}
          options={[{ value: String(fixedCourse.id), label: pick(fixedCourse.titleAr, fixedCourse.title) }]}
        />
      ) : (
        <TaughtCourseInput {...course} />
      )}
      <TextInput control={control} name="description" field={fields.description} rows={2} isOptional />
      <FieldRow>
        {!hasSections && <TextInput {...numeric} name="timeLimit" field={timeLimit} />}
        <TextInput {...numeric} name="passingScore" field={fields.passingScore} hint={t(text.percentHint)} />
        <TextInput {...numeric} name="maxAttempts" field={fields.maxAttempts} hint={t(text.attemptsHint)} isOptional />
      </FieldRow>
      <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 3, rowGap: 0.5 }}>
        <SwitchInput control={control} name="shuffleQuestions" field={fields.shuffleQuestions} />
        <SwitchInput control={control} name="shuffleOptions" field={fields.shuffleOptions} />
        <SwitchInput control={control} name="isActive" field={fields.isPublished} />
      </Stack>
      <SwitchInput
        control={control}
        name="isRequired"
        field={itemFields.isRequired}
        hint={t(isRequired && isLimited ? text.requiredAndLimited : text.requiredHint)}
      />
    </Stack>
  );
}
