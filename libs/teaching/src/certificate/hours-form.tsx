import { useSetTrainingHoursMutation, type CourseCertificateResponse } from '@mirqat/api-client';
import { certificateFields, parseField, Problem } from '@mirqat/domain';
import {
  counts,
  Form,
  FormError,
  SubmitButton,
  TextInput,
  useLocale,
  useRecordForm,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

export interface TermsProps {
  courseId: number;
  terms: CourseCertificateResponse;
}

function readHours(typed: string): number | null {
  const hours = parseField(certificateFields.hours, typed);
  return hours instanceof Problem ? null : hours;
}

export function HoursForm({ courseId: id, terms }: TermsProps): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [save] = useSetTrainingHoursMutation();
  const form = useRecordForm({
    record: terms,
    valuesOf: (saved = terms) => ({ hours: String(saved.hours ?? '') }),
    requestOf: ({ hours }) => ({ hours: readHours(hours) }),
    update: (trainingHoursRequest) => save({ id, trainingHoursRequest }).unwrap(),
    onSaved: () => toasts.success(t(text.hoursSaved)),
  });
  const minutes = Math.round(terms.lessonSeconds / 60);
  // Rounded down, so that the suggestion never claims more than there is.
  const suggested = Math.floor(minutes / 60);
  return (
    <Form form={form}>
      <TextInput
        control={form.control}
        name="hours"
        field={certificateFields.hours}
        inputMode="numeric"
        hint={t(text.hoursHint)}
        isOptional
      />
      {minutes > 0 && (
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
          <Typography variant="body2">{t(text.measured, { length: t(counts.minutes, { count: minutes }) })}</Typography>
          {suggested > 0 && (
            <Button onClick={() => form.methods.setValue('hours', String(suggested), { shouldDirty: true })}>
              {t(text.useMeasured, { hours: t(counts.hours, { count: suggested }) })}
            </Button>
          )}
        </Stack>
      )}
      <FormError form={form} />
      <SubmitButton form={form} sx={{ alignSelf: { sm: 'start' } }}>
        {t(words.save)}
      </SubmitButton>
    </Form>
  );
}
