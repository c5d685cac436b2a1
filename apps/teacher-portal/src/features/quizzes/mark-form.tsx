import { useMarkEssayMutation, type EssayResponse } from '@mirqat/api-client';
import { foldText, markFields } from '@mirqat/domain';
import { Form, FormError, SubmitButton, TextInput, useApiForm, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { markingText as text } from './text';

type Essay = Pick<EssayResponse, 'id' | 'points' | 'earnedPoints' | 'feedback'>;

export function MarkForm({ essay: { id, points: max, earnedPoints, feedback } }: { essay: Essay }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [markEssay] = useMarkEssayMutation();
  const form = useApiForm({
    draftKey: `mark.${id}`,
    defaultValues: { points: String(earnedPoints ?? ''), feedback: feedback ?? '' },
    async submit(values) {
      await markEssay({ id, markEssayRequest: { ...values, points: Number(foldText(values.points)) } }).unwrap();
      toasts.success(t(text.saved));
    },
  });
  const { control } = form;
  return (
    <Form form={form}>
      <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { sm: '120px minmax(0, 1fr)' } }}>
        <TextInput
          control={control}
          name="points"
          field={markFields.points(max)}
          inputMode="numeric"
          hint={t(text.range, { max })}
        />
        <TextInput control={control} name="feedback" field={markFields.feedback} rows={1} isOptional />
      </Box>
      <FormError form={form} />
      <SubmitButton form={form} sx={{ alignSelf: 'end', mt: -1 }}>
        {t(text.save)}
      </SubmitButton>
    </Form>
  );
}
