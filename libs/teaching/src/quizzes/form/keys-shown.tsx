import { examFields } from '@mirqat/domain';
import { FieldRow, optionsFrom, SelectInput, TextInput, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { keyPolicyHints, keyPolicyNames } from './text';
import type { QuizValues } from './use-quiz-form';

export function KeysShown({ control }: { control: Control<QuizValues> }): ReactNode {
  const { t } = useLocale();
  const policy = useWatch({ control, name: 'keysShown' });
  return (
    <FieldRow>
      <SelectInput
        control={control}
        name="keysShown"
        field={examFields.keysShown}
        options={optionsFrom(keyPolicyNames, t)}
        hint={t(keyPolicyHints[policy])}
      />
      {policy === 'date' && <TextInput control={control} name="keysOn" field={examFields.keysOn} type="date" isLtr />}
    </FieldRow>
  );
}
