import { assignmentFields as fields, choiceRule, criterionFields, sumOfPoints, timeOfDayRule } from '@mirqat/domain';
import { SelectInput, SwitchInput, TextInput, useLocale } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { numberOf, type AssignmentValues } from './assignment-values';
import { text } from './text';

const DUE_KINDS = { none: text.dueNever, days: text.dueAfter, date: text.dueOn };
const DUE_KIND = { label: text.dueKind, rule: choiceRule(Object.keys(DUE_KINDS)) };
const DUE_TIME = { label: text.dueTime, rule: timeOfDayRule };

interface Props {
  control: Control<AssignmentValues>;
}

export function MarkFields({ control }: Props): ReactNode {
  const { t } = useLocale();
  const rubric = useWatch({ control, name: 'rubric' });
  const points = sumOfPoints(rubric.map((criterion) => numberOf(criterionFields.points, criterion.points) ?? 0));
  return (
    <>
      {rubric.length > 0 ? (
        <Typography>{t(text.rubricTotal, { points })}</Typography>
      ) : (
        <TextInput control={control} name="points" field={fields.points} inputMode="numeric" />
      )}
      <TextInput
        control={control}
        name="passingScore"
        field={fields.passingScore}
        inputMode="numeric"
        endAdornment="%"
      />
    </>
  );
}

export function HandInFields({ control }: Props): ReactNode {
  const { t } = useLocale();
  const [dueKind, acceptsLate] = useWatch({ control, name: ['dueKind', 'acceptsLate'] });
  return (
    <Stack spacing={2.5}>
      <SelectInput
        control={control}
        name="dueKind"
        field={DUE_KIND}
        options={Object.entries(DUE_KINDS).map(([value, label]) => ({ value, label: t(label) }))}
      />
      {dueKind === 'days' && (
        <TextInput
          control={control}
          name="dueAfterDays"
          field={fields.dueAfterDays}
          inputMode="numeric"
          hint={t(text.dueAfterHint)}
        />
      )}
      {dueKind === 'date' && (
        <>
          <TextInput control={control} name="dueDay" field={fields.dueAt} type="date" />
          <TextInput
            control={control}
            name="dueTime"
            field={DUE_TIME}
            type="time"
            hint={t(text.dueTimeHint)}
            isOptional
          />
        </>
      )}
      {dueKind !== 'none' && <SwitchInput control={control} name="acceptsLate" field={fields.acceptsLate} />}
      {dueKind !== 'none' && acceptsLate && (
        <TextInput
          control={control}
          name="latePenalty"
          field={fields.latePenalty}
          inputMode="numeric"
          endAdornment="%"
          hint={t(text.penaltyHint)}
          isOptional
        />
      )}
      <TextInput
        control={control}
        name="maxSubmissions"
        field={fields.maxSubmissions}
        inputMode="numeric"
        hint={t(text.triesHint)}
        isOptional
      />
    </Stack>
  );
}
