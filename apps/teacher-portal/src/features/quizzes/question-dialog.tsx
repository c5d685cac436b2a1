import { choicesOf, questionTypeNames, ReadingPreview } from '@mirqat/classroom';
import {
  MAX_OPTIONS,
  Problem,
  questionFields as fields,
  readQuestion,
  textDirection,
  type Field,
  type Question,
  type QuestionType,
} from '@mirqat/domain';
import { FieldRow, FormDialog, optionsFrom, SelectInput, TextInput, useApiForm, useLocale } from '@mirqat/ui-rtl';
import { Button, OutlinedInput, Radio, RadioGroup, Stack, Typography } from '@mui/material';
import { Plus } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useController, useWatch, type Control } from 'react-hook-form';
import { questionText as text } from './text';

const OPTION_SLOTS = 4;

/** Each type keeps its own answer, so that trying another type loses nothing. */
type Values = Record<'question' | 'choice' | 'truth' | 'written' | 'spellings' | 'explanation' | 'points', string> & {
  type: QuestionType;
  options: string[];
};

function valuesOf(question: Question | undefined, defaultPoints: number): Values {
  const { type = 'multiple_choice', options = [], correctAnswer } = question ?? {};
  const answerIf = (owner: QuestionType): string => (type === owner ? String(correctAnswer ?? '') : '');
  return {
    type,
    question: question?.question ?? '',
    options: Array.from({ length: Math.max(OPTION_SLOTS, options.length) }, (_, slot) => options[slot] ?? ''),
    choice: answerIf('multiple_choice'),
    truth: answerIf('true_false'),
    written: answerIf('short_answer'),
    spellings: question?.acceptedAnswers.join('\n') ?? '',
    explanation: question?.explanation ?? '',
    points: String(question?.points ?? defaultPoints),
  };
}

function questionFrom({ choice, truth, written, spellings, ...values }: Values): Question | Problem {
  const answers: Partial<Record<QuestionType, unknown>> = {
    multiple_choice: choice && Number(choice),
    true_false: truth,
    short_answer: written,
    essay: null,
  };
  return readQuestion({ ...values, correctAnswer: answers[values.type], acceptedAnswers: spellings.split('\n') });
}

function Options({ control }: { control: Control<Values> }): ReactNode {
  const { t } = useLocale();
  const labelId = useId();
  const { value: options, onChange: setOptions } = useController({ control, name: 'options' }).field;
  const { value: choice, onChange: setChoice } = useController({ control, name: 'choice' }).field;
  return (
    <Stack spacing={1}>
      <Typography id={labelId} variant="body2" sx={{ fontWeight: 500 }}>
        {t(text.options)}
      </Typography>
      <RadioGroup aria-labelledby={labelId} value={choice} onChange={(_event, slot) => setChoice(slot)} sx={{ gap: 1 }}>
        {options.map((option, slot) => (
          <Stack key={slot} direction="row" spacing={0.5} sx={{ alignItems: 'center' }}>
            <Radio
              value={String(slot)}
              color="success"
              slotProps={{ input: { 'aria-label': t(text.isCorrect, { number: slot + 1 }) } }}
            />
            <OutlinedInput
              fullWidth
              value={option}
              placeholder={t(text.option, { number: slot + 1 })}
              inputProps={{
                'aria-label': t(text.option, { number: slot + 1 }),
                dir: option ? textDirection(option) : undefined,
              }}
              onChange={({ target }) => setOptions(options.with(slot, target.value))}
            />
          </Stack>
        ))}
      </RadioGroup>
      <ReadingPreview>{options.filter((option) => textDirection(option) === 'rtl').join('\n')}</ReadingPreview>
      {options.length < MAX_OPTIONS && (
        <Button
          size="small"
          startIcon={<Plus size={16} />}
          onClick={() => setOptions([...options, ''])}
          sx={{ alignSelf: 'start' }}
        >
          {t(text.addOption)}
        </Button>
      )}
    </Stack>
  );
}

export interface PointsRule {
  field: Field<number>;
  initial: number;
}

interface Props {
  question?: Question;
  points: PointsRule;
  onKeep: (question: Question) => void;
  onClose: () => void;
}

/** Edits one question of a form. Nothing is saved until the quiz is. */
export function QuestionDialog({ question, points, onKeep, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const form = useApiForm({
    defaultValues: valuesOf(question, points.initial),
    isLongWork: true,
    submit(values) {
      const result = questionFrom(values);
      if (result instanceof Problem) return Promise.reject(new Error('The question is not whole'));
      onKeep(result);
      return Promise.resolve();
    },
  });
  const { control } = form;
  const values = useWatch({ control }) as Values;
  const result = form.error ? questionFrom(values) : null;
  const truths = choicesOf({ type: 'true_false', options: [] }, t).map(({ value, label }) => ({
    value: String(value),
    label,
  }));

  return (
    <FormDialog
      form={{ ...form, error: result instanceof Problem ? t(result.phrase, result.values) : null }}
      title={t(question ? text.editTitle : text.addTitle)}
      submitLabel={t(text.keep)}
      onClose={onClose}
    >
      <FieldRow>
        <SelectInput control={control} name="type" field={fields.type} options={optionsFrom(questionTypeNames, t)} />
        <TextInput control={control} name="points" field={points.field} inputMode="numeric" />
      </FieldRow>
      <TextInput control={control} name="question" field={fields.question} rows={2} />
      <ReadingPreview>{values.question}</ReadingPreview>
      {values.type === 'multiple_choice' && <Options control={control} />}
      {values.type === 'true_false' && (
        <SelectInput control={control} name="truth" field={fields.correctAnswer} options={truths} />
      )}
      {values.type === 'short_answer' && (
        <>
          <TextInput control={control} name="written" field={fields.correctAnswer} />
          <ReadingPreview>{values.written}</ReadingPreview>
          <TextInput
            control={control}
            name="spellings"
            field={fields.acceptedAnswers}
            rows={2}
            hint={t(text.spellingsHint)}
            isOptional
          />
        </>
      )}
      <TextInput
        control={control}
        name="explanation"
        field={fields.explanation}
        rows={1}
        hint={t(text.explanationHint)}
        isOptional
      />
      <ReadingPreview>{values.explanation}</ReadingPreview>
    </FormDialog>
  );
}
