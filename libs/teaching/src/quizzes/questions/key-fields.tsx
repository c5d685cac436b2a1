import { choicesOf, ReadingPreview } from '@mirqat/classroom';
import { questionFields as fields, readNumeric, type QuestionType } from '@mirqat/domain';
import { FieldRow, isolate, SelectInput, TextInput, useLocale } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ComponentType, ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { ChoiceOptions, MatchingPairs, OrderedItems } from './option-lists';
import { keyProblem, type QuestionValues } from './question-values';
import { markingHints, text } from './text';

interface Props {
  control: Control<QuestionValues>;
}

/** Checks the further answers, one on each line. The key itself has its own message. */
function useLinesCheck(keyWithoutFault: Partial<QuestionValues>): (values: QuestionValues) => string | undefined {
  const { t } = useLocale();
  return (values) => {
    const problem = keyProblem({ ...values, ...keyWithoutFault });
    return problem ? t(problem.phrase, problem.values) : undefined;
  };
}

function Truth({ control }: Props): ReactNode {
  const { t } = useLocale();
  const truths = choicesOf({ type: 'true_false', options: [] }, t);
  const options = truths.map(({ value, label }) => ({ value: String(value), label }));
  return <SelectInput control={control} name="truth" field={fields.correctAnswer} options={options} />;
}

function ShortAnswer({ control }: Props): ReactNode {
  const { t } = useLocale();
  const written = useWatch({ control, name: 'written' });
  const check = useLinesCheck({ written: '?' });
  return (
    <>
      <TextInput control={control} name="written" field={fields.correctAnswer} />
      <ReadingPreview>{written}</ReadingPreview>
      <TextInput
        {...{ control, check }}
        name="spellings"
        field={fields.acceptedAnswers}
        rows={2}
        hint={t(text.spellingsHint)}
        isOptional
      />
    </>
  );
}

/** Enough digits to show a third as what it is, and too few to show a binary fraction's error. */
const shown = (value: number): string => isolate(String(Number(value.toPrecision(12))));

function NumericAnswer({ control }: Props): ReactNode {
  const { t } = useLocale();
  const [key = null, tolerance] = useWatch({ control, name: ['number', 'tolerance'] }).map(readNumeric);
  const check = useLinesCheck({ number: '0', tolerance: '' });
  function reading(value: number): string {
    if (!tolerance || tolerance < 0) return t(text.readAs, { value: shown(value) });
    return t(text.readAsRange, { value: shown(value), from: shown(value - tolerance), to: shown(value + tolerance) });
  }
  return (
    <>
      <FieldRow>
        <TextInput control={control} name="number" field={fields.numericAnswer} hint={t(text.numberHint)} isLtr />
        <TextInput
          control={control}
          name="tolerance"
          field={fields.tolerance}
          hint={t(text.toleranceHint)}
          isLtr
          isOptional
        />
      </FieldRow>
      <Typography
        role="status"
        variant="body2"
        sx={{ px: 1.5, py: 1, borderRadius: 1, bgcolor: 'wash.neutral', '&:empty': { display: 'none' } }}
      >
        {key !== null && reading(key)}
      </Typography>
      <TextInput
        {...{ control, check }}
        name="otherNumbers"
        field={{ ...fields.acceptedAnswers, label: text.otherValues }}
        rows={1}
        hint={t(text.otherValuesHint)}
        isLtr
        isOptional
      />
    </>
  );
}

function Essay(): ReactNode {
  const { t } = useLocale();
  return <Typography color="textSecondary">{t(markingHints.essay)}</Typography>;
}

const KEY_FIELDS: Record<QuestionType, ComponentType<Props>> = {
  multiple_choice: (props) => <ChoiceOptions {...props} takesSeveral={false} />,
  multiple_select: (props) => <ChoiceOptions {...props} takesSeveral />,
  true_false: Truth,
  short_answer: ShortAnswer,
  numeric: NumericAnswer,
  matching: MatchingPairs,
  ordering: OrderedItems,
  essay: Essay,
};

/** Where the correct answer is given, in the way that the question's type needs. */
export function KeyFields({ control }: Props): ReactNode {
  const Fields = KEY_FIELDS[useWatch({ control, name: 'type' })];
  return <Fields control={control} />;
}
