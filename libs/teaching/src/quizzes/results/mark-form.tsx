import { useMarkEssayMutation, type EssayResponse } from '@mirqat/api-client';
import { markFields, Problem } from '@mirqat/domain';
import {
  Form,
  FormDialog,
  FormError,
  SubmitButton,
  TextInput,
  useLocale,
  useRecordForm,
  useToasts,
  type ApiForm,
} from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { markingText as text } from '../text';

type Marked = Pick<EssayResponse, 'id' | 'points' | 'earnedPoints' | 'feedback' | 'revision'>;
type Values = Record<'points' | 'feedback', string>;

function useMarkForm(answer: Marked, onSaved?: () => void): ApiForm<Values> {
  const { t } = useLocale();
  const toasts = useToasts();
  const [markEssay] = useMarkEssayMutation();
  return useRecordForm({
    draftKey: `mark.${answer.id}`,
    record: answer,
    valuesOf: (saved): Values => ({ points: String(saved?.earnedPoints ?? ''), feedback: saved?.feedback ?? '' }),
    requestOf({ points: typed, feedback }) {
      const points = markFields.points(answer.points).rule.parse(typed);
      return { points: points instanceof Problem ? undefined : points, feedback };
    },
    update: (markEssayRequest, { id }): Promise<Marked> => markEssay({ id, markEssayRequest }).unwrap(),
    onSaved() {
      toasts.success(t(text.saved));
      onSaved?.();
    },
  });
}

function MarkInputs({ form: { control }, max }: { form: ApiForm<Values>; max: number }): ReactNode {
  const { t } = useLocale();
  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { sm: '170px minmax(0, 1fr)' } }}>
      <TextInput
        control={control}
        name="points"
        field={markFields.points(max)}
        inputMode="decimal"
        hint={t(text.range, { max })}
      />
      <TextInput control={control} name="feedback" field={markFields.feedback} rows={1} isOptional />
    </Box>
  );
}

/** For an essay that waits for its mark. */
export function MarkForm({ essay }: { essay: Marked }): ReactNode {
  const { t } = useLocale();
  const form = useMarkForm(essay);
  return (
    <Form form={form}>
      <MarkInputs form={form} max={essay.points} />
      <FormError form={form} />
      <SubmitButton form={form} sx={{ alignSelf: 'end', mt: -1 }}>
        {t(text.save)}
      </SubmitButton>
    </Form>
  );
}

/** For any answer that has a mark, whether the key's or the teacher's. */
export function MarkDialog({
  answer,
  title,
  onClose,
}: {
  answer: Marked;
  title: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useLocale();
  const form = useMarkForm(answer, onClose);
  return (
    <FormDialog form={form} title={title} submitLabel={t(text.save)} onClose={onClose}>
      <MarkInputs form={form} max={answer.points} />
    </FormDialog>
  );
}
