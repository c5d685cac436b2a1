import type { BankImportResponse } from '@mirqat/api-client';
import { quizWords } from '@mirqat/classroom';
import {
  DIFFICULTIES,
  difficultyNames,
  QUESTION_USES,
  questionFields,
  type Difficulty,
  type QuestionUse,
} from '@mirqat/domain';
import { FieldRow, SelectInput, TextInput, useLocale } from '@mirqat/ui-rtl';
import { Alert, FormControlLabel, Radio, RadioGroup, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { importText as text } from './text';

export interface ImportValues {
  courseId: string;
  skill: string;
  difficulty: Difficulty | '';
  use: QuestionUse;
}

interface Props {
  control: Control<ImportValues>;
  preview: BankImportResponse;
}

function UseChoice({ control, preview }: Props): ReactNode {
  const { t } = useLocale();
  const labelId = useId();
  const { name, value, onChange } = useController({ control, name: 'use' }).field;
  const counted = (count: number): { questions: string } => ({ questions: t(quizWords.questions, { count }) });
  const clash = value === 'exam' ? 'practisedElsewhere' : 'reservedElsewhere';
  const clashes = preview[`${clash}Count`];
  return (
    <div>
      <Typography id={labelId} variant="body2" sx={{ mb: 0.75, fontWeight: 500 }}>
        {t(text.use)}
      </Typography>
      <RadioGroup aria-labelledby={labelId} name={name} value={value} onChange={onChange} sx={{ gap: 0.5 }}>
        {QUESTION_USES.map((use) => (
          <FormControlLabel
            key={use}
            value={use}
            control={<Radio />}
            label={
              <>
                {t(text[use])}{' '}
                <Typography component="span" variant="body2" color="textSecondary" sx={{ display: 'block' }}>
                  {t(text[`${use}Hint`])}
                </Typography>
              </>
            }
          />
        ))}
      </RadioGroup>
      {preview.ownUseCount > 0 && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
          {t(text.ownUse, counted(preview.ownUseCount))}
        </Typography>
      )}
      {clashes > 0 && (
        <Alert severity="warning" sx={{ mt: 1 }}>
          {t(text[clash], counted(clashes))}
        </Alert>
      )}
    </div>
  );
}

/** Asks only for what the file leaves unsaid. */
export function ImportChoices({ control, preview }: Props): ReactNode {
  const { t } = useLocale();
  const added = preview.questions.filter(({ isNew }) => isNew);
  function hintFor(name: 'skill' | 'difficulty'): string {
    const count = added.filter((question) => question[name] === null).length;
    return count === 0 ? '' : t(text[`${name}Hint`], { questions: t(quizWords.questions, { count }) });
  }
  const [skillHint, difficultyHint] = [hintFor('skill'), hintFor('difficulty')];
  return (
    <>
      <FieldRow>
        {skillHint && (
          <TextInput control={control} name="skill" field={questionFields.skill} hint={skillHint} isOptional />
        )}
        {difficultyHint && (
          <SelectInput
            control={control}
            name="difficulty"
            field={questionFields.difficulty}
            options={DIFFICULTIES.map((value) => ({ value, label: t(difficultyNames[value]) }))}
            hint={difficultyHint}
            isOptional
          />
        )}
      </FieldRow>
      {preview.ownUseCount < preview.newCount && <UseChoice control={control} preview={preview} />}
    </>
  );
}
