import type { CriterionResponse, StudentSubmissionResponse } from '@mirqat/api-client';
import { markFields, markingFields, parseField, Problem, resultOf } from '@mirqat/domain';
import { isolate, StatusChip, SwitchInput, TextInput, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, FormHelperText, InputAdornment, OutlinedInput, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { useController, useWatch, type Control } from 'react-hook-form';
import { text } from './text';
import { markOf, type MarkingValues } from './use-marking';

interface RowProps {
  control: Control<MarkingValues>;
  name: 'points' | `criteria.${number}`;
  criterion: CriterionResponse;
}

/** It may be left empty here, since work is returned with no mark. */
function MarkRow({ control, name, criterion: { title, description, points: max } }: RowProps): ReactNode {
  const { t, format } = useLocale();
  const id = useId();
  function validate(typed: string | undefined): string | undefined {
    const mark = typed?.trim() ? parseField(markFields.points(max), typed) : null;
    return mark instanceof Problem ? t(mark.phrase, mark.values) : undefined;
  }
  const {
    field: { ref, ...input },
    fieldState: { error },
  } = useController({ control, name, defaultValue: '', rules: { validate } });
  return (
    <Box sx={{ display: 'grid', columnGap: 1.5, alignItems: 'center', gridTemplateColumns: 'minmax(0, 1fr) 132px' }}>
      <div>
        <Typography component="label" htmlFor={id} sx={{ fontWeight: 500 }}>
          <UserText>{title}</UserText>
        </Typography>
        {description && (
          <Typography variant="body2" color="textSecondary">
            <UserText>{description}</UserText>
          </Typography>
        )}
      </div>
      <OutlinedInput
        {...input}
        id={id}
        inputRef={ref}
        error={error !== undefined}
        autoComplete="off"
        inputProps={{ inputMode: 'decimal', maxLength: 8, 'aria-describedby': `${id}-max` }}
        endAdornment={
          <InputAdornment id={`${id}-max`} position="end">
            {t(text.outOf, { max: isolate(format.points(max)) })}
          </InputAdornment>
        }
      />
      {error && (
        <FormHelperText error role="alert" sx={{ gridColumn: '1 / -1' }}>
          {error.message}
        </FormHelperText>
      )}
    </Box>
  );
}

export function MarkFields({
  control,
  submission,
}: {
  control: Control<MarkingValues>;
  submission: StudentSubmissionResponse;
}): ReactNode {
  const { t, format } = useLocale();
  const { scale, isLate } = submission;
  const [points, criteria, waivesPenalty] = useWatch({ control, name: ['points', 'criteria', 'waivesPenalty'] });
  const mark = markOf(scale, { points, criteria });
  const result = mark && resultOf(scale, mark.points, isLate && !waivesPenalty);
  const whole = { title: t(markingFields.points.label), description: null, points: scale.points };
  // A mark that another program gave as a whole stays in view beside the empty rubric.
  const hasWhole = scale.rubric.length === 0 || (submission.points !== null && submission.criteria.length === 0);
  return (
    <>
      {scale.rubric.map((criterion, index) => (
        <MarkRow key={index} control={control} name={`criteria.${index}`} criterion={criterion} />
      ))}
      {hasWhole && <MarkRow control={control} name="points" criterion={whole} />}
      {isLate && scale.latePenalty > 0 && (
        <SwitchInput
          control={control}
          name="waivesPenalty"
          field={markingFields.waivesPenalty}
          hint={t(text.penaltyHint, { percent: format.percent(scale.latePenalty) })}
        />
      )}
      {result && (
        <StatusChip role="status" tone={result.passed ? 'success' : 'error'} sx={{ alignSelf: 'start' }}>
          {t(result.passed ? text.passes : text.fails, {
            earned: format.points(result.earnedPoints),
            total: format.points(scale.points),
          })}
        </StatusChip>
      )}
      <TextInput control={control} name="feedback" field={markingFields.feedback} rows={3} isOptional />
    </>
  );
}
