import { MAX_ANSWER_LENGTH, textDirection, type QuestionType } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { Button, OutlinedInput, Stack } from '@mui/material';
import type { ComponentType, ReactNode } from 'react';
import { ReadingPreview } from '../reading-preview';
import { OneChoice, SeveralChoices } from './choice-inputs';
import type { QuestionInputProps } from './input-props';
import { MatchingInput } from './matching-input';
import { NumericInput } from './numeric-input';
import { OrderingInput } from './ordering-input';
import { text } from './text';

function WrittenInput({ question, answer, onChange, isLocked, labelledBy }: QuestionInputProps): ReactNode {
  const { t } = useLocale();
  const written = String(answer ?? '');
  const isEssay = question.type === 'essay';
  return (
    <>
      <OutlinedInput
        value={written}
        disabled={isLocked}
        placeholder={t(text.placeholder)}
        autoComplete="off"
        {...(isEssay && { multiline: true, minRows: 5 })}
        inputProps={{
          'aria-labelledby': labelledBy,
          maxLength: MAX_ANSWER_LENGTH[isEssay ? 'essay' : 'short_answer'],
          dir: written ? textDirection(written) : undefined,
        }}
        onChange={({ target }) => onChange(target.value)}
      />
      <ReadingPreview>{written}</ReadingPreview>
    </>
  );
}

const INPUTS: Record<QuestionType, ComponentType<QuestionInputProps>> = {
  multiple_choice: OneChoice,
  true_false: OneChoice,
  multiple_select: SeveralChoices,
  matching: MatchingInput,
  ordering: OrderingInput,
  numeric: NumericInput,
  short_answer: WrittenInput,
  essay: WrittenInput,
};

/** One press must not wipe what took long to write, and a text box is cleared like any other. */
const TYPED: QuestionType[] = ['numeric', 'short_answer', 'essay'];

/** Where a question of any type is answered. Key it by its question. */
export function QuestionInput(props: QuestionInputProps): ReactNode {
  const { question, answer, onChange, isLocked } = props;
  const { t } = useLocale();
  const Input = INPUTS[question.type];
  return (
    <Stack spacing={1}>
      <Input {...props} />
      {!TYPED.includes(question.type) && !isLocked && (
        // It stays enabled with nothing to clear, or pressing it would drop the keyboard's focus.
        <Button
          aria-disabled={answer === null}
          onClick={() => answer !== null && onChange(null)}
          sx={{ alignSelf: 'flex-end', '&[aria-disabled=true]': { color: 'text.disabled', cursor: 'default' } }}
        >
          {t(text.clear)}
        </Button>
      )}
    </Stack>
  );
}
